"""Whether a text may tell of its writer's own trouble, by the patterns in `personas/common/xx.tact.ftl`.

Patterns miss things, so there are steps: what is not known for grief is mostly still kept private, or at
least not joked about.
"""

from enum import IntEnum

from bot.game import hearing
from bot.game.turn import Turn


class Concern(IntEnum):
    NONE = 0
    PERSONAL = 1  # about the writer and somebody near: no jokes
    DELICATE = 2  # near to illness or loss: private too
    GRAVE = 3  # the writer's own: he also says that he is sorry
    DESPAIR = 4  # the writer may be in danger: a helpline, and no game


def concern(turn: Turn, text: str) -> Concern:
    # A cry for help may come in any language.
    if any(says(turn, text, "despair", language) for language in turn.persona.languages):
        return Concern.DESPAIR
    is_own = says(turn, text, "first-person")
    if not (is_own or says(turn, text, "own-kin")):
        return Concern.NONE
    if says(turn, text, "grave"):
        return Concern.GRAVE
    has_kin = says(turn, text, "kin")
    if says(turn, text, "care") or says(turn, text, "dark") or (has_kin and says(turn, text, "loss")):
        return Concern.DELICATE
    return Concern.PERSONAL if is_own and has_kin else Concern.NONE


def says(turn: Turn, text: str, sort: str, language: str = "") -> bool:
    """Figures of speech apart."""
    figurative, wanted = (
        hearing.any_of(turn.persona.line(language or turn.language, f"heard-{one}"))
        for one in ("figurative", sort)
    )
    return bool(wanted.search(figurative.sub("_", hearing.plain(text))))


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
    if turn.hushed and says(turn, text, "dark") and concern(turn, text) is not Concern.DESPAIR:
        turn.note("helpline")
