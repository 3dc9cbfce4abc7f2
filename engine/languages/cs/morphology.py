"""Czech word forms, from any MorphoDiTa dictionary with PDT-C tags: the pack's own, or MorfFlex."""

from collections.abc import Iterator
from functools import lru_cache
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

from ufal import morphodita

from engine.languages.cs import tags
from engine.languages.cs.names import decline_name, owners
from engine.languages.cs.paradigm import Form, choose, fits
from engine.words import Features, Reading

MODELS = Path(__file__).parent / "models"
CACHED_WORDS = 10_000

# MorfFlex gives these their own lemmas; the treebanks file them under the word they belong to.
_SUPPLETIVE = {
    "člověk": ("lidé",),
    "rok": ("léta",),
    "peníze": ("peníz",),
    "dobrý": ("lepší",),
    "špatný": ("horší",),
    "malý": ("menší",),
    "dobře": ("lépe",),
    "špatně": ("hůře",),
    "hodně": ("více",),
    "málo": ("méně",),
    "brzy": ("dříve",),
}
_FILED_UNDER = {part: lemma for lemma, parts in _SUPPLETIVE.items() for part in parts}
# Some treebanks file "my" under "já" and "náš" under "můj".
_PLURAL_PERSONS = {
    "já": ("Number", "my"),
    "ty": ("Number", "vy"),
    "můj": ("Number[psor]", "náš"),
    "tvůj": ("Number[psor]", "váš"),
}
_FEMININE_IN_PLURAL = {"dítě", "oko", "ucho"}
_NAME_TYPES = {";G": "Geo", ";E": "Nat", ";Y": "Giv,Sur"}  # MorfFlex's notes on a lemma

_NOMINAL = ("NOUN", "PROPN")
_PRONOMINAL = ("DET", "PRON", "NUM", "ADJ")
_MAY_STAND_FOR = {
    "NOUN": (*_NOMINAL, "NUM"),
    "PROPN": _NOMINAL,
    "VERB": ("VERB", "AUX"),
    "AUX": ("VERB", "AUX"),
    "ADV": ("ADV", "PART", "CCONJ"),
    "NUM": (*_PRONOMINAL, "NOUN"),
    **dict.fromkeys(("DET", "PRON", "ADJ"), _PRONOMINAL),
}


