"""Whether a text may tell of its writer's own trouble, by the patterns in `personas/common/xx.tact.ftl`.

Patterns miss things, so there are steps: what is not known for grief is mostly still kept private, or at
least not joked about.
"""

from enum import IntEnum
from functools import partial

from bot.game import hearing
from bot.game.turn import Turn
from personas import Persona


class Concern(IntEnum):
    NONE = 0
    OWN = 1  # in the first person: no jokes
    KIN = 2  # about the writer's own people: private until it is shared
    DELICATE = 3  # near to illness or loss: sober throughout
    GRAVE = 4  # he also says that he is sorry
    DESPAIR = 5  # the writer may be in danger: a helpline, and no game


def concern(turn: Turn, text: str) -> Concern:
    return concern_of(turn.persona, turn.language, text)


def concern_of(persona: Persona, language: str, text: str) -> Concern:
    if any(_says(persona, one, text, "despair") for one in persona.languages):  # it may come in any
        return Concern.DESPAIR
    has = partial(_says, persona, language, text)
    if not (has("first-person") or has("own-kin") or has("own-trouble")):
        return Concern.NONE
    if has("grave"):
        return Concern.GRAVE
    if has("care") or has("dark") or (has("loss") and (has("kin") or has("near"))):
        return Concern.DELICATE
    if not has("first-person"):
        return Concern.NONE
    return Concern.KIN if has("kin") else Concern.OWN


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
    if turn.hushed and is_dark(turn.persona, turn.language, text) and concern(turn, text) < Concern.DESPAIR:
        turn.note("helpline")


def is_dark(persona: Persona, language: str, text: str) -> bool:
    return _says(persona, language, text, "dark")


def _says(persona: Persona, language: str, text: str, sort: str) -> bool:
    """Figures of speech apart."""
    figurative, wanted = (
        hearing.any_of(persona.line(language, f"heard-{one}")) for one in ("figurative", sort)
    )
    return bool(wanted.search(figurative.sub("_", hearing.plain(text))))
