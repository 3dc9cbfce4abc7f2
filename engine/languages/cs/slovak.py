"""Telling Slovak from Czech. Most of their words are the same, above all without accents."""

import re

from engine.analysis.typed.lists import lists_of
from engine.languages.cs.vocabulary import VOCABULARY, strip_accents
from engine.words import Morphology

COMMON_ZIPF = 3.0
OWN_ZIPF = 2.0  # Slovak words turn up in Czech text too, but far less often than their Czech twins do

_WORD = re.compile(r"[^\W\d_]+")
_SLOVAK_LETTER, _CZECH_LETTER = re.compile("[ľĺŕô]"), re.compile("[řěů]")
_SLOVAK_ENDING = re.compile(r"(?:[aiyeu]ť|osť|ov|om|och|i[aeu]|aju|ajú|ú)$|ie|ia|ä")
_TABLES = lists_of("cs").tables
_SOUNDS = [
    (re.compile(slovak), czech)
    for slovak, _, czech in (pair.partition(">") for pair in _TABLES["slovak_sounds"])
]


def is_slovak(text: str, morphology: Morphology) -> bool:
    """Whether more of its words are Slovak alone than Czech alone. Names do not count."""
    words = [found[0].lower() for found in _WORD.finditer(text) if found[0].islower() or not found.start()]
    accented = sum(word != strip_accents(word) for word in words) > 1
    slovak = czech = 0.0
    for word in words:
        plain = strip_accents(word)
        if _SLOVAK_LETTER.search(word) or (
            plain in _TABLES["slovak"] and not (word != plain and morphology.readings(word))
        ):
            slovak += 1
        elif _CZECH_LETTER.search(word) or plain in _TABLES["czech"]:
            czech += 1
        elif len(word) > 2 and not morphology.readings(word):
            slovak += _looks_slovak(word, plain, accented)
    return slovak >= 1 and slovak > czech


def _looks_slovak(word: str, plain: str, accented: bool) -> float:
    """How far an unknown word is a Czech one in Slovak spelling."""
    own = max((spelt.zipf for spelt in VOCABULARY.alike(word)), default=0)
    if own >= COMMON_ZIPF and word != plain:  # only its accents differ: robiť, čo
        return 1.0 if word.endswith("ť") or re.search(r"\Bú", word) else 0.5
    twins = {sound.sub(czech, plain, count=1) for sound, czech in _SOUNDS} - {plain}
    if any(
        spelt.zipf >= max(COMMON_ZIPF, own + OWN_ZIPF) for twin in twins for spelt in VOCABULARY.alike(twin)
    ):
        return 1.0 if re.search(r"\Bú|ä", word) else 0.5
    return 0.5 * bool(
        (accented and own >= COMMON_ZIPF and "r" in word)
        or (own < COMMON_ZIPF and _SLOVAK_ENDING.search(word))
    )
