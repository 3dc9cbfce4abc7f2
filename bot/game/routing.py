"""Which case, and which of its questions, a player gets."""

from bot.corpus import pairs
from bot.game.turn import Turn
from bot.store import items, texts
from bot.store.texts import Text

CORRECTION_SECONDS = 600  # how long a rewritten story waits for its author before others get it
SHORTLIST = 40


async def old_case(turn: Turn) -> Text | None:
    """A story new to the player; by preference one that waits for a second opinion."""
    shortlist = await texts.unseen(
        turn.db, turn.player.id, turn.player.language, turn.now - CORRECTION_SECONDS, SHORTLIST
    )
    neediest = [text for rank, text in shortlist if rank == shortlist[0][0]]
    return turn.rng.choice(neediest) if neediest else None


async def questions(turn: Turn, text: Text) -> list[int]:
    return (await items.open_to(turn.db, turn.player.id, text.id, pairs.KIND))[: turn.settings.questions]
