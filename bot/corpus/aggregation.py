"""Each item's label, by one of three methods."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple, Self

from bot.corpus import vote_tables
from bot.corpus.inputs.parsing import AS_ANSWER
from bot.errors import UserError
from bot.labels import ItemLabel, LabelModel, Verdict, average, fit, majority, three_way
from bot.labels.dawid_skene import Matrix
from bot.store import Session, collected
from bot.store.collected import ItemGroup, Ruling, Vote

SHARD = 100_000  # votes fitted at once, which bounds the memory
# Evenly split votes stay a tie, unless the model is this confident, or has this many well-known voters.
SURE = 0.9
PANEL = 4
WELL_KNOWN = 10  # votes


class Method(StrEnum):
    DAWID_SKENE = "dawid-skene"
    MAJORITY = "majority"
    AVERAGE = "average"


class _Settled(LabelModel):
    """A model that no longer learns, and so works out each voter's chances once."""

    @cached_property
    def _chances(self) -> dict[str, Matrix]:
        return {voter: LabelModel.chances(self, voter) for voter in self.records}

    def chances(self, voter: str) -> Matrix:
        return self._chances.get(voter, self.typical)


class Labeller(NamedTuple):
    method: Method
    model: LabelModel

    @classmethod
    async def of(cls, db: Session, group: ItemGroup, method: Method) -> Self:
        answers = vote_tables.classes(
            await collected.answers(db, group) if group.kind == vote_tables.KIND else ()
        )
        if method is Method.AVERAGE and answers != tuple(Verdict):
            raise UserError(f"The average needs true, false and non-sense, and “{group.source}” has others.")
        return cls(method, await _fit(db, group, answers))

    def outcome(
        self, votes: Sequence[Vote], ruling: Ruling | None
    ) -> tuple[str | None, str | None, float | None]:
        """The label, the three-way label and the confidence. An expert's decision wins, and has none."""
        if ruling:
            answer = AS_ANSWER.get(ruling.answer)
            return (answer[0], ruling.answer, None) if answer else (ruling.answer, None, None)
        label, confidence = self.label(votes)
        return label, three_way(label, (vote.detail for vote in votes)), confidence

    def label(self, votes: Sequence[Vote]) -> ItemLabel:
        """For one vote or more."""
        answers = [vote.answer for vote in votes]
        if self.method is Method.AVERAGE:
            if mean := average(answers):
                return ItemLabel(Verdict.TRUE if mean > 0 else Verdict.FALSE, abs(mean))
            return ItemLabel(None, 0.0) if Verdict.TRUE in answers else ItemLabel(Verdict.NONSENSE, 1.0)
        if self.method is Method.MAJORITY:
            return ItemLabel(majority(answers), max(Counter(answers).values()) / len(answers))
        label = self.model.label((vote.player, vote.answer) for vote in votes)
        if label.confidence < SURE and majority(answers) is None:
            records = (self.model.records.get(vote.player, ()) for vote in votes)
            if sum(sum(map(sum, record)) >= WELL_KNOWN for record in records) < PANEL:
                return ItemLabel(None, label.confidence)
        return label


async def _fit(db: Session, group: ItemGroup, answers: Sequence[str]) -> LabelModel:
    """The game's own fit. A larger corpus is fitted a shard at a time, and each voter's counts are summed."""
    model, size = LabelModel.untrained(answers), 0
    votes: list[tuple[int, str, str]] = []
    known: dict[int, str] = {}
    async for gold, cast in collected.ballots(db, group):
        item = len(votes)
        votes += [(item, voter, answer) for voter, answer in cast]
        if gold and cast:
            known[item] = gold
        if len(votes) >= SHARD:
            model, size = _pooled(model, size, fit(votes, answers, known), len(votes))
            votes, known = [], {}
    if votes:
        model, size = _pooled(model, size, fit(votes, answers, known), len(votes))
    return _Settled(model.answers, model.shares, model.typical, model.records)


def _pooled(old: LabelModel, old_size: int, new: LabelModel, new_size: int) -> tuple[LabelModel, int]:
    import numpy as np

    weights = [old_size, new_size]
    records = dict(old.records)
    for voter, record in new.records.items():
        records[voter] = np.add(record, records.get(voter, 0)).tolist()
    shares = np.average([old.shares, new.shares], axis=0, weights=weights).tolist()
    typical = np.average([old.typical, new.typical], axis=0, weights=weights).tolist()
    return LabelModel(new.answers, shares, typical, records), sum(weights)
