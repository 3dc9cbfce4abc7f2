"""Czech as people type it on phones, put right."""

import re
from collections.abc import Sequence

from engine.languages.cs.accents import Accents
from engine.languages.cs.colloquial import Colloquial
from engine.languages.cs.morphology import MODELS, CzechMorphology
from engine.languages.cs.vocabulary import Vocabulary
from engine.ranking.language_model import LanguageModel

# An address is one token, and is never touched.
_TOKEN = re.compile(r"(?<!\S)(?:\w+://|www\.|[\w.+-]*@)\S+|\w+(?:\.[a-z]{2,3}\b(?<=cz|sk|eu|om|rg))?|\S")
_UNFINISHED = re.compile(r"""[^\W_][)“”"']?$""")
_ABBREVIATIONS = set(
    "apod atd cca doc hod ing kap max mil min mld mgr mudr např odst popř prof resp str tel tis tzv tzn".split()
)


class CzechSpelling:
    def __init__(self, morphology: CzechMorphology, word_model: LanguageModel) -> None:
        vocabulary = Vocabulary(MODELS / "vocabulary.gz")
        self._morphology = morphology
        self._accents = Accents(morphology, word_model, vocabulary)
        self._colloquial = Colloquial(morphology, vocabulary)

    def restore(self, typed: str) -> str:
        text = typed + "." * bool(_UNFINISHED.search(typed))
        tokens = _TOKEN.findall(text)
        words = self._accents.restore(tokens, _openings(tokens))
        return _replaced(text, self._capitalised(words))

    def standardise(self, text: str) -> str:
        tokens = _TOKEN.findall(text)
        return _replaced(text, self._colloquial.standardise(tokens, _openings(tokens)))

    def _capitalised(self, words: list[str]) -> list[str]:
        first = next((place for place, word in enumerate(words) if word[0].isalnum()), 0)
        careless = bool(words) and words[first].islower()
        result = list(words)
        for place, word in enumerate(words):
            if (
                word.islower()
                and word.isalpha()
                and (
                    place == first
                    or self._is_name(word)
                    or self._follows_stop(words[max(0, place - 3) : place], careless)
                )
            ):
                result[place] = word.capitalize()
        return result

    def _is_name(self, word: str) -> bool:
        if len(word) < 3 or (len(word) == 3 and self._morphology.entries(word)):
            return False
        return any(spelt.form == word.capitalize() for spelt in self._accents.spellings(word))

    def _follows_stop(self, before: list[str], careless: bool) -> bool:
        """A careful writer means the small letter in "Proč? zeptal se", and everyone does in "tzv. ráj"."""
        if len(before) < 2 or before[-1] not in ".!?":
            return False
        last = before[-2].lower()
        if before[-1] != ".":
            return careless
        return (
            last.isalpha()
            and last not in _ABBREVIATIONS
            and len(last) > 1
            and (careless or (len(last) > 3 and bool(self._morphology.entries(before[-2]))))
        )


def _openings(tokens: Sequence[str]) -> list[bool]:
    """For each token, whether it may begin a sentence."""
    return [not (before[0].isalnum() or before == ",") for before in (".", *tokens)][: len(tokens)]


def _replaced(text: str, tokens: Sequence[str]) -> str:
    remaining = iter(tokens)
    return _TOKEN.sub(lambda _: next(remaining), text)
