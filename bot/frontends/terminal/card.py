"""A reply as styled lines that fit the terminal."""

from collections.abc import Iterable, Iterator
from itertools import zip_longest

from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.styles import Style as Theme
from prompt_toolkit.utils import get_cwidth

from bot.frontends.seat import caption
from bot.game import Reply, Style
from bot.printing import printable

Line = StyleAndTextTuples

WIDEST = 85  # longer lines are hard to read
PORTRAIT_FROM = 60  # columns
_NARROW, _WIDE = 3, 12  # the gutter for an emoji, and for text art

# Only the terminal's own palette and attributes, so it reads on light and dark backgrounds alike.
THEME = Theme.from_dict(
    {
        "art": "ansiyellow",
        "story": "ansicyan",
        "claim": "bold",
        "note": "italic",
        "key": "bold ansiblue",
        "typed": "bold",
    }
)

_MARGINS = {Style.STORY: ("│ ", "│ "), Style.CLAIM: ("▶ ", "  ")}
_SET_OFF = (Style.STORY, Style.CLAIM, Style.RECORD)


def message(reply: Reply, columns: int, *, portrait: bool = False) -> list[Line]:
    """With `portrait`, the face is the text art, where there is room for it."""
    gutter = _gutter(reply, columns, portrait)
    face = reply.art.splitlines() if gutter > _NARROW else [reply.face]
    lines: list[Line] = [[]]
    for left, line in zip_longest(face, _lines(reply, _width(columns, gutter))):
        left = left or ""
        lines.append([("class:art", left + " " * (gutter - get_cwidth(left))), line or ("", "")])
    return lines


def keys(reply: Reply, columns: int, *, portrait: bool = False) -> list[Line]:
    gutter = _gutter(reply, columns, portrait)
    lines: list[Line] = [[]]
    for row in reply.buttons:
        for captions in _wrap([*map(caption, row)], _width(columns, gutter), "\t", gap=3):
            lines.append([])
            for place, button in enumerate(captions.split("\t")):
                key, space, label = button.partition(" ")
                lines[-1] += [("", " " * (3 if place else gutter)), ("class:key", key), ("", space + label)]
    return lines


def echo(prompt: str, typed: str, columns: int) -> list[Line]:
    """The player's move, as it stays in the chat."""
    lines: list[Line] = [[]]
    for number, line in enumerate(_wrap(printable(typed).split(), _width(columns, len(prompt)), " ")):
        lines.append([("", " " * len(prompt) if number else prompt), ("class:typed", line)])
    return lines


def status(reply: Reply, hint: str, columns: int) -> str:
    """In a narrow window, the hint loses its last parts whole."""
    start, hints = f" {reply.face} {reply.status}".rstrip(), hint.split(" · ")
    while hints:
        line = start + ("  │  " if reply.status else " ") + " · ".join(hints)
        if get_cwidth(line) <= columns:
            return line
        hints.pop()
    return start


def joined(lines: Iterable[Line]) -> StyleAndTextTuples:
    return [fragment for line in lines for fragment in (*line, ("", "\n"))]


def _lines(reply: Reply, width: int) -> Iterator[tuple[str, str]]:
    previous = None
    invitation = [(Style.CLAIM, f"/start {reply.invitation}")] if reply.invitation else []
    for style, text in (*reply.parts, *invitation):
        if previous and (style in _SET_OFF or previous in (*_SET_OFF, Style.NOTE)):
            yield "", ""
        first, rest = _MARGINS.get(style, ("", ""))
        for paragraph in printable(text).splitlines():
            for number, line in enumerate(_wrap(paragraph.split(), width - len(first), " ")):
                yield f"class:{style}", (rest if number else first) + line
        previous = style


def _gutter(reply: Reply, columns: int, portrait: bool) -> int:
    return _WIDE if portrait and reply.art and columns >= PORTRAIT_FROM else _NARROW


def _width(columns: int, gutter: int) -> int:
    return max(min(columns - gutter, WIDEST) - 1, 10)


def _wrap(words: list[str], width: int, joint: str, gap: int = 1) -> Iterator[str]:
    """By cells on the screen: `textwrap` would count an emoji as one."""
    line: list[str] = []
    used = 0
    for word in words:
        if line and used + get_cwidth(word) > width:
            yield joint.join(line)
            line, used = [], 0
        line.append(word)
        used += get_cwidth(word) + gap
    yield joint.join(line)
