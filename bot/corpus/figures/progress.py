"""A corpus's progress towards its target, and a forecast of the finish."""

import math
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Self

from bot.corpus.aggregation import Labeller
from bot.corpus.figures import backlog
from bot.corpus.figures.backlog import PairCount
from bot.labels import THREE_WAY, Verdict
from bot.store import Session
from engine.results import Label

DAY = 86_400
PACE_DAYS = 7
FEWEST_SETTLED = 30  # for a forecast
USABLE = 0.9  # the share of pairs that end with a three-way label, until votes tell better
CLOSE_ENOUGH = 0.9  # of a label's part of the target


@dataclass
class Progress:
    settled: Counter[str] = field(default_factory=Counter)  # by `nli` or, with none, by `label`
    waiting: Counter[str | None] = field(default_factory=Counter)  # by what they are meant to be
    unasked: Counter[str] = field(default_factory=Counter)  # open, by a language that nobody plays in
    lost: int = 0  # settled as non-sense, or closed unsettled
    nonsense: int = 0
    disputed: int = 0
    started: int = 0
    votes_closed: int = 0
    votes_open: int = 0
    votes_a_day: float = 0

    @classmethod
    async def of(
        cls,
        db: Session,
        now: float,
        labeller: Labeller | None,
        language: str | None = None,
        asked: Collection[str] | None = None,
    ) -> Self:
        """From a fresh fit or, with no labeller, from the game's cache. `asked` are the languages in play."""
        progress = cls()
        async for some in (
            backlog.standings(db, labeller, language) if labeller else backlog.cached_standings(db, language)
        ):
            progress._add(some, asked is None or some.language in asked)
        votes, first = await backlog.votes_since(db, now - PACE_DAYS * DAY, language)
        if first is not None:
            progress.votes_a_day = votes / max((now - first) / DAY, 1)  # people play in bursts
        return progress

    def __add__(self, other: "Progress") -> "Progress":
        return Progress(**{name: value + getattr(other, name) for name, value in vars(self).items()})

    def _add(self, some: PairCount, is_asked: bool) -> None:
        answer = some.ruling or some.settled
        label = THREE_WAY.get(answer, answer)
        if some.open and not (label or is_asked):
            self.unasked[some.language] += some.pairs
            return
        if some.open and not label:
            self.waiting[THREE_WAY.get(some.intended)] += some.pairs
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

    @property
    def assumed_usable(self) -> float:
        return self.usable or USABLE

    def lacking(self, target: int, shares: Mapping[Label, float]) -> dict[Label, int]:
        """How many more pairs each label needs. Those that are settled only as false serve both of theirs."""
        have = {label: float(self.settled[label]) for label in shares}
        not_true = {
            label: share for label, share in shares.items() if share and label is not Label.ENTAILMENT
        }
        for label, share in not_true.items():
            have[label] += self.settled[Verdict.FALSE] * share / sum(not_true.values())
        return {
            label: missing
            for label, share in shares.items()
            if (missing := math.ceil(round(CLOSE_ENOUGH * share * target - have[label], 6))) > 0
        }

    def balanced(self, target: int, shares: Mapping[Label, float]) -> int:
        """The number of settled pairs at which no label lacks any, if the rest come in these shares."""
        more = [math.ceil(missing / shares[label]) for label, missing in self.lacking(target, shares).items()]
        return max(target, self.settled.total() + max(more)) if more else target

    def shortfall(self, target: int) -> int:
        """How many more pairs must be made."""
        return max(math.ceil((target - self.settled.total()) / self.assumed_usable) - self.waiting.total(), 0)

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
