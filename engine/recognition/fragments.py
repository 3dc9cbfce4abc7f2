"""Two texts as runs of four letters, which find a word in a compound or under a typo, in any language."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from math import fsum, log, sqrt

from engine.recognition.candidates import unaccented
from engine.recognition.reading import Words

_OPENING = 30  # words; a text tends to begin with what it is about


@lru_cache(50_000)
def _of_word(form: str) -> frozenset[str]:
    plain = f" {unaccented(form.casefold())} "
    return frozenset(f"#{plain[at : at + 4]}" for at in range(len(plain) - 3))  # marked, so as to be no stem


def fragments(words: Words) -> Counter[str]:
    return Counter(each for word in words for each in _of_word(word.form))


class Fragments:
    """Sizes are sums of squared weights, so the likenesses are cosines."""

    def __init__(self, text: Words, hypothesis: Words, common: Mapping[str, float]) -> None:
        self._common = common
        told, claimed = fragments(text), fragments(hypothesis).keys()
        opening = fragments(tuple(word for word in text if word.upos != "PUNCT")[:_OPENING]).keys()
        shared, size = claimed & told.keys(), self._size(claimed) or 1
        both = sqrt(size * self._size(told)) or 1
        self.shared = self._size(shared)
        self.covered = self.shared / size
        self.likeness = self.shared / both
        self.repeated = fsum(self._size([each]) * log(told[each]) for each in shared) / both
        self.likeness_to_opening = self._size(claimed & opening) / (sqrt(size * self._size(opening)) or 1)

    def _size(self, these: Iterable[str]) -> float:
        return fsum(self._common.get(each, 1) ** 2 for each in these)
