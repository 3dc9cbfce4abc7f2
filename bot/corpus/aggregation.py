"""Each item's label, by one of three methods."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple, Self

from bot.corpus import vote_tables
from bot.errors import UserError
from bot.labels import (
    AS_ANSWER,
    CLASS_NAMES,
    PAIR_SCALE,
    THREE_WAY,
    Belief,
    ItemLabel,
    LabelModel,
    Role,
    Scale,
    StoppingRule,
    Verdict,
    average,
    majority,
)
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


class Outcome(NamedTuple):
    label: str | None = None
    nli: str | None = None
    confidence: float | None = None
    settled: bool = False
    chances: dict[str, float] | None = None  # by the classes' names in a corpus


class Labeller(NamedTuple):
    method: Method
    model: LabelModel
    rule: StoppingRule

    @classmethod
    async def of(cls, db: Session, group: ItemGroup, method: Method, rule: StoppingRule) -> Self:
        scale = vote_tables.scale(
            await collected.answers(db, group) if group.kind == vote_tables.KIND else ()
        )
        if method is Method.AVERAGE and scale != PAIR_SCALE:
            raise UserError(f"The average needs true, false and non-sense, and “{group.source}” has others.")
        return cls(method, await fitted(db, group, scale), rule)

    def belief(self, votes: Sequence[Vote]) -> Belief:
        return self.model.belief(vote.ballot for vote in votes)

    def outcome(
        self, votes: Sequence[Vote], ruling: Ruling | None, story: str | None, least: int = 0
    ) -> Outcome:
        """An expert's decision wins, and has no confidence. Only the model can settle a pair besides."""
        votes = [vote for vote in votes if vote.role != Role.ASIDE]
        belief, chances = self.belief(votes), None
        if votes and self.model.scale == PAIR_SCALE:
            chances = dict(zip(CLASS_NAMES.values(), belief.chances, strict=True))
        if ruling:
            verdict, _ = AS_ANSWER.get(ruling.answer, (ruling.answer, None))
            return Outcome(verdict, THREE_WAY.get(ruling.answer), None, True, chances)
        if not votes:
            return Outcome()
        label, confidence = self._label(votes, belief)
        settled = self.rule.at_least(least).for_story(story).settled(belief)
        if settled is None or self.model.scale.verdict(settled) != label:
            return Outcome(label, None, confidence, False, chances)
        nli = THREE_WAY.get(settled) if self.model.scale == PAIR_SCALE else None
        return Outcome(label, nli, confidence, True, chances)

    def _label(self, votes: Sequence[Vote], belief: Belief) -> ItemLabel:
        answers = [vote.answer for vote in votes]
        if self.method is Method.AVERAGE:
            if mean := average(answers):
                return ItemLabel(Verdict.TRUE if mean > 0 else Verdict.FALSE, abs(mean))
            return ItemLabel(None, 0.0) if Verdict.TRUE in answers else ItemLabel(Verdict.NONSENSE, 1.0)
        if self.method is Method.MAJORITY:
            return ItemLabel(majority(answers), max(Counter(answers).values()) / len(answers))
        label = belief.label(broad=True)
        if label.confidence < min(SURE, self.rule.confidence) and majority(answers) is None:
            records = (self.model.voter(vote.player).record for vote in votes)
            if sum(sum(map(sum, record)) >= WELL_KNOWN for record in records) < PANEL:
                return ItemLabel(None, label.confidence)
        return label


async def fitted(db: Session, group: ItemGroup, scale: Scale) -> LabelModel:
    """For the game and every command. A large corpus is fitted in shards, and each voter's counts summed."""
    from bot.labels.estimation import fit, pooled

    model, size = LabelModel.untrained(scale), 0
    votes: list[tuple[int, str, str, str]] = []
    known: dict[int, str] = {}
    async for gold, cast in collected.ballots(db, group):
        item = len(votes)
        votes += [(item, voter, answer, role) for voter, answer, role in cast]
        if gold and cast:
            known[item] = gold
        if len(votes) >= SHARD:
            model, size = pooled(model, size, fit(votes, scale, known), len(votes)), size + len(votes)
            votes, known = [], {}
    return pooled(model, size, fit(votes, scale, known), len(votes)) if votes else model
