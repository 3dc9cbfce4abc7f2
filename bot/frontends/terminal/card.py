"""A reply as styled lines that fit the terminal."""

from collections.abc import Iterator

from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.styles import Style as Theme
from prompt_toolkit.utils import get_cwidth

from bot.game import Reply, Style
from bot.printing import printable

WIDEST = 88  # longer lines are hard to read

# Only the terminal's own palette and attributes, so it reads on light and dark backgrounds alike.
THEME = Theme.from_dict(
    {
        "story": "ansicyan",
        "claim": "bold",
        "note": "italic",
        "key": "bold ansiblue",
        "typed": "bold",
    }
)

_MARGINS = {Style.STORY: ("│ ", "│ "), Style.CLAIM: ("▶ ", "  ")}
_SET_OFF = (Style.STORY, Style.CLAIM)


def message(reply: Reply, columns: int) -> StyleAndTextTuples:
    width = _width(columns)
    fragments: StyleAndTextTuples = [("", "\n")]
    gutter, previous = f"{reply.face} ", None
    for style, text in reply.parts:
        if previous and (style in _SET_OFF or previous in (*_SET_OFF, Style.NOTE)):
            fragments.append(("", "\n"))
        first, rest = _MARGINS.get(style, ("", ""))
        for paragraph in printable(text).splitlines():
            for number, line in enumerate(_wrap(paragraph.split(), width - len(first), " ")):
                fragments += [
                    ("", gutter),
                    (f"class:{style}", (rest if number else first) + line),
                    ("", "\n"),
                ]
                gutter = "   "
        previous = style
    return fragments


def keys(reply: Reply, columns: int) -> StyleAndTextTuples:
    fragments: StyleAndTextTuples = [("", "\n")]
    for row in reply.buttons:
        for line in _wrap([f"[{button.key}] {button.label}" for button in row], _width(columns), "\t", gap=3):
            for button in line.split("\t"):
                key, _, label = button.partition(" ")
                fragments += [("", "   "), ("class:key", key), ("", f" {label}")]
            fragments.append(("", "\n"))
    return fragments


def _width(columns: int) -> int:
    return max(min(columns, WIDEST) - 4, 10)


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
