"""Which crossings are so near in topic that a player should look at them. It knows no language.

A sentence or a text is the TF-IDF vector of its words' runs of four letters, which see through endings,
compounds and typos. A text's *file* adds its accepted hypotheses, which say the same in other words. A
crossing compares the hypothesis and its own text with the other text, and both again by files.
"""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from bot.kinds.briefs.overlap import words

RUN = 4
# A short hypothesis claims little, and so is true of more texts.
BREVITY, USUAL_RUNS = 0.05, 50
ASKED_SHARE = 0.19
# No share suits a few texts, which may all be on one topic.
ALWAYS_FROM = 0.27
FEWEST, FEWEST_FROM = 3, 0.2

Matrix = NDArray[np.float32]


def similar(texts: Sequence[str], hypotheses: Sequence[tuple[str, int]]) -> dict[tuple[int, int], float]:
    """The crossings to ask about, by the places of their hypothesis and text, the most similar first.

    Each hypothesis comes with the place of its own text.
    """
    if not hypotheses:
        return {}
    scores = _similarities(tuple(texts), tuple(hypotheses))
    asked = max(
        int(ASKED_SHARE * len(hypotheses) * (len(texts) - 1)),
        int((scores >= ALWAYS_FROM).sum()),
        min(FEWEST, int((scores >= FEWEST_FROM).sum())),
    )
    best = np.argsort(-scores, axis=None, kind="stable")[:asked]
    places = (divmod(int(place), len(texts)) for place in best)
    return {place: round(float(scores[place]), 4) for place in places}


@lru_cache(maxsize=64)  # a bundle is looked at far more often than it changes
def _similarities(texts: Sequence[str], hypotheses: Sequence[tuple[str, int]]) -> Matrix:
    """A row a hypothesis, a column a text. With its own text it has minus infinity."""
    sentences, own = [sentence for sentence, _ in hypotheses], [place for _, place in hypotheses]
    of_texts, of_sentences = np.split(_frequencies([*texts, *sentences]), [len(texts)])
    belongs = np.eye(len(texts), dtype=np.float32)[:, own]  # a row a text, a column a hypothesis
    spread = np.count_nonzero(of_texts + belongs @ of_sentences, axis=0)
    rarity = np.log((len(texts) + 1) / (spread + 0.5), dtype=np.float32)
    text, sentence = _unit(of_texts * rarity), _unit(of_sentences * rarity)
    file = _unit(text + _unit(belongs @ sentence))
    cosines = [sentence @ text.T, sentence @ file.T, (text @ text.T)[own], (file @ file.T)[own]]
    lengths = np.array([[max(_runs(one).total(), 1)] for one in sentences])
    # The root keeps one high cosine from outweighing the rest.
    scores: Matrix = np.sqrt(cosines).mean(axis=0) - BREVITY * np.log(lengths / USUAL_RUNS, dtype=np.float32)
    scores[range(len(own)), own] = -np.inf
    return scores


@lru_cache(maxsize=256)
def _runs(text: str) -> Counter[str]:
    padded = (f" {word} " for word in words(text))
    return Counter(word[at : at + RUN] for word in padded for at in range(max(len(word) - RUN, 0) + 1))


def _frequencies(documents: Sequence[str]) -> Matrix:
    counts = list(map(_runs, documents))
    columns = {run: place for place, run in enumerate(dict.fromkeys(run for runs in counts for run in runs))}
    matrix = np.zeros((len(counts), len(columns)), np.float32)
    for row, runs in zip(matrix, counts, strict=True):
        row[[columns[run] for run in runs]] = 1 + np.log(list(runs.values()))
    return matrix


def _unit(rows: Matrix) -> Matrix:
    unit: Matrix = rows / np.linalg.norm(rows, axis=1, keepdims=True).clip(1e-9)
    return unit
