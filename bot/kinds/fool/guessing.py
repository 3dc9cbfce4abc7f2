"""Watsonson's guess, by the game's judge. The recogniser guesses as it was last retrained."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from bot.game.stories import own_models
from bot.game.turn import Turn
from bot.kinds.fool import queries
from bot.labels import nli
from bot.models.jobs import JudgeJob, JudgeSentences, WorkerError
from bot.models.judges import Judge, Opinions
from bot.store.texts import Text
from engine import Label

if TYPE_CHECKING:
    from engine.recognition import Recogniser

SURE_FROM = 0.7
# The recogniser answers "neutral" to most sentences in new words. Here the three labels are equally likely,
# and with its chance weighed so, he guesses each about as often.
NEUTRAL_WEIGHT = 0.4
_CLUES = {  # by how a rule's name begins
    "generator-derives": "derived",
    "generator-contradicts": "own-trick",
    "opposite": "opposite",
    "same-word-negated": "denial",
    "denial": "denial",
    "sister": "sister",
    "synonym": "synonym",
    "implied": "synonym",
    "nothing-new": "nothing-new",
    "added": "added",
    "missing": "added",
}


class Guessed(NamedTuple):
    label: str
    chances: dict[str, float]  # of the three labels; none from a judge that knows only yes and no
    judge: str
    clue: str = ""  # the line for the recogniser's strongest reason that can be put in words

    @property
    def is_sure(self) -> bool:
        return self.chances.get(self.label, 0) >= SURE_FROM


async def can_guess(turn: Turn, text: Text) -> bool:
    if turn.models.judging.is_nli_model or turn.models.has_recogniser(turn.language):
        return True
    return await asks_chat_model(turn, text)


async def asks_chat_model(turn: Turn, text: Text) -> bool:
    """The story and the sentence both go there, so each needs its author's consent."""
    return (
        turn.models.judge_is_remote
        and await own_models.has_permission(turn)
        and await own_models.may_send_story(turn, text)
    )


async def guess(turn: Turn, text: Text, sentence: str, meant: Label) -> Guessed:
    """The recogniser stands in for a chat model that fails or may not be asked. Raises `WorkerError`."""
    if await asks_chat_model(turn, text):
        with suppress(WorkerError):
            said: Opinions = turn.consult(JudgeSentences(turn.language, text.premise, (sentence,)))
            label = nli.likeliest(said.chances[0])
            return Guessed(label, _three(said.chances[0]), said.judge)
    round_ = await queries.present_round(turn.db, turn.language)
    guessed: Guessed = turn.consult(Guess(turn.language, text.premise, sentence, meant, *round_[:2]))
    return guessed


@dataclass(frozen=True)
class Guess(JudgeJob):
    premise: str
    hypothesis: str
    meant: Label
    round: int
    tuning: str  # as JSON; empty in the first round

    def run(self, judge: Judge) -> Guessed:
        from engine.recognition import NO, YES, Recogniser

        name, clue = judge.name, ""
        if isinstance(judge, Recogniser):
            name, judge = f"{name} round {self.round}", _tuned(judge, self.tuning)
        chances = dict(judge.chances(self.premise, self.hypothesis))
        if isinstance(judge, Recogniser) and Label.NEUTRAL in chances:
            chances[Label.NEUTRAL] *= NEUTRAL_WEIGHT
            found = judge.recognise(self.premise, self.hypothesis)
            rules = [
                one.rule for one in found.reasons if one.value > 0 and found.label == nli.likeliest(chances)
            ]
            clue = next(
                (line for rule in rules for start, line in _CLUES.items() if rule.startswith(start)), ""
            )
        label = nli.likeliest(chances)
        # A judge that knows only yes and no gets the benefit of the doubt.
        broad = {YES: Label.ENTAILMENT, NO: Label.NEUTRAL if self.meant is Label.ENTAILMENT else self.meant}
        return Guessed(broad.get(label, label), _three(chances), name, clue)


def _three(chances: Mapping[str, float]) -> dict[str, float]:
    if not all(label in chances for label in Label):
        return {}
    return {label: chances[label] / sum(chances[one] for one in Label) for label in Label}


@lru_cache(4)
def _tuned(recogniser: "Recogniser", tuning: str) -> "Recogniser":
    from engine.recognition import Recogniser, Tuning

    if not tuning:
        return recogniser
    return Recogniser(recogniser.reader, Tuning.model_validate_json(tuning).applied(recogniser.model))
