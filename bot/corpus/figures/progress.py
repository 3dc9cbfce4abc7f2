"""A corpus's progress towards its target, and a forecast of the finish."""

import math
from collections import Counter
from dataclasses import dataclass, field
from typing import Self

from bot.corpus.figures import backlog
from bot.corpus.figures.backlog import PairCount
from bot.labels import CLASS_NAMES, Verdict
from bot.store import Session
from engine.results import Label

DAY = 86_400
PACE_DAYS = 7
FEWEST_SETTLED = 30  # for a forecast


@dataclass
class Progress:
    settled: Counter[str] = field(default_factory=Counter)  # by label; with three buttons, also "false"
    waiting: Counter[Label | None] = field(default_factory=Counter)  # by what they are meant to be
    lost: int = 0  # closed as non-sense, or unsettled
    started: int = 0
    votes_closed: int = 0
    votes_open: int = 0
    votes_a_day: float = 0

    @classmethod
    async def of(cls, db: Session, now: float, language: str | None = None) -> Self:
        progress = cls()
        async for standing in backlog.standings(db, language):
            progress._add(standing)
        votes, first = await backlog.votes_since(db, now - PACE_DAYS * DAY)
        if first is not None:
            progress.votes_a_day = votes / max((now - first) / DAY, 1)  # people play in bursts
        return progress

    def _add(self, some: PairCount) -> None:
        if some.open and not some.ruling:
            self.waiting[Label(some.intended) if some.intended else None] += some.pairs
            self.started += some.pairs * (some.votes > 0)
            self.votes_open += some.pairs * some.votes
            return
        self.votes_closed += some.pairs * some.votes
        label = some.ruling or CLASS_NAMES.get(some.settled or "", some.settled)
        if label and label != Verdict.NONSENSE:
            self.settled[label] += some.pairs
        else:
            self.lost += some.pairs

    @property
    def expected(self) -> Counter[str]:
        """The labels if every pair that waits turns out as it is meant."""
        return self.settled + Counter({label: count for label, count in self.waiting.items() if label})

    @property
    def usable(self) -> float | None:
        """The share of closed pairs that have a three-way label."""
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
