"""The stretches of an English text that are parsed as one word: prices, scores, names and abbreviations."""

import re
from collections.abc import Iterator

from engine.analysis.text import opens_sentence
from engine.analysis.typed import units
from engine.analysis.typed.lists import either, lists_of
from engine.analysis.typed.names import Brands
from engine.analysis.typed.units import Unit
from engine.words import Morphology

_TABLES = lists_of("en").tables
_NUMBER, _AMOUNT = r"(?<![\w.,:/$£€-])", r"\d+(?:,\d{3})*(?:\.\d+)?"
_PRICE = re.compile(
    rf"(?<!\w)([$£€]) ?{_AMOUNT}(?:[kKm]\b| (?:thousand|million|billion)\b)?|{_NUMBER}{_AMOUNT} ?([$£€])"
)
_MEASURE = re.compile(
    rf"(?:\d|\b(?:two|three|four|five|six|ten|twenty|thirty|fifty|hundred)) "
    rf"({either(_TABLES['measures'])})\b(\.(?= [a-z]))?"
)
_SHORT_MEASURE = re.compile(rf"{_NUMBER}{_AMOUNT}(?:[kK]\b| ?%| ?°[CF]?)")
_TIME = re.compile(
    rf"{_NUMBER}(?:[012]?\d(?:[:.][0-5]\d)? ?(?:[ap]m\b|[AP]M\b|[ap]\.m\b\.?|o'clock)"
    r"|[012]?\d:[0-5]\d(?![\w:])|(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve) o'clock)"
)
_DATE = re.compile(rf"{_NUMBER}(?:\d\d?/\d\d?/\d{{2,4}}|\d{{4}}-\d\d-\d\d)\b")
_PAIR = re.compile(rf"{_NUMBER}\d{{1,3}}(?:[-–:/]| - )\d{{1,3}}(?![\w:/-])")
_DOTTED = re.compile(r"(?<![\w.'])((?:[A-Za-z]\.)+[A-Za-z]|[A-Za-z]{1,6})\.(?!\w)(?=(?: (\w+))?)")
_RUN = re.compile(r"(?<![\w'-])[A-Z]\w+(?: (?:(?:of|of the|&) )?[A-Z]\w+)+(?![\w-])")
_ODD_CAPITALS = re.compile(r"(?<![\w'.-])(?!Ma?c[A-Z])[A-Za-z]*[a-z][A-Z]\w*(?![\w-])")
_NEXT_WORD = re.compile(r" (\w+)")
_DETERMINER = re.compile(
    r"an?|the|my|your|his|her|our|their|this|that|another|\w+'s|two|three|\d", re.IGNORECASE
)
_PARTICLES = ("in", "out", "up", "down", "off", "on", "over", "through", "by")
_NAME = {"Unit": "Name"}

_BEFORE_VERB = re.compile(
    r"(?:\b(?:[Ii]|we|will|can|could|(?:had|have|has|tried|going|forgot) to)|'ll|n't) $"
)
_BEFORE_FIRM = re.compile(r"\b(?:at|on|from|via|over|(?:[Ww]ent|go|going|drove|walked|trip) to) $")
_AFTER_FIRM = re.compile(r"[,.!?]|$| (?:and|but|so|for|to|with|at|in|because|last|yesterday|today|when)\b")


def _setting(text: str, start: int, end: int) -> bool | None:
    """A brand can be a verb ("had to uber home"), and a bare noun after "at" is a brand ("at target")."""
    if (
        _BEFORE_VERB.search(text, max(0, start - 12), start)
        and text[start:end].isalpha()
        and text[end : end + 1] == " "
    ):
        return False
    return bool(_BEFORE_FIRM.search(text, max(0, start - 12), start) and _AFTER_FIRM.match(text, end)) or None


BRANDS = Brands(lists_of("en").brands, lambda typed: (typed, typed.removesuffix("s")), _setting)


