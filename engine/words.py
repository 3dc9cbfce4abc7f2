"""Words as the models give them: a parser's tokens and a dictionary's readings, both in UD terms."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, Protocol

Features = Mapping[str, str]
Knows = Callable[[str], object]  # true of a word of the language


class Token(NamedTuple):
    """One syntactic word. The parts of a fused word share its span."""

    id: int  # from 1 in each sentence, as in CoNLL-U
    form: str
    lemma: str
    upos: str
    feats: Features
    head: int
    deprel: str
    start: int  # the span in the parsed text, in characters
    end: int


Sentence = tuple[Token, ...]


class Reading(NamedTuple):
    """One way to understand a word form. A feature that the form leaves open lists its values: `Fem,Neut`."""

    lemma: str
    upos: str
    feats: Features


class Morphology(Protocol):
    def readings(self, form: str) -> tuple[Reading, ...]:
        """All that the dictionary says of a form, in any letter case. Nothing is guessed."""

    def inflect(self, lemma: str, upos: str, feats: Features) -> str | None:
        """The usual standard form, or None where there is no sure one. Only names are guessed."""

    def possessor(self, word: str) -> Reading | None:
        """The noun behind a possessive adjective, given as a form or a lemma. None for any other word."""


class Spelling(Protocol):
    def restore(self, typed: str) -> str:
        """The text with its accents, capitals and final stop. Correct text comes back as it is."""

    def standardise(self, text: str) -> str:
        """The text with each colloquial form replaced by the standard one, word for word."""


class Fluency(Protocol):
    def score(self, sentence: str) -> float:
        """A mean log10 probability a word, so that short sentences do not always win."""
