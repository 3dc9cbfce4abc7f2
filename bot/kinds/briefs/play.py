"""The three questions: a summary, a paraphrase and a rating."""

import re
from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from bot.corpus import pairs
from bot.game.kinds import Answer, CaseKind, Move, Question
from bot.game.messages import Style
from bot.game.stories import remarks
from bot.game.turn import Turn
from bot.kinds.briefs import dealing, queries
from bot.kinds.briefs import payloads as steps
from bot.kinds.briefs.payloads import Rating, RatingOutcome, Sentence
from bot.models.jobs import EngineJob
from bot.players import screening
from bot.store import Session, items, texts
from bot.store.items import Item, NewItem
from bot.store.judgments import Judgment
from bot.store.keys import content_key, tidy
from bot.store.origins import Origin
from engine import Engine
from engine.results import Problem
from personas import Emotion

LONGEST = 300
FEWEST_BYTES = 12  # and not words, which some scripts do not set apart
EXCERPT = 60


@dataclass(frozen=True)
class IsGibberish(EngineJob):
    sentence: str

    def run(self, engine: Engine) -> bool:
        return engine.analyse(self.sentence).problem in (Problem.GIBBERISH, Problem.ONE_WORD)


class _Writing(CaseKind):
    """Its answer is a sentence, which becomes the next step's item. The draft says why one came back."""

    worth = 6
    comparable = False
    step: ClassVar[str]  # in its lines' names
    mark: ClassVar[str]
    next_kind: ClassVar[str]

    @abstractmethod
    def show(self, turn: Turn, item: Item) -> None: ...

    async def ask(self, turn: Turn, item: Item, draft: str) -> Question:
        self.show(turn, item)
        if draft:  # under the text, or a long one would push it off the screen
            turn.say(f"briefs-back-{draft}", Emotion.CURIOUS, limit=LONGEST)
        else:
            turn.say(f"briefs-{self.step}-ask")
        _name_language(turn, item)
        return Question([], expects_text=True)

    async def read(self, turn: Turn, item: Item, draft: str, move: Move) -> Answer | None:
        if not move.typed:
            return None
        sentence = tidy(move.value)
        if remarks.answer(turn, sentence):
            return Answer(draft, final=False)
        fault = await self._fault(turn, item, sentence)
        # Only once, since a good summary may have none of the text's words.
        may_doubt = not fault and self.step == "summary" and draft != "unrelated"
        if may_doubt and not screening.shares_a_word(sentence, self.context(item)):
            fault = "unrelated"
        return Answer(fault, final=False) if fault else Answer(sentence)

    async def next_items(self, db: Session, item: Item, cast: Sequence[Judgment]) -> Sequence[NewItem]:
        text = await _text(db, item)
        return [
            steps.sentence_item(self.next_kind, text, vote.answer, Origin.PLAYER)._replace(
                author=vote.player, parent=item.id
            )
            for vote in cast
        ]

    def recap(self, turn: Turn, item: Item, answer: str) -> str:
        return f"{self.mark} {answer}"

    def react(self, turn: Turn, answer: str, number: int) -> None:
        turn.say(f"briefs-after-{self.step}", Emotion.THINKING)

    async def _fault(self, turn: Turn, item: Item, sentence: str) -> str | None:
        if len(sentence) > LONGEST:
            return "long"
        if len(screening.words(sentence).encode()) < FEWEST_BYTES:
            return "short"
        if screening.must_be_held(sentence, turn.settings.held_words):
            return "held"
        if _copies(sentence, self.context(item)):
            return "copy"
        if await _is_known(turn.db, await _text(turn.db, item), sentence):
            return "known"
        if item.language == turn.language and turn.consult(IsGibberish(turn.language, sentence)):
            return "gibberish"
        return None


class SummaryKind(_Writing):
    name, step, mark, next_kind = queries.SUMMARY, "summary", "✍️", queries.PARAPHRASE

    def show(self, turn: Turn, item: Item) -> None:
        turn.show(Style.STORY, self.context(item))

    def subject(self, item: Item) -> str:
        text = self.context(item)
        return text if len(text) <= EXCERPT else f"{text[:EXCERPT]}…"


