"""How much a sentence reads like Czech: by its words, by their classes, and by their agreement.

A word's class is the set of tags that the dictionary allows it, so no tagger is needed, and unseen words are
still checked for agreement. A user's own KenLM file replaces only the model of words.
"""

from functools import lru_cache
from operator import mul
from pathlib import Path
from typing import NamedTuple

from engine.languages.cs.agreement import phrase_errors, profiles_of, subject_errors
from engine.languages.cs.morphology import MODELS, CzechMorphology
from engine.ranking.language_model import LanguageModel, split, tokenise


class Evidence(NamedTuple):
    """Log10 probabilities of the whole sentence, then counts of errors."""

    words: float
    words_alone: float  # with no context: taking it away keeps rare words from being punished
    classes: float
    classes_alone: float
    phrase_errors: float
    sure_subject_errors: float
    likely_subject_errors: float


# The penalties are rounded from a logistic regression that tells sentences of FicTree's training set from
# their twins with one error. The models' shares are set, since twins say nothing of length or rare words.
WEIGHTS = Evidence(0.45, -0.15, 0.55, -0.25, -1.1, -1.3, -0.9)


class WordClasses:
    """The model over classes of words. Its classes come from the pack's own dictionary alone."""

    def __init__(self, morphology: CzechMorphology, path: Path = MODELS / "classes.klm") -> None:
        self.profile = profiles_of(morphology if morphology.is_packs_own else CzechMorphology()).of
        self.model = LanguageModel(path)


classes_of = lru_cache(4)(WordClasses)  # spelling and fluency share one


class CzechFluency:
    def __init__(self, morphology: CzechMorphology, word_model: LanguageModel) -> None:
        self._words, self._classes = word_model, classes_of(morphology)

    def evidence(self, sentence: str) -> Evidence:
        return self._evidence(tokenise(sentence), split(sentence))

    def _evidence(self, tokens: list[str], words: list[str]) -> Evidence:
        profiles = [*map(self._classes.profile, words)]
        names = [profile.name for profile in profiles]
        return Evidence(
            self._words.total(tokens),
            sum(map(self._words.unigram, tokens)),
            self._classes.model.total(names),
            sum(map(self._classes.model.unigram, names)),
            phrase_errors(profiles),
            *subject_errors(profiles),
        )

    def score(self, sentence: str) -> float:
        """A mean log10 score a token; the end of the sentence counts as one."""
        words = split(sentence)
        total: float = sum(map(mul, WEIGHTS, self._evidence(tokenise(sentence), words)))
        return total / (len(words) + 1)
