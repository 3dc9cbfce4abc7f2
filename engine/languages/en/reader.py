"""From an English premise to what the parser is given."""

import re
from collections.abc import Iterable

from engine.analysis.typed.chat import without_chat
from engine.analysis.typed.edits import Rewritten
from engine.analysis.typed.lists import lists_of
from engine.analysis.typed.reader import Reader
from engine.analysis.typed.typos import Typos
from engine.analysis.typed.units import Unit
from engine.languages.en.breaks import Breaks
from engine.languages.en.morphology import EnglishMorphology
from engine.languages.en.retagging import retagged
from engine.languages.en.subjects import with_subjects
from engine.languages.en.units import EnglishUnits
from engine.ranking.language_model import LanguageModel
from engine.words import Sentence, Spelling

ATTESTED = -5.8  # log10 of probability


class EnglishReader(Reader):
    finds_units = True

    def __init__(self, spelling: Spelling, morphology: EnglishMorphology, word_model: LanguageModel) -> None:
        super().__init__(spelling, morphology, word_model)
        self._units = EnglishUnits(morphology)
        self.breaks = Breaks(morphology, word_model)
        self._typos = Typos(word_model, self._spellings, str)

    def rewrite(self, premise: str, hasty: bool = False) -> Rewritten:
        text = self.standard(premise)
        stops = list(self.breaks.missing(text.text)) if hasty else []
        text = text.edited(stops)
        return text.edited(with_subjects(text.text, self.morphology, ran_on=bool(stops)))

    def standard(self, premise: str) -> Rewritten:
        """In standard words, but with its sentences as they were typed."""
        text = without_chat(super().rewrite(premise), lists_of("en"))
        return text.edited(self._typos.mend(text.text, self._is_suspect, self.morphology.readings))

    def units(self, text: str) -> Iterable[Unit]:
        return self._units.find(text)

    def retag(self, sentence: Sentence) -> Sentence:
        return retagged(sentence, self.morphology)

    def _spellings(self, word: str) -> list[str]:
        known = word in self.word_model and any(
            each.lemma.islower() for each in self.morphology.readings(word)
        )
        return [word] * known

    def _is_suspect(self, word: re.Match[str]) -> bool:
        """The word model has seen common misspellings too, but only a few times."""
        lower = word[0].lower()
        rare = lower not in self.word_model or self.word_model.unigram(lower) < ATTESTED
        return rare and not self.morphology.readings(lower)
