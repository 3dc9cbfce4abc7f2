"""Czech word forms, from any MorphoDiTa dictionary with PDT-C tags: the pack's own, or MorfFlex."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from ufal import morphodita

from engine.languages.cs import tags
from engine.languages.cs.names import decline_name, owners
from engine.words import Features, Reading

MODELS = Path(__file__).parent / "models"
CACHED_WORDS = 50_000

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
    "NUM": (*_PRONOMINAL, "NOUN"),
    **dict.fromkeys(("DET", "PRON", "ADJ"), _PRONOMINAL),
}
_AGREEING = ("Case", "Number", "Gender", "Animacy", "Polarity", "Degree", "Gender[psor]", "Number[psor]")
_OF_VERB_FORM = {
    "Fin": ("VerbForm", "Mood", "Tense", "Person", "Number", "Polarity"),
    "Part": ("VerbForm", "Voice", "Gender", "Animacy", "Number", "Polarity"),
}
_UNLESS_ASKED = {"Polarity": "Pos", "Degree": "Pos", "Mood": "Ind", "Tense": "Pres", "Voice": "Act"}
_IF_POSSIBLE = {"Case": "Nom", "Number": "Sing", "Gender": "Masc", "Animacy": "Anim", "PrepCase": "Npr"}


class _Form(NamedTuple):
    text: str
    upos: str
    feats: Features


class CzechMorphology:
    """Analysis and generation in UD terms.

    A personal pronoun comes in its clitic form (mi, ho, se) unless PrepCase=Pre or Variant=Long is asked.
    Aspect chooses between verbs that are spelt alike (stát: stojí, stane).
    """

    def __init__(self, dictionary: Path = MODELS / "dictionary.dict") -> None:
        self._morpho = morphodita.Morpho.load(str(dictionary))
        if self._morpho is None:
            raise ValueError(f"{dictionary} is not a MorphoDiTa dictionary")
        self._readings = lru_cache(CACHED_WORDS)(self._analyse)
        self._inflected = lru_cache(CACHED_WORDS)(self._inflect)
        self._paradigm = lru_cache(CACHED_WORDS // 25)(self._generate)

    def readings(self, form: str) -> tuple[Reading, ...]:
        return self._readings(form)

    def inflect(self, lemma: str, upos: str, feats: Features) -> str | None:
        return self._inflected(lemma, upos, frozenset(feats.items()))

    def possessor(self, word: str) -> Reading | None:
        """The noun behind a possessive adjective, given as any of its forms: Petrovo → Petr, matčin → matka."""
        known = self.readings(word)
        lemmas = [r.lemma for r in known if r.upos == "ADJ" and "Poss" in r.feats]
        if not lemmas and not word.istitle():
            return None
        guesses = [owner for lemma in lemmas or [word] for owner in owners(lemma)]
        for noun, gender in guesses:
            wanted = {"Case": "Nom", "Number": "Sing", "Gender": gender, "Animacy": "Anim"}
            for reading in self.readings(noun):
                if reading.lemma == noun and reading.upos in _NOMINAL and _fits(reading.feats, wanted):
                    return reading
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
            for upos, feats in _described(stored, form.lower(), tag):
                if upos != "X":
                    readings.append(Reading(_FILED_UNDER.get(lemma, lemma), upos, feats))
        return tuple(readings)

    def _generate(self, lemma: str) -> tuple[_Form, ...]:
        """The standard forms of all words with this lemma, the usual variants first."""
        ranked = []
        for part in (lemma, *_SUPPLETIVE.get(lemma, ())):
            words = morphodita.TaggedLemmasForms()
            self._morpho.generate(part, None, self._morpho.NO_GUESSER, words)
            for word in words:
                stored = word.lemma
                for entry in word.forms:
                    form, tag = entry.form, entry.tag
                    rank = tags.STANDARD_VARIANTS.find(tags.positional(tag)[tags.VARIANT])
                    for upos, feats in _described(stored, form, tag) if rank >= 0 else ():
                        if "Style" not in feats and "Clitic" not in feats:
                            ranked.append((rank, _Form(form, upos, feats)))
        return tuple(form for _, form in sorted(ranked, key=lambda pair: pair[0]))

    def _inflect(self, lemma: str, upos: str, asked: frozenset[tuple[str, str]]) -> str | None:
        feats = dict(asked)
        if upos == "ADJ" and feats.get("Variant") == "Short" and feats.get("Voice") == "Pass":
            return self._passive_of_adjective(lemma, feats)
        if lemma in _PLURAL_PERSONS and feats.get(_PLURAL_PERSONS[lemma][0]) == "Plur":
            lemma = _PLURAL_PERSONS[lemma][1]
        if lemma in _FEMININE_IN_PLURAL and feats.get("Number") in ("Plur", "Dual"):
            feats["Gender"] = "Fem"
        if lemma == "jeho" and "Number[psor]" not in feats:
            feats = {"Gender[psor]": "Masc", "Number[psor]": "Sing"} | feats
        for headword, fixed in self._headwords(lemma):
            forms = [f for f in self._paradigm(headword) if f.upos in _MAY_STAND_FOR.get(upos, (upos,))]
            if upos == "PROPN":
                forms = [f for f in forms if _fits(f.feats, feats, ("Gender", "Animacy"))]
            if forms:
                return _choose(forms, upos, feats | fixed)
            if upos == "PROPN":
                break  # "Petra" is a name of its own, whatever else it is a form of
        return decline_name(lemma, upos, feats)

    def _headwords(self, lemma: str) -> Iterator[tuple[str, dict[str, str]]]:
        """The lemma, then the words of which it is a citation form (říct, nešťastný, její), and what it fixes."""
        yield _FILED_UNDER.get(lemma, lemma) if lemma in ("peníz", "lidé") else lemma, {}
        for other, _, feats in self.readings(lemma):
            citation = feats.get("VerbForm") == "Inf" or (
                "VerbForm" not in feats and _fits(feats, {"Case": "Nom"})
            )
            if citation and other != lemma and other.islower() == lemma.islower() and "Style" not in feats:
                kept = ("Polarity", "Degree", "Gender[psor]", "Number[psor]")
                yield other, {name: feats[name] for name in kept if feats.get(name, "Pos") != "Pos"}

    def _passive_of_adjective(self, lemma: str, feats: dict[str, str]) -> str | None:
        """UD lemmatises "přeložena" as the adjective "přeložený"; the dictionary has it under the verb."""
        short = lemma[:-3] + "án" if lemma.endswith("aný") else lemma[:-1]
        verbs = (r.lemma for r in self.readings(short) if r.feats.get("Voice") == "Pass")
        return next((self.inflect(verb, "VERB", feats | {"VerbForm": "Part"}) for verb in verbs), None)


def _described(stored: str, form: str, tag: str) -> Iterator[tuple[str, Features]]:
    """What the tag says, and what only the lemma or the form can tell."""
    for upos, feats in tags.to_ud(tag):
        if upos == "NOUN" and stored[0].isupper():
            noted = [kind for mark, kind in _NAME_TYPES.items() if mark in stored]
            yield "PROPN", {"NameType": ",".join(noted), **feats} if noted else feats
        elif upos == "PRON" and feats.get("Person") == "3" and feats.get("Case") != "Nom":
            yield upos, {"PrepCase": "Pre" if form[0] == "n" else "Npr", **feats}
        elif upos == "ADJ" and stored == "každý":
            yield "DET", {"PronType": "Tot", **feats}
        else:
            yield upos, feats


def _fits(has: Features, wanted: Features, names: tuple[str, ...] | None = None) -> bool:
    """Whether no named feature conflicts. One that either side leaves out conflicts with nothing."""
    for name in wanted if names is None else names:
        ours, theirs = has.get(name), wanted.get(name)
        if ours and theirs and ours != theirs and set(ours.split(",")).isdisjoint(theirs.split(",")):
            return False
    return True


def _choose(forms: list[_Form], upos: str, asked: Features) -> str | None:
    """The first form that has all the required features and the most of the preferred ones."""
    required = _UNLESS_ASKED | dict(asked)
    if required.get("Gender", "Masc") != "Masc":
        required.pop("Animacy", None)
    preferred = [{name: value} for name, value in _IF_POSSIBLE.items() if name not in asked]
    names: tuple[str, ...] = _AGREEING
    if upos in ("VERB", "AUX"):
        verb_form = required.setdefault("VerbForm", "Fin" if "Person" in asked else "Inf")
        names = _OF_VERB_FORM.get(verb_form, ("VerbForm", "Number", "Gender", "Polarity"))
        preferred += [{"Person": "3"}, {"Aspect": asked.get("Aspect", "")}]
    elif upos == "NOUN":
        names = ("Case", "Number", "Polarity")
        preferred[:0] = [{name: required.get(name, "")} for name in ("Gender", "Animacy")]
    elif upos == "ADJ":
        short = asked.get("Variant") == "Short"
        forms = [form for form in forms if ("Variant" in form.feats) == short] or forms
    elif forms[0].feats.get("PronType") == "Prs" and "Poss" not in forms[0].feats:
        names = ("Case", "Gender", "Animacy", "Number") if forms[0].feats.get("Person") == "3" else ("Case",)
        stressed = asked.get("PrepCase") == "Pre" or asked.get("Variant") == "Long"
        forms = sorted(forms, key=lambda form: ("Variant" in form.feats) == stressed and form.text != "mě")
        preferred.append({"PrepCase": asked.get("PrepCase", "")})
    fitting = [form for form in forms if _fits(form.feats, required, names)]
    for wish in preferred:
        fitting = [form for form in fitting if _fits(form.feats, wish)] or fitting
    declined = [form for form in fitting if "Case" in form.feats]  # MorfFlex also has "dva" as indeclinable
    return next((form.text for form in declined + fitting), None)
