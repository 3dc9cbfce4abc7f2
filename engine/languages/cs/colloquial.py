"""Everyday spoken Czech, put into the standard language one word for one word."""

import re
from collections.abc import Iterator, Sequence

from engine.languages.cs.agreement import Profiles, cells
from engine.languages.cs.morphology import CzechMorphology
from engine.languages.cs.vocabulary import Vocabulary

_WORDS = dict(
    pair.split(">")
    for pair in """sme>jsme ste>jste sou>jsou seš>jsi jseš>jsi bysme>bychom abysme>abychom kdybysme>kdybychom
    bysem>bych abysem>abych kdybysem>kdybych bysi>bys abysi>abys kdybysi>kdybys nejni>není neni>není nésem>nejsem
    von>on vona>ona vono>ono voni>oni vony>ony vo>o vod>od vode>ode du>jdu deš>jdeš de>jde deme>jdeme dem>jdeme
    dete>jdete dou>jdou eště>ještě dyž>když dyť>vždyť dycky>vždycky esli>jestli prej>prý tý>té dýl>déle moh>mohl
    nemoh>nemohl pomoh>pomohl chcou>chtějí nechcou>nechtějí dvouma>dvěma dvěmi>dvěma oběmi>oběma třema>třemi
    čtyřma>čtyřmi náma>námi váma>vámi nima>nimi jima>jimi lidma>lidmi dětma>dětmi ňák>nějak ňáký>nějaký teďko>teď
    zejtra>zítra bejt>být mejt>mýt""".split()
)
_PREPOSITIONAL = {"von", "de", "du"}  # von Neumann, de Gaulle
_REWRITES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"ej(?=$|ch$|m$|ma$)", "ý"),  # mladej, mladejch
        (r"ý(?=ho$|mu$)", "é"),  # starýho
        (r"(?<=[ýí])ma$", "mi"),
        (r"^(ne|nej)?vo", r"\1o"),  # vokno
        (r"ej(?=.)", "ý"),  # mlejn
        (r"[ýí](?=..)", "é"),  # mlýko, polívka
        (r"(?<=[aeě])j$", "jí"),  # dělaj
        (r"(?<=e)m$", "me"),  # půjdem
        (r"um$", "ům"),
        (r"^ker", "kter"),
        (r"(?<=[kdtszh])$", "l"),  # přines
    )
]
_STANDARD_ENDINGS = {"ý": ("é", "í"), "ým": ("ém",)}
# These take a noun of their own, or stand for one: "plný vody", "který ženy zná".
_NOT_ATTRIBUTES = {
    "který",
    "plný",
    "schopný",
    "hodný",
    "znalý",
    "prostý",
    "vědomý",
    "dlužný",
    "jediný",
    "sám",
}
_DIRECTED = re.compile(
    r"při|(od|vy|do|na|po|pře|za|v|s)?(jít|jet|jezdit|chodit|nést|nosit|vézt|vozit|vést|běžet|běhat|letět|lézt"
    r"|stěhovat|slat|sílat|zvat|ložit|stavit|hodit|dát|dávat|razit|stoupit|patřit|vrátit|vracet|dívat)$|dostat$"
)
_OF_PLACE = {"do", "na", "k", "ke", "domů", "tam", "ven", "pryč", "si"}
_OF_SPEAKER = {"já", "mi", "mě", "mně", "mne", "mnou", "můj", "moje", "mého", "mojí", "sme", "bych", "mám"}
_BREAKS = re.compile(r"\W|a$|ale$|že$|když$|protože$")


