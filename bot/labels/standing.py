"""Skill: how far a voter's answers follow the truth, as gold or the other voters tell it.

It is the slope of the answers on the chances of the truth. That is 1 for a voter who is always right, and 0
for any way of answering that ignores the question. Unsure chances make it noisier, but no lower.
"""

from collections.abc import Sequence
from operator import mul
from typing import NamedTuple, Self

ASSUMED_SKILL = 0.75
PRIOR_ANSWERS = 4  # the gold answers that this weighs as
SKILL_PRIOR = PRIOR_ANSWERS / 2  # their variance, if half are true
DOUBTED_BELOW = 0.3
PROVEN_SKILL = 0.45  # with none assumed


class Checks(NamedTuple):
    """Sums over answers that could be checked, by verdict: honest voters differ on the finer classes."""

    answers: Sequence[float] = ()  # how often each was given
    truths: Sequence[float] = ()  # how often each was to be expected
    hits: float = 0.0  # the chances of the answers given
    squares: float = 0.0  # the hits to be expected of a voter who is always right

    @classmethod
    def of(cls, chances: Sequence[float], answer: int, weight: float = 1.0) -> Self:
        return cls(
            [weight * (place == answer) for place in range(len(chances))],
            [weight * chance for chance in chances],
            weight * chances[answer],
            weight * _dot(chances, chances),
        )

    def plus(self, other: "Checks") -> "Checks":
        if not (self.answers and other.answers):
            return self if self.answers else other
        return Checks(
            [a + b for a, b in zip(self.answers, other.answers, strict=True)],
            [a + b for a, b in zip(self.truths, other.truths, strict=True)],
            self.hits + other.hits,
            self.squares + other.squares,
        )

    @property
    def size(self) -> int:
        return round(sum(self.answers))

    def slope(self, assumed: float = ASSUMED_SKILL) -> float:
        size = sum(self.answers) or 1
        covariance = self.hits - _dot(self.answers, self.truths) / size
        variance = self.squares - _dot(self.truths, self.truths) / size
        return max(-1.0, min(1.0, (covariance + SKILL_PRIOR * assumed) / (variance + SKILL_PRIOR)))

    @property
    def skill(self) -> float:
        """Items that all have one truth show no slope. Misses still tell, and a habit's hits do not."""
        earned = min(self.hits, sum(self.answers) - max(self.answers, default=0))
        missed = max(self.squares - self.hits, 0)
        return min(self.slope(), (earned + PRIOR_ANSWERS * ASSUMED_SKILL) / (earned + missed + PRIOR_ANSWERS))


def skill(gold: Checks, ordinary: Checks) -> float:
    """Care on gold cannot make up for carelessness elsewhere, nor a crowd of friends for failing gold."""
    apart = min(gold.skill, ordinary.skill)
    return apart if apart < DOUBTED_BELOW else gold.plus(ordinary).skill


def _dot(one: Sequence[float], other: Sequence[float]) -> float:
    products: float = sum(map(mul, one, other))
    return products
