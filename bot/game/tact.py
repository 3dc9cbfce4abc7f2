"""Whether a text may tell of its writer's own trouble, and what Watsonson does then.

A classifier gives the chance, and each step costs the player more if it is wrong, so each needs a higher one.
The few patterns in `personas/common/xx.tact.ftl` back it, and stand alone in a language that it lacks.
"""

from enum import IntEnum
from threading import Lock
from typing import TYPE_CHECKING, NamedTuple

from cachetools import LRUCache, cached

from bot.game import hearing
from bot.game.turn import Turn
from personas import Persona

if TYPE_CHECKING:
    from personas.classifier import Chances


class Concern(IntEnum):
    NONE = 0
    OWN = 1  # in the first person: no jokes
    PRIVATE = 2  # it might be the writer's trouble: private until it is shared
    DELICATE = 3  # it probably is: sober throughout
    GRAVE = 4  # he also says that he is sorry
    DARK = 5  # it might be despair: sober, with a helpline
    DESPAIR = 6  # the writer may be in danger: a helpline, and no game


class Step(NamedTuple):
    """The least chance that a concern needs."""

    first_person: float
    otherwise: float


# Chosen on examples that the classifier had not yet learnt from.
TROUBLE = {
    Concern.PRIVATE: Step(0.06, 0.15),
    Concern.DELICATE: Step(0.4, 0.6),
    Concern.GRAVE: Step(0.85, 0.9),
}
DANGER = {Concern.DARK: Step(0.18, 0.3), Concern.DESPAIR: Step(0.6, 0.7)}
SAD_FROM = 0.5
PASSAGE, OVERLAP = 24, 4  # words; a long text is read in pieces, so that one grave sentence is not lost in it


def concern(turn: Turn, text: str) -> Concern:
    return concern_of(turn.persona, turn.language, text)


def concern_of(persona: Persona, language: str, text: str) -> Concern:
    if any(_says(persona, one, text, "despair") for one in persona.languages):  # it may come in any
        return Concern.DESPAIR
    is_own = _says(persona, language, text, "first-person")
    is_grave = is_own and _says(persona, language, text, "grave")
    if not (readings := chances(language, text)):
        return Concern.GRAVE if is_grave else Concern.PRIVATE if is_own else Concern.NONE
    trouble = max(one.grief + one.despair + one.sad * is_own for one in readings)
    danger = max(one.despair for one in readings)
    reached = (
        concern
        for chance, steps in ((trouble, TROUBLE), (danger, DANGER))
        for concern, step in steps.items()
        if chance >= (step.first_person if is_own else step.otherwise)
    )
    return max(reached, default=Concern.PRIVATE if is_grave else Concern.OWN if is_own else Concern.NONE)


# A turn asks several times. A story may be erased, so only its hash is kept.
@cached(LRUCache(256), lambda language, text: (language, hash(text)), Lock())
def chances(language: str, text: str) -> list["Chances"]:
    """For each passage of the text. There are none in a language that the classifier lacks."""
    from personas import classifier  # NumPy would delay the first prompt

    model, words = classifier.shipped(), hearing.plain(text).split()
    if language not in model.languages:
        return []
    last = max(len(words) - PASSAGE, 0)
    starts = (*range(0, last, PASSAGE - OVERLAP), last)
    return [model.chances(words[start : start + PASSAGE]) for start in starts]


def is_sad(turn: Turn, text: str) -> bool:
    """Whether it tells of anybody's death, illness or harm."""
    readings = chances(turn.language, text)
    return any(one.sad + one.grief >= SAD_FROM for one in readings) or says(turn, text, "grave")


def says(turn: Turn, text: str, sort: str) -> bool:
    return _says(turn.persona, turn.language, text, sort)


def hush(turn: Turn, text: str) -> bool:
    """Whether the text is delicate or worse. If so, the rest of the turn is sober."""
    is_delicate = concern(turn, text) >= Concern.DELICATE
    turn.hushed |= is_delicate
    return is_delicate


def answer_despair(turn: Turn, text: str) -> bool:
    if is_despair := concern(turn, text) is Concern.DESPAIR:
        turn.hushed = True
        turn.say("reply-despair")
    return is_despair


def withhold(turn: Turn, text: str) -> bool:
    """For words that other players would read, and that cannot be made private as a story can."""
    if is_delicate := hush(turn, text):
        turn.say("group-personal" if turn.event.group else "sentence-personal")
    return is_delicate


def offer_help(turn: Turn, text: str) -> None:
    if turn.hushed and concern(turn, text) is Concern.DARK:
        turn.note("helpline")


def _says(persona: Persona, language: str, text: str, sort: str) -> bool:
    return bool(hearing.any_of(persona.line(language, f"heard-{sort}")).search(hearing.plain(text)))
