"""A model's answers against the corpus's labels."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.spatial.distance import jensenshannon

from bot.corpus.evaluation.predictions import OTHER, Prediction
from bot.corpus.evaluation.references import Reference
from bot.corpus.figures.measuring import Figures
from bot.labels import Verdict, nli
from engine import Label

Matrix = NDArray[Any]  # a row for each true label, a column for each answer

RESAMPLES = 1000
FEWEST_STORIES = 5  # for an interval
FEWEST_VOTES = 2  # for a spread
_ALWAYS_WRONG = Verdict.NONSENSE.value, OTHER  # answers that are no pair's label


class _Scored(NamedTuple):
    pair: Reference
    truth: str
    answer: str
    chances: Mapping[str, float]

    @property
    def is_right(self) -> bool:
        return self.truth == self.answer


def score(
    references: Sequence[Reference], predictions: Mapping[str, Prediction], by: Sequence[str] = ()
) -> Figures:
    """On three labels, unless the model or most of the corpus has only two. Some pair must have an answer."""
    answered = [(one, predictions[one.id]) for one in references if one.id in predictions]
    coarse = sum(one.label == nli.NO for one, _ in answered)
    fine = sum(one.label in (Label.CONTRADICTION, Label.NEUTRAL) for one, _ in answered)
    two_way = coarse > fine or any(nli.NO in (said.label, *(said.chances or ())) for _, said in answered)

    def name(label: str) -> str:
        return nli.two_way(label) if two_way and label not in _ALWAYS_WRONG else label

    labels = [Label.ENTAILMENT.value, nli.NO] if two_way else [label.value for label in Label]
    scored = [
        _Scored(one, name(one.label), name(said.label), said.chances or {said.label: 1.0})
        for one, said in answered
        if name(one.label) in labels
    ]
    answers = labels + [odd for odd in _ALWAYS_WRONG if any(one.answer == odd for one in scored)]
    matrices = _by_story(scored, labels, answers)
    total = matrices.sum(axis=0)
    return {
        "pairs": len(scored),
        "two_way": two_way,
        "without_three_way_label": len(answered) - len(scored),
        "accuracy": _accuracy(total),
        "macro_f1": _macro_f1(total),
        **_intervals(matrices),
        "f1": {label: None if np.isnan(f1) else f1 for label, f1 in zip(labels, _f1(total), strict=True)},
        "confusion": {
            truth: dict(zip(answers, row.tolist(), strict=True))
            for truth, row in zip(labels, total, strict=True)
        },
        "by_phenomenon": _by(scored, lambda pair: pair.phenomena),
        "by_source": _by(scored, lambda pair: [pair.source]),
        "by": {column: _by(scored, partial(_value, column)) for column in by},
        "groups": _groups(scored),
        "distance_from_votes": _distance(scored, answers, name),
    }


def _by_story(scored: Sequence[_Scored], labels: list[str], answers: list[str]) -> Matrix:
    stories = {story: place for place, story in enumerate(dict.fromkeys(one.pair.story for one in scored))}
    matrices = np.zeros((len(stories), len(labels), len(answers)), int)
    for one in scored:
        matrices[stories[one.pair.story], labels.index(one.truth), answers.index(one.answer)] += 1
    return matrices


def _accuracy(matrix: Matrix) -> float:
    return float(matrix.trace() / matrix.sum())


def _f1(matrix: Matrix) -> list[float]:
    """NaN for a label that is neither true of any pair nor answered."""
    answered, true = matrix.sum(axis=0)[: len(matrix)], matrix.sum(axis=1)
    with np.errstate(invalid="ignore"):
        return list(map(float, 2 * matrix.diagonal() / (answered + true)))


def _macro_f1(matrix: Matrix) -> float:
    return float(np.nanmean(_f1(matrix)))


def _intervals(matrices: Matrix) -> Figures:
    """95%, by the bootstrap. It draws whole stories, since the pairs of one are not independent."""
    names = "accuracy_interval", "macro_f1_interval"
    if len(matrices) < FEWEST_STORIES:
        return dict.fromkeys(names)
    kinds, counts = np.unique(matrices, axis=0, return_counts=True)
    rng, shares = np.random.default_rng(0), counts / len(matrices)
    samples = (np.tensordot(rng.multinomial(len(matrices), shares), kinds, 1) for _ in range(RESAMPLES))
    found = [(_accuracy(one), _macro_f1(one)) for one in samples]
    return dict(zip(names, np.quantile(found, [0.025, 0.975], axis=0).T.tolist(), strict=True))


def _by(scored: Sequence[_Scored], parts: Callable[[Reference], Iterable[str]]) -> Figures:
    pairs, right = Counter[str](), Counter[str]()
    for one in scored:
        for part in parts(one.pair):
            pairs[part] += 1
            right[part] += one.is_right
    return {part: {"pairs": count, "accuracy": right[part] / count} for part, count in sorted(pairs.items())}


def _value(column: str, pair: Reference) -> list[str]:
    return [dict(pair.columns)[column]]


def _groups(scored: Sequence[_Scored]) -> Figures:
    """A group is right only if every member is. One with a single member here would be no contrast."""
    members: dict[str, list[bool]] = defaultdict(list)
    for one in scored:
        if one.pair.group:
            members[one.pair.group].append(one.is_right)
    whole = [all(right) for right in members.values() if len(right) > 1]
    return {"groups": len(whole), "accuracy": sum(whole) / len(whole) if whole else None}


def _distance(scored: Sequence[_Scored], labels: list[str], name: Callable[[str], str]) -> Figures:
    """The mean Jensen-Shannon distance, to the base 2, so from 0 to 1."""

    def spread(weights: Iterable[tuple[str, float]]) -> list[float]:
        named = [(name(label), weight) for label, weight in weights]
        return [sum(weight for own, weight in named if own == label) for label in labels]

    voted = [
        (votes, spread(one.chances.items()))
        for one in scored
        if sum(votes := spread(one.pair.votes)) >= FEWEST_VOTES
    ]
    if not voted:
        return {"pairs": 0, "jensen_shannon": None}
    with np.errstate(invalid="ignore"):  # rounding can put equal spreads a hair below zero
        distances = np.nan_to_num(jensenshannon(*zip(*voted, strict=True), base=2, axis=1))
    return {"pairs": len(voted), "jensen_shannon": float(distances.mean())}
