"""Everyday spoken Czech, put into the standard language one word for one word."""

import re
from collections.abc import Iterator, Sequence

from engine.languages.cs.agreement import cells, profiles_of
from engine.languages.cs.hither import auxiliaries
from engine.languages.cs.morphology import CzechMorphology
from engine.languages.cs.vocabulary import Vocabulary

_PAIRS = """
    sme>jsme ste>jste sou>jsou seš>jsi jseš>jsi bysme>bychom abysme>abychom kdybysme>kdybychom bysem>bych
    abysem>abych kdybysem>kdybych bysi>bys abysi>abys kdybysi>kdybys nejni>není neni>není nésem>nejsem
    von>on vona>ona vono>ono voni>oni vony>ony vo>o vod>od vode>ode du>jdu deš>jdeš de>jde deme>jdeme
    dem>jdeme dete>jdete dou>jdou eště>ještě dyž>když dyť>vždyť dycky>vždycky esli>jestli prej>prý tý>té
    dýl>déle moh>mohl nemoh>nemohl pomoh>pomohl chcou>chtějí nechcou>nechtějí dvouma>dvěma dvěmi>dvěma
    oběmi>oběma třema>třemi čtyřma>čtyřmi náma>námi váma>vámi nima>nimi jima>jimi lidma>lidmi dětma>dětmi
    ňák>nějak ňáký>nějaký teďko>teď zejtra>zítra bejt>být mejt>mýt dveřma>dveřmi
    poprvý>poprvé podruhý>podruhé napoprvý>napoprvé napodruhý>napodruhé
"""
_WORDS = dict(pair.split(">") for pair in _PAIRS.split())
_FOREIGN_TOO = {"von", "de", "du"}  # von Neumann, de facto
_REWRITES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"ej(?=$|ch$|m$|ma$)", "ý"),  # mladej, mladejch
        (r"ý(?=ho$|mu$)", "é"),  # starýho
        (r"(?<=[ýí])ma$", "mi"),
        (r"^(ne|nej)?vo", r"\1o"),  # vokno
        (r"ej(?=.)", "ý"),  # mlejn
        (r"(?<=[csz])ej(?=.)", "í"),  # cejtit
        (r"[ýí](?=..)", "é"),  # mlýko, polívka
        (r"(?<=[aeě])j$", "jí"),  # dělaj
        (r"(?<=e)m$", "me"),  # půjdem
        (r"um$", "ům"),
        (r"^ker", "kter"),
        (r"(?<=[kdtszh])$", "l"),  # přines
    )
]
_STANDARD_ENDINGS = {"ý": "é", "ým": "ém"}
_MEN = {"Number": "Plur", "Gender": "Masc", "Animacy": "Anim"}
# These take a noun of their own, or stand for one: "plný vody", "který ženy zná".
_NOT_ATTRIBUTES = {"který", "druhý", "jediný", "plný", "schopný", "hodný", "znalý", "vědomý", "poslušný"}
_DUALS = {"rukama", "nohama", "očima", "ušima"}


