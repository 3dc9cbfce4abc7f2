"""What follows from a word by rule: futures, degrees, adverbs, possessives and negation."""

import re
from collections.abc import Mapping

from engine.languages.cs import tags
from training.cs.text import Usage
from training.cs.written_words import Cells, Headword, Lexicon, attach, decline, table

_FUTURE_PREFIXES = dict.fromkeys(
    ("jet", "nést", "vézt", "vést", "běžet", "letět", "růst", "téci", "lézt"), "po"
)
_FUTURE_PREFIXES |= {"plout": "po", "hnát": "po", "kvést": "po", "jít": "pů"}
_FUTURE_OF_BE = {
    "jsem": "budu",
    "jsi": "budeš",
    "je": "bude",
    "jsme": "budeme",
    "jste": "budete",
    "jsou": "budou",
}
_POSSESSIVE = """
    YS15= IS4= MS4=a ZS2=a ZS3=u ZS6=ě/u ZS7=ým FS15=a FS2=y FS36=ě FS4=u FS7=ou NS145=o MP15=i MP4=y
    IP145=y FP145=y NP145=a XP26=ých XP3=ým XP7=ými FD7=ýma
"""
_SOFTENED = {"ck": "čt", "sk": "št", "ch": "š", "k": "č", "c": "č", "h": "ž", "g": "ž", "r": "ř"}
_NEGATIVE_NOUN = ("ost", "ní", "tí")


def _with(tag: str, place: int, mark: str) -> str:
    return tag[:place] + mark + tag[place + 1 :]


def _softened(stem: str) -> str:
    return re.sub(r"(ck|sk|ch|[kchgr])$", lambda match: _SOFTENED[match[0]], stem)


def add_feminines(lexicon: Lexicon) -> None:
    """A masculine noun that declines like `účetní` names a woman too."""
    for headword, cells in lexicon.items():
        if cells.get("NNMS2-----A----") == [f"{headword.lemma}ho"] and headword.lemma.endswith("í"):
            for case in "1234567":
                cells.setdefault(f"NNFS{case}-----A----", [headword.lemma])
                cells.setdefault(f"NNFP{case}-----A----", cells.get(f"NNMP{case}-----A----", []))


def add_futures(lexicon: Lexicon) -> None:
    for verb in ("být", *_FUTURE_PREFIXES):
        cells = lexicon[Headword(verb)]
        for tag, forms in list(cells.items()):
            if tag.startswith("VB"):
                future = [_FUTURE_OF_BE[f] if verb == "být" else _FUTURE_PREFIXES[verb] + f for f in forms]
                cells[_with(tag, tags.TENSE, "F")] = future


def add_degrees_and_adverbs(lexicon: Lexicon, usage: Mapping[str, Usage]) -> None:
    """An adjective is graded, and has an adverb, only if the text bears that out."""
    written = {row[0] if row[0] != "-" else row[2]: row[1:] for row in table("degrees.txt")}
    soft = {
        tag: forms[0].removeprefix("hlavn")
        for tag, forms in lexicon[Headword("hlavní")].items()
        if tag[0] == "A"
    }
    adjectives = [word.lemma for word, cells in lexicon.items() if any(tag[:2] == "AA" for tag in cells)]
    for adjective in dict.fromkeys([*adjectives, *written]):
        if adjective in written:
            grades, adverbs, adverb_grades = ([] if f == "-" else f.split("/") for f in written[adjective])
        else:
            stem = _softened(adjective[:-1]) if adjective[-2:] != "cí" else adjective[:-1]
            grades, adverb_grades = [attach(stem, "ější")], [attach(stem, "ěji")]
            adverbs = [
                adjective[:-1] + "y" if adjective.endswith(("cký", "ský")) else attach(adjective[:-1], "ě")
            ]
            if not any(sign + grades[0] + case in usage for sign in ("", "nej") for case in ("", "ho", "ch")):
                grades = []
            if (
                adjective.endswith(("ící", "oucí", "ší"))
                or not {adverbs[0], "ne" + adverbs[0]} & usage.keys()
            ):
                adverbs = []
            if not grades and adverb_grades[0] not in usage:
                adverb_grades = []
        for degree, prefix in (("2", ""), ("3", "nej")):
            for tag, suffix in soft.items() if grades else ():
                forms = [prefix + grade[:-1] + suffix for grade in grades]
                lexicon[Headword(adjective)][_with(tag, tags.DEGREE, degree)] = forms
            for adverb in adverbs:
                cells = lexicon[Headword(adverb)]
                cells.pop("Db" + 13 * "-", None)
                cells["Dg-------1A----"] = [adverb]
                if adverb_grades:
                    cells[f"Dg-------{degree}A----"] = [prefix + grade for grade in adverb_grades]


def add_possessives(lexicon: Lexicon, usage: Mapping[str, Usage], persons: set[str]) -> None:
    """For men, first names and `persons`; for other surnames and feminine nouns, only where attested."""
    for word, cells in list(lexicon.items()):
        sure = "Giv" in word.notes.split("=") or word.lemma in persons
        stems = {"M": [form[:-1] for form in cells.get("NNMS3-----A----", ()) if form.endswith("ovi")]}
        if "NNFS1-----A----" in cells and word.lemma.endswith(("a", "e", "ě")) and "Geo" not in word.notes:
            stems["F"] = [attach(_softened(re.sub("k$", "č", word.lemma[:-1])), "in")]
        for gender, stem in ((gender, found[0]) for gender, found in stems.items() if found):
            lemma = stem[:-2] + "ův" if gender == "M" else stem
            telling = (lemma,) if gender == "M" else (stem + "o", stem + "ým", stem + "ých")
            if sure or (gender == "M" and lemma.islower()) or any(form.lower() in usage for form in telling):
                lexicon[Headword(lemma)] |= decline(
                    lemma, f"AU___{gender}", ["of", stem], {"of": _POSSESSIVE.split()}
                )


def negated(lemma: str, cells: Cells, usage: Mapping[str, Usage]) -> Cells:
    noun_too = lemma.endswith(_NEGATIVE_NOUN) and "ne" + lemma in usage
    return {
        _with(tag, tags.NEGATION, "N"): [_negative(form, tag) for form in forms]
        for tag, forms in cells.items()
        if tag[tags.NEGATION] == "A" and (tag[0] in "ADV" or (tag[0] == "N" and noun_too))
    }


def _negative(form: str, tag: str) -> str:
    if tag[tags.DEGREE] == "3":
        return "nejne" + form[3:]
    return "není" if form == "je" else "ne" + form
