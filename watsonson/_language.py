"""One language's generator, recogniser and aligner."""

from functools import cache, cached_property
from typing import TYPE_CHECKING, NamedTuple

from engine import Engine, Hypothesis

if TYPE_CHECKING:
    from engine.recognition import Prediction, Reader, Recogniser


class WordLink(NamedTuple):
    premise_word: str
    hypothesis_word: str
    premise_index: int  # among the words, from 0
    hypothesis_index: int
    relation: str
    confidence: float


class Language:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine

    @cached_property
    def _reader(self) -> "Reader":
        from engine.recognition import Reader

        return Reader(self.engine)

    @cached_property
    def _recogniser(self) -> "Recogniser":
        from engine.recognition import Recogniser

        return Recogniser(self._reader)

    def generate(self, story: str) -> list[Hypothesis]:
        """All that may or may not follow from the story, best first."""
        return self.engine.generate(story)

    def recognise(self, premise: str, hypothesis: str, labels: int = 3) -> "Prediction":
        """A label among 2, 3 or 5, with its confidence and the reasons for it."""
        return self._recogniser.recognise(premise, hypothesis, labels)

    def align(self, premise: str, hypothesis: str) -> list[WordLink]:
        """At most one link a word, in the order of the hypothesis."""
        from engine.recognition import align

        told, claimed = self._reader.words(premise), self._reader.words(hypothesis)
        return [
            WordLink(told[one].form, claimed[other].form, one, other, str(relation), confidence)
            for one, other, relation, confidence in align(told, claimed, self._reader.lexicon)
        ]


@cache
def load(language: str) -> Language:
    """The pack of a language, such as "cs" or "en". It is loaded once."""
    return Language(Engine(language))
