"""Which stories a migration holds back. The first release shared each one at once."""

from functools import cache

from bot.game import tact
from bot.game.stories import remarks
from personas import Persona

_persona = cache(Persona)


def is_personal(language: str, story: str) -> bool:
    """Whether the game would keep it private, if it were told today."""
    persona = _persona("plain")
    return (
        tact.concern_of(persona, language, story) > tact.Concern.OWN
        or remarks.odds(persona, language, story) is not remarks.Odds.LOW
    )
