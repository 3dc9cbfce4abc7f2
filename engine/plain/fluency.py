"""How much a sentence reads like its language, by the word model alone."""

from engine.ranking.language_model import LanguageModel
from engine.words import Morphology

# The text that the model was counted on has only a keyboard's quotation marks.
_STRAIGHT = str.maketrans("‘’“”", "''\"\"")


def straightened(text: str) -> str:
    return text if text.isascii() else text.translate(_STRAIGHT)


class PlainFluency:
    def __init__(self, morphology: Morphology, word_model: LanguageModel) -> None:
        self._words = word_model

    def score(self, sentence: str) -> float:
        """The mean log10 probability of a token; the end of the sentence counts as one."""
        return self._words.score(straightened(sentence))
