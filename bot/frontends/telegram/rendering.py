"""The game's replies as Telegram's HTML, in which whatever a player typed stays plain text."""

import html
import re
import textwrap
from collections.abc import Collection
from urllib.parse import urlencode

from telegram import InlineKeyboardButton, InlineKeyboardMarkup
from telegram.constants import CallbackQueryLimit, MessageLimit

from bot.game import Part, Reply, Style
from bot.printing import printable

TAGS = {Style.STORY: "blockquote", Style.CLAIM: "b", Style.NOTE: "i"}
LONGEST_PARAGRAPH = MessageLimit.MAX_TEXT_LENGTH // 2  # fits even if each character takes two UTF-16 units
MOST_CODE_SPANS = 8  # a paragraph's share of the 100 entities that a message may have

# Telegram makes these tappable by itself, everywhere but in code.
TAPPABLE = re.compile(
    r"""[@#]\w | \$[A-Z]              # mentions, e-mail addresses, hashtags, cashtags
      | (?<!\w)/\w                    # commands, and whatever follows ://
      | [^\s.]\.[^\W\d_]{2}           # domains
      | (?:\d{1,3}\.){3}\d | \+\d     # IP addresses, phone numbers""",
    re.VERBOSE,
)


def pages(reply: Reply, commands: Collection[str]) -> list[str]:
    """The texts of the messages that show a reply: nearly always one. The given `commands` stay tappable."""
    result: list[str] = []
    room = 0
    for style, text in _paragraphs(reply):
        markup = _inert(text, commands if style in (Style.SPEECH, Style.NOTE) else ())
        if tag := TAGS.get(style):
            markup = f"<{tag}>{markup}</{tag}>"
        size = len(text.encode("utf-16-le")) // 2
        if size + 2 <= room:
            result[-1] += f"\n\n{markup}"
            room -= size + 2
        else:
            result.append(markup)
            room = MessageLimit.MAX_TEXT_LENGTH - size
    return result


def keyboard(reply: Reply) -> InlineKeyboardMarkup | None:
    rows = [
        [InlineKeyboardButton(printable(button.label), callback_data=button.data) for button in row]
        for row in reply.buttons
    ]
    return InlineKeyboardMarkup(rows) if rows else None


def share_button(label: str, link: str) -> InlineKeyboardMarkup:
    """Opens Telegram's own chooser of a chat to send the link to."""
    url = f"https://t.me/share/url?{urlencode({'url': link})}"
    return InlineKeyboardMarkup([[InlineKeyboardButton(label, url=url)]])


def toast(reply: Reply) -> str | None:
    units = printable(reply.toast).encode("utf-16-le")
    return (
        units[: 2 * CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH].decode("utf-16-le", "ignore")
        or None
    )


def _paragraphs(reply: Reply) -> list[Part]:
    if not reply.parts:
        return []
    parts = [*reply.parts, Part(Style.NOTE, reply.status)]
    # The face goes where Watsonson speaks, never into the story or the claim.
    speech = next((place for place, part in enumerate(parts) if part.style is Style.SPEECH), None)
    if speech is not None:
        parts[speech] = Part(Style.SPEECH, f"{reply.face} {parts[speech].text}")
    wrapper = textwrap.TextWrapper(LONGEST_PARAGRAPH, replace_whitespace=False)
    return [
        Part(style, piece)
        for style, text in parts
        for piece in wrapper.wrap(printable(text).strip())
        if piece.strip()
    ]


def _inert(text: str, commands: Collection[str]) -> str:
    words = re.split(r"([ \n]+)", text)
    tappable = [bool(TAPPABLE.search(word)) and word.strip("().,:;!?") not in commands for word in words]
    if sum(tappable) > MOST_CODE_SPANS:
        return f"<code>{html.escape(text)}</code>"
    escaped = map(html.escape, words)
    return "".join(
        f"<code>{word}</code>" if wrap else word for word, wrap in zip(escaped, tappable, strict=True)
    )
