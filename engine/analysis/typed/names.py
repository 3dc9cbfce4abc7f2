"""Finding brands in a text, however their capitals, hyphens and apostrophes are typed."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from engine.analysis.text import opens_sentence
from engine.analysis.typed.lists import Brand, key

LONGEST = 5  # words

_WORD = re.compile(r"(?<![\w/@#.])\w[\w&+]*(?:'(?!s\b)\w+)?(?![@/])")
_OWN_S = re.compile(r"'s\b")

Stems = Callable[[str], Iterable[str]]  # the keys that a typed key may be a form of, itself first


class Mention(NamedTuple):
    start: int
    end: int
    brand: Brand


class Brands:
    def __init__(self, brands: dict[str, Brand], stems: Stems) -> None:
        self._brands, self._stems = brands, stems
        self._beginnings = {
            " ".join(name.split()[:n]) for name in brands for n in range(1, name.count(" ") + 1)
        }

    def find(self, text: str) -> Iterator[Mention]:
        words, done = list(_WORD.finditer(text)), 0
        for index, first in enumerate(words):
            start, longest = first.start(), None
            for last in words[index : index + LONGEST] if start >= done else ():
                end = last.end()
                if (owned := _OWN_S.match(text, end)) and (
                    brand := self._brands.get(key(text[start : owned.end()]))
                ):
                    longest = Mention(start, owned.end(), brand) if brand.name.endswith("'s") else longest
                typed = key(text[start:end])
                if (not longest or longest.end < end) and (brand := self._named(typed)):
                    longest = Mention(start, end, brand)
                if typed not in self._beginnings and typed + "s" not in self._beginnings:
                    break
            if longest and (not longest.brand.also_a_word or _is_marked(text, longest)):
                done = longest.end
                yield longest

    def capitalised(self, text: str) -> str:
        """The text with each brand that is typed in small letters given its own capitals."""
        letters = list(text)
        for start, end, brand in self.find(text):
            own = filter(str.isalnum, brand.name)
            for at in range(start, end) if text[start + 1 : end].islower() else ():
                if text[at].isalnum() and len(text[at].swapcase()) == 1:
                    letters[at] = text[at].upper() if next(own, "").isupper() else text[at].lower()
        return "".join(letters)

    def _named(self, typed: str) -> Brand | None:
        return next((self._brands[stem] for stem in self._stems(typed) if stem in self._brands), None)


def _is_marked(text: str, mention: Mention) -> bool:
    """Whether it has a capital that the start of a sentence does not explain."""
    return not text[mention.start + opens_sentence(text, mention.start) : mention.end].islower()
