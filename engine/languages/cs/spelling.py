"""Czech as people type it on phones, put right."""

import re
from collections.abc import Sequence

from engine.analysis.text import replaced
from engine.analysis.typed.lists import either, lists_of
from engine.languages.cs import her
from engine.languages.cs.accents import Accents
from engine.languages.cs.colloquial import Colloquial
from engine.languages.cs.morphology import CzechMorphology
from engine.languages.cs.units import BRANDS
from engine.languages.cs.vocabulary import VOCABULARY
from engine.ranking.language_model import LanguageModel

FAMILIAR_ZIPF = 3.6

# An address is one token, and is never touched.
_TOKEN = re.compile(r"(?<!\S)(?:\w+://|www\.|[\w.+-]*@)\S+|\w+(?:\.[a-z]{2,3}\b(?<=cz|sk|eu|om|rg))?|\S")
_UNFINISHED = re.compile(r"""[^\W_][)“”"']?$""")
_SHORT = ("titles", "nouns", "leading", "joining", "closing")
_ABBREVIATION = re.compile(
    ".|hod|mil|min|mld|tis|"
    + either({word for name in _SHORT for word in lists_of("cs").tables[name]} - {"nám"})
)
_NO_ORDINAL = re.compile(r"\d+:\d+\.$|\d{3}\.$")


class CzechSpelling:
    def __init__(self, morphology: CzechMorphology, word_model: LanguageModel) -> None:
        self._morphology = morphology
        self._accents = Accents(morphology, word_model, VOCABULARY)
        self._colloquial = Colloquial(morphology, VOCABULARY)

    def restore(self, typed: str) -> str:
        text = typed + "." * bool(_UNFINISHED.search(typed))
        tokens = _TOKEN.findall(text)
        words = self._accents.restore(tokens, _openings(tokens))
        guessed = [
            place for place, pair in enumerate(zip(tokens, words, strict=True)) if pair == ("ji", "jí")
        ]
        for place in her.objects(words, guessed, self._morphology):
            words[place] = "ji"
        return BRANDS.capitalised(replaced(_TOKEN, text, self._capitalised(words)))

    def standardise(self, text: str) -> str:
        tokens = _TOKEN.findall(text)
        return replaced(_TOKEN, text, self._colloquial.standardise(tokens, _openings(tokens)))

    def _capitalised(self, words: list[str]) -> list[str]:
        first = next((place for place, word in enumerate(words) if word[0].isalnum() or word in ".…"), 0)
        careless = bool(words) and words[first].islower()
        result = list(words)
        for place, word in enumerate(words):
            if word.islower() and word.isalpha():
                before = words[max(0, place - 4) : place]
                is_name = before[-1:] != ["-"] and self._is_name(word, careless)
                if place == first or is_name or self._follows_stop(before, careless):
                    result[place] = word.capitalize()
        return result

    def _is_name(self, word: str, careless: bool) -> bool:
        """From a writer who uses capitals, only a familiar name gets one: "kašmír" is a cloth too."""
        spelt = next((s for s in self._accents.spellings(word) if s.form == word.capitalize()), None)
        if not spelt or len(word) < 3:
            return False
        readings = self._morphology.readings(word)
        kinds = {kind for reading in readings for kind in reading.feats.get("NameType", "").split(",")}
        owned = any("Poss" in reading.feats for reading in readings)
        return careless or (spelt.zipf >= FAMILIAR_ZIPF and (owned or not kinds.isdisjoint(("Giv", "Geo"))))

    def _follows_stop(self, before: list[str], careless: bool) -> bool:
        """A careful writer means the small letter in "Proč? zeptal se", and everyone does in "tzv. ráj"."""
        if len(before) < 2 or before[-1] not in ".!?":
            return False
        last = before[-2].lower()
        if before[-1] != ".":
            return careless
        if last.isdecimal():
            return careless and bool(_NO_ORDINAL.search("".join(before)))
        return (
            last.isalpha()
            and not _ABBREVIATION.fullmatch(last)
            and (careless or (len(last) > 3 and bool(self._morphology.entries(before[-2]))))
        )


def _openings(tokens: Sequence[str]) -> list[bool]:
    """For each token, whether it may begin a sentence."""
    return [not (before[0].isalnum() or before == ",") for before in (".", *tokens)][: len(tokens)]
