"""One vote: casting it, adding its detail, and taking it back."""

from bot.game import labelling, points
from bot.game.kinds import KINDS
from bot.game.turn import Turn
from bot.store import items, judgments, ledger
from bot.store.items import Item
from bot.store.judgments import Judgment

READING_SECONDS = 0.7  # nobody reads a sentence and judges it faster
MASHING_FROM = 3  # hasty answers in a row


async def cast(turn: Turn, item: Item, answer: str) -> bool:
    """False if the item was never put to the player. What it pays says nothing of who else voted, or how."""
    added = await judgments.add(turn.db, turn.player.id, item.id, answer, turn.now)
    if added is None:
        return False
    judgment, asked_at = added
    kind = KINDS[item.kind]
    await kind.count(turn.db, item.language, item.payload, answer, 1)
    if next_items := kind.next_items(item, answer):
        await items.add(turn.db, next_items, turn.now)
    model = await labelling.update(turn.db, kind, turn.settings.stopping_rule, [item.id])

    turn.state.hasty = turn.state.hasty + 1 if turn.now - asked_at < READING_SECONDS else 0
    paid = not (is_mashing(turn) or labelling.is_doubted(model, turn.player.id))
    before = turn.player.points
    await turn.award(points.ANSWER if paid else 0, "answer", judgment=judgment)
    if paid and item.narrator != turn.player.id and item.origin != "practice":
        await turn.award(points.OPINION, "opinion", judgment=judgment)
    turn.toast = turn.line("toast-points", points=turn.player.points - before)
    return True


def is_mashing(turn: Turn) -> bool:
    return turn.state.hasty >= MASHING_FROM


async def add_detail(turn: Turn, item: Item, detail: str) -> bool:
    kind = KINDS[item.kind]
    vote = await judgments.live(turn.db, turn.player.id, item.id)
    if vote is None or vote.revealed_at is not None or detail not in kind.details:
        return False
    await judgments.set_detail(turn.db, vote.id, detail)
    await labelling.update(turn.db, kind, turn.settings.stopping_rule, [item.id])
    return True


async def retract(turn: Turn, item: Item, vote: Judgment) -> None:
    kind = KINDS[item.kind]
    await judgments.retract(turn.db, vote.id, turn.now)
    await kind.count(turn.db, item.language, item.payload, vote.answer, -1)
    await labelling.update(turn.db, kind, turn.settings.stopping_rule, [item.id])
    earned = (await ledger.for_judgments(turn.db, [vote.id]))[vote.id]
    await turn.award(-sum(earned.values()), "undo", judgment=vote.id)
