"""The attested word forms, found by their spelling without accents."""

import gzip
import re
from bisect import bisect_left, bisect_right
from functools import cached_property
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

ACCENTED, PLAIN = "áčďéěíňóřšťúůýžäöü", "acdeeinorstuuyzaou"
_STRIP = str.maketrans(ACCENTED + ACCENTED.upper(), PLAIN + PLAIN.upper())
_COMMONEST, _STEP = 8, 0.1  # a frequency is one character, in steps of a tenth of a Zipf unit
_COMMON_LINE = re.compile(r"^(.+)[?-~]$", re.MULTILINE)  # from Zipf 3
_PAGE = re.compile(rb".{1,1000}[^\n]*\n?", re.DOTALL)


def strip_accents(text: str) -> str:
    return text.translate(_STRIP)


class Spelt(NamedTuple):
    form: str  # with a capital if it always has one
    zipf: float  # log10 of its occurrences in a billion words


def encode(words: list[Spelt]) -> bytes:
    words = sorted(words, key=lambda word: (strip_accents(word.form.lower()), word))
    lines = (form + chr(ord("!") + round(min(zipf, _COMMONEST) / _STEP)) for form, zipf in words)
    return gzip.compress("\n".join(lines).encode(), mtime=0)


class Vocabulary:
    def __init__(self, path: Path) -> None:
        self._path = path

    @cached_property
    def _pages(self) -> tuple[list[str], list[bytes]]:
        """Pages of about a hundred lines, and each one's first key. Single lines would take 35 MB more."""
        pages = _PAGE.findall(gzip.decompress(self._path.read_bytes()))
        return [_key(page.partition(b"\n")[0]) for page in pages], pages

    def alike(self, word: str) -> list[Spelt]:
        """The forms that differ from the word at most in accents and letter case."""
        key, (keys, pages) = strip_accents(word.lower()), self._pages
        lines = b"".join(pages[max(0, bisect_left(keys, key) - 1) : bisect_right(keys, key)]).splitlines()
        found = takewhile(lambda line: _key(line) == key, lines[bisect_left(lines, key, key=_key) :])
        return [Spelt(line[:-1].decode(), (line[-1] - ord("!")) * _STEP) for line in found]

    def common(self, plain: str) -> list[str]:
        """The common words that are spelt so without their accents. It is much faster than `alike`."""
        return self._common.get(plain, "").split()

    @cached_property
    def _common(self) -> dict[str, str]:
        found: dict[str, str] = {}
        for form in _COMMON_LINE.findall(b"".join(self._pages[1]).decode()):
            if form.islower():
                found[strip_accents(form)] = f"{found.get(strip_accents(form), '')} {form}"
        return found

    def zipf(self, word: str) -> float:
        return max((spelt.zipf for spelt in self.alike(word) if spelt.form.lower() == word), default=0)


def _key(line: bytes) -> str:
    return strip_accents(line[:-1].decode().lower())


VOCABULARY = Vocabulary(Path(__file__).parent / "models" / "vocabulary.gz")  # read when first asked
