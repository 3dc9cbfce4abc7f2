"""Keeps each item's label, and each player's standing, up to date with the votes."""

import json
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache

from bot.game.kinds import CaseKind
from bot.labels import Checks, LabelModel, Role, Scale, StoppingRule, Voter
from bot.store import Session, items, judgments, label_cache
from bot.store.items import Item, Needs
from bot.store.judgments import Judgment
from bot.store.label_cache import Cached, Voted

JURY = 100  # the latest votes that decide an item in play; the case of the day can have thousands
_MARKS = Scale(("right", "wrong"))  # all that is known of a free answer, and only on gold
_FREE_GOLD = 0.3  # its weight under each mark, so that it takes three misses to be doubted


async def model_for(db: Session, kind: CaseKind, voters: Iterable[str]) -> LabelModel:
    """The latest model, with the records of these voters only."""
    shares, records = await label_cache.model(db, kind.name, voters)
    known = {player: _voter(record) for player, record in records.items()}
    return LabelModel(kind.scale or _MARKS, _shares(kind, shares), known)


@lru_cache(16)
def _shares(kind: CaseKind, stored: str | None) -> Sequence[float]:
    return json.loads(stored) if stored else LabelModel.untrained(kind.scale or _MARKS).shares


@lru_cache(1024)  # a record is read for every vote beside its player's, and is outdated after a case
def _voter(stored: str) -> Voter:
    record, gold, ordinary, *rest = json.loads(stored)
    return Voter(record, Checks(*gold), Checks(*ordinary), *rest)


def is_doubted(model: LabelModel, player: str) -> bool:
    return model.voter(player).is_doubted


def checked(
    kind: CaseKind, model: LabelModel, item: Item, vote: Judgment, cast: Sequence[Judgment]
) -> Voter | None:
    """The voter, once this vote is checked against gold or the others. None if it cannot be."""
    if vote.role == Role.ASIDE:
        return None
    if item.gold:
        return _after_gold(kind, model, vote.player, item.gold, vote.given)
    if not kind.scale:
        return None
    others = model.belief(other.ballot for other in deciding(cast) if other.id != vote.id)
    return model.checked(vote.player, vote.given, others) if others.cast else None


def _after_gold(kind: CaseKind, model: LabelModel, player: str, gold: str, answer: str) -> Voter:
    if kind.scale:
        return model.checked(player, answer, gold)
    checks = model.voter(player).gold
    if (agrees := kind.agrees(answer, [gold])) is not None:
        for truth in (0, 1):
            checks = checks.plus(Checks.of((1 - truth, truth), truth if agrees else 1 - truth, _FREE_GOLD))
    return Voter(gold=checks)


def learn_from_gold(kind: CaseKind, voted: Sequence[Voted]) -> LabelModel:
    """The model of a kind whose answers are free."""
    voters: dict[str, Voter] = {}
    model = LabelModel(_MARKS, LabelModel.untrained(_MARKS).shares, voters)
    for item in voted:
        for player, answer, _ in item.ballots if item.gold else ():
            voters[player] = _after_gold(kind, model, player, item.gold or "", answer)
    return model


def judge(
    kind: CaseKind,
    model: LabelModel,
    rule: StoppingRule,
    ballots: Sequence[tuple[str, str, str]],
    needs: Needs,
) -> Cached:
    if not kind.scale:
        return Cached(None, len(ballots), len(ballots) < kind.votes, 0)
    belief = model.belief([ballot for ballot in ballots if ballot[2] != Role.ASIDE][-JURY:])
    status = rule.at_least(needs.least_votes).status(belief, needs.story, needs.due_votes)
    commonest = 0 if status.settled else max(Counter(ballot[1] for ballot in ballots).values(), default=0)
    dissent = commonest and 1 - commonest / len(ballots)
    return Cached(belief.label(broad=True).answer, len(ballots), *status, dissent)


async def update(db: Session, kind: CaseKind, rule: StoppingRule, ids: Collection[int]) -> None:
    """Labels these items afresh, and learns nothing of their voters."""
    await relabel(db, kind, rule, await judgments.on_items(db, ids))


async def relabel(
    db: Session, kind: CaseKind, rule: StoppingRule, votes: Mapping[int, Sequence[Judgment]]
) -> None:
    voters = {vote.player for cast in votes.values() for vote in deciding(cast)}
    model, needs = await model_for(db, kind, voters), await items.needs(db, votes)
    labels = {
        item: judge(kind, model, rule, [vote.ballot for vote in cast], needs.get(item, Needs()))
        for item, cast in votes.items()
    }
    await label_cache.save(db, labels)


def deciding(cast: Sequence[Judgment]) -> list[Judgment]:
    """The votes on an item that the game goes by."""
    return [vote for vote in cast if vote.role != Role.ASIDE][-JURY:]
