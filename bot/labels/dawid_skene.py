"""Dawid and Skene's (1979) model: each voter has their own chance of each answer, given the truth.

Every voter starts from the same fixed prior. One learnt from the typical voter drifts, and labels real votes
worse than a majority does.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache, cached_property, lru_cache
from typing import NamedTuple, Self

from bot.labels.scale import Scale
from bot.labels.standing import DOUBTED_BELOW, PROVEN_SKILL, Checks, skill

Matrix = Sequence[Sequence[float]]  # a row for each true class, a column for each given one

ASSUMED_ACCURACY = 0.82
VOTER_PRIOR = 40.0  # the votes on items of one class that weigh as much as the prior
FULL_WEIGHT_FROM = 0.5  # skill
LEAST_WEIGHT = 0.05
TIED_WITHIN = 1e-9
UNPROVEN_GROUP = -1  # beside the blocs' numbers


class Role(StrEnum):
    """What a vote may do."""

    FULL = "full"
    AUTHOR = "author"  # it is evidence, but settles nothing alone
    UNPROVEN = "unproven"  # as a bloc's, and it closes no item, until its voter has shown care on gold
    ASIDE = "aside"  # it is kept, and counts towards no label, standing or agreement


class Ballot(NamedTuple):
    voter: str
    answer: str
    role: str = Role.FULL


class ItemLabel(NamedTuple):
    answer: str | None  # None for a tie, or for no votes
    confidence: float  # the chance that the likeliest answer is the true one


class _Sums(NamedTuple):
    record: Matrix = ()  # expected counts
    gold: Checks = Checks()
    ordinary: Checks = Checks()
    bloc: int = 0  # its number, from 1
    exactness: int = 0  # above 0 if they tell the classes apart, and below if they give only verdicts


class Voter(_Sums):
    """Unlike a plain tuple, it can keep what it has worked out."""

    @cached_property
    def skill(self) -> float:
        return skill(self.gold, self.ordinary)

    @property
    def is_doubted(self) -> bool:
        return self.skill < DOUBTED_BELOW

    @property
    def standing(self) -> str:
        return "doubted" if self.is_doubted else "bloc" if self.bloc else "ok"

    @cached_property
    def is_proven(self) -> bool:
        """Whether they have shown care on gold. That takes four right answers or more, not all alike."""
        return self.gold.slope(assumed=0) >= PROVEN_SKILL

    @property
    def weight(self) -> float:
        """The prior is slow to give way, so skill is what discounts a careless voter's first votes."""
        return LEAST_WEIGHT if self.is_doubted else min(1.0, self.skill / FULL_WEIGHT_FROM)


class Weighed(NamedTuple):
    answer: str
    weight: float
    is_independent: bool  # its voter is not the item's author, doubted, unproven or in a bloc
    is_counted: bool  # towards the number of votes that an item gets
    is_doubted: bool


class _Evidence(NamedTuple):
    logs: list[float]  # of the answer's chance under each class
    weight: float
    is_doubted: bool
    group: int  # whose votes together weigh as one; 0 for none
    exactness: int  # 1, 0 or -1


class Belief(NamedTuple):
    """What an item's votes say."""

    scale: Scale
    chances: Sequence[float]  # of each class
    cast: Sequence[Weighed]
    exactness: int  # how many more of its votes tell the classes apart than give only verdicts

    @property
    def votes(self) -> int:
        return sum(vote.is_counted for vote in self.cast)

    def backing(self, answer: str) -> list[Weighed]:
        """The votes that say this, or something more exact, but for those of doubted voters."""
        trusted = (vote for vote in self.cast if not vote.is_doubted)
        return [vote for vote in trusted if answer in (vote.answer, self.scale.verdict(vote.answer))]

    def dissent(self, answer: str) -> float:
        """The weight of the votes that rule this answer out."""
        return sum(vote.weight for vote in self.cast if not self.scale.agree(vote.answer, answer))

    def chance(self, answer: str) -> float:
        return sum([self.chances[place] for place in self.scale.covers[answer]])

    def label(self, *, broad: bool = False) -> ItemLabel:
        """The likeliest class or, with `broad`, the likeliest verdict."""
        answers = self.scale.verdicts if broad else self.scale.classes
        chances = list(map(self.chance, answers)) if broad else self.chances
        *others, best = sorted(chances)
        tied = bool(others) and best - others[-1] <= TIED_WITHIN
        return ItemLabel(answers[chances.index(best)] if self.cast and not tied else None, best)


