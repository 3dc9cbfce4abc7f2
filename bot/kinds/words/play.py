"""The question on a pair of words."""

import re
from collections.abc import Sequence
from statistics import median

from bot.game.kinds import Answer, CaseKind, Move, Question
from bot.game.messages import Style
from bot.game.turn import Choice, Turn
from bot.kinds.words import dealing, payloads
from bot.kinds.words.payloads import TOP, UNKNOWN, UNKNOWN_BOTH, WordPair, as_answer, rating_of
from bot.kinds.words.tallies import tallied
from bot.store import Session, tallies
from bot.store.items import Item
from personas import Emotion

CLOSE = 2  # ratings that differ by no more agree
REMARK_EVERY = 4  # answers
_ROWS = range(6), range(6, TOP + 1)
_RATINGS = {str(rating) for row in _ROWS for rating in row}
_WHICH, _KNOWN = "which", "known"  # into the question which word is unknown, and back out of it
_SHRUG = "🤷"
_NUMBER = re.compile(rf"([0-9]{{1,2}}(?:[.,][0-9]{{1,9}})?)\.?(?: ?/ ?{TOP})?")
_LIKE_A_NUMBER = re.compile(r"[-−–+.,/%\s]*\d[-−–+.,/%\s\d]*")  # meant as a rating, so no story


class WordsKind(CaseKind):
    name = payloads.KIND
    command = "words"
    rank = 1
    length = 8
    votes = 13  # the smaller of WordSim353's two panels
    worth = 1  # two words are read faster than a sentence

    async def gather(self, turn: Turn) -> Sequence[int]:
        return await dealing.deal(turn, self.length, self.votes)

    async def ask(self, turn: Turn, item: Item, draft: str) -> Question:
        pair = _pair(item)
        turn.say("words-ask-unknown" if draft else "words-ask")
        turn.show(Style.CLAIM, pair.hypothesis)
        if draft:
            which = zip(pair.words, UNKNOWN, "ab", strict=False)
            return Question(
                [
                    [Choice(f"{_SHRUG} {word}", answer, key) for word, answer, key in which],
                    [turn.choice("words-both", UNKNOWN_BOTH, "c"), turn.choice("words-known", _KNOWN, "x")],
                ],
                expects_text=True,
            )
        turn.note("words-scale")
        scale = [[Choice(rating, rating, rating) for rating in map(str, row)] for row in _ROWS]
        return Question([*scale, [turn.choice("words-unknown", _WHICH, "x")]], expects_text=True)

    async def read(self, turn: Turn, item: Item, draft: str, move: Move) -> Answer | None:
        said = move.value.strip()
        if not move.typed:
            if said in (_WHICH, _KNOWN):
                return Answer(_WHICH if said == _WHICH else "", final=False)
            return Answer(said) if said in _RATINGS or said in UNKNOWN else None
        if (number := _NUMBER.fullmatch(said)) and (rating := float(number[1].replace(",", "."))) <= TOP:
            return Answer(as_answer(round(rating, 2)))
        if _LIKE_A_NUMBER.fullmatch(said):
            turn.say("words-out-of-range", Emotion.CURIOUS)
            return Answer("", final=False)
        return None

    def subject(self, item: Item) -> str:
        return _pair(item).hypothesis

    def recap(self, turn: Turn, item: Item, answer: str) -> str:
        shown = _SHRUG if answer in UNKNOWN else answer.replace(".", turn.line("words-decimal-mark"))
        return f"{self.subject(item)}: {shown}"

    def react(self, turn: Turn, answer: str, number: int) -> None:
        """He is as pleased with any rating, so that none is given for his sake."""
        rating = rating_of(answer)
        band = "unknown" if rating is None else "low" if rating < 3 else "middle" if rating < 7 else "high"
        if number % REMARK_EVERY == 0:
            turn.say(f"words-after-{band}", Emotion.THINKING)

    async def count(self, db: Session, language: str, payload: str, answer: str, times: int) -> None:
        await tallies.add(db, language, tallied(payload, answer, times))

    def agrees(self, answer: str, others: Sequence[str]) -> bool | None:
        """Close to the others' median. Not knowing a word is no safe way out: most must not know one."""
        ratings = [rating for rating in map(rating_of, others) if rating is not None]
        if (own := rating_of(answer)) is None:
            return 2 * len(ratings) <= len(others) if others else None
        return round(abs(own - median(ratings)), 6) <= CLOSE if ratings else None


KINDS = [WordsKind()]


def _pair(item: Item) -> WordPair:
    return WordPair.model_validate_json(item.payload)
