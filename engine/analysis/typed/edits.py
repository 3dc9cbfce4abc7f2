"""Changing a text while remembering where each of its characters came from."""

import re
from collections.abc import Iterable
from typing import NamedTuple

_WORD = re.compile(r"\w+")


class Edit(NamedTuple):
    start: int
    end: int
    new: str


class Rewritten(NamedTuple):
    text: str
    starts: list[int]  # for each character, its span in the first text
    ends: list[int]

    @staticmethod
    def of(text: str) -> "Rewritten":
        return Rewritten(text, list(range(len(text))), list(range(1, len(text) + 1)))

    def source(self, start: int, end: int) -> tuple[int, int]:
        """The span in the first text. It is empty for words that were put in."""
        return self.starts[start], self.ends[end - 1]

    def edited(self, edits: Iterable[Edit]) -> "Rewritten":
        """Of edits that overlap, the first in the text is made."""
        pieces, starts, ends, done = [], list[int](), list[int](), 0
        for start, end, new in sorted(edits):
            if start >= done:
                before = self.ends[start - 1] if start else 0
                first, last = self.source(start, end) if end > start else (before, before)
                pieces += [self.text[done:start], new]
                starts += self.starts[done:start] + [first] * len(new)
                ends += self.ends[done:start] + [last] * len(new)
                done = end
        if not pieces:
            return self
        return Rewritten(
            "".join(pieces) + self.text[done:], starts + self.starts[done:], ends + self.ends[done:]
        )

    def reworded(self, text: str) -> "Rewritten":
        """As another text that has the same number of words, and differs only in them."""
        if text == self.text:
            return self
        pairs = zip(_WORD.finditer(self.text), _WORD.findall(text), strict=False)
        return self.edited(Edit(*old.span(), new) for old, new in pairs if old[0] != new)
