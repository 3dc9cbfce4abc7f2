"""Means, correlations and agreement on a scale."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import combinations
from math import atanh, sqrt, tanh
from statistics import fmean, median, stdev
from typing import Any

import numpy as np

FEWEST_TO_CORRELATE = 3
FEWEST_FOR_A_RATER = 10  # pairs shared with others
BUSIEST = 40  # raters who are compared two by two
STRAYS_BY = 0.2  # below the median rater's ρ
STRAYS_BELOW = 0.3

Ratings = Mapping[str, float]  # of one pair, by player
Points = Sequence[tuple[float, float]]


def interval(ratings: Collection[float]) -> tuple[float, float] | None:
    """The mean's 95% interval by Student's t, which may reach past the ends of the scale."""
    from scipy.special import stdtrit  # SciPy is slow to import, and every `stats` loads this module

    if len(ratings) < 2:
        return None
    margin = float(stdtrit(len(ratings) - 1, 0.975)) * stdev(ratings) / sqrt(len(ratings))
    return fmean(ratings) - margin, fmean(ratings) + margin


def pearson(points: Points) -> float | None:
    table = np.array(points, dtype=float).reshape(-1, 2)
    if len(table) < FEWEST_TO_CORRELATE or not np.ptp(table, axis=0).all():
        return None
    return float(np.corrcoef(table.T)[0, 1])


def spearman(points: Points) -> float | None:
    from scipy.stats import rankdata

    # Means that differ only by rounding are ties.
    rounded = [[float(f"{score:.12g}") for score in point] for point in points]
    return pearson(rankdata(np.reshape(rounded, (-1, 2)), axis=0))


def correlation(points: Points) -> dict[str, Any]:
    """Pearson's interval is by Fisher's transformation."""
    r, bounds = pearson(points), None
    if r is not None and abs(r) < 1 and len(points) > FEWEST_TO_CORRELATE:
        bounds = [tanh(atanh(r) + sign * 1.959964 / sqrt(len(points) - 3)) for sign in (-1, 1)]
    return {"spearman": spearman(points), "pearson": r, "pearson_interval": bounds, "pairs": len(points)}


def alpha(table: Iterable[Ratings]) -> float | None:
    """Krippendorff's α for an interval scale."""
    units = [np.array([*ratings.values()]) for ratings in table if len(ratings) > 1]
    if len(units) < 2 or not np.ptp(everything := np.concatenate(units)):
        return None
    within = sum(len(unit) * unit.var(ddof=1) for unit in units) / len(everything)
    return float(1 - within / everything.var(ddof=1))


def pairwise_spearman(table: Sequence[Ratings], players: Sequence[str]) -> float | None:
    """The mean over every two of the first players who share enough pairs."""
    columns = [
        {place: ratings[player] for place, ratings in enumerate(table) if player in ratings}
        for player in players[:BUSIEST]
    ]
    shared = ([(one[at], other[at]) for at in one if at in other] for one, other in combinations(columns, 2))
    found = [spearman(points) for points in shared if len(points) >= FEWEST_FOR_A_RATER]
    return mean_of(found)


def mean_of(figures: Iterable[float | None]) -> float | None:
    known = [figure for figure in figures if figure is not None]
    return fmean(known) if known else None


def raters(table: Iterable[Ratings]) -> list[dict[str, Any]]:
    """Each rater against the mean of the others, the busiest first."""
    counts: dict[str, int] = {}
    against: dict[str, list[tuple[float, float]]] = {}
    for ratings in table:
        total = sum(ratings.values())
        for player, rating in ratings.items():
            counts[player] = counts.get(player, 0) + 1
            if len(ratings) > 1:
                others = round((total - rating) / (len(ratings) - 1), 9)
                against.setdefault(player, []).append((rating, others))
    judged = {player: points for player, points in against.items() if len(points) >= FEWEST_FOR_A_RATER}
    rhos = {player: spearman(points) for player, points in judged.items()}
    usual = median([rho for rho in rhos.values() if rho is not None] or [0.0])

    def measured(player: str) -> dict[str, Any]:
        points, rho = judged.get(player, []), rhos.get(player)
        monotonous = len({own for own, _ in points}) == 1 < len({others for _, others in points})
        return {
            "player": player,
            "ratings": counts[player],
            "spearman": rho,
            "offset": mean_of(own - others for own, others in points),
            "distance": mean_of(abs(own - others) for own, others in points),
            "strays": monotonous or (rho is not None and rho < max(usual - STRAYS_BY, STRAYS_BELOW)),
        }

    return [measured(player) for player in sorted(counts, key=lambda player: -counts[player])]
