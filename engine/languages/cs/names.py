"""Names that no dictionary holds: their cases, by endings learnt from known names, and their possessives."""

import json
import re
from functools import cache
from pathlib import Path

from engine.languages.cs import tags
from engine.words import Features

GUESSER = Path(__file__).parent / "models" / "names.json"

_POSSESSIVE = re.compile(r"(.{2,}?)(ův|ov|in)(|a|o|u|y|i|ě|ou|ým|ých|ými)")
_HARDENED = {"č": ("k", "c"), "ř": ("r",), "ž": ("h", "g"), "z": ("g", "z"), "š": ("š", "ch")}
_SOFT_STEMS = {"n": "ň", "t": "ť", "d": "ď"}
_CASE_DIGITS = {name: digit for digit, name in tags.CASES.items()}


@cache
def _guesser() -> tuple[dict[str, int], list[tuple[int, dict[str, str]]]]:
    """Patterns by kind of word and ending; each is the letters to cut, and what to add for each tag."""
    model = json.loads(GUESSER.read_text("utf-8"))
    return model["endings"], model["patterns"]


def decline_name(lemma: str, upos: str, feats: Features) -> str | None:
    """A form of an unknown name, or of its possessive adjective. The gender must be given."""
    gender = tags.gender_letter(feats)
    if not gender or not lemma[:1].isupper() or not lemma[-1].isalpha() or upos not in ("PROPN", "ADJ"):
        return None
    if lemma.isupper():
        return lemma if upos == "PROPN" else None
    if upos == "ADJ" and not lemma.endswith(("ův", "in")):
        return None
    endings, patterns = _guesser()
    kind = "U" if upos == "ADJ" else gender
    keys = (kind + lemma[start:].lower() for start in range(len(lemma) + 1))
    cut, suffixes = patterns[next(endings[key] for key in keys if key in endings)]
    number = "S" if feats.get("Number", "Sing") == "Sing" else "P"
    suffix = suffixes.get(gender + number + _CASE_DIGITS.get(feats.get("Case", "Nom"), ""))
    return None if suffix is None else lemma[: len(lemma) - cut] + suffix


def owners(possessive: str) -> list[tuple[str, str]]:
    """The nouns, with their genders, that a possessive adjective may come from; the likeliest first."""
    match = _POSSESSIVE.fullmatch(possessive)
    if not match or (match[2] == "ův") != (match[2] != "in" and not match[3]):
        return []
    stem, last = match[1][:-1], match[1][-1]
    if match[2] == "in":
        stems = [stem + hard for hard in (*_HARDENED.get(last, (last,)), _SOFT_STEMS.get(last, last))]
        return [(base + ending, "Fem") for base in stems for ending in ("a", "e", "ě", "ie")]
    plain = [match[1] + ending for ending in ("", "a", "o", "e", "us", "es", "as")]
    # A fleeting e: Pavlův, Markův, Zdeňkův, otcův.
    fleeting = [stem + "e" + last]
    fleeting += [stem[:-1] + hard + "ě" + last for hard, soft in _SOFT_STEMS.items() if stem[-1] == soft]
    unpronounceable = re.search(r"[^aeiouyáéíóúýěrlnsc][kc]$|[vr]l$", match[1])
    return [(noun, "Masc") for noun in (fleeting[::-1] + plain if unpronounceable else plain + fleeting)]
