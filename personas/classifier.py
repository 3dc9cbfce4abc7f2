"""What sort of thing a text is: a linear model over its words, their letters and their kinds.

`python -m training.tact` fits it. It is one model for all its languages, since despair may come in any.
"""

import json
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from itertools import chain, combinations, pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

FILE = Path(__file__).parent / "common" / "tact.npz"
LETTERS = (3, 4, 5)  # the lengths of letter n-grams
LONGEST_WORD = 24  # letters that are looked at


class Chances(NamedTuple):
    """They add up to 1. Each is named after its file of examples."""

    ordinary: float
    remarks: float  # to Watsonson; a class of their own, so that grumbling is not taken for despair
    sad: float  # death, illness or harm among other people
    grief: float  # the writer's own
    despair: float


class Features(NamedTuple):
    wording: list[str]  # together they weigh the same in a text of any length
    kinds: list[str]  # each counts in full, so that one grave word is not lost among many


class Classifier(NamedTuple):
    languages: list[str]
    kinds: dict[str, str]
    rows: dict[str, int]  # of `weights`, by feature
    weights: NDArray[np.float32]  # a column for each of `Chances`
    bias: NDArray[np.float32]

    def chances(self, words: Sequence[str]) -> Chances:
        """The words are in lower case, without accents."""
        wording, kinds = features(words, self.kinds)
        scores = self._sum(wording) / len(wording) ** 0.5 + self._sum(kinds) + self.bias
        odds = np.exp(scores - scores.max())
        return Chances(*(odds / odds.sum()).tolist())

    def _sum(self, names: list[str]) -> NDArray[np.float32]:
        rows = [row for row in map(self.rows.get, names) if row is not None]
        total: NDArray[np.float32] = self.weights.take(rows, axis=0).sum(axis=0)
        return total

    def save(self, path: Path) -> None:
        names = json.dumps([self.languages, self.kinds, list(self.rows)]).encode()
        weights = self.weights.astype(np.float16)
        np.savez_compressed(path, names=np.frombuffer(names, np.uint8), weights=weights, bias=self.bias)


@cache
def shipped() -> Classifier:
    with np.load(FILE) as saved:
        languages, kinds, names = json.loads(saved["names"].tobytes())
        rows = {name: row for row, name in enumerate(names)}
        return Classifier(languages, kinds, rows, saved["weights"].astype(np.float32), saved["bias"])


def features(words: Sequence[str], kinds: Mapping[str, str]) -> Features:
    """`kinds` gives the kind of a word, or of a stem with `*` after it."""
    words = [word[:LONGEST_WORD] for word in words]
    found = [_kind(word, kinds) for word in words]
    wording = [*words, *(f"{a} {b}" for a, b in pairwise(["^", *words, "$"]))]
    wording += chain.from_iterable(map(_letters, words))
    for (a, kind_a), (b, kind_b) in pairwise(zip(words, found, strict=True)):
        wording += [f"[{kind_a}] {b}"] * bool(kind_a) + [f"{a} [{kind_b}]"] * bool(kind_b)
    present = sorted(set(found) - {""})
    pairs = (f"[{a}+{b}]" for a, b in combinations(present, 2))
    return Features(list(dict.fromkeys(wording)), [*(f"[{kind}]" for kind in present), *pairs])


@lru_cache(4096)
def _letters(word: str) -> list[str]:
    marked = f"<{word}>"
    return ["#" + marked[at : at + n] for n in LETTERS for at in range(len(marked) - n + 1)]


def _kind(word: str, kinds: Mapping[str, str]) -> str:
    stems = (word[:end] + "*" for end in range(len(word), 2, -1))
    return kinds.get(word) or next((kinds[stem] for stem in stems if stem in kinds), "")
