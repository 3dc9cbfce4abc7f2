"""A fake source and a fake judge. Worker processes import them from here."""

import os
import time

from bot.models.loader import Models
from bot.models.sources import StoryReading
from engine import Analysis, Hypothesis, Label, Outcome

HANGS, DIES = "The model hangs on this story.", "The model dies on this story."
SLOW_TO_JUDGE = "The judge hangs on this story."
CLAIMS = ("Somebody did something.", "Nothing at all went on.")


class FakeSource:
    def read(self, story, *, restore, rules):
        if story == HANGS:
            time.sleep(600)
        if story == DIES:
            os._exit(1)
        made = [
            Hypothesis(
                text=claim,
                intended=label,
                signature=("fake",),
                kind="fake",
                ancestor=claim,
                steps=(claim,),
                links=(),
                score=1,
            )
            for claim, label in zip(CLAIMS, (Label.ENTAILMENT, Label.CONTRADICTION), strict=True)
        ]
        return StoryReading(Outcome(Analysis(story, None, (), ()), tuple(made)), "fake-1", origin="fake")

    def check_language(self, story):
        pass


class FakeJudge:
    name = "fake"

    def chances(self, premise, hypothesis):
        if premise == SLOW_TO_JUDGE:
            time.sleep(600)
        return {"entailment": 0.1, "contradiction": 0.7, "neutral": 0.2}


class FakeModels(Models):
    def load_source(self, language):
        return FakeSource()

    def load_judge(self, language):
        return FakeJudge()

    def engine(self, language):
        raise AssertionError("the game has reached past its source and its judge")
