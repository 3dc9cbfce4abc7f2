"""The stretches of a Czech text that are parsed as one word: prices, scores, names and abbreviations."""

import re
from collections.abc import Iterator

from engine.analysis.text import opens_sentence
from engine.analysis.typed import units
from engine.analysis.typed.lists import either, lists_of
from engine.analysis.typed.names import Brands
from engine.analysis.typed.units import Unit
from engine.words import Morphology

_TABLES = lists_of("cs").tables
_CAPITAL = "[A-ZÁČĎÉÍŇÓŘŠŤÚŽ]"
_MONTHS = "led|únor|břez|dub|květ|červ|červen|srp|říj|listopad|prosin"
_NUMBER = r"(?<![\w.,:/-])"
_GROUPED = re.compile(rf"{_NUMBER}\d{{1,3}}(?:[ .]\d{{3}})+(?:,\d+)?(?![\w:])")
_MEASURE = re.compile(
    rf"((?<![\d,])\d+(?:,\d+)?|tisíce?|set|sta|stě|pět|deset|pár|tis\.|mil\.) "
    rf"({either(_TABLES['measures'])})(?![\w/])(\.?)"
)
_SCORE = re.compile(rf"{_NUMBER}\d{{1,3}} ?: ?\d{{1,3}}(?![\w:])")
_TIME = re.compile(rf"{_NUMBER}(?:[01]?\d|2[0-4])[:.][0-5]\d(?: (?:hodin|hod|h)\b)?(?![\w:])")
_DATE = re.compile(rf"{_NUMBER}[0-3]?\d\. ?[01]?\d\.(?: ?(?:19|20)\d\d\b|(?!\d))")
_TIMES = re.compile(rf"{_NUMBER}\d+(?:x|×|krát| ?x(?= \D))(?!\w)")
_RANGE = re.compile(rf"{_NUMBER}\d+[-–/](\d+)(?![\w/-])")
_YEAR = re.compile(
    rf"\b(?:roce|roku|rokem|rok|r\.|létě|zimě|jaře|podzim|září|(?:{_MONTHS})(?:n[au]|a|u|c[ei]|en|ec)) "
    rf"((?:1\d|20)\d\d)\b(?! (?:{either(_TABLES['measures'])}|korun)\b)"
)
_ORDINAL = re.compile(
    rf"{_NUMBER}\d\d?\.(?= ?{_CAPITAL}(?:{_CAPITAL}+\b|(?! [a-zá-ž]{{2}})\b))"
)  # 1. FC, do 5. B
_DOTTED = re.compile(r"(?<![\w.])([^\W\d_]{1,6})\.(?=(?: ?(\w+))?)")
_FOREIGN_RUN = re.compile(r"(?<!\w)[A-Z][a-z]+(?: (?:(?:of|the|and|&) )*[A-Z][a-z]+)+(?!\w)")
_CAPITALISED = re.compile(r"(?<![\w.-])[^\W\d_]*[A-Z]\w*(?![\w-])")
_CZECH_ENDING = re.compile(r"[^\x00-\x7f]|(?:[auy]|ovi|em|ech|[^aeiou][ei])$")
_WORD_BEFORE = re.compile(r"(\w+) (?:(?:asi|cca|skoro|jen|necel\w+) )?$")
_NAME = {"Unit": "Name"}
# A brand is parsed as a common noun of its declension: by its last letter, the endings and the noun's forms.
_DECLENSIONS = {
    "a": {"a": "firma", "y": "firmy", "u": "firmu", "ou": "firmou", "e": "firmě", "ě": "firmě"},
    "o": {"o": "město", "a": "města", "u": "městu", "em": "městem"},
    "": {
        "u": "obchodu",
        "em": "obchodem",
        "e": "obchodu",
        "ě": "obchodě",
        "i": "obchodu",
        "y": "obchody",
        "ů": "obchodů",
        "a": "obchod",
    },
}
_SOFTENED = {"c": "k", "ř": "r"}  # v Zásilkovně, but o Becherovce


def stems(typed: str) -> Iterator[str]:
    """What the key of a brand would be, if this were one of its forms."""
    yield typed
    for last, endings in _DECLENSIONS.items():
        for ending in endings:
            if typed.endswith(ending) and len(stem := typed.removesuffix(ending)) > 2:
                yield from (stem + last, stem[:-1] + _SOFTENED.get(stem[-1], stem[-1]) + last)
                if not last:
                    yield from (stem + "e", stem + "s")  # iPhonu, McDonaldu


