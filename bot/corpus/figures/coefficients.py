"""Agreement coefficients with 95% intervals. Items come counted by pattern, so their number costs nothing."""

from collections.abc import Callable, Mapping
from typing import TypedDict

import numpy as np
from numpy.typing import NDArray

TOO_FEW = "not enough votes"
ONE_CLASS = "undefined: all votes are of one class"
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
    """A pattern is the numbers of the two raters' answers. The interval is the jackknife's."""
    if (items := sum(patterns.values())) < FEWEST_ITEMS:
        return TOO_FEW
    first, second = zip(*patterns, strict=True)
    if len({*first, *second}) == 1:
        return ONE_CLASS
    times = np.array(list(patterns.values()), dtype=float)
    ones, others = np.eye(max(*first, *second) + 1)[[first, second]]
    is_same = np.equal(first, second)

    def kappa(weights: Array) -> float:
        shares = weights / weights.sum()
        chance = (shares @ ones) @ (shares @ others)
        return float((shares @ is_same - chance) / (1 - chance))

    value, interval = kappa(times), None
    # Without some one item there may be only one class, and then no κ.
    if items >= FEWEST_FOR_AN_INTERVAL and all(
        one != other or n < items - 1 for (one, other), n in patterns.items()
    ):
        without = np.array([kappa(times - one) for one in np.eye(len(times))])
        error = 1.96 * float(np.sqrt((items - 1) * times @ (without - times @ without / items) ** 2 / items))
        interval = [max(value - error, -1), min(value + error, 1)]
    return Coefficient(value=value, interval=interval, items=items)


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
    if items < FEWEST_ITEMS:
        return TOO_FEW
    if (value := beyond_chance(times)) is None:
        return ONE_CLASS
    interval = None
    if items >= FEWEST_FOR_AN_INTERVAL:
        rng = np.random.default_rng(0)
        drawn = (beyond_chance(rng.multinomial(items, times / items).astype(float)) for _ in range(RESAMPLES))
        interval = np.percentile([one for one in drawn if one is not None], [2.5, 97.5]).tolist()
    return Coefficient(value=value, interval=interval, items=items)
