"""Verb frames and their inference rules, and the notation that they are written in."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from engine.knowledge.classes import checked
from engine.knowledge.source import listed, shared

CASES = frozenset({"nom", "gen", "dat", "acc", "loc", "ins"})
DIRECTIONS = frozenset({"where", "to", "from"})
CLAUSAL = frozenset({"that", "inf"})
RELATIONS = frozenset({"same", "near", "converse", "noun", "before", "after", "likely", "opposite", "maybe"})
_FLAGS = frozenset({"passive", "symmetric", "collective", "opaque"})

_PIECE = re.compile(r'"[^"]+"|\[[^\]]*\]|(?:[^\s<]|<[^>]*>)+|\S')
_SLOT = re.compile(
    r"(?P<open>\()?(?:(?P<preposition>\w+)\+)?(?P<name>[\w/-]+):(?P<marker>[a-z]+)(?P<plural>\.pl)?"
    r"(?:<(?P<classes>[^>]*)>)?(?(open)\))"
)
_VERB = re.compile(r"\w+(?:\|\w+)*(?:/\w+(?:\|\w+)*)?")


class Verb(NamedTuple):
    lemma: str
    particle: str  # a reflexive or a phrasal one

    @classmethod
    def parse(cls, text: str) -> "Verb":
        lemma, _, particle = text.partition("_")
        return cls(lemma, particle)

    def __str__(self) -> str:
        return f"{self.lemma}_{self.particle}" if self.particle else self.lemma


class Slot(NamedTuple):
    name: str  # a variable, a lemma, or fixed words
    marker: str  # a case, a direction, `that`, `inf`, `pred`, or `words` for fixed words
    preposition: str = ""
    classes: frozenset[str] = frozenset()
    optional: bool = False
    plural: bool = False

    @property
    def variable(self) -> bool:
        return len(self.name) == 1 and self.name.isupper()


class Pattern(NamedTuple):
    aspects: tuple[
        tuple[Verb, ...], ...
    ]  # the perfective's spellings, then the imperfective's; or one verb's
    slots: tuple[Slot, ...]
    before_verb: int  # how many slots are written before the verb
    negated: bool

    @property
    def verbs(self) -> tuple[Verb, ...]:
        return tuple(dict.fromkeys(verb for aspect in self.aspects for verb in aspect))


class Rule(NamedTuple):
    relation: str
    result: Pattern


@dataclass(frozen=True, slots=True, eq=False)
class Frame:
    pattern: Pattern
    flags: frozenset[str]
    rules: list[Rule] = field(default_factory=list)


def parse_frames(lines: list[Frame], line: str) -> None:
    """Add a line to the frames read so far: a new frame, or a rule of the last one."""
    relation, colon, result = line.strip().partition(": ")
    if not colon and not line[0].isspace():
        lines.append(Frame(*parse_pattern(line)))
        return
    if relation not in RELATIONS:
        raise ValueError(f"a rule begins with one of {', '.join(sorted(RELATIONS))} and a colon")
    if not lines:
        raise ValueError("a rule stands before any frame")
    pattern, flags = parse_pattern(result)
    if flags:
        raise ValueError("flags belong to the frame, not to its rule")
    _check_slots(lines[-1].pattern, pattern)
    lines[-1].rules.append(Rule(relation, pattern))


def parse_pattern(text: str) -> tuple[Pattern, frozenset[str]]:
    slots: list[Slot] = []
    verbs: list[tuple[str, int]] = []
    flags: set[str] = set()
    pieces = _PIECE.findall(text)
    for piece in pieces:
        if piece.startswith("[") and piece.endswith("]"):
            flags.update(piece[1:-1].replace(",", " ").split())
        elif not _VERB.fullmatch(piece):
            slots.append(_parse_slot(piece))
        elif piece != "not":
            verbs.append((piece, len(slots)))
    if len(verbs) != 1:
        found = ", ".join(verb for verb, _ in verbs) or "none"
        raise ValueError(f"expected one verb, found {found}; fixed words go in quotes")
    if unknown := flags - _FLAGS:
        raise ValueError(f"unknown flag {min(unknown)!r}")
    variables = [slot.name for slot in slots if slot.variable]
    if len(variables) != len(set(variables)):
        raise ValueError("a slot's letter is used twice")
    verb, position = verbs[0]
    return Pattern(_parse_aspects(verb), tuple(slots), position, "not" in pieces), shared(*flags)


@lru_cache(20_000)
def _parse_aspects(piece: str) -> tuple[tuple[Verb, ...], ...]:
    return tuple(tuple(map(Verb.parse, aspect.split("|"))) for aspect in piece.split("/"))


@lru_cache(20_000)
def _parse_slot(piece: str) -> Slot:
    if len(piece) > 2 and piece[0] == piece[-1] == '"':
        return Slot(piece[1:-1], "words")
    match = _SLOT.fullmatch(piece)
    if not match or match["marker"] not in CASES | DIRECTIONS | CLAUSAL | {"pred"}:
        raise ValueError(f"cannot read {piece!r} as a slot")
    classes = checked(listed(match["classes"] or ""))
    preposition, optional, plural = match["preposition"] or "", bool(match["open"]), bool(match["plural"])
    return Slot(match["name"], match["marker"], preposition, classes, optional, plural)


def _check_slots(frame: Pattern, result: Pattern) -> None:
    markers = {slot.name: slot.marker for slot in frame.slots}
    for slot in result.slots:
        if not slot.variable:
            continue
        if slot.name not in markers:
            raise ValueError(f"the frame has no slot {slot.name}")
        if slot.marker != markers[slot.name] and CLAUSAL & {slot.marker, markers[slot.name]}:
            raise ValueError(f"slot {slot.name} cannot turn from {markers[slot.name]} into {slot.marker}")