@dataclass(frozen=True)
class LabelModel:
    scale: Scale
    shares: Sequence[float]  # how common each class is
    voters: Mapping[str, Voter] = field(default_factory=dict)
    _worked_out: dict[tuple[str, str, bool], _Evidence] = field(
        default_factory=dict, init=False, repr=False, compare=False
    )

    @classmethod
    def untrained(cls, scale: Scale) -> Self:
        """Every verdict is as likely as another."""
        sizes = [len(scale.covers[scale.verdict(name)]) for name in scale.classes]
        return cls(scale, [1 / len(scale.verdicts) / size for size in sizes])

    @cached_property
    def prior(self) -> Matrix:
        """The chances of a voter of whom nothing is known."""
        return _prior(*(self.scale.slips.get(name, 1) for name in self.scale.classes))

    @property
    def is_broad(self) -> bool:
        """Whether its voters give only verdicts."""
        known = [voter.exactness for voter in self.voters.values() if voter.exactness]
        return max(known, default=0) < 0

    def voter(self, name: str) -> Voter:
        return self.voters.get(name, _STRANGER)

    def chances(self, name: str, answer: str) -> Sequence[float]:
        """That the voter gives this answer, under each class."""
        record = tuple(map(tuple, self.voter(name).record))
        return _chances(record or self.prior, self.prior, self.scale.covers[answer])

    def belief(self, votes: Iterable[tuple[str, str, str]]) -> Belief:
        """From one item's ballots. A bloc's votes together weigh as one."""
        cast = [
            (self._evidence(name, answer, role == Role.UNPROVEN), answer, role)
            for name, answer, role in votes
            if role != Role.ASIDE
        ]
        groups = [evidence.group for evidence, _, _ in cast]
        scores, weighed = [math.log(share) for share in self.shares], []
        for (logs, weight, is_doubted, group, _), answer, role in cast:
            weight /= groups.count(group) if group else 1
            scores = [score + weight * more for score, more in zip(scores, logs, strict=True)]
            is_independent = not (is_doubted or group or role == Role.AUTHOR)
            weighed.append(Weighed(answer, weight, is_independent, group != UNPROVEN_GROUP, is_doubted))
        best = max(scores)
        chances = _normalised([math.exp(score - best) for score in scores])
        return Belief(self.scale, chances, weighed, sum(evidence.exactness for evidence, _, _ in cast))

    def accuracy(self, name: str) -> float:
        """The share of the voter's verdicts that are right, by their own record alone."""
        scale, record = self.scale, self.voter(name).record or self.prior
        right = sum(
            row[given]
            for truth, row in zip(scale.classes, record, strict=True)
            for given in scale.covers[scale.verdict(truth)]
        )
        return right / sum(map(sum, record))

    def checked(self, name: str, answer: str, against: str | Belief) -> Voter:
        """The voter after one more answer, checked against a gold answer or the other voters' belief."""
        voter, verdicts = self.voter(name), self.scale.verdicts
        given = verdicts.index(self.scale.verdict(answer))
        if isinstance(against, Belief):
            more = Checks.of([against.chance(verdict) for verdict in verdicts], given)
            return voter._replace(ordinary=voter.ordinary.plus(more))
        more = Checks.of([float(verdict == self.scale.verdict(against)) for verdict in verdicts], given)
        return voter._replace(gold=voter.gold.plus(more))

    def _evidence(self, name: str, answer: str, needs_proof: bool) -> _Evidence:
        if (key := (name, answer, needs_proof)) not in self._worked_out:
            voter, logs = self.voter(name), [*map(math.log, self.chances(name, answer))]
            group = UNPROVEN_GROUP if needs_proof and not voter.is_proven else voter.bloc
            exactness = self.scale.exactness(answer) or max(-1, min(1, voter.exactness))
            self._worked_out[key] = _Evidence(logs, voter.weight, voter.is_doubted, group, exactness)
        return self._worked_out[key]


_STRANGER = Voter()


@cache
def _prior(*slips: float) -> Matrix:
    return tuple(
        tuple(
            ASSUMED_ACCURACY
            if given == truth
            else (1 - ASSUMED_ACCURACY) * slip / (sum(slips) - slips[truth])
            for given, slip in enumerate(slips)
        )
        for truth in range(len(slips))
    )


@lru_cache(1024)  # a record changes only with a refit, and counts in every vote beside its voter's
def _chances(record: Matrix, prior: Matrix, places: Sequence[int]) -> Sequence[float]:
    return tuple(
        sum(own[place] + VOTER_PRIOR * usual[place] for place in places) / (sum(own) + VOTER_PRIOR)
        for own, usual in zip(record, prior, strict=True)
    )


def _normalised(weights: Sequence[float]) -> list[float]:
    total = sum(weights)
    return [weight / total for weight in weights]