class Colloquial:
    def __init__(self, morphology: CzechMorphology, vocabulary: Vocabulary) -> None:
        self._morphology, self._vocabulary = morphology, vocabulary
        self._profile = Profiles(morphology).of

    def standardise(self, tokens: Sequence[str], opening: Sequence[bool]) -> list[str]:
        typed = [token.lower() for token in tokens]
        words = list(typed)
        changeable = [
            p for p, token in enumerate(tokens) if token.islower() or (opening[p] and token.isalpha())
        ]
        for place in changeable:
            before_name = typed[place] in _PREPOSITIONAL and "".join(tokens[place + 1 : place + 2]).istitle()
            if not before_name or opening[place]:
                words[place] = self._alone(typed[place], maybe_name=not tokens[place].islower())
        for place in reversed(changeable):  # a noun's own adjective is mended before the one in front of it
            words[place] = self._agreeing(words, place)
        if "sem" in words and not {"jsem", "nejsem", "jsme"} & {*typed}:
            spoken = words != typed or not _OF_SPEAKER.isdisjoint(typed)
            places = [place for place in changeable if words[place] == "sem"]
            spoken = spoken or any(self._is_auxiliary(words, place, False) for place in places)
            for place in [place for place in places if self._is_auxiliary(words, place, spoken)]:
                words[place] = "jsem"
        return [
            token
            if word == old
            else word
            if token.islower()
            else word.title()
            if token.istitle()
            else word.upper()
            for token, old, word in zip(tokens, typed, words, strict=True)
        ]

    def _is_standard(self, word: str) -> bool:
        return any("Style" not in reading.feats for reading in self._morphology.readings(word))

    def _alone(self, word: str, maybe_name: bool) -> str:
        if word in _WORDS:
            return _WORDS[word]
        if len(word) < 3 or not word.isalpha() or self._is_standard(word):
            return word
        own = self._vocabulary.zipf(word)
        if maybe_name and not own:
            return word
        once = list(self._rewritten(word))
        for standard in (*once, *(twice for form in once for twice in self._rewritten(form))):
            common = any(reading.lemma.islower() for reading in self._morphology.readings(standard))
            if (common or word.endswith("ma")) and self._is_standard(standard):
                return standard if self._vocabulary.zipf(standard) >= own or word.endswith("ma") else word
        return word

    def _rewritten(self, word: str) -> Iterator[str]:
        if match := re.fullmatch(
            r"(.{2,})[aeě]ma", word
        ):  # klukama: found by its locative, klukách or stolech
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
        if not (ending in _STANDARD_ENDINGS or word.endswith("ma")) or not self._profile(word).only(
            "modifier"
        ):
            return word
        following = self._profile(words[place + 1] if place + 1 < len(words) else ".")
        before = self._profile(words[place - 1] if place else ".")
        if word.endswith("ma"):  # the dual stays with "rukama" and "očima"
            return word if "".join(words[place + 1 : place + 2]).endswith("ma") else word[:-1] + "i"
        own = self._profile(word).nominal
        if following.nominal and following.only("noun", "modifier"):
            postposed = before.only("noun") and before.nominal & own
            if following.nominal & own or postposed or word in _NOT_ATTRIBUTES:
                return word
            wanted = following.nominal & (before.governs or cells(case="14"))
        elif following.name in (".", ",", "!", "?", "a") and ending == "ý":
            wanted = self._of_predicate(words[max(0, place - 3) : place])
        else:
            return word
        for lemma, upos, _ in self._morphology.readings(word)[:1]:
            men = self._morphology.inflect(
                lemma, upos, {"Number": "Plur", "Gender": "Masc", "Animacy": "Anim"}
            )
            for standard in (word.removesuffix(ending) + _STANDARD_ENDINGS[ending][0], men or word):
                if standard[:2] == word[:2] and self._profile(standard).nominal & wanted:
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

    def _is_auxiliary(self, words: list[str], place: int, spoken: bool) -> bool:
        """Whether "sem" is "jsem" rather than "hither". `spoken` says that the text has other signs of it."""
        start = next((p + 1 for p in range(place - 1, -1, -1) if _BREAKS.match(words[p])), 0)
        end = next((p for p in range(place + 1, len(words)) if _BREAKS.match(words[p])), len(words))
        clause = words[start:place] + words[place + 1 : end]
        profiles = [self._profile(word) for word in clause]
        to_and_fro = words[place + 1 : place + 3] == ["a", "tam"] or words[place - 2 : place] == ["tam", "a"]
        if to_and_fro or words[place - 1 : place] == ["až"] and place > start:
            return False
        if any(p.only("finite") or p.name in ("je", "by", "bych", "bys", "aby", "abych") for p in profiles):
            return False
        readings = [reading for word in clause for reading in self._morphology.readings(word)]
        past = [r for r in readings if r.feats.get("Tense") == "Past" and r.feats.get("Number") == "Sing"]
        past = [r for r in past if r.feats["Gender"] != "Neut"]
        if "já" in clause and (past or not any(r.upos == "VERB" for r in readings)):
            return True
        if not past:  # sem rád, sem doma; but not "Sem s tím!"
            predicate = any(p.nominal & cells("X", "S", "1") and p.only("modifier") for p in profiles)
            stative = predicate or not {"rád", "ráda", "doma", "tady", "v", "ve", "z"}.isdisjoint(clause)
            return stative and not any(
                r.upos == "VERB" and r.lemma != "rada" for r in readings if r.feats.get("Mood") != "Ind"
            )
        subjects = [
            r for r in readings if r.feats.get("Case") == "Nom" and r.upos in ("NOUN", "PROPN", "PRON")
        ]
        named = any(
            p.nominal and not p.nominal & ~cells(case="15") and not p.only("modifier") for p in profiles
        )
        if (
            place == start
            or (named and subjects and past[0].lemma != "být")
            or "tam" in words[place + 1 : place + 2]
            and len(clause) > 1
            and not spoken
            and past[0].lemma != "být"
        ):
            return False
        directed = any(_DIRECTED.match(reading.lemma) for reading in past)
        return not directed or (spoken and not _OF_PLACE.isdisjoint(clause)) or "domů" in clause
