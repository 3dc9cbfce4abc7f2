"""Words meant for Watsonson, such as "you are wrong" or "I am bored". They are nobody else's to read.

They are told from a story by their build, with the patterns in `personas/common/xx.remarks.ftl`.
"""

import re
from enum import IntEnum

from bot.game import hearing, tact
from bot.game.turn import Turn
from personas import Emotion, Persona

SURELY_UP_TO = 12  # words; a longer message may be a story that says "you"
FEW_WORDS = 2  # besides those of any talk; too few for an event

_QUOTATION = re.compile(r'["„“»«][^"„“”»«]*["“”»«]')
_SENTENCE_END = re.compile(r"[.!?…\n]+")


class Odds(IntEnum):
    """That a message is a remark."""

    LOW = 0
    EVEN = 1
    HIGH = 2


def answer(turn: Turn, text: str, *, however_long: bool = False) -> bool:
    """Whether it was plainly a remark, of which nothing is then kept."""
    if is_remark := is_plainly_one(turn, text, however_long=however_long):
        tact.hush(turn, text)
        turn.say("reply-erase" if asks_for_erasure(turn, text) else "reply-remark", Emotion.NOSY)
    return is_remark


def is_plainly_one(turn: Turn, text: str, *, however_long: bool = False) -> bool:
    is_short = however_long or len(text.split()) <= SURELY_UP_TO
    return is_short and (asks_for_erasure(turn, text) or odds(turn.persona, turn.language, text) is Odds.HIGH)


def asks_for_erasure(turn: Turn, text: str) -> bool:
    lines = (turn.persona.line(code, "heard-erase") for code in turn.persona.languages)
    return any(hearing.any_of(line).search(hearing.plain(text)) for line in lines)


def may_be_one(turn: Turn, text: str) -> bool:
    """If so it can be played, but is shared only when its writer says so."""
    return odds(turn.persona, turn.language, text) is not Odds.LOW


def odds(persona: Persona, language: str, text: str) -> Odds:
    """People grumble in any language, but one word is a sign only in the story's: "vase" is also "vaše"."""
    sentences = [
        hearing.plain(one) for one in _SENTENCE_END.split(_QUOTATION.sub(" q ", text[: hearing.LONGEST]))
    ]
    found = Odds.LOW
    for code in persona.languages:
        aside, reported, you, order, verdict, talk = (
            hearing.any_of(persona.line(code, f"heard-{sort}"))
            for sort in ("aside", "reported", "you", "order", "verdict", "talk")
        )
        said = [" ".join(aside.sub(" ", sentence).split()) for sentence in sentences]
        if not (whole := " ".join(filter(None, said))):
            continue
        other_words = sum(not talk.fullmatch(word) for word in whole.split())
        if not other_words or verdict.fullmatch(whole):
            return Odds.HIGH
        if code == language:
            own_words = (reported.split(sentence, maxsplit=1)[0] for sentence in said)
            if order.match(whole) or any(map(you.search, own_words)):
                return Odds.HIGH
            if not _is_narrative(persona, code, whole, other_words):
                found = Odds.EVEN
    return found


def _is_narrative(persona: Persona, language: str, said: str, other_words: int) -> bool:
    """No list can hold every remark, so a story must show itself: by an event, or by somebody else."""
    past, own, here, telling = (
        bool(hearing.any_of(persona.line(language, f"heard-{sort}")).search(said))
        for sort in ("past", "self", "here", "telling")
    )
    if own and not past:
        return False
    if len(said.split()) > SURELY_UP_TO:
        return True
    if here and (not past or other_words <= FEW_WORDS):
        return False
    return telling or other_words > 1
