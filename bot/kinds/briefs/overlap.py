"""The word-overlap baseline: a text entails a hypothesis if it has enough of its words."""

import re
import unicodedata
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

Tally = Counter[tuple[float, bool]]  # how many pairs have this overlap, and are or are not entailments

_MARKS = re.compile("[\u0300-\u036f]")


class OverlapScore(NamedTuple):
    found: int  # entailments taken for such
    claimed: int
    entailments: int

    @property
    def precision(self) -> float:
        return self.found / max(self.claimed, 1)

    @property
    def recall(self) -> float:
        return self.found / max(self.entailments, 1)

    @property
    def f1(self) -> float:
        return 2 * self.found / max(self.claimed + self.entailments, 1)


def overlap(text: str, hypothesis: str) -> float:
    """The share of the hypothesis's different words that stand in the text, to a hundredth."""
    own = _vocabulary(hypothesis)
    return round(len(own & _vocabulary(text)) / max(len(own), 1), 2)


def score(tally: Tally, threshold: float) -> OverlapScore:
    return OverlapScore(
        sum(count for (share, true), count in tally.items() if true and share >= threshold),
        sum(count for (share, _), count in tally.items() if share >= threshold),
        sum(count for (_, true), count in tally.items() if true),
    )


def tuned(tally: Tally) -> float:
    """The threshold with the best F1: halfway between two overlaps that occur."""
    shares = sorted({share for share, _ in tally})
    between = [(lower + upper) / 2 for lower, upper in zip([0, *shares], shares, strict=False)]
    return round(max(between, key=lambda threshold: score(tally, threshold).f1), 3)


def cross_validated(first: Tally, second: Tally) -> tuple[OverlapScore, list[float]] | None:
    """Each half is scored with the other's threshold. None unless each has pairs of both labels."""
    if any({true for _, true in half} != {True, False} for half in (first, second)):
        return None
    thresholds = [tuned(second), tuned(first)]
    halves = map(score, (first, second), thresholds)
    return OverlapScore(*map(sum, zip(*halves, strict=True))), thresholds


def words(text: str) -> list[str]:
    """Without letter case and accents, which messy texts lack."""
    return re.findall(r"\w+", _MARKS.sub("", unicodedata.normalize("NFKD", text).casefold()))


@lru_cache(maxsize=1024)
def _vocabulary(text: str) -> frozenset[str]:
    return frozenset(words(text))
