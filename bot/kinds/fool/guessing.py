"""Watsonson's guess, by the game's judge. The recogniser guesses as it was last retrained."""

from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from bot.models.jobs import Job
from bot.models.judges import Judge
from bot.models.loader import Models
from engine import Label

if TYPE_CHECKING:
    from engine.recognition import Recogniser


class Guessed(NamedTuple):
    label: str
    chance: float
    judge: str


@dataclass(frozen=True)
class Guess(Job):
    premise: str
    hypothesis: str
    meant: Label
    round: int
    tuning: str  # as JSON; empty in the first round

    def model(self, models: Models) -> Judge:
        return models.judge(self.language)

    def run(self, judge: Judge) -> Guessed:
        from engine.recognition import NO, YES, Recogniser

        name = judge.name
        if isinstance(judge, Recogniser):
            name, judge = f"{name} round {self.round}", _tuned(judge, self.tuning)
        chances = judge.chances(self.premise, self.hypothesis)
        label = max(chances, key=chances.__getitem__)
        # A judge that knows only yes and no gets the benefit of the doubt.
        broad = {YES: Label.ENTAILMENT, NO: Label.NEUTRAL if self.meant is Label.ENTAILMENT else self.meant}
        return Guessed(broad.get(label, label), chances[label], name)


@lru_cache(4)
def _tuned(recogniser: "Recogniser", tuning: str) -> "Recogniser":
    from engine.recognition import Recogniser, Tuning

    if not tuning:
        return recogniser
    return Recogniser(recogniser.reader, Tuning.model_validate_json(tuning).applied(recogniser.model))
