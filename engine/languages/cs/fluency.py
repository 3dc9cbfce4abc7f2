"""How much a sentence reads like Czech: by its words, by their classes, and by their agreement."""

from pathlib import Path
from typing import NamedTuple

from engine.languages.cs.agreement import Profiles, phrase_errors, subject_errors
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
        self.profile = Profiles(morphology if morphology.is_packs_own else CzechMorphology()).of
        self.model = LanguageModel(path)


class CzechFluency:
    def __init__(self, morphology: CzechMorphology, word_model: LanguageModel) -> None:
        self._words, self._classes = word_model, WordClasses(morphology)

    def evidence(self, sentence: str) -> Evidence:
        tokens = tokenise(sentence)
        profiles = [*map(self._classes.profile, split(sentence))]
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
        total = sum(weight * value for weight, value in zip(WEIGHTS, self.evidence(sentence), strict=True))
        return total / (len(split(sentence)) + 1)