BRANDS = Brands(lists_of("cs").brands, stems)


class CzechUnits:
    def __init__(self, morphology: Morphology) -> None:
        self._morphology = morphology

    def find(self, text: str) -> Iterator[Unit]:
        yield from units.addresses(text, "náměstí")
        if any(map(str.isdecimal, text)):
            yield from self._numbers(text)
        yield from self._measures(text)
        yield from self._abbreviations(text)
        yield from self._names(text)
        yield from units.hyphenated(text, lambda last: last if last != "li" else "")

    def _numbers(self, text: str) -> Iterator[Unit]:
        for found in _DATE.finditer(text):
            closes = found[0][-1] == "." and self._sentence_follows(text, found.end())
            yield self._circumstance(found, "Date", "datum", "včera")._replace(closes=closes)
        for found in _TIME.finditer(text):
            if _case_before(text, found.start()) or found[0][-1].isalpha():
                yield self._circumstance(found, "Time", "hodina", "včera")
        for found in _SCORE.finditer(text):
            yield self._circumstance(found, "Score", "skóre", "těsně")
        for found in _TIMES.finditer(text):
            yield Unit(*found.span(), "dvakrát", found[0], "ADV", {"Unit": "Measure"})
        for found in _GROUPED.finditer(text):
            yield Unit(*found.span(), "500", re.sub("[ .]", "", found[0]), "NUM")
        for found in _RANGE.finditer(text):
            yield Unit(*found.span(), found[1], found[0], "NUM", {"Unit": "Measure"})
        for found in _YEAR.finditer(text):
            yield Unit(*found.span(1), "", found[1], "NUM", {"NumForm": "Digit", "NumType": "Card"}, "nummod")
        for found in _ORDINAL.finditer(text):
            if _case_before(text, found.start()) or opens_sentence(text, found.start()):
                yield Unit(*found.span(), "", found[0][:-1], "NUM", {"NumType": "Ord"}, "nummod", leads=True)

    def _circumstance(self, found: re.Match[str], kind: str, lemma: str, adverb: str) -> Unit:
        """A noun after a preposition, and an adverb without one."""
        if case := _case_before(found.string, found.start()):
            acc = _word_before(found.string, found.start()) in ("v", "ve")
            noun = self._form("poledne", "Acc" if acc else case, "Sing")
            return Unit(*found.span(), noun, lemma, "NOUN", {"Unit": kind})
        return Unit(*found.span(), adverb, found[0], "ADV", {"Unit": kind})

    def _measures(self, text: str) -> Iterator[Unit]:
        for found in _MEASURE.finditer(text):
            start = found.start()
            while re.fullmatch(r"\d[ .]", text[max(0, start - 2) : start]):
                start = len(text[: start - 1].rstrip("0123456789"))
            count = found[1] if start == found.start() else "many"
            case, lemma = _case_before(text, start) or "Acc", _TABLES["measures"][found[2]]
            case = "Gen" if case == "Acc" and count not in ("1", "2", "3", "4") else case
            noun = self._form(lemma, case, "Sing" if count == "1" else "Plur")
            stop = bool(found[3]) and not self._sentence_follows(text, found.end())
            kind = "Price" if lemma in ("koruna", "euro", "dolar", "libra") else "Measure"
            yield Unit(found.start(2), found.end(2) + stop, noun, lemma, "NOUN", {"Unit": kind})

    def _abbreviations(self, text: str) -> Iterator[Unit]:
        for found in _DOTTED.finditer(text):
            short, following = found[1].lower(), found[2] or ""
            start, end = found.span()
            abbreviated = {"Abbr": "Yes"}
            if short in _TABLES["closing"] and not opens_sentence(text, start):
                yield Unit(
                    start, end, "", short, "ADV", abbreviated, "advmod", closes=not following.islower()
                )
            elif not following:
                continue
            elif (short in _TABLES["titles"] and self._is_named(text, found)) or self._is_initial(found):
                yield Unit(start, end, "", found[1], "NOUN", abbreviated, "nmod", leads=True)
            elif short in _TABLES["leading"] and (found[1].islower() or not following.istitle()):
                yield Unit(
                    start, end, "", _TABLES["leading"][short], "ADV", abbreviated, "advmod", leads=True
                )
            elif short in _TABLES["joining"]:
                yield Unit(
                    start, end, _TABLES["joining"][short], _TABLES["joining"][short], "CCONJ", abbreviated
                )
            elif lemma := _TABLES["nouns"].get(short):
                yield from self._shortened_noun(found, lemma)

    def _is_named(self, text: str, title: re.Match[str]) -> bool:
        counted = text[max(0, title.start() - 2) : title.start()].strip().isdecimal()
        return not counted and (title[2][0].isupper() or title[2] in _TABLES["titles"])

    def _is_initial(self, found: re.Match[str]) -> bool:
        return (
            len(found[1]) == 1
            and found[1].isupper()
            and not self._sentence_follows(found.string, found.end())
        )

    def _shortened_noun(self, found: re.Match[str], lemma: str) -> Iterator[Unit]:
        """ "Nám" is also a pronoun, but only in the dative."""
        case, following = _case_before(found.string, found.start()), found[2]
        is_word = any(
            each.upos in ("PRON", "NOUN") and "Abbr" not in each.feats
            for each in self._morphology.readings(found[1])
        )
        if case not in ("", "Dat") or (following.isdecimal() and not is_word) or (case and not is_word):
            located = _word_before(found.string, found.start()) == "na"
            noun = self._form(lemma, "Loc" if located else case or "Nom", "Sing")
            yield Unit(*found.span(), noun, lemma, "NOUN", {"Abbr": "Yes"})
            if following.isdecimal():
                yield Unit(*found.span(2), "", following, "NUM", {"NumType": "Card"}, "nummod")
            elif following.istitle():
                yield Unit(*found.span(2), "", following, "PROPN", _NAME, "nmod")

    def _names(self, text: str) -> Iterator[Unit]:
        for start, end, brand in BRANDS.find(text):
            yield self._name(text, start, end, brand.name, {"NameType": brand.kind})
        for found in _FOREIGN_RUN.finditer(text):
            words = [self._morphology.readings(word) for word in found[0].split()]
            personal = any(
                each.feats.get("Animacy") == "Anim" or each.feats.get("NameType") == "Giv"
                for each in words[0]
            )
            if (
                not (personal or all(words) or opens_sentence(text, found.start()))
                and (len(words) > 2 or _case_before(text, found.start()))
                and not _CZECH_ENDING.search(found[0])
            ):
                yield self._name(text, *found.span(), found[0], {"NameType": "Pro"})
        for found in _CAPITALISED.finditer(text):
            word = found[0]
            odd = not word.istitle() or not word.isalpha()
            if word.isupper() and word.isalpha():
                odd = (
                    1 < len(word) < 6
                    and text[max(0, found.start() - 9) : found.end() + 9].upper()
                    != text[max(0, found.start() - 9) : found.end() + 9]
                )
            undeclined = _case_before(text, found.start()) and not _CZECH_ENDING.search(word)
            if (odd or undeclined) and not self._morphology.readings(word):
                yield self._name(text, *found.span(), word, {})

    def _name(self, text: str, start: int, end: int, lemma: str, feats: dict[str, str]) -> Unit:
        typed, last = text[start:end].lower(), lemma[-1] if lemma[-1] in "ao" else ""
        bare = re.sub(r"\W", "", typed) == re.sub(r"\W", "", lemma.lower())
        endings = [ending for ending in _DECLENSIONS[last] if typed.endswith(ending) and (last or not bare)]
        noun = _DECLENSIONS[last][max(endings, key=len)] if endings else "obchod"
        if bare and (case := _case_before(text, start)):  # people often leave it undeclined
            noun = "náměstím" if case == "Ins" else "náměstí"
            feats = feats | (
                {"Gender": "Fem"} if last == "a" else {} if last else {"Gender": "Masc", "Animacy": "Inan"}
            )
        return Unit(start, end, noun, lemma, "PROPN", feats | _NAME)

    def _form(self, lemma: str, case: str, number: str) -> str:
        feats = {"Case": case, "Number": number}
        return (
            self._morphology.inflect(lemma, "NOUN", feats)
            or self._morphology.inflect("metr", "NOUN", feats)
            or lemma
        )

    def _sentence_follows(self, text: str, end: int) -> bool:
        return units.sentence_follows(text, end, self._morphology)


def _word_before(text: str, start: int) -> str:
    found = _WORD_BEFORE.search(text, max(0, start - 20), start)
    return found[1].lower() if found else ""


def _case_before(text: str, start: int) -> str:
    return _TABLES["prepositions"].get(_word_before(text, start), "")