class EnglishUnits:
    def __init__(self, morphology: Morphology) -> None:
        self._morphology = morphology

    def find(self, text: str) -> Iterator[Unit]:
        yield from units.addresses(text, "Google")
        yield from self._numbers(text)
        yield from self._abbreviations(text)
        yield from self._names(text)
        yield from units.hyphenated(text, self._for_compound)

    def _numbers(self, text: str) -> Iterator[Unit]:
        for found in _MEASURE.finditer(text):
            if found[1] != "grand" or not self._noun_follows(text, found.end()):
                yield Unit(
                    found.start(1),
                    found.end(),
                    "dollars",
                    _TABLES["measures"][found[1]],
                    "NOUN",
                    {"Unit": "Measure"},
                )
        if not any(map(str.isdecimal, text)) and "o'clock" not in text:
            return
        for found in _PRICE.finditer(text):
            yield Unit(
                *found.span(), "money", _TABLES["currencies"][found[1] or found[2]], "NOUN", {"Unit": "Price"}
            )
        for found in _SHORT_MEASURE.finditer(text):
            if self._noun_follows(text, found.end(), "Plur"):
                yield Unit(*found.span(), "500", found[0], "NUM", {"Unit": "Measure"})
            else:
                noun = "race" if _is_determined(text, found.start()) else "money"
                yield Unit(*found.span(), noun, found[0], "NOUN", {"Unit": "Measure"})
        for found in _TIME.finditer(text):
            closes = found[0][-1] == "." and self._sentence_follows(text, found.end())
            yield Unit(*found.span(), "midnight", "hour", "NOUN", {"Unit": "Time"}, closes=closes)
        for found in _DATE.finditer(text):
            yield Unit(*found.span(), "Monday", "date", "NOUN", {"Unit": "Date"})
        for found in _PAIR.finditer(text):
            if self._noun_follows(text, found.end(), "Plur") or ("/" in found[0] and found[0] != "24/7"):
                yield Unit(*found.span(), "five", found[0], "NUM", {"Unit": "Measure"})
            elif _is_determined(text, found.start()) and self._noun_follows(text, found.end()):
                yield Unit(*found.span(), "narrow", found[0], "ADJ", {"Unit": "Score"})
            else:
                yield Unit(*found.span(), "easily", found[0], "ADV", {"Unit": "Score"})

    def _abbreviations(self, text: str) -> Iterator[Unit]:
        for found in _DOTTED.finditer(text):
            short, following, (start, end) = found[1], found[2] or "", found.span()
            closes = self._sentence_follows(text, end)
            before = _last_words(text, start)[-1]
            named = before.istitle() and not opens_sentence(text, start - len(before) - 1)
            if short in _TABLES["endings"] and (named or short not in _TABLES["titles"]):
                yield Unit(start, end, _TABLES["endings"][short], found[0], "PROPN", closes=closes)
            elif (title := _TABLES["titles"].get(short.title())) and following[:1].isupper():
                yield Unit(start, end, title, found[0].title(), "PROPN")
            elif short == "etc" and not opens_sentence(text, start):
                yield Unit(start, end, "", found[0], "ADV", {"Abbr": "Yes"}, "advmod", closes=closes)
            elif word := _TABLES["abbreviations"].get(short.lower()):
                yield Unit(start, end, word, word, "", closes=not following)
            elif (
                short.isupper()
                and len(short) == 1
                and short != "I"
                and following[:1].isupper()
                and not closes
            ):
                yield Unit(start, end, "John", found[0], "PROPN")
            elif short.isupper() and "." in short:
                yield Unit(start, end, "USA", found[0], "PROPN", _NAME, closes=closes)

    def _names(self, text: str) -> Iterator[Unit]:
        for start, end, brand in BRANDS.find(text):
            plural = text[end - 1] == "s" and (brand.name[-1] != "s" or brand.name in ("AirPods", "Crocs"))
            feats = {"NameType": brand.kind, **_NAME}
            if plural or _is_determined(text, start):  # my iPhone, an Uber
                yield Unit(start, end, "laptops" if plural else "laptop", brand.name, "NOUN", feats)
            else:
                yield Unit(
                    start, end, "Microsoft" if brand.kind == "Com" else "chess", brand.name, "PROPN", feats
                )
        for found in _RUN.finditer(text):
            start, words = found.start(), found[0].split()
            if opens_sentence(text, start) and not self._may_open_name(words[0]):
                start, words = start + len(words[0]) + 1, words[1:]
            if len(words) > 1 and self._is_one_name(words):
                yield Unit(start, found.end(), "Microsoft", " ".join(words), "PROPN", _NAME)
        for found in _ODD_CAPITALS.finditer(text):
            if not self._morphology.readings(found[0]):
                yield Unit(*found.span(), "Microsoft", found[0], "PROPN", _NAME)

    def _may_open_name(self, word: str) -> bool:
        return all(each.upos in ("PROPN", "NOUN", "ADJ") for each in self._morphology.readings(word))

    def _is_one_name(self, words: list[str]) -> bool:
        """People are left to the parser, as are words that may be two phrases: "in London Peter…"."""
        readings = [self._morphology.readings(word) for word in words]
        if not words[0].istitle() or words[-1] in _TABLES["kinds_of_place"] or words[0] in _TABLES["titles"]:
            return False
        common = all(any(each.lemma.islower() for each in some) for some in readings)
        personal = any(each.feats.get("NameType") == "Giv" for some in readings for each in some)
        described = (
            any(each.upos == "ADJ" and each.lemma.islower() for each in readings[0])
            or "of" in words
            or "&" in words
        )
        return common and described and not personal and not any(map(str.isupper, words))

    def _for_compound(self, last: str) -> str:
        """The word that a hyphenated compound with this last part is parsed as."""
        if last in _PARTICLES:
            return "visit"
        readings = self._morphology.readings(last)
        participle = any(each.feats.get("VerbForm") == "Part" for each in readings) and last.endswith(
            ("ing", "ed", "en", "wn")
        )
        return "nice" if participle else last

    def _noun_follows(self, text: str, end: int, number: str = "") -> bool:
        following = _NEXT_WORD.match(text, end)
        readings = self._morphology.readings(following[1]) if following else ()
        return all(each.upos in ("NOUN", "VERB", "ADJ", "PROPN") for each in readings) and any(
            each.upos == "NOUN" and number in each.feats.get("Number", "") for each in readings
        )

    def _sentence_follows(self, text: str, end: int) -> bool:
        return units.sentence_follows(text, end, self._morphology)


def _last_words(text: str, start: int) -> list[str]:
    return ["", *text[max(0, start - 30) : start].split()][-2:]


def _is_determined(text: str, start: int) -> bool:
    *first, last = _last_words(text, start)
    described = last in ("new", "old", "first", "second", "last", "broken", "used", "own") and first
    return bool(_DETERMINER.fullmatch(first[0] if described else last))
