"""A new account in a browser earns trust on gold questions. Until then its words reach nobody else."""

from bot.corpus import pairs
from bot.game.kinds import by_command, kind_of
from bot.game.turn import Turn
from bot.game.voting import labelling
from bot.players import screening, withdrawals
from bot.players.accounts import Trust
from bot.players.withdrawals import Kind
from bot.store import texts


async def review(turn: Turn) -> None:
    """Only between cases, so that it never tells which question was gold."""
    player = turn.player
    if not player.is_new or turn.state.case or turn.unknown:
        return
    kind = by_command().get(turn.settings.kinds.only, kind_of(pairs.KIND))
    if turn.is_expert or (await labelling.model_for(turn.db, kind, [player.id])).voter(player.id).is_proven:
        player.trust = Trust.EARNED
        for text in await texts.by_author(turn.db, player.id):
            if not screening.story_must_be_held(text.typed, text.premise, turn.settings.held_words):
                await withdrawals.lift(turn.db, text.key, Kind.HELD)
