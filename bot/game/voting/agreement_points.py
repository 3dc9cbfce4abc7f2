"""Comparing votes and paying for agreement: at once, or later when others confirm an earlier vote."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, Self

from bot.game.kinds import all_kinds, kind_of
from bot.game.turn import Turn
from bot.game.voting import labelling
from bot.labels import LabelModel, Verdict, Voter
from bot.players import ledger, points
from bot.players.ledger import Award
from bot.store import items, judgments, label_cache
from bot.store.items import Item
from bot.store.judgments import Judgment
from bot.store.origins import Origin


class Result(NamedTuple):
    item: Item
    vote: Judgment
    agrees: bool | None  # None when there is nothing to agree with yet
    points: int


class Jury:
    """The votes on an item that are worth agreeing with: those of players who are not doubted."""

    def __init__(self, item: Item, model: LabelModel, cast: Sequence[Judgment]) -> None:
        self._item = item
        self._answers = {one.id: one.given for one in cast if not labelling.is_doubted(model, one.player)}
        self._found: dict[tuple[str, bool], bool | None] = {}

    @classmethod
    async def of(cls, turn: Turn, item: Item, cast: Sequence[Judgment]) -> Self:
        latest = labelling.deciding(cast)
        voters = {turn.player.id, *(vote.player for vote in latest)}
        model = await labelling.model_for(turn.db, kind_of(item.kind), voters)
        return cls(item, model, latest)

    def agrees(self, vote: Judgment) -> bool | None:
        case = vote.given, vote.id in self._answers  # all that the outcome depends on
        if case not in self._found:
            gold = self._item.gold
            others = [gold] if gold else [answer for one, answer in self._answers.items() if one != vote.id]
            self._found[case] = kind_of(self._item.kind).agrees(vote.given, others)
        return self._found[case]


async def settle(turn: Turn, ids: Sequence[int], *, spare: int | None = None) -> list[Result]:
    """Reveals the player's votes on these items, and pays them and all whom they confirm.

    The vote on `spare` stays open to undo if there is nothing to tell about it.
    """
    results, me = [], turn.player.id
    votes = await judgments.on_items(turn.db, ids)
    voters = {me, *(vote.player for cast in votes.values() for vote in labelling.deciding(cast))}
    models: dict[str, LabelModel] = {}  # by kind, with the player's record as each vote changes it
    checked: dict[str, Voter] = {}
    for item_id, cast in votes.items():
        mine = next((vote for vote in cast if vote.player == me), None)
        item = mine and await items.get(turn.db, item_id)
        if mine is None or item is None:
            continue
        if item.gold:
            cast = [mine]
        model = models.get(item.kind) or await labelling.model_for(turn.db, kind_of(item.kind), voters)
        models[item.kind], jury = model, Jury(item, model, labelling.deciding(cast))
        agrees = jury.agrees(mine)
        earned = 0
        if not turn.policy.has("agreement_points"):
            agrees = None
        if agrees is not None or item_id != spare or mine.revealed_at is not None:
            await judgments.reveal(turn.db, [mine.id], turn.now)
            voter = labelling.checked(kind_of(item.kind), model, item, mine, cast)
            if voter and item.origin != Origin.PRACTICE:
                checked[item.kind] = voter
                models[item.kind] = replace(model, voters={**model.voters, me: voter})
            if agrees and await _unpaid(turn, [mine]):
                earned = points.AGREEMENT
                await turn.award(earned, "agreement", judgment=mine.id)
            await confirm(turn, item, jury, cast)
        results.append(Result(item, mine, agrees, earned))
    for kind, voter in checked.items():
        await label_cache.save_records(turn.db, kind, {me: voter})
    return results


async def confirm(turn: Turn, item: Item, jury: Jury, cast: Sequence[Judgment]) -> None:
    """Pays the revealed votes that the others now agree with, and the author of a sentence or a rule."""
    if not turn.policy.has("agreement_points"):
        return
    agreed = [vote for vote in cast if vote.revealed_at is not None and jury.agrees(vote)]
    for vote in await _unpaid(turn, agreed):
        await ledger.add(turn.db, Award(vote.player, points.AGREEMENT, "confirmed", vote.id), turn.now)
    for kind in all_kinds().values():
        await kind.after_final_vote(turn, item)
    is_written = item.origin not in (Origin.ON_TRIAL, Origin.TAUGHT, Origin.FOOL)  # these have their own pay
    if item.author and is_written and not await ledger.item_is_paid(turn.db, item.id):
        label = await label_cache.get(turn.db, item.id)
        if label and label.settled == Verdict.TRUE:
            await ledger.add(turn.db, Award(item.author, points.SENTENCE, "sentence", item=item.id), turn.now)


async def _unpaid(turn: Turn, votes: Sequence[Judgment]) -> list[Judgment]:
    """A vote that earned nothing when it was cast earns nothing later."""
    if not votes:
        return []
    earned = await ledger.for_judgments(turn.db, (vote.id for vote in votes))
    return [
        vote
        for vote in votes
        if earned[vote.id].get("answer") and earned[vote.id].keys().isdisjoint(("agreement", "confirmed"))
    ]
