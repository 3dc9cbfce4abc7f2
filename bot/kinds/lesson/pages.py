"""A page of the lesson: a pair that the recogniser gets wrong, frozen with all that the screen needs."""

from pydantic import BaseModel

from bot.kinds.lesson.material import Exercise
from bot.store.keys import content_key

KIND = "lesson"
ROLES = ("subjects", "verbs", "objects", "circumstances")


class Clue(BaseModel, defer_build=True):
    """A rule that fires on the pair, offered ready-made."""

    line: str  # that words it, after `clue-`
    word: str = ""
    rule: str
    written: str  # in the player's language


class PageSide(BaseModel, defer_build=True):
    roles: dict[str, list[str]]
    own: list[str]  # the words that the other side lacks


class LessonPage(BaseModel, defer_build=True):
    premise: str
    hypothesis: str
    label: str
    answer: str  # the recogniser's
    fired: list[str]  # the ids of the taught rules that had a say in it
    told: PageSide
    claimed: PageSide
    links: list[tuple[str, str, str]]  # two words, and what the second is to the first
    clues: list[Clue]


def key_of(language: str, exercise: Exercise, fired: list[str]) -> str:
    """A pair comes back to a player only when its label changes, or a new rule errs on it."""
    return content_key(KIND, language, *exercise[:3], *sorted(fired))
