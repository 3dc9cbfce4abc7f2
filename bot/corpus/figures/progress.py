"""A corpus's progress towards its target, and a forecast of the finish."""

import math
from collections import Counter
from dataclasses import dataclass, field
from typing import Self

from bot.corpus import pairs
from bot.corpus.aggregation import Labeller, Method
from bot.corpus.figures import backlog
from bot.corpus.figures.backlog import PairCount
from bot.labels import CLASS_NAMES, PAIR_SCALE, StoppingRule, Verdict
from bot.store import Session
from bot.store.collected import ItemGroup
from engine.results import Label

DAY = 86_400
PACE_DAYS = 7
FEWEST_SETTLED = 30  # for a forecast


@dataclass
class Progress:
    settled: Counter[str] = field(default_factory=Counter)  # by `nli` or, with none, by `label`
    waiting: Counter[Label | None] = field(default_factory=Counter)  # by what they are meant to be
    lost: int = 0  # settled as non-sense, or closed unsettled
    nonsense: int = 0
    disputed: int = 0
    started: int = 0
    votes_closed: int = 0
    votes_open: int = 0
    votes_a_day: float = 0

    @classmethod
    async def of(cls, db: Session, now: float, rule: StoppingRule | None) -> Self:
        """From a fresh fit or, with no rule, from the game's cache."""
        progress = cls()
        labeller = rule and await Labeller.of(db, ItemGroup(pairs.KIND), Method.DAWID_SKENE, rule)
        async for standing in backlog.standings(db, labeller) if labeller else backlog.cached_standings(db):
            progress._add(standing)
        votes, first = await backlog.votes_since(db, now - PACE_DAYS * DAY)
        if first is not None:
            progress.votes_a_day = votes / max((now - first) / DAY, 1)  # people play in bursts
        return progress

    def _add(self, some: PairCount) -> None:
        verdict = some.settled and PAIR_SCALE.verdict(some.settled)
        label = some.ruling or CLASS_NAMES.get(some.exact or "", verdict)
        if some.open and not label:
            self.waiting[Label(some.intended) if some.intended else None] += some.pairs
            self.started += some.pairs * (some.votes > 0)
            self.votes_open += some.pairs * some.votes
            return
        self.votes_closed += some.pairs * some.votes
        if label and label != Verdict.NONSENSE:
            self.settled[label] += some.pairs
        else:
            self.lost += some.pairs
            self.nonsense += some.pairs * bool(label)
            self.disputed += some.pairs * (not label and some.votes > 1)

    @property
    def expected(self) -> Counter[str]:
        """The labels if every pair that waits turns out as it is meant."""
        return self.settled + Counter({label: count for label, count in self.waiting.items() if label})

    @property
    def usable(self) -> float | None:
        """The share of finished pairs that are settled and make sense."""
        settled = self.settled.total()
        return settled / (settled + self.lost) if settled >= FEWEST_SETTLED else None

    def shortfall(self, target: int, usable: float) -> int:
        """How many more pairs must be made, if this share of them ends with a three-way label."""
        return max(math.ceil((target - self.settled.total()) / usable) - self.waiting.total(), 0)

    def votes_to(self, target: int) -> int | None:
        """How many more it will take, at the cost of a settled pair so far."""
        missing = target - self.settled.total()
        if missing <= 0:
            return 0
        if self.usable is None:
            return None
        cost = self.votes_closed / self.settled.total()
        return max(math.ceil(missing * cost) - self.votes_open, missing)

    def finish(self, target: int, now: float) -> float | None:
        votes = self.votes_to(target)
        return now + votes / self.votes_a_day * DAY if votes and self.votes_a_day else None
