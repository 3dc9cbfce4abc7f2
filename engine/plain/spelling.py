"""Spelling that holds wherever a sentence opens with a capital and ends with a stop."""

import re

from engine.ranking.language_model import LanguageModel
from engine.words import Morphology

_FIRST_WORD = re.compile(r"\w+")
_UNFINISHED = re.compile(r"""[^\W_][)%“”’»"']?\Z""")


class PlainSpelling:
    def __init__(self, morphology: Morphology, word_model: LanguageModel) -> None:
        """It needs neither."""

    def restore(self, typed: str) -> str:
        text = typed + "." * bool(_UNFINISHED.search(typed))
        return _FIRST_WORD.sub(lambda word: _capitalised(word[0]), text, count=1)

    def standardise(self, text: str) -> str:
        return text


def _capitalised(word: str) -> str:
    return word.capitalize() if word.isalpha() and word.islower() else word
