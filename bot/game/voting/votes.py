"""One vote: casting it and taking it back."""

from collections.abc import Sequence

from bot.corpus import pairs
from bot.game.kinds import CaseKind, host_of, kind_of
from bot.game.turn import Turn
from bot.game.voting import labelling
from bot.labels import Voter
from bot.players import ledger, points
from bot.store import items, judgments
from bot.store.items import Item, NewItem
from bot.store.judgments import Judgment
from bot.store.origins import Origin

READING_SECONDS = 0.7  # nobody reads a sentence and judges it faster
MASHING_FROM = 3  # hasty answers in a row
SURE_FROM = 0.55  # skill
TELLING_CHECKS = 12  # with fewer, one careless player's votes would make a careful newcomer look shaky


async def cast(turn: Turn, item: Item, given: str, mode: str, *, guided: bool = False) -> bool:
    """False if the item was never put to the player. What it pays says nothing of who else voted, or how."""
    kind = kind_of(item.kind)
    answer, detail = kind.stored(given)
    added = await judgments.add(
        turn.db, turn.player.id, item.id, answer, detail, turn.now, turn.policy.stamp, mode, guided
    )
    if added is None:
        return False
    judgment, asked_at = added
    await _count(turn, item, answer, 1)
    cast = await judgments.on_items(turn.db, [item.id])
    rule = turn.settings.stopping_rule
    is_first = len(labelling.deciding(cast[item.id])) <= 1
    if kind.scale and not (item.due_votes or item.gold) and is_first and rule.is_drawn(item.key):
        await items.fix_votes(turn.db, item.id, rule.fixed_votes)
    await labelling.relabel(turn.db, kind, rule, cast)
    if not item.gold:
        await put_to_players(turn, await kind.next_items(turn.db, item, cast[item.id]))

    turn.state.hasty = turn.state.hasty + 1 if turn.now - asked_at < READING_SECONDS else 0
    await turn.policy.vote_cast(
        turn, judgment, asked_at, counts=item.origin != Origin.PRACTICE and not is_mashing(turn)
    )
    voter, before = await voter_in(turn, kind), turn.player.points
    paid, in_full = not (is_mashing(turn) or voter.is_doubted), not _is_shaky(voter)
    worth = kind.worth if in_full else min(kind.worth, points.SHAKY_ANSWER)
    await turn.award(worth if paid else 0, "answer", judgment=judgment)
    if paid and in_full and kind.worth and item.narrator != turn.player.id and item.origin != Origin.PRACTICE:
        await turn.award(points.OPINION, "opinion", judgment=judgment)
    if kind.worth:
        turn.toast = turn.line("toast-points", points=turn.player.points - before)
    return True


async def put_to_players(turn: Turn, new: Sequence[NewItem]) -> None:
    """Adds items that want votes from the start."""
    if not new:
        return
    await items.add(turn.db, new, turn.now, turn.policy.stamp)
    for name in {item.kind for item in new}:
        ids = await items.find_all(turn.db, (item.key for item in new if item.kind == name))
        await labelling.update(turn.db, kind_of(name), turn.settings.stopping_rule, ids)


def is_mashing(turn: Turn) -> bool:
    return turn.state.hasty >= MASHING_FROM


async def is_doubted(turn: Turn, kind: CaseKind) -> bool:
    return (await voter_in(turn, kind)).is_doubted


async def is_shaky(turn: Turn, kind: CaseKind) -> bool:
    """If so, answers pay little, so that playing much does not make up for playing carelessly."""
    return _is_shaky(await voter_in(turn, kind))


def _is_shaky(voter: Voter) -> bool:
    is_telling = voter.ordinary.size >= TELLING_CHECKS or voter.gold.skill < SURE_FROM or voter.is_doubted
    return is_telling and voter.skill < SURE_FROM


async def voter_in(turn: Turn, kind: CaseKind) -> Voter:
    """By the player's record in this kind. Failing one, by that in the case's own kind, and then in pairs."""
    player = turn.player.id
    for one in dict.fromkeys((kind, host_of(turn.state.case) or kind, kind_of(pairs.KIND))):
        model = await labelling.model_for(turn.db, one, [player])
        if player in model.voters:
            return model.voter(player)
    return Voter()


async def retract(turn: Turn, item: Item, vote: Judgment) -> bool:
    """False if it is too late: something that followed from the vote has been put to a player."""
    kind = kind_of(item.kind)
    cast = (await judgments.on_items(turn.db, [item.id]))[item.id]
    with_it = await kind.next_items(turn.db, item, cast)
    without = await kind.next_items(turn.db, item, [other for other in cast if other.id != vote.id])
    lost = {new.key for new in with_it} - {new.key for new in without}
    if lost and not await items.withdraw(turn.db, lost, since=vote.answered_at):
        return False
    await annul(turn, item, vote)
    return True


async def annul(turn: Turn, item: Item, vote: Judgment) -> None:
    """Takes back the vote and what it earned, whatever has followed from it."""
    await judgments.retract(turn.db, vote.id, turn.now)
    await turn.policy.vote_retracted(turn, vote.id)
    await _count(turn, item, vote.answer, -1)
    await labelling.update(turn.db, kind_of(item.kind), turn.settings.stopping_rule, [item.id])
    earned = (await ledger.for_judgments(turn.db, [vote.id]))[vote.id]
    await turn.award(-sum(earned.values()), "undo", judgment=vote.id)


async def _count(turn: Turn, item: Item, answer: str, times: int) -> None:
    """A banned player's items teach nothing. Lifting the ban counts their votes."""
    if item.public or await items.is_counted(turn.db, item.id):
        await kind_of(item.kind).count(turn.db, item.language, item.payload, answer, times)
