"""Mends a slip of the finger, where one common word is clearly what was meant."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import islice

from engine.analysis.text import opens_sentence
from engine.analysis.typed.edits import Edit
from engine.ranking.language_model import LanguageModel, tokenise

MOST_SLIPS = 20  # a text with more is not worth mending
CONTEXT = 40  # characters on either side
# In log10 of probability:
LEAD = 1.0  # over the next best word
NEEDED = {4: -3.6, 5: -4.6, 6: -5.4}  # by length. A short unknown word is more often slang or a name
NEEDED_IF_LONGER = -6.2
NEEDED_IF_A_WORD = 2.0  # more

_WORD = re.compile(r"(?<![\w'/@#.-])[^\W\d_]{4,20}(?![\w'/@-]|\.\w)")
_LETTERS = "abcdefghijklmnopqrstuvwxyz"
_ROWS = ("qwertyuiop", "qwertzuiop", "asdfghjkl", "zxcvbnm", "yxcvbnm")
_BESIDE = {a: {b for row in _ROWS for b in row if a + b in row or b + a in row} for a in _LETTERS}
_VOWELS = "aeiouy"


class Typos:
    def __init__(
        self, model: LanguageModel, spellings: Callable[[str], Iterable[str]], plain: Callable[[str], str]
    ) -> None:
        """`spellings` gives the common words that are written so in a to z, and `plain` writes a word so."""
        self._model, self._spellings, self._plain = model, spellings, plain
        self._neighbours = lru_cache(1_000)(self._near)

    def mend(
        self, text: str, is_suspect: Callable[[re.Match[str]], bool], knows: Callable[[str], object]
    ) -> Iterator[Edit]:
        suspects = (found for found in _WORD.finditer(text) if _is_common(found) and is_suspect(found))
        for found in islice(suspects, MOST_SLIPS):
            word = found[0].lower()
            needed = NEEDED.get(len(word), NEEDED_IF_LONGER) + NEEDED_IF_A_WORD * bool(knows(word))
            needed += not found[0].islower()  # it may be a name
            fits = sorted(
                (self._fit(found, other) - cost, other) for other, cost in self._neighbours(word).items()
            )
            if fits and fits[-1][0] > needed and all(fit < fits[-1][0] - LEAD for fit, _ in fits[:-1]):
                yield Edit(*found.span(), fits[-1][1] if found[0].islower() else fits[-1][1].capitalize())

    def _near(self, word: str) -> dict[str, float]:
        near: dict[str, float] = {}
        plain, accented = (
            self._plain(word),
            {a for a, b in zip(word, self._plain(word), strict=True) if a != b and b not in _VOWELS},
        )
        for slip, cost in sorted(_undone(plain), key=lambda pair: -pair[1]):
            if slip != plain:  # nobody types ř or ť by mistake
                near |= {other: cost for other in self._spellings(slip) if accented <= set(other)}
        return near

    def _fit(self, found: re.Match[str], other: str) -> float:
        """How likely the other word is here, given the words on both sides."""
        text = found.string
        before = tokenise(re.split("[.!?]", text[max(0, found.start() - CONTEXT) : found.start()])[-1])[-3:]
        after = tokenise(text[found.end() : found.end() + CONTEXT])[:2]
        unknown = self._model.total([*before, "<unk>", *after]) - self._model.unigram("<unk>")
        return self._model.total([*before, other, *after]) - unknown


def _is_common(found: re.Match[str]) -> bool:
    """Whether it is written as a common word is, and not as a name."""
    return found[0].islower() or (found[0].istitle() and opens_sentence(found.string, found.start()))


def _undone(word: str) -> Iterator[tuple[str, float]]:
    """The word with one slip undone, and how unlikely that slip is. First letters are seldom wrong."""
    yield from ((re.sub(r"(.)\1{2,}", kept, word), -2.0) for kept in (r"\1", r"\1\1"))
    for at, letter in enumerate(word):
        before, after = word[:at], word[at + 1 :]
        yield before + after[:1] + letter + after[1:], 0.0 if at else 0.5
        yield from ((before + letter + other + after, 0.5 * (other != letter)) for other in _LETTERS)
        if at:
            beside = _BESIDE.get(letter, set())
            if letter == before[-1] or (after and beside & {before[-1], after[0]}):
                yield before + after, 0.0 if letter == before[-1] else 2.0
            alike = beside | set(_VOWELS * (letter in _VOWELS))
            yield from ((before + other + after, 1.5) for other in sorted(alike))
