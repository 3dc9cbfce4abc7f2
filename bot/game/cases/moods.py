"""How a story strikes Watsonson. His face and his words follow that, and never the button pressed."""

from enum import StrEnum
from threading import Lock

from cachetools import LRUCache, cached

from bot.game import tact
from bot.game.state import Case
from bot.game.tact import Concern
from bot.game.turn import SOBER, Turn
from personas import Emotion

MUSING_AFTER = 3  # answers


class Mood(StrEnum):
    """In the order in which they are tried, by the patterns in `personas/common/xx.moods.ftl`."""

    SOBER = SOBER  # it may be the teller's own bereavement, illness or harm
    SAD = "sad"
    PERSONAL = "personal"
    CRIME = "crime"
    MISHAP = "mishap"
    GLAD = "glad"
    PLAIN = "plain"


FACES = {
    Mood.SOBER: Emotion.NEUTRAL,
    Mood.SAD: Emotion.SAD,
    Mood.PERSONAL: Emotion.THINKING,
    Mood.CRIME: Emotion.NOSY,
    Mood.MISHAP: Emotion.CURIOUS,
    Mood.GLAD: Emotion.HAPPY,
    Mood.PLAIN: Emotion.THINKING,
}


# Each question needs it. A story may be erased, so only its hash is kept.
@cached(LRUCache(4096), lambda turn, story: (turn.persona, turn.language, hash(story)), Lock())
def of(turn: Turn, story: str) -> Mood:
    if (concern := tact.concern(turn, story)) >= Concern.DELICATE:
        return Mood.SOBER
    if tact.is_sad(turn, story):
        return Mood.SAD
    if concern:
        return Mood.PERSONAL
    found = (mood for mood in (Mood.CRIME, Mood.MISHAP, Mood.GLAD) if tact.says(turn, story, mood))
    return next(found, Mood.PLAIN)


def muse(turn: Turn, case: Case) -> None:
    """After an answer. He speaks once a case, in its middle, and only of the story."""
    if case.mood:
        turn.emotion = FACES[Mood(case.mood)]
        is_quiet = case.mode == "consult" or case.mood in (Mood.SOBER, Mood.PERSONAL) or turn.policy.frozen
        if case.position == MUSING_AFTER and not is_quiet:
            turn.say(f"musing-{case.mood}")