class ParaphraseKind(_Writing):
    name, step, mark, next_kind = queries.PARAPHRASE, "paraphrase", "🔁", queries.RATING
    votes = 1

    def show(self, turn: Turn, item: Item) -> None:
        turn.say("briefs-paraphrase-lead")
        turn.show(Style.CLAIM, self.subject(item))

    def subject(self, item: Item) -> str:
        return _sentence(item)

    def context(self, item: Item) -> str:
        """Never the text."""
        return self.subject(item)


class RatingKind(CaseKind):
    """It has the command, since gold questions are of a case's own kind, and only a rating can be known."""

    name = queries.RATING
    votes = steps.RATINGS
    command, rank = "briefs", 2

    async def gather(self, turn: Turn) -> Sequence[int]:
        return await dealing.gather(turn, self.length)

    async def ask(self, turn: Turn, item: Item, draft: str) -> Question:
        turn.show(Style.STORY, self.context(item))
        turn.say("briefs-rating-ask")
        turn.show(Style.CLAIM, self.subject(item))
        turn.note("briefs-rating-key")
        _name_language(turn, item)
        return Question([[turn.choice(f"briefs-{rating}", rating) for rating in Rating]])

    async def read(self, turn: Turn, item: Item, draft: str, move: Move) -> Answer | None:
        return Answer(move.value) if not move.typed and move.value in list(Rating) else None

    async def next_items(self, db: Session, item: Item, cast: Sequence[Judgment]) -> Sequence[NewItem]:
        if steps.outcome([vote.answer for vote in cast]) is not RatingOutcome.DISPUTED:
            return []
        parent = await items.parent(db, item.id)
        return [steps.pair_item(await _text(db, item), self.subject(item), item.author, parent)]

    def subject(self, item: Item) -> str:
        return _sentence(item)

    def recap(self, turn: Turn, item: Item, answer: str) -> str:
        return f"{turn.line(f'button-briefs-{answer}').split()[0]} {self.subject(item)}"

    def agrees(self, answer: str, others: Sequence[str]) -> bool | None:
        """Perfect or incomplete is a matter of taste, so only whether it is any good is compared."""
        mine, *theirs = (str(rating == Rating.NO_GOOD) for rating in (answer, *others))
        return super().agrees(mine, theirs)


KINDS = [SummaryKind(), ParaphraseKind(), RatingKind()]


def _sentence(item: Item) -> str:
    return Sentence.model_validate_json(item.payload).hypothesis


async def _text(db: Session, item: Item) -> texts.Text:
    text = await texts.get(db, item.text or 0)
    assert text
    return text


def _copies(sentence: str, shown: str) -> bool:
    """Whether one stands in the other, or it is a shown sentence with hardly a word changed."""
    own, theirs = (f" {screening.words(one)} " for one in (sentence, shown))
    if own in theirs or theirs in own:
        return True
    return screening.is_copy(sentence, [shown, *re.split(r"(?<=[.!?])\s", shown)])


async def _is_known(db: Session, text: texts.Text, sentence: str) -> bool:
    """An item has one author, so the second writer of a sentence could be asked to judge it."""
    keys = [content_key(kind, text.key, sentence) for kind in (queries.PARAPHRASE, pairs.KIND)]
    keys += [content_key(queries.RATING, other, sentence) for other in await queries.neighbours(db, text.id)]
    return bool(await items.find_all(db, keys))


def _name_language(turn: Turn, item: Item) -> None:
    if item.language == turn.language:
        return
    from babel import Locale, localedata

    from bot.corpus.inputs.languages import UNKNOWN_LANGUAGE

    names = Locale(turn.language if localedata.exists(turn.language) else "en").languages
    if item.language != UNKNOWN_LANGUAGE and item.language in names:
        turn.note("briefs-foreign", language=names[item.language])
    else:
        turn.note("briefs-foreign-unknown")