class CzechMorphology:
    """Analysis and generation in UD terms.

    A personal pronoun comes in its clitic form (mi, ho, se) unless PrepCase=Pre or Variant=Long is asked.
    Aspect chooses between verbs that are spelt alike (stát: stojí, stane).
    """

    def __init__(self, dictionary: Path = MODELS / "dictionary.dict") -> None:
        self._morpho = morphodita.Morpho.load(str(dictionary))
        if self._morpho is None:
            raise ValueError(f"{dictionary} is not a MorphoDiTa dictionary")
        self.is_packs_own = dictionary == MODELS / "dictionary.dict"
        self._readings = lru_cache(CACHED_WORDS)(self._analyse)
        self._inflected = lru_cache(CACHED_WORDS)(self._inflect)
        self._paradigm = lru_cache(CACHED_WORDS // 10)(self._generate)

    def readings(self, form: str) -> tuple[Reading, ...]:
        return self._readings(form)

    def inflect(self, lemma: str, upos: str, feats: Features) -> str | None:
        return self._inflected(lemma, upos, tuple(feats.items()))

    def possessor(self, word: str) -> Reading | None:
        """The noun behind any form of a possessive adjective: Petrovo → Petr, matčin → matka."""
        known = self.readings(word)
        lemmas = [r.lemma for r in known if r.upos == "ADJ" and "Poss" in r.feats]
        if not lemmas and not word.istitle():
            return None
        guesses = [owner for lemma in lemmas or [word] for owner in owners(lemma)]
        nouns = [
            reading
            for noun, gender in sorted(guesses, key=lambda guess: not guess[0].endswith("ek"))
            for reading in self.readings(noun)
            if (reading.lemma, reading.feats.get("Gender")) == (noun, gender)
            and reading.upos in _NOMINAL
            and fits(reading.feats, {"Case": "Nom", "Number": "Sing", "Animacy": "Anim"})
        ]
        if nouns:
            return min(nouns, key=lambda noun: noun.feats.get("NameType") != "Giv")
        if not guesses or not guesses[0][0].istitle() or (known and not lemmas and not word.endswith("ův")):
            return None
        noun, gender = guesses[0]
        animacy = {"Animacy": "Anim"} if gender == "Masc" else {}
        return Reading(noun, "PROPN", {"Case": "Nom", "Number": "Sing", "Gender": gender, **animacy})

    def entries(self, form: str) -> list[tuple[str, str]]:
        """The dictionary's own lemmas and tags. A capital finds lower-case words too, but not the reverse."""
        found = morphodita.TaggedLemmas()
        if self._morpho.analyze(form, self._morpho.NO_GUESSER, found) < 0:
            return []
        return [(entry.lemma, entry.tag) for entry in found]

    def _analyse(self, form: str) -> tuple[Reading, ...]:
        entries = self.entries(form) + self.entries(form.upper())
        readings = []
        for stored, tag in dict.fromkeys(entries):
            lemma = self._morpho.rawLemma(stored)
            for upos, feats in _described(tag, _kind(stored), form.startswith(("n", "N"))):
                if upos != "X":
                    readings.append(Reading(_FILED_UNDER.get(lemma, lemma), upos, feats))
        return tuple(readings)

    def _generate(self, lemma: str) -> tuple[Form, ...]:
        """The standard forms of all words with this lemma, the usual variants first."""
        ranked = []
        for part in (lemma, *_SUPPLETIVE.get(lemma, ())):
            words = morphodita.TaggedLemmasForms()
            self._morpho.generate(part, "", self._morpho.NO_GUESSER, words)
            for word in words:
                kind = _kind(word.lemma)
                for entry in word.forms:
                    form = entry.form
                    for rank, upos, feats in _standard(entry.tag, kind, form[0] == "n"):
                        ranked.append((rank, Form(form, upos, feats)))
        return tuple(form for _, form in sorted(ranked, key=itemgetter(0)))

    def _inflect(self, lemma: str, upos: str, asked: tuple[tuple[str, str], ...]) -> str | None:
        feats = dict(asked)
        if upos == "ADJ" and feats.get("Variant") == "Short" and feats.get("Voice") == "Pass":
            return self._passive_of_adjective(lemma, feats)
        if lemma in _PLURAL_PERSONS and feats.get(_PLURAL_PERSONS[lemma][0]) == "Plur":
            lemma = _PLURAL_PERSONS[lemma][1]
        if upos == "NOUN" and feats.get("Number") == "Dual":
            feats["Number"] = "Plur"
        if lemma == "samý" and feats.get("Variant") == "Short":
            lemma = "sám"
        if lemma in _FEMININE_IN_PLURAL and feats.get("Number") == "Plur":
            feats["Gender"] = "Fem"
        if lemma == "jeho" and "Number[psor]" not in feats:
            feats = {"Gender[psor]": "Masc", "Number[psor]": "Sing"} | feats
        for headword, fixed in self._headwords(lemma):
            forms = [f for f in self._paradigm(headword) if f.upos in _MAY_STAND_FOR.get(upos, (upos,))]
            if upos == "PROPN":
                forms = [f for f in forms if fits(f.feats, feats, ("Gender", "Animacy"))]
            if upos == "NOUN" and not any(fits(f.feats, feats, ("Gender",)) for f in forms):
                adjective = [f for f in self._paradigm(headword) if f.upos == "ADJ" and "Case" in f.feats]
                if adjective:  # cestující, hostinský, svíčková
                    gender = {"Gender": {"á": "Fem", "é": "Neut"}.get(lemma[-1], "Masc")}
                    return choose(adjective, "ADJ", gender | feats)
            if forms:
                return choose(forms, upos, feats | fixed)
            if upos == "PROPN":
                break  # "Petra" is a name of its own, whatever else it is a form of
        return decline_name(lemma, upos, feats)

    def _headwords(self, lemma: str) -> Iterator[tuple[str, dict[str, str]]]:
        """The lemma, then the words that it is a citation form of (říct, její), with what that fixes."""
        yield _FILED_UNDER.get(lemma, lemma) if lemma in ("peníz", "lidé") else lemma, {}
        for other, _, feats in self.readings(lemma):
            citation = feats.get("VerbForm") == "Inf" or (
                "VerbForm" not in feats and fits(feats, {"Case": "Nom"})
            )
            if citation and other != lemma and other.islower() == lemma.islower() and "Style" not in feats:
                kept = ("Polarity", "Degree", "Gender[psor]", "Number[psor]")
                yield other, {name: feats[name] for name in kept if feats.get(name, "Pos") != "Pos"}

    def _passive_of_adjective(self, lemma: str, feats: dict[str, str]) -> str | None:
        """UD lemmatises "přeložena" as the adjective "přeložený"; the dictionary has it under the verb."""
        short = lemma[:-3] + "án" if lemma.endswith("aný") else lemma[:-1]
        verbs = (r.lemma for r in self.readings(short) if r.feats.get("Voice") == "Pass")
        return next((self.inflect(verb, "VERB", feats | {"VerbForm": "Part"}) for verb in verbs), None)


class _Kind(NamedTuple):
    """What a word's lemma adds to its tags."""

    colloquial: bool
    name_types: str | None  # None for a word without a capital
    has_n_forms: bool  # after a preposition: něho, němuž
    is_every: bool


def _kind(stored: str) -> _Kind:
    noted = (
        ",".join(kind for mark, kind in _NAME_TYPES.items() if mark in stored)
        if stored[0].isupper()
        else None
    )
    # "^GC" is MorfFlex's mark on a colloquial spelling of a whole word: vokno.
    return _Kind("^GC" in stored, noted, stored.startswith(("on", "jenž")), stored == "každý")


@lru_cache(CACHED_WORDS)
def _standard(tag: str, kind: _Kind, with_n: bool) -> list[tuple[int, str, Features]]:
    """The standard readings of a tag, each after its rank among the variants."""
    rank = tags.STANDARD_VARIANTS.find(tags.positional(tag)[tags.VARIANT])
    readings = _described(tag, kind, with_n) if rank >= 0 else []
    return [(rank, upos, feats) for upos, feats in readings if "Style" not in feats and "Clitic" not in feats]


@lru_cache(CACHED_WORDS)
def _described(tag: str, kind: _Kind, with_n: bool) -> list[tuple[str, Features]]:
    """What the tag says, and what only the lemma or the form's first letter can tell."""
    return [_refined(upos, feats, kind, with_n) for upos, feats in tags.to_ud(tag)]


def _refined(upos: str, feats: Features, kind: _Kind, with_n: bool) -> tuple[str, Features]:
    if kind.colloquial:
        return upos, {**feats, "Style": "Coll"}
    if upos == "NOUN" and kind.name_types is not None:
        return "PROPN", {"NameType": kind.name_types, **feats} if kind.name_types else feats
    if kind.has_n_forms and feats.get("PronType") in ("Prs", "Int,Rel"):
        is_subject = feats.get("Case") == "Nom"
        return "PRON", feats if is_subject else {"PrepCase": "Pre" if with_n else "Npr", **feats}
    if upos == "ADJ" and kind.is_every:
        return "DET", {"PronType": "Tot", **feats}
    return upos, feats