class Colloquial:
    def __init__(self, morphology: CzechMorphology, vocabulary: Vocabulary) -> None:
        self._morphology, self._vocabulary = morphology, vocabulary
        self._profile = profiles_of(morphology).of

    def standardise(self, tokens: Sequence[str], opening: Sequence[bool]) -> list[str]:
        typed = [token.lower() for token in tokens]
        words = list(typed)
        changeable = {p for p, token in enumerate(tokens) if token.islower() or opening[p]}
        for place in changeable:
            following = "".join(tokens[place + 1 : place + 2])
            maybe_name = not tokens[place].islower() and following not in ("jsem", "jsme", "sem", "sme")
            if typed[place] not in _FOREIGN_TOO or self._is_czech(following):
                words[place] = self._alone(typed[place], maybe_name)
        # A noun's own adjective is mended before the one in front of it.
        for place in sorted(changeable, reverse=True):
            words[place] = self._agreeing(words, place)
        if "sem" in words:
            for place in auxiliaries(
                list(map(_cased_like, tokens, words)), self._morphology, self._profile, spoken=words != typed
            ):
                words[place] = "jsem" if place in changeable else "sem"
        return list(map(_cased_like, tokens, words))

    def _is_standard(self, word: str, maybe_name: bool = True) -> bool:
        readings = self._morphology.readings(word)
        return any("Style" not in r.feats and (maybe_name or r.lemma.islower()) for r in readings)

    def _is_czech(self, token: str) -> bool:
        return not token.isalpha() or (token.islower() and self._is_standard(self._alone(token, False)))

    def _alone(self, word: str, maybe_name: bool) -> str:
        if word in _WORDS:
            return _WORDS[word]
        if len(word) < 3 or not word.isalpha() or self._is_standard(word, maybe_name):
            return word
        own = self._vocabulary.zipf(word)
        if maybe_name and not own and "ej" not in word[1:]:
            return word
        once = list(self._rewritten(word))
        for standard in (*once, *(twice for form in once for twice in self._rewritten(form))):
            common = any(reading.lemma.islower() for reading in self._morphology.readings(standard))
            if (common or word.endswith("ma")) and self._is_standard(standard):
                return standard if self._vocabulary.zipf(standard) >= own or word.endswith("ma") else word
        return word

    def _rewritten(self, word: str) -> Iterator[str]:
        if match := re.fullmatch(r"(.{2,})[aeě]ma", word):  # klukama: its noun is found by the dative, klukům
            for ending in ("ám", "ům", "ím", "em", "ěm"):
                for lemma, upos, feats in self._morphology.readings(match[1] + ending):
                    if upos in ("NOUN", "PROPN") and (feats["Case"], feats.get("Number")) == ("Dat", "Plur"):
                        yield (
                            self._morphology.inflect(lemma, upos, {**feats, "Case": "Ins"}) or word
                        ).lower()
        for pattern, replacement in _REWRITES:
            if pattern.search(word):
                yield pattern.sub(replacement, word, count=1)

    def _agreeing(self, words: list[str], place: int) -> str:
        """Mend an ending that is standard elsewhere: "dobrý jídlo", "v malým městě", "s těma klukama"."""
        word = words[place]
        ending = word[word.rfind("ý") :]
        is_dual = word.endswith(("ýma", "íma", "ěma", "ima", "šema"))
        if not (is_dual or ending in _STANDARD_ENDINGS) or not self._profile(word).only("modifier"):
            return word
        if is_dual:
            noun = next((w for w in words[place + 1 : place + 6] if self._profile(w).only("noun")), "")
            return word[:-1] + "i" if _DUALS.isdisjoint([noun, *words[max(0, place - 3) : place]]) else word
        following = self._profile(words[place + 1] if place + 1 < len(words) else ".")
        before = self._profile(words[place - 1] if place else ".")
        own = self._profile(word).nominal
        if following.nominal and following.only("noun", "modifier") and following.name != "to":
            postposed = before.only("noun") and before.nominal & own
            if following.nominal & own or postposed or word in _NOT_ATTRIBUTES:
                return word
            wanted = following.nominal & (before.governs or cells(case="14"))
        elif following.name in (".", ",", "!", "?", "a") and ending == "ý":
            wanted = self._of_predicate(words[max(0, place - 3) : place])
        else:
            return word
        lemma, upos, _ = self._morphology.readings(word)[0]
        of_men = self._morphology.inflect(lemma, upos, _MEN) if ending == "ý" else None
        for standard in (word.removesuffix(ending) + _STANDARD_ENDINGS[ending], of_men or word):
            if standard[0] == word[0] and self._profile(standard).nominal & wanted:
                return standard
        return word

    def _of_predicate(self, before: list[str]) -> int:
        """What an adjective must be after these words: "to je dobrý", "byly moc hezký"."""
        if before and not self._profile(before[-1]).nominal and not self._profile(before[-1]).subject:
            before = before[:-1]  # an adverb
        if {"to"} < set(before[-2:]) < {"to", "je", "není", "bude"}:
            return cells("N", "S", "1")
        if before[-1:] == ["to"]:
            before = before[:-1]
        if before and before[-1].removeprefix("ne") in ("bylo", "byly", "byli"):
            return self._profile(before[-1]).subject & cells(case="1")
        return 0


def _cased_like(typed: str, word: str) -> str:
    if word == typed.lower():
        return typed
    return word if typed.islower() else word.title() if typed.istitle() else word.upper()
