"""Dawid and Skene's (1979) model: each voter has their own chance of each answer, given the truth.

A voter with few votes is taken to be like the typical one, so the model is sound from the first vote.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Self

Matrix = Sequence[Sequence[float]]  # a row for each true answer, a column for each given one

ASSUMED_ACCURACY = 0.8  # of the typical voter, before any votes
VOTER_PRIOR = 3.0  # votes on items of one true answer that weigh as much as the typical voter's record


class ItemLabel(NamedTuple):
    answer: str | None  # None for a tie, or for no votes
    confidence: float  # the chance that the likeliest answer is the true one


@dataclass(frozen=True)
class LabelModel:
    answers: Sequence[str]
    shares: Sequence[float]  # how common each true answer is
    typical: Matrix  # the typical voter's chances
    records: Mapping[str, Matrix] = field(default_factory=dict)  # each voter's expected counts

    @classmethod
    def untrained(cls, answers: Sequence[str]) -> Self:
        size = len(answers)
        slip = (1 - ASSUMED_ACCURACY) / max(size - 1, 1)
        typical = [[ASSUMED_ACCURACY if i == j else slip for j in range(size)] for i in range(size)]
        return cls(tuple(answers), [1 / size] * size, typical)

    def chances(self, voter: str) -> Matrix:
        record = self.records.get(voter)
        if record is None:
            return self.typical
        return [
            _normalised([count + VOTER_PRIOR * usual for count, usual in zip(own, typical, strict=True)])
            for own, typical in zip(record, self.typical, strict=True)
        ]

    def label(self, votes: Iterable[tuple[str, str]]) -> ItemLabel:
        """One item's label from its votes, each a voter and an answer. It learns nothing of the voters."""
        scores = [math.log(share) for share in self.shares]
        voted = False
        for voter, answer in votes:
            voted, given = True, self.answers.index(answer)
            for truth, row in enumerate(self.chances(voter)):
                scores[truth] += math.log(row[given])
        best = max(scores)
        belief = _normalised([math.exp(score - best) for score in scores])
        tied = sum(math.isclose(score, best, abs_tol=1e-9) for score in scores) > 1
        return ItemLabel(self.answers[scores.index(best)] if voted and not tied else None, max(belief))

    def accuracy(self, voter: str) -> float:
        """The chance that the voter's next answer is right."""
        chances = self.chances(voter)
        return sum(share * chances[truth][truth] for truth, share in enumerate(self.shares))

    def skill(self, voter: str) -> float:
        """Cohen's κ between the voter and the truth: 0 for guessing, and for always the same answer."""
        chances = self.chances(voter)
        by_luck = sum(
            share * self.shares[given] * chance
            for share, row in zip(self.shares, chances, strict=True)
            for given, chance in enumerate(row)
        )
        return (self.accuracy(voter) - by_luck) / (1 - by_luck)

    def record_after(self, voter: str, truth: str, answer: str) -> Matrix:
        """The voter's record with one more answer to a question whose truth is known."""
        size = len(self.answers)
        record = [list(row) for row in self.records.get(voter, [[0.0] * size] * size)]
        record[self.answers.index(truth)][self.answers.index(answer)] += 1
        return record


def _normalised(weights: Sequence[float]) -> list[float]:
    total = sum(weights)
    return [weight / total for weight in weights]
