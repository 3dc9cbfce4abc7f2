"""A MorphoDiTa dictionary with UD tags."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from ufal import morphodita

from engine.parser import features
from engine.words import Features, Reading

CACHED_WORDS = 10_000

# A tag is `~UPOS~note~features`. A note opens with the form's rank among its variants, 0 for the usual one.
UNDERSTOOD = "x"  # the note of a form that is never generated


class Form(NamedTuple):
    note: str
    text: str
    upos: str
    feats: Features


class Dictionary:
    """The look-ups of a morphology. Its subclass chooses among the forms."""

    def __init__(self, path: Path) -> None:
        self._morpho = morphodita.Morpho.load(str(path))
        if self._morpho is None:
            raise ValueError(f"{path} is not a MorphoDiTa dictionary")
        self._entries = lru_cache(CACHED_WORDS)(self._analyse)
        self._readings = lru_cache(CACHED_WORDS)(self._without_notes)
        self._paradigm = lru_cache(CACHED_WORDS)(self._generate)

    def readings(self, form: str) -> tuple[Reading, ...]:
        """Those in the form's own letter case come first."""
        return self._readings(form)

    def _without_notes(self, form: str) -> tuple[Reading, ...]:
        return tuple(reading for reading, _ in self._entries(form))

    def possessor(self, word: str) -> Reading | None:
        """UD tags do not lead from an adjective to the noun that it was made of."""
        return None

    def _analyse(self, form: str) -> tuple[tuple[Reading, str], ...]:
        """Each reading with its note. In capitals, a word finds its other two spellings."""
        entries: dict[tuple[str, str], None] = {}
        readable = form.isprintable() and " " not in form
        for spelling in (form, form.upper()) if readable else ():
            found = morphodita.TaggedLemmas()
            if self._morpho.analyze(spelling.replace("’", "'"), self._morpho.NO_GUESSER, found) >= 0:
                entries |= dict.fromkeys((entry.lemma, entry.tag) for entry in found)
        parts = [(lemma, *tag.split("~")[1:]) for lemma, tag in entries if tag.count("~") == 3]
        parts.sort(key=lambda part: (part[0][0].isupper() != form[0].isupper(), part[2]))
        return tuple(
            (Reading(lemma, upos, features(feats)), note)
            for lemma, upos, note, feats in parts
            if upos and note
        )

    def _generate(self, lemma: str) -> tuple[Form, ...]:
        """The usual variants first."""
        words = morphodita.TaggedLemmasForms()
        if lemma.isprintable():
            self._morpho.generate(lemma, "", self._morpho.NO_GUESSER, words)
        forms = []
        for entry in (entry for word in words for entry in word.forms if entry.tag.count("~") == 3):
            _, upos, note, feats = entry.tag.split("~")
            if note != UNDERSTOOD:
                forms.append(Form(note, entry.form, upos, features(feats)))
        return tuple(sorted(forms, key=lambda form: form.note))
