"""A detective's name: made up at first, and then their own choice."""

from bot.game.turn import Turn
from bot.players import accounts, screening
from bot.store.keys import tidy
from personas import Emotion

PLAIN_TRIES = 5  # before a number is added


async def of(turn: Turn, player: str, alias: str | None) -> str:
    """It is drawn at random and stored, since one worked out from the id would lead to the player's votes."""
    firsts, seconds = (turn.line(f"names-{part}").split() for part in ("first", "second"))
    tries = 0
    while alias is None:
        tries += 1
        name = f"{turn.rng.choice(firsts)} {turn.rng.choice(seconds)}"
        name += f" {turn.rng.randrange(2, 10_000)}" if tries > PLAIN_TRIES else ""
        if await accounts.claim_alias(turn.db, player, screening.folded(name)):
            await turn.db.change("UPDATE players SET alias = ? WHERE id = ?", alias := name, player)
    if player == turn.player.id:
        turn.player.alias = alias
    return alias


async def own(turn: Turn) -> str:
    """Where there are no leaderboards, nobody needs one."""
    if turn.player.alias is None and not turn.policy.has("leaderboards"):
        return turn.line("anonymous")
    return await of(turn, turn.player.id, turn.player.alias)


async def introduce(turn: Turn) -> None:
    if turn.player.alias is None and turn.policy.has("leaderboards"):
        turn.note("name-given", name=await own(turn))


async def choose(turn: Turn, wish: str) -> bool:
    alias = tidy(wish)
    if turn.player.is_new:
        turn.say("alias-awaits-trust", Emotion.THINKING)
        return True
    if not screening.is_alias(alias, turn.settings.held_words):
        turn.say("alias-bad", Emotion.THINKING)
    elif not await accounts.claim_alias(turn.db, turn.player.id, screening.folded(alias)):
        turn.say("alias-taken", Emotion.THINKING)
    else:
        turn.player.alias = alias
        turn.say("alias-set", Emotion.HAPPY, name=alias)
        return True
    return False
