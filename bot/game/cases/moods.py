"""How a story strikes Watsonson. His face and his words follow that, and never the button pressed."""

import re
from enum import StrEnum

from bot.game import hearing
from bot.game.state import Case
from bot.game.turn import SOBER, Turn
from personas import Emotion

MUSING_AFTER = 3  # answers


class Mood(StrEnum):
    """In the order in which they are tried. Each has its patterns in `personas/common/xx.moods.ftl`."""

    SOBER = SOBER  # the teller's own bereavement, illness or harm
    SAD = "sad"
    CRIME = "crime"
    MISHAP = "mishap"
    GLAD = "glad"
    PLAIN = "plain"


FACES = {
    Mood.SOBER: Emotion.NEUTRAL,
    Mood.SAD: Emotion.SAD,
    Mood.CRIME: Emotion.NOSY,
    Mood.MISHAP: Emotion.CURIOUS,
    Mood.GLAD: Emotion.HAPPY,
    Mood.PLAIN: Emotion.THINKING,
}


def of(turn: Turn, story: str) -> Mood:
    words = _pattern(turn, "figurative").sub(" ", hearing.plain(story))
    if _pattern(turn, "despair").search(words):
        return Mood.SOBER
    if _pattern(turn, "grave").search(words):
        return Mood.SOBER if _pattern(turn, "first-person").search(words) else Mood.SAD
    found = (mood for mood in (Mood.CRIME, Mood.MISHAP, Mood.GLAD) if _pattern(turn, mood).search(words))
    return next(found, Mood.PLAIN)


def muse(turn: Turn, case: Case) -> None:
    """After an answer. He speaks once a case, in its middle, and only of the story."""
    if case.mood:
        turn.emotion = FACES[Mood(case.mood)]
        is_quiet = case.mode == "consult" or case.mood == Mood.SOBER or turn.policy.frozen
        if case.position == MUSING_AFTER and not is_quiet:
            turn.say(f"musing-{case.mood}")


def is_despairing(turn: Turn, text: str) -> bool:
    """Whether its writer may be in danger."""
    words = _pattern(turn, "figurative").sub(" ", hearing.plain(text))
    return bool(_pattern(turn, "despair").search(words))


def _pattern(turn: Turn, sort: str) -> re.Pattern[str]:
    return hearing.any_of(turn.line(f"heard-{sort}"))
