"""A parsed rule. It is kept in one normal form, so two wordings of it are equal.

Negations are pushed into the comparisons, the parts of *and* and *or* are sorted, a number stands on the
right, and a count is compared by `>`, `<`, `=` or `!=` alone.
"""

import operator
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from math import ceil, floor

from engine.recognition.candidates import unaccented
from engine.recognition.teaching.compared import LINKS, Compared, Seen
from engine.recognition.teaching.vocabulary import (
    ADDED,
    AND,
    CANONICAL,
    COUNT,
    NEGATED,
    NOT,
    OR,
    SHARED,
    SIDES,
    Vocabulary,
)

_SIGNS = {">": operator.gt, "<": operator.lt, "=": operator.eq}
_SIGNS |= {">=": operator.ge, "<=": operator.le, "!=": operator.ne}
_MIRRORED = {">": "<", "<": ">", ">=": "<=", "<=": ">=", "=": "=", "!=": "!="}
_OPPOSITE = {">": "<=", "<": ">=", ">=": "<", "<=": ">", "=": "!=", "!=": "="}


class Constant(ValueError):
    """A comparison that no pair can change."""


@dataclass(frozen=True, order=True)
class Quantity:
    """A function with its arguments, or a shipped predicate with none. A given word keeps its quotes."""

    name: str
    arguments: tuple[str, ...] = ()

    def written(self, vocabulary: Vocabulary) -> str:
        inside = ", ".join(map(vocabulary.word, self.arguments))
        return vocabulary.word(self.name) + (f"({inside})" if inside else "")

    def of(self, pair: Compared) -> float:
        if not self.arguments:
            return pair.values[self.name]
        first, what = self.arguments[0], self.arguments[-1]
        if self.name == NEGATED:
            return pair.negated[SIDES.index(first)]
        if what in LINKS:
            return sum(link.kind == what for link in pair.links)
        told, claimed = _words(pair.text, what), _words(pair.hypothesis, what)
        if self.name == COUNT:
            return len((told, claimed)[SIDES.index(first)])
        here, there = (claimed, told) if self.name in (ADDED, SHARED) else (told, claimed)
        if what[0] == '"' or what == "negations":  # these count as such, whatever they are linked to
            own = max(len(here) - len(there), 0)
        else:
            own = sum(word.own for word in here)
        return len(here) - own if self.name == SHARED else own


def _words(side: Iterable[Seen], what: str) -> list[Seen]:
    if what[0] != '"':
        return [word for word in side if what in word.classes]
    given = what[1:-1]
    return [
        word
        for word in side
        if any(given in (each, unaccented(each)) for each in (word.lemma, word.form.casefold()))
    ]


@dataclass(frozen=True)
class Comparing:
    left: Quantity
    sign: str
    right: Quantity | float

    def __str__(self) -> str:
        return self.written(CANONICAL)

    def written(self, vocabulary: Vocabulary) -> str:
        left, right = self.left.written(vocabulary), self.right
        if isinstance(right, Quantity):
            return f"{left} {self.sign} {right.written(vocabulary)}"
        bare = {">": left, "=" if self.left.arguments else "<=": f"{vocabulary.word(NOT)} {left}"}
        if right == 0 and self.sign in bare and (self.left.name == NEGATED or not self.left.arguments):
            return bare[self.sign]
        return f"{left} {self.sign} {right:.10g}"

    def fires(self, pair: Compared) -> bool:
        right = self.right.of(pair) if isinstance(self.right, Quantity) else self.right
        return bool(_SIGNS[self.sign](self.left.of(pair), right))

    def negation(self) -> "Rule":
        return comparing(self.left, _OPPOSITE[self.sign], self.right)

    def alternatives(self) -> Iterator["Rule"]:
        yield from ()


@dataclass(frozen=True)
class Joined:
    joint: str
    parts: tuple["Rule", ...]

    def __str__(self) -> str:
        return self.written(CANONICAL)

    def written(self, vocabulary: Vocabulary) -> str:
        def inner(part: Rule) -> str:
            loose = isinstance(part, Joined) and part.joint == OR
            return f"({part.written(vocabulary)})" if loose else part.written(vocabulary)

        return f" {vocabulary.word(self.joint)} ".join(map(inner, self.parts))

    def fires(self, pair: Compared) -> bool:
        return (all if self.joint == AND else any)(part.fires(pair) for part in self.parts)

    def negation(self) -> "Rule":
        return joined(OR if self.joint == AND else AND, (part.negation() for part in self.parts))

    def alternatives(self) -> Iterator["Rule"]:
        """The parts of every *or* in the rule."""
        for part in self.parts:
            if self.joint == OR:
                yield part
            yield from part.alternatives()


Rule = Comparing | Joined


def joined(joint: str, parts: Iterable[Rule]) -> Rule:
    flat: set[Rule] = set()
    for part in parts:
        flat.update(part.parts if isinstance(part, Joined) and part.joint == joint else [part])
    return flat.pop() if len(flat) == 1 else Joined(joint, tuple(sorted(flat, key=str)))


def comparing(left: Quantity | float, sign: str, right: Quantity | float) -> Comparing:
    if isinstance(right, Quantity) and (not isinstance(left, Quantity) or right < left):
        left, sign, right = right, _MIRRORED[sign], left
    if not isinstance(left, Quantity) or left == right:
        raise Constant
    if isinstance(right, Quantity) or not left.arguments:
        return Comparing(left, sign, right)
    return Comparing(left, *_of_count(sign, right, truth=left.name == NEGATED))


def _of_count(sign: str, number: float, truth: bool) -> tuple[str, float]:
    """A count is a whole number from 0, and a truth is 0 or 1."""
    near = (0, 1) if truth else (0, 1, *(max(0, floor(number) + step) for step in (0, 1, 2)))
    outcomes = [_SIGNS[sign](each, number) for each in near]
    if len(set(outcomes)) == 1:
        raise Constant
    if outcomes[0] != outcomes[1] and (truth or number == 0 or sign not in ("=", "!=")):
        return "=" if outcomes[0] else ">", 0
    strict = {">": floor(number), ">=": ceil(number) - 1, "<": ceil(number), "<=": floor(number) + 1}
    return (sign[0], strict[sign]) if sign in strict else (sign, number)
