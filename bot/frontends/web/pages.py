"""A turn's replies, laid out as one page. It goes by their shape, and knows no kind of case."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from bot.frontends.web import tokens
from bot.game import Attachment, Button, Part, Reply, Style

# The verbs of the small buttons under the main ones.
_TOOLS = {"skip", "stop", "report", "laugh", "undo", "why", "write", "correct"}
_TOOLS |= {"hide", "share", "invite", "remind", "progress", "help"}
_BESIDE_TEXT = {"old", "cancel", "keep"}  # they are offered where writing is the move
_LOOKS = {"agree": "leading", "start": "leading", "next": "leading", "erase": "no"}
_VOTES = {"✅": "yes", "❌": "no", "🤷": "unsure", "🤪": "nonsense"}
# What stands out: a word of a sentence, or a line over a list of votes.
_POINTED = {
    Style.CLAIM: re.compile("【(.*?)】"),
    Style.RECORD: re.compile(rf"(?m)^(\w.*)(?=\n[{''.join(_VOTES)}])"),
}


class Control(NamedTuple):
    """A button as it is drawn."""

    icon: str
    label: str
    data: str
    key: str
    look: str

    @classmethod
    def of(cls, button: Button) -> Self:
        icon, _, label = button.label.partition(" ")
        if not label or any(map(str.isalnum, icon)):
            icon, label = "", button.label
        verb = _verb(button)
        look = _VOTES.get(icon, "") if verb == "answer" else _LOOKS.get(verb, "")
        return cls(icon, label, button.data, button.key, look or ("number" if label.isdigit() else ""))


class Run(NamedTuple):
    """A stretch of a paragraph: plain, pointed at, or a word to tap."""

    text: str
    pointed: bool = False
    control: Control | None = None


class Paragraph(NamedTuple):
    style: Style
    runs: list[Run]
    is_list: bool


@dataclass(frozen=True, slots=True)
class Page:
    card: Reply  # the one that can be answered
    said: list[str]  # beside his face
    paragraphs: list[Paragraph]
    rows: list[list[Control]]
    tools: list[Control]
    box: str  # for text: "first", "below" the buttons, or none but the menu's
    tell: Control | None  # the button that sends a story
    file: Attachment | None
    invitation: str
    share: str
    question: str  # the same while the same thing is asked

    @classmethod
    def of(cls, replies: Sequence[Reply]) -> Self:
        card = replies[-1]
        parts = [part for reply in replies for part in reply.parts if part.text != reply.share]
        buttons = [button for row in card.buttons for button in row]
        parts = [
            one for at, one in enumerate(parts) if one.style is not Style.STORY or one not in parts[at + 1 :]
        ]
        said = _take_opening(parts)
        last = {style: at for at, (style, _) in enumerate(parts)}
        words = [one for one in buttons if one.word and one.word[0] in last]
        tell = next((one for one in buttons if one.data == "new"), None)
        rows: list[list[Button]] = []
        tools: list[Button] = []
        for row in card.buttons:
            left = [one for one in row if one is not tell and one not in words]
            if all(_verb(one) in _TOOLS for one in left):
                tools += left
            else:
                rows.append(left)
        drawn = [[*map(Control.of, row)] for row in rows]
        if tell and buttons[0] is not tell and drawn:  # between cases, the first button leads on
            drawn[0][0] = drawn[0][0]._replace(look="leading")
        return cls(
            card,
            said,
            [_paragraph(part, words if last[part.style] == at else []) for at, part in enumerate(parts)],
            drawn,
            [*map(Control.of, tools)],
            "below" if tell else _box(card, [one for row in rows for one in row], bool(words)),
            tell and Control.of(tell),
            next((reply.file for reply in replies if reply.file), None),
            next((reply.invitation for reply in replies if reply.invitation), ""),
            next((reply.share for reply in replies if reply.share), ""),
            tokens.digest(*(one.data for one in buttons if _verb(one) in ("stop", "cancel", "keep"))),
        )

    def with_note(self, text: str) -> Self:
        return replace(self, paragraphs=[*self.paragraphs, _paragraph(Part(Style.NOTE, text), [])])


def _verb(button: Button) -> str:
    return button.data.partition(":")[0]


def _take_opening(parts: list[Part]) -> list[str]:
    """What he says first. The rest stays among the papers, in its order."""
    start = next((at for at, part in enumerate(parts) if part.style is Style.SPEECH), len(parts))
    said = []
    while start < len(parts) and parts[start].style is Style.SPEECH:
        opening, _, rest = parts.pop(start).text.partition("\n\n")
        said.append(opening)
        if rest:  # too long for a bubble, as the rules are
            parts.insert(start, Part(Style.RECORD, rest))
    return said


def _paragraph(part: Part, buttons: Sequence[Button]) -> Paragraph:
    style, text = part
    runs, done = [], 0
    for button in buttons:
        if button.word and button.word[0] is style:
            _, start, end = button.word
            runs += [Run(text[done:start]), Run(text[start:end], control=Control.of(button))]
            done = end
    rest = _POINTED[style].split(text[done:]) if style in _POINTED else [text[done:]]
    runs += [Run(piece, at % 2 == 1) for at, piece in enumerate(rest)]
    return Paragraph(style, runs, style is Style.RECORD and "\n" in text and "\n\n" not in text)


def _box(card: Reply, main: Sequence[Button], has_words: bool) -> str:
    if has_words or not card.expects_text or card.link:
        return ""
    if [one.data for row in card.buttons for one in row] == ["progress"]:  # a study is over
        return ""
    if all(_verb(one) in _BESIDE_TEXT for one in main):
        return "first"
    is_scale = any(one.label.isdigit() for one in main)
    return "below" if _verb(main[0]) in ("answer", "native") and not is_scale else ""
