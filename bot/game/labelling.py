"""Keeps each item's label, and each player's standing, up to date with the votes."""

from collections.abc import Iterable, Sequence

from bot.game.kinds.base import CaseKind
from bot.labels import Model, StoppingRule
from bot.store import Session, judgments, label_cache
from bot.store.judgments import Judgment
from bot.store.label_cache import Ballot, Cached

DOUBTED_BELOW = 0.3  # skill, as κ with the truth: a careful player has about 0.8, and a guesser 0
JURY = 100  # the latest votes that decide an item in play; the case of the day can have thousands


async def model_for(db: Session, kind: CaseKind, voters: Iterable[str]) -> Model:
    """The latest model, with the records of these voters only."""
    untrained = Model.untrained(kind.answers)
    shares, typical = await label_cache.crowd(db, kind.name) or (untrained.shares, untrained.typical)
    return Model(kind.answers, shares, typical, await label_cache.records(db, kind.name, voters))


def is_doubted(model: Model, player: str) -> bool:
    """Only a player's own record can count against them, never the crowd's."""
    return player in model.records and model.skill(player) < DOUBTED_BELOW


def judge(kind: CaseKind, model: Model, rule: StoppingRule, votes: Sequence[Ballot | Judgment]) -> Cached:
    label = model.label((vote.player, vote.answer) for vote in votes[-JURY:])
    lacks_detail = (
        len(votes) < rule.most
        and kind.wants_detail(label.answer or "")
        and kind.lacks_detail([vote.detail for vote in votes])
    )
    is_open = lacks_detail or not rule.is_met(label, len(votes))
    return Cached(label.answer, len(votes), is_open, rule.place(label, len(votes)) if is_open else 1)


async def update(db: Session, kind: CaseKind, rule: StoppingRule, items: Iterable[int]) -> Model:
    """Labels these items afresh, and learns nothing of their voters. Returns the model that it used."""
    votes = await judgments.on_items(db, items)
    model = await model_for(db, kind, {vote.player for cast in votes.values() for vote in cast[-JURY:]})
    await label_cache.save(db, {item: judge(kind, model, rule, cast) for item, cast in votes.items()})
    return model
