"""Words meant for Watsonson, such as "you are wrong" or "I am bored". They are nobody else's to read.

They are told from a story by their build, with the patterns in `personas/common/xx.remarks.ftl`.
"""

import re
from functools import lru_cache

from bot.game import screening
from bot.game.turn import Turn
from personas import Emotion, Persona

SURELY_UP_TO = 12  # words; a longer message may be a story that says "you"
LONGEST = 4096  # characters of a message that are looked at

_QUOTATION = re.compile(r'["„“»«][^"„“”»«]*["“”»«]')
_SENTENCE_END = re.compile(r"[.!?…\n]+")
_APOSTROPHE = re.compile("['’‘`´]")
_DRAWN_OUT = re.compile(r"(\w)\1{2,}")


def answer(turn: Turn, text: str, *, however_long: bool = False) -> bool:
    """Whether it was a remark, of which nothing is then kept."""
    if (however_long or len(text.split()) <= SURELY_UP_TO) and is_remark(turn, text):
        turn.say("reply-remark", Emotion.NOSY)
        return True
    return False


def is_remark(turn: Turn, text: str) -> bool:
    return reads_as_remark(turn.persona, turn.language, text)


def reads_as_remark(persona: Persona, language: str, text: str) -> bool:
    """People grumble in any language, but one word is a sign only in the story's: "vase" is also "vaše"."""
    sentences = [_plain(one) for one in _SENTENCE_END.split(_QUOTATION.sub(" q ", text[:LONGEST]))]
    for code in persona.languages:
        aside, reported, you, order, verdict, talk = (
            _any_of(persona.line(code, f"heard-{sort}"))
            for sort in ("aside", "reported", "you", "order", "verdict", "talk")
        )
        said = [" ".join(aside.sub(" ", sentence).split()) for sentence in sentences]
        whole = " ".join(filter(None, said))
        if whole and (verdict.fullmatch(whole) or all(map(talk.fullmatch, whole.split()))):
            return True
        own_words = (reported.split(sentence, maxsplit=1)[0] for sentence in said)
        if code == language and (order.match(whole) or any(map(you.search, own_words))):
            return True
    return False


def _plain(text: str) -> str:
    return _DRAWN_OUT.sub(r"\1", screening.words(_APOSTROPHE.sub("", text)))


@lru_cache(64)
def _any_of(line: str) -> re.Pattern[str]:
    patterns = (" ".join(screening.folded(pattern).split()) for pattern in line.split(","))
    return re.compile(rf"\b(?:{'|'.join(patterns)})\b")
