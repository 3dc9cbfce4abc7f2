"""Agreement coefficients with 95% intervals. Items come counted by pattern, so their number costs nothing."""

from collections.abc import Callable, Mapping
from typing import TypedDict

import numpy as np
from numpy.typing import NDArray

TOO_FEW = "not enough votes"
FEWEST_ITEMS = 2
FEWEST_FOR_AN_INTERVAL = 10
RESAMPLES = 1000

Array = NDArray[np.float64]
Patterns = Mapping[tuple[int, ...], int]  # how many items have each pattern


class Coefficient(TypedDict):
    value: float
    interval: list[float] | None
    items: int


def fleiss(patterns: Patterns) -> Coefficient | str:
    """A pattern is an item's number of votes for each answer. Where items differ in size, each weighs one."""
    counts, times = _judged_twice(patterns)
    sizes = counts.sum(axis=1, keepdims=True)
    observed = ((counts * (counts - 1)) / (sizes * (sizes - 1))).sum(axis=1)
    shares = counts / sizes

    def agreement(weights: Array) -> tuple[float, float]:
        return weights @ observed / weights.sum(), ((weights @ shares / weights.sum()) ** 2).sum()

    return _estimate(agreement, times)


def krippendorff(patterns: Patterns) -> Coefficient | str:
    """α for nominal answers, from the same patterns."""
    counts, times = _judged_twice(patterns)
    matches = (counts * (counts - 1)).sum(axis=1) / (counts.sum(axis=1) - 1)

    def agreement(weights: Array) -> tuple[float, float]:
        totals = weights @ counts
        votes = totals.sum()
        return weights @ matches / votes, totals @ (totals - 1) / (votes * (votes - 1))

    return _estimate(agreement, times)


def cohen(patterns: Patterns) -> Coefficient | str:
    """A pattern is the numbers of the two raters' answers."""
    answers = np.array(sorted(patterns), dtype=int).reshape(-1, 2)
    times = np.array([patterns[pattern] for pattern in sorted(patterns)], dtype=float)
    first, second = np.eye(answers.max(initial=0) + 1)[answers.T]
    same = (first * second).sum(axis=1)

    def agreement(weights: Array) -> tuple[float, float]:
        return weights @ same / weights.sum(), (weights @ first) @ (weights @ second) / weights.sum() ** 2

    return _estimate(agreement, times)


def _judged_twice(patterns: Patterns) -> tuple[Array, Array]:
    kept = sorted(pattern for pattern in patterns if sum(pattern) > 1)
    counts = np.array(kept, dtype=float) if kept else np.zeros((0, 1))
    return counts, np.array([patterns[pattern] for pattern in kept], dtype=float)


def _estimate(agreement: Callable[[Array], tuple[float, float]], times: Array) -> Coefficient | str:
    """`agreement` gives the observed and the chance agreement. The interval is a bootstrap over items."""

    def beyond_chance(weights: Array) -> float | None:
        observed, chance = agreement(weights)
        return float((observed - chance) / (1 - chance)) if chance < 1 - 1e-12 else None

    items = int(times.sum())
    if items < FEWEST_ITEMS or (value := beyond_chance(times)) is None:
        return TOO_FEW
    interval = None
    if items >= FEWEST_FOR_AN_INTERVAL:
        rng = np.random.default_rng(0)
        drawn = (beyond_chance(rng.multinomial(items, times / items).astype(float)) for _ in range(RESAMPLES))
        interval = np.percentile([one for one in drawn if one is not None], [2.5, 97.5]).tolist()
    return Coefficient(value=value, interval=interval, items=items)
