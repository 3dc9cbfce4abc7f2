"""Finding brands in a text, however their capitals, hyphens and apostrophes are typed."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from engine.analysis.text import opens_sentence
from engine.analysis.typed.lists import Brand, key

LONGEST = 5  # words

_WORD = re.compile(r"(?<![\w/@#.])\w[\w&+]*(?:'(?!s\b)\w+)?(?![@/])")
_OWN_S = re.compile(r"'s\b")

Stems = Callable[[str], Iterable[str]]  # the keys that a typed key may be a form of, itself first
Setting = Callable[[str, int, int], bool | None]  # whether a span must be a name; None if nothing shows


class Mention(NamedTuple):
    start: int
    end: int
    brand: Brand


class Brands:
    def __init__(self, brands: dict[str, Brand], stems: Stems, setting: Setting = lambda *_: None) -> None:
        self._setting, self._named = setting, lru_cache(10_000)(self._look_up)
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
            if longest and self._is_meant(text, longest):
                done = longest.end
                yield longest

    def capitalised(self, text: str) -> str:
        """The text with each brand that is typed in small letters given its own capitals."""
        letters = list(text)
        for start, end, brand in self.find(text):
            own = filter(str.isalnum, brand.name)
            for at in range(start, end) if text[start + opens_sentence(text, start) : end].islower() else ():
                if text[at].isalnum() and len(text[at].swapcase()) == 1:
                    letters[at] = text[at].upper() if next(own, "").isupper() else text[at].lower()
        return "".join(letters)

    def _is_meant(self, text: str, mention: Mention) -> bool:
        start, end, brand = mention
        shown = self._setting(text, start, end)
        marked = not text[start + opens_sentence(text, start) : end].islower()  # by a capital of its own
        return shown is not False and (
            marked or not brand.also_a_word or (bool(shown) and brand.kind == "Com")
        )

    def _look_up(self, typed: str) -> Brand | None:
        return next((self._brands[stem] for stem in self._stems(typed) if stem in self._brands), None)
