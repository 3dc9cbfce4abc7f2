"""Which crossings are so near in topic that a player should look at them. It knows no language.

A sentence or a text is the TF-IDF vector of its words' runs of four letters, which see through endings,
compounds and typos. A crossing's similarity is the mean of two cosines with the other text: the
hypothesis's, and that of the text from which the hypothesis came.
"""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

RUN = 4
ASKED_SHARE = 0.18
# A few texts on one topic have more true crossings than any share would cover.
ALWAYS_FROM = 0.065

_MARKS = re.compile("[\u0300-\u036f]")


def words(text: str) -> list[str]:
    """Without letter case and accents, which messy texts lack."""
    return re.findall(r"\w+", _MARKS.sub("", unicodedata.normalize("NFKD", text).casefold()))


def similar(texts: Sequence[str], hypotheses: Sequence[tuple[str, int]]) -> dict[tuple[int, int], float]:
    """The crossings to ask about, by the places of their hypothesis and text, the most similar first.

    Each hypothesis comes with the place of its own text.
    """
    if not hypotheses:
        return {}
    index = _index(tuple(texts))
    scores = np.array([index.cosines(sentence) + index.between[own] for sentence, own in hypotheses]) / 2
    scores[np.arange(len(hypotheses)), [own for _, own in hypotheses]] = 0
    asked = max(ASKED_SHARE * len(hypotheses) * (len(texts) - 1), (scores >= ALWAYS_FROM).sum())
    best = np.argsort(-scores, axis=None, kind="stable")[: int(asked)]
    places = (divmod(int(place), len(texts)) for place in best)
    return {place: round(float(scores[place]), 4) for place in places if scores[place] > 0}


def _runs(text: str) -> Counter[str]:
    padded = (f" {word} " for word in words(text))
    return Counter(word[at : at + RUN] for word in padded for at in range(max(len(word) - RUN, 0) + 1))


class _Index:
    def __init__(self, texts: Sequence[str]) -> None:
        counts = [_runs(text) for text in texts]
        spread = Counter(run for runs in counts for run in runs)
        self._rows = {run: row for row, run in enumerate(spread)}
        # The last row is for the runs that no text has.
        self._rarity = np.log((len(texts) + 1) / (np.array([*spread.values(), 0]) + 0.5))
        self._vectors = np.zeros((len(self._rarity), len(texts)), np.float32)
        for column, runs in enumerate(counts):
            rows, weights = self._weigh(runs)
            self._vectors[rows, column] = weights
        self.between = self._vectors.T @ self._vectors

    def cosines(self, sentence: str) -> NDArray[np.float64]:
        rows, weights = self._weigh(_runs(sentence))
        return weights @ self._vectors[rows]

    def _weigh(self, runs: Counter[str]) -> tuple[list[int], NDArray[np.float64]]:
        rows = [self._rows.get(run, -1) for run in runs]
        weights = (1 + np.log(np.fromiter(runs.values(), float))) * self._rarity[rows]
        return rows, weights / (math.sqrt(weights @ weights) or 1)


_index = lru_cache(maxsize=4)(_Index)
