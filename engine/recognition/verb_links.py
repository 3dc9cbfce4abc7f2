"""The verbs' rules as links between two words, each with the terms on which it holds."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.knowledge import Knowledge
from engine.knowledge.frames import Frame, Pattern, Rule, Verb
from engine.recognition.relations import Relation

_OF_RULE = {"same": Relation.SYNONYM, "opposite": Relation.OPPOSITE, "maybe": None, "likely": None}


class Use(NamedTuple):
    """When a verb's rule holds."""

    particle: str = ""  # *give* means quitting only with *up*
    prepositions: frozenset[str] = frozenset()
    words: frozenset[str] = frozenset()  # the last fixed word of each phrase of its result: spend *money*
    turns: bool = False  # its result is said of another participant: whoever is killed dies
    earlier: bool = False  # its result held before, and may not now: whoever sells had the thing


class VerbLink(NamedTuple):
    verb: str
    other: str  # a verb or a predicate
    relation: Relation
    use: Use = Use()


def verb_links(knowledge: Knowledge, copula: str) -> list[VerbLink]:
    found = [
        link
        for verb, frames in knowledge.frames.items()
        for frame in frames
        # Beside fixed words, the verb alone does not carry the meaning.
        if verb.lemma != copula and all(slot.marker != "words" for slot in frame.pattern.slots)
        for link in _of_frame(verb, frame, copula)
    ]
    # Two verbs that plainly go together in one sense are no opposites.
    plain = (link for link in found if link.relation is not Relation.OPPOSITE and link.use == Use())
    together = {frozenset(link[:2]) for link in plain}
    return [link for link in found if link.relation is not Relation.OPPOSITE or {*link[:2]} not in together]


def _of_frame(verb: Verb, frame: Frame, copula: str) -> Iterator[VerbLink]:
    pattern = frame.pattern
    yield from (VerbLink(verb.lemma, each.lemma, Relation.SYNONYM) for each in pattern.verbs)  # its aspects
    prepositions = frozenset(slot.preposition for slot in pattern.slots if not slot.optional) - {""}
    for rule in frame.rules:
        if relation := _relation_of(rule, pattern):
            turns = _subject(pattern) not in ("", _subject(rule.result))
            fixed = (slot for slot in rule.result.slots if not slot.variable and slot.marker != "pred")
            words = frozenset(slot.name.split()[-1].casefold() for slot in fixed if not slot.optional)
            use = Use(verb.particle, prepositions, words, turns, rule.relation == "before")
            for other in _meaning(rule.result, copula):
                yield VerbLink(verb.lemma, other.lemma, relation, use)
                if relation is Relation.OPPOSITE:
                    yield VerbLink(other.lemma, verb.lemma, relation, Use(other.particle))
                if rule.relation == "after" and rule.result.negated:  # what has ceased held before
                    yield VerbLink(verb.lemma, other.lemma, Relation.IMPLIED, use._replace(earlier=True))


def _meaning(result: Pattern, copula: str) -> list[Verb]:
    """Its predicates, or else its verbs."""
    names = (name for slot in result.slots if slot.marker == "pred" for name in slot.name.split("/"))
    return [*map(Verb.parse, names)] or [verb for verb in result.verbs if verb.lemma != copula]


def _relation_of(rule: Rule, frame: Pattern) -> Relation | None:
    relation = _OF_RULE.get(rule.relation, Relation.IMPLIED)
    if relation and rule.result.negated:
        relation = None if relation is Relation.OPPOSITE else Relation.OPPOSITE
    return (
        relation if relation is not Relation.OPPOSITE or _differs_in_verb_alone(frame, rule.result) else None
    )


def _subject(pattern: Pattern) -> str:
    return next((slot.name for slot in pattern.slots if slot.marker == "nom" or slot.subject), "")


def _differs_in_verb_alone(frame: Pattern, result: Pattern) -> bool:
    """*Buy* is no opposite of *get* for ruling out *get for free*, nor of *pay* because another did not pay.

    Nor is *přijít* one of *mít*, when it takes its *o* to mean losing.
    """
    fixed = any(
        not slot.variable for slot in (*frame.slots, *(s for s in result.slots if s.marker != "pred"))
    )
    kept = {(slot.name, slot.preposition) for slot in result.slots}
    bound = any(s.preposition and not s.optional and (s.name, "") in kept for s in frame.slots)
    return not fixed and not bound and _subject(frame) == _subject(result)
