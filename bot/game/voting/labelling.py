"""Keeps each item's label, and each player's standing, up to date with the votes."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from bot.game.kinds import CaseKind
from bot.labels import LabelModel, StoppingRule, fit
from bot.store import Session, items, judgments, label_cache
from bot.store.judgments import Judgment
from bot.store.label_cache import Ballot, Cached, Matrix, Voted

DOUBTED_BELOW = 0.3  # skill, as κ with the truth: a careful player has about 0.8, and a guesser 0
JURY = 100  # the latest votes that decide an item in play; the case of the day can have thousands
_MARKS = ("right", "wrong")  # all that is known of a free answer, and only on gold
_FREE_GOLD = 0.25  # its weight in each row of the record, so that it takes three misses to be doubted


async def model_for(db: Session, kind: CaseKind, voters: Iterable[str]) -> LabelModel:
    """The latest model, with the records of these voters only."""
    untrained = LabelModel.untrained(kind.answers or _MARKS)
    shares, typical = await label_cache.crowd(db, kind.name) or (untrained.shares, untrained.typical)
    return LabelModel(untrained.answers, shares, typical, await label_cache.records(db, kind.name, voters))


def is_doubted(model: LabelModel, player: str) -> bool:
    """Only a player's own record can count against them, never the crowd's."""
    return player in model.records and model.skill(player) < DOUBTED_BELOW


def record_after_gold(kind: CaseKind, model: LabelModel, player: str, gold: str, answer: str) -> Matrix:
    if kind.answers:
        return model.record_after(player, gold, answer)
    (right, wrong), _ = model.records.get(player, [(0.0, 0.0)] * 2)
    agrees = kind.agrees(answer, [gold])
    right, wrong = right + _FREE_GOLD * (agrees is True), wrong + _FREE_GOLD * (agrees is False)
    return [[right, wrong], [wrong, right]]


def learn(kind: CaseKind, voted: Sequence[Voted]) -> LabelModel:
    """The model afresh from all votes that count."""
    if kind.answers:
        votes = ((item.id, vote.player, vote.answer) for item in voted for vote in item.ballots)
        return fit(votes, kind.answers, {item.id: item.gold for item in voted if item.gold})
    records: dict[str, Matrix] = {}
    model = replace(LabelModel.untrained(_MARKS), records=records)
    for item in voted:
        for player, answer, _ in item.ballots if item.gold else ():
            records[player] = record_after_gold(kind, model, player, item.gold or "", answer)
    return model


def judge(
    kind: CaseKind,
    model: LabelModel,
    rule: StoppingRule,
    votes: Sequence[Ballot | Judgment],
    fixed: int | None,
) -> Cached:
    if not kind.answers:
        return Cached(None, len(votes), len(votes) < kind.votes, 0)
    label = model.label((vote.player, vote.answer) for vote in votes[-JURY:])
    if fixed:
        return Cached(label.answer, len(votes), len(votes) < fixed, rule.fixed_place(len(votes)))
    is_open = not rule.is_met(label, len(votes))
    return Cached(label.answer, len(votes), is_open, rule.place(label, len(votes)) if is_open else 1)


async def update(db: Session, kind: CaseKind, rule: StoppingRule, ids: Collection[int]) -> None:
    """Labels these items afresh, and learns nothing of their voters."""
    await relabel(db, kind, rule, await judgments.on_items(db, ids), await items.due_votes(db, ids))


async def relabel(
    db: Session,
    kind: CaseKind,
    rule: StoppingRule,
    votes: Mapping[int, Sequence[Judgment]],
    fixed: Mapping[int, int | None],
) -> None:
    model = await model_for(db, kind, {vote.player for cast in votes.values() for vote in cast[-JURY:]})
    await label_cache.save(
        db, {item: judge(kind, model, rule, cast, fixed.get(item)) for item, cast in votes.items()}
    )
