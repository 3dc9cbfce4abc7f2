"""English word forms, from a MorphoDiTa dictionary whose tags are those of UD English EWT."""

from functools import lru_cache
from pathlib import Path

from engine.plain.dictionary import CACHED_WORDS, Dictionary
from engine.words import Features

MODELS = Path(__file__).parent / "models"
SHARED_NAME = "?"  # ends the note of a capitalised word that is also common without its capital: Mark, Turkey

_PERSONAL = {
    "I": ("my", "myself"),
    "you": ("your", "yourself"),
    "he": ("his", "himself"),
    "she": ("her", "herself"),
    "it": ("its", "itself"),
    "we": ("our", "ourselves"),
    "they": ("their", "themselves"),
}
_POSSESSIVES = {possessive for possessive, _ in _PERSONAL.values()}
# The treebank gives modals no tense, and their past forms lemmas of their own.
_PAST_OF_MODAL = {"can": "could", "will": "would", "may": None, "must": None, "shall": None}


class EnglishMorphology(Dictionary):
    """Analysis and generation in UD terms.

    What is not asked takes its plainest value: singular, third person, present, nominative, positive.
    There is no form where English uses two words (more careful, will go), nor a plural of a mass noun.
    """

    def __init__(self, dictionary: Path = MODELS / "dictionary.dict") -> None:
        super().__init__(dictionary)
        self._inflected = lru_cache(CACHED_WORDS)(self._inflect)
        if not any(reading.upos == "DET" for reading in self.readings("the")):
            raise ValueError(f"{dictionary} is not an English dictionary with UD tags")

    def inflect(self, lemma: str, upos: str, feats: Features) -> str | None:
        return self._inflected(lemma, upos, tuple(feats.items()))

    def _inflect(self, lemma: str, upos: str, asked: tuple[tuple[str, str], ...]) -> str | None:
        feats = dict(asked)
        if upos == "PROPN":
            plural = feats.get("Number") == "Plur" and self._form(lemma, upos, {"Number": "Plur"})
            return plural or lemma
        if upos == "AUX" and feats.get("Tense") == "Past" and lemma in _PAST_OF_MODAL:
            return _PAST_OF_MODAL[lemma] if feats.get("VerbForm", "Fin") == "Fin" else None
        if upos in ("VERB", "AUX"):
            return self._form(lemma, upos, _verbal(feats))
        if upos in ("ADJ", "ADV"):
            return self._graded(lemma, upos, feats.get("Degree", "Pos"))
        if upos in ("PRON", "DET") and (lemma in _PERSONAL or lemma in _POSSESSIVES):
            return self._personal(lemma, feats)
        if upos == "NOUN" or lemma in ("this", "that"):
            return self._counted(lemma, upos, feats.get("Number"))
        return self._form(lemma, upos, {})

    def is_surely_capitalised(self, word: str) -> bool:
        """Whether the word is hardly ever written without a capital: john and french, but not mark."""
        return any(r.lemma[0].isupper() and SHARED_NAME not in note for r, note in self._entries(word))

    def _counted(self, lemma: str, upos: str, number: str | None) -> str | None:
        """Trousers serves for any number, police is never singular, and stairs is a plural already."""
        if number != "Ptan" and (form := self._form(lemma, upos, {"Number": number or "Sing"})):
            return form
        numbers = {r.feats.get("Number", "") for r in self.readings(lemma) if r.upos == upos}
        fitting = {"Sing": {"Ptan"}, "Ptan": numbers}.get(number or "", {"Ptan", "Plur"})
        return lemma if numbers & fitting else None

    def _graded(self, lemma: str, upos: str, degree: str) -> str | None:
        if degree == "Pos":  # any word may serve: a locked door, a leather bag
            return lemma if self.readings(lemma) else None
        forms = (form for form in self._paradigm(lemma) if form.upos == upos)
        return next((form.text for form in forms if form.feats.get("Degree") == degree), None)

    def _personal(self, lemma: str, feats: Features) -> str | None:
        """The lemma decides the person, number and gender."""
        case = feats.get("Case")
        if lemma in _POSSESSIVES:  # as in the treebank, one that stands alone (mine) has no case
            alone = case is None and "Poss" in feats
            return next((f.text for f in self._paradigm(lemma) if alone and "Case" not in f.feats), lemma)
        possessive, reflexive = _PERSONAL[lemma]
        if feats.get("Reflex") == "Yes":
            return "yourselves" if lemma == "you" and feats.get("Number") == "Plur" else reflexive
        if case == "Gen" or feats.get("Poss") == "Yes":
            return possessive
        return self._form(lemma, "PRON", {"Case": "Nom" if case in (None, "Nom") else "Acc"})

    def _form(self, lemma: str, upos: str, wanted: Features) -> str | None:
        for form in self._paradigm(lemma):
            if form.upos == upos and all(
                name not in form.feats or value.partition(",")[0] in form.feats[name].split(",")
                for name, value in wanted.items()
            ):
                return form.text
        return None


def _verbal(feats: Features) -> Features:
    """Those of the features that an English verb shows, with what they leave unsaid."""
    finite = any(name in feats for name in ("Tense", "Person", "Number", "Mood"))
    kind = feats.get("VerbForm", "Fin" if finite else "Inf")
    if kind == "Part":
        return {
            "VerbForm": kind,
            "Tense": "Past" if feats.get("Voice") == "Pass" else feats.get("Tense", "Past"),
        }
    if kind != "Fin":
        return {"VerbForm": kind}
    mood, tense = feats.get("Mood", "Ind"), feats.get("Tense", "Pres")
    if mood == "Imp" or (mood, tense) == ("Sub", "Pres"):
        return {"VerbForm": "Inf"}
    plural = feats.get("Number") in ("Plur", "Ptan") or mood == "Sub"  # if I were
    agreement = {"Person": feats.get("Person", "3"), "Number": "Plur" if plural else "Sing"}
    return {"VerbForm": kind, "Mood": "Ind", "Tense": tense, **agreement}
