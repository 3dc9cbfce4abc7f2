"""A detective's name: made up at first, and then their own choice."""

import re

from bot.game import hearing, tact
from bot.game.turn import Turn
from bot.players import accounts, screening
from bot.store.keys import tidy
from personas import Emotion

PLAIN_TRIES = 5  # before a number is added
_DIGITS = str.maketrans("013457", "oieast")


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
    if tact.withhold(turn, alias):
        return True
    if not screening.is_alias(alias, turn.settings.held_words) or _is(turn, alias, "obscene"):
        turn.say("alias-bad", Emotion.THINKING)
    elif _is(turn, alias, "reserved") or not await accounts.claim_alias(
        turn.db, turn.player.id, screening.folded(alias)
    ):
        turn.say("alias-taken", Emotion.THINKING)
    else:
        turn.player.alias = alias
        turn.say("alias-set", Emotion.HAPPY, name=alias)
        return True
    return False


def _is(turn: Turn, alias: str, sort: str) -> bool:
    """In any language, since all share one leaderboard, and also as "F u c k", "FuckYou" or "sh1t"."""
    parted = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", alias)
    joined = re.sub(r"\b(\w)\W+(?=\w\b)", r"\1", parted)
    forms = (alias, parted, joined, joined.translate(_DIGITS), re.sub(r"\d", " ", joined))
    lines = (turn.persona.line(language, f"heard-{sort}") for language in turn.persona.languages)
    return any(hearing.any_of(line).search(hearing.plain(form)) for line in lines for form in forms)
