"""Frames and their inference rules: a verb's, a set phrase's or a situation's."""

from collections.abc import Set
from dataclasses import dataclass, field
from typing import NamedTuple

CASES = frozenset({"nom", "gen", "dat", "acc", "loc", "ins"})
DIRECTIONS = frozenset({"where", "to", "from"})
CLAUSAL = frozenset({"that", "inf"})
RELATIONS = frozenset(
    {"same", "near", "converse", "noun", "before", "during", "after", "fact", "likely", "opposite", "maybe"}
)


class Verb(NamedTuple):
    lemma: str
    particle: str  # a reflexive or a phrasal one

    @classmethod
    def parse(cls, text: str) -> "Verb":
        lemma, _, particle = text.partition("_")
        return cls(lemma, particle)

    def __str__(self) -> str:
        return f"{self.lemma}_{self.particle}" if self.particle else self.lemma


ANY_VERB = Verb("*", "")


class Slot(NamedTuple):
    name: str  # a variable, a lemma, or fixed words
    marker: str  # a case, a direction, `that`, `inf`, `pred`, `any`, `owner`, or `words` for fixed words
    preposition: str = ""
    classes: frozenset[str] = frozenset()
    optional: bool = False
    plural: bool = False
    lemmas: frozenset[str] = frozenset()  # the only words that it takes, beside those of its classes
    subject: bool = False  # fixed words that stand as the subject

    @property
    def variable(self) -> bool:
        return len(self.name) == 1 and self.name.isupper() and self.marker != "words"


class Pattern(NamedTuple):
    aspects: tuple[tuple[Verb, ...], ...]  # the perfectives, then the imperfectives; or verbs of no aspect
    slots: tuple[Slot, ...]
    before_verb: int  # how many slots are written before the verb
    negated: bool

    @property
    def verbs(self) -> tuple[Verb, ...]:
        return tuple(dict.fromkeys(verb for aspect in self.aspects for verb in aspect))


class Condition(NamedTuple):
    """Lemmas of which the story must have one, and lemmas of which it must have none."""

    needed: frozenset[str] = frozenset()
    barred: frozenset[str] = frozenset()

    def holds(self, lemmas: Set[str]) -> bool:
        return self.barred.isdisjoint(lemmas) and not (self.needed and self.needed.isdisjoint(lemmas))


ALWAYS = Condition()


class Rule(NamedTuple):
    relation: str
    result: Pattern
    flags: frozenset[str] = frozenset()
    condition: Condition = ALWAYS


@dataclass(frozen=True, slots=True, eq=False)
class Frame:
    pattern: Pattern
    flags: frozenset[str]
    rules: list[Rule] = field(default_factory=list)
    condition: Condition = ALWAYS
