"""Matching a clause against its verb's frames."""

from typing import NamedTuple

from engine.analysis.phrases import Role, is_time, role
from engine.grammar import Grammar
from engine.knowledge.classes import lineage
from engine.knowledge.frames import DIRECTIONS, Frame, Slot, Verb
from engine.tree import FIXED, NOMINALS, Node

_LOOSE_PHRASE = 0.85
_LOOSE_IDIOM = 0.55
_FIGURATIVE = 0.6
_ANIMAL_AS_PERSON = 0.8
_HUMAN = frozenset({"person", "individual"})


class Match(NamedTuple):
    frame: Frame
    verb: Verb
    filled: tuple[tuple[Slot, Node], ...]
    rest: tuple[tuple[Node, Role], ...]

    @property
    def whole(self) -> bool:
        """No argument is left over, so the frame is really the one in use."""
        return all(kind is not Role.ARGUMENT for _, kind in self.rest)

    @property
    def bound(self) -> dict[str, Node]:
        return {slot.name: phrase for slot, phrase in self.filled if slot.variable}

    @property
    def idiom(self) -> list[Node]:
        return [phrase for slot, phrase in self.filled if not slot.variable]

    def slot_of(self, phrase: Node) -> Slot | None:
        return next((slot for slot, filler in self.filled if filler is phrase), None)

    @property
    def certainty(self) -> float:
        """How sure it is that the verb has the frame's sense."""
        certainty = 1.0
        for phrase, kind in self.rest:
            if kind is Role.LOOSE:
                tangible = phrase.upos == "ADV" or phrase.is_a(
                    "animate", "place", "artefact", "substance", "plant"
                )
                certainty *= _LOOSE_PHRASE if tangible else _LOOSE_IDIOM
        for slot, phrase in self.filled:
            if slot.classes and phrase.is_a("animal") and not phrase.is_a(*slot.classes):
                certainty *= _ANIMAL_AS_PERSON
            elif slot.variable and not slot.classes and phrase.upos in NOMINALS:
                expected = ("animate",) if slot.marker == "nom" else ("animate", "thing", "place")
                certainty *= 1.0 if phrase.is_a(*expected) else _FIGURATIVE
        return certainty


class _Phrase(NamedTuple):
    node: Node
    role: Role
    marking: tuple[str, str]
    direction: str | None


def has_its_arguments(root: Node, grammar: Grammar) -> bool:
    """Whether some frame finds a phrase for each obligatory slot, of whatever class. True with no frames."""
    phrases = _phrases(root, grammar)
    frames = [
        frame for verb in grammar.verb_readings(root) for frame in grammar.knowledge.frames.get(verb, ())
    ]
    return not frames or any(
        all(
            slot.optional
            or slot.marker == "nom"
            or any(_fits(slot._replace(classes=frozenset()), each, grammar) for each in phrases)
            for slot in frame.pattern.slots
        )
        for frame in frames
    )


def _phrases(root: Node, grammar: Grammar) -> list[_Phrase]:
    return [
        _Phrase(child, role(child, root, grammar), grammar.marking(child), grammar.direction(child))
        for child in root.children
        if child.deprel != "expl"
    ]


def match(root: Node, grammar: Grammar) -> Match | None:
    """The frame that accounts for most of an active clause, among those whose obligatory slots it fills."""
    if root.has("Voice", "Pass"):
        return None
    phrases = _phrases(root, grammar)
    for verb in grammar.verb_readings(root):
        frames = grammar.knowledge.frames.get(verb, ())
        if matches := [found for frame in frames if (found := _fill(frame, verb, phrases, grammar))]:
            return max(matches, key=_weight)
    return None


def match_alone(frame: Frame, verb: Verb, root: Node, grammar: Grammar) -> Match | None:
    """How one frame fits an active clause, whatever others would."""
    return None if root.has("Voice", "Pass") else _fill(frame, verb, _phrases(root, grammar), grammar)


def _weight(found: Match) -> tuple[bool, float]:
    weight = 0.0
    for slot, phrase in found.filled:
        weight += 1 if slot.variable else 3
        weight += 0.01 * max((len(lineage(name)) for name in slot.classes if phrase.is_a(name)), default=0)
        weight += 0.3 * phrase.is_a(*slot.classes) + 0.2 * bool(slot.preposition) + 0.1 * (not slot.optional)
    return found.whole, weight


def _fill(frame: Frame, verb: Verb, phrases: list[_Phrase], grammar: Grammar) -> Match | None:
    free = list(phrases)
    filled = []
    # Fixed words and prepositions choose first, since a place slot would take almost any phrase.
    for slot in sorted(frame.pattern.slots, key=lambda slot: (slot.variable, slot.marker in DIRECTIONS)):
        fitting = [index for index, phrase in enumerate(free) if _fits(slot, phrase, grammar)]
        index = max(fitting, key=lambda index: free[index].node.is_a("place"), default=None)
        if index is not None:
            filled.append((slot, free.pop(index).node))
        elif not slot.optional:
            return None
    rest = tuple(
        # A stretch of time that no slot wants only looks like an object.
        (node, Role.CIRCUMSTANCE if node.deprel == "obj" and node.is_a("time") else kind)
        for node, kind, _, _ in free
        if not may_be_impersonal(node)
    )
    if any(node.deprel == "nsubj" for node, _ in rest):
        return None
    return Match(frame, verb, tuple(filled), rest)


def may_be_impersonal(subject: Node) -> bool:
    feats = subject.feats
    third = feats.get("Person") == "3" and feats.get("Number") == "Sing"
    return subject.silent and not subject.referent and third and feats.get("Gender", "Neut") == "Neut"


def _fits(slot: Slot, phrase: _Phrase, grammar: Grammar) -> bool:
    node = phrase.node
    if slot.marker == "words":
        return slot.name in _wordings(node)
    if slot.marker == "that":
        return node.deprel == "ccomp"
    if slot.marker in ("inf", "pred"):
        is_infinitive = node.has("VerbForm", "Inf")
        named = slot.variable or node.lemma in slot.name.split("/")
        return node.deprel == "xcomp" and is_infinitive == (slot.marker == "inf") and named
    if slot.marker in DIRECTIONS:
        fits = phrase.direction == slot.marker
    else:
        nominal = node.upos in NOMINALS or (node.upos == "ADJ" and node.deprel != "xcomp")
        in_role = (node.deprel == "nsubj") == (slot.marker == "nom" and not slot.preposition)
        idle_time = is_time(node, grammar) and not slot.classes and slot.variable
        wanted = [(slot.preposition, slot.marker)]
        if wanted == [("", "dat")] and grammar.words.prepositions.dative and node.is_a("animate"):
            wanted.append((grammar.words.prepositions.dative, "acc"))
        fits = nominal and in_role and not idle_time and phrase.marking in wanted
    if not fits or not (slot.variable or node.lemma == slot.name):
        return False
    return node.upos == "ADV" or admits(slot, node)


def _wordings(phrase: Node) -> tuple[str, ...]:
    """The phrase as fixed words would give it: its head alone or with its modifiers, and its preposition."""
    if phrase.upos == FIXED:
        return (phrase.lemma,)
    if not phrase.original or not phrase.token:
        return ()
    words = sorted((node for node in phrase.walk() if node.token), key=lambda node: node.start)
    whole = " ".join(node.token.form for node in words if node.token)
    if phrase.child("compound"):
        return (whole,)
    if preposition := phrase.child("case"):
        written = preposition.token.form if preposition.token else preposition.lemma
        return whole, f"{written} {phrase.token.form}", f"{preposition.lemma} {phrase.token.form}"
    return whole, phrase.token.form


def admits(slot: Slot, noun: Node) -> bool:
    """In stories animals do what people do. A pronoun that is not resolved may be anything, but "it" is no
    person.
    """
    if not slot.classes or noun.is_a(*slot.classes):
        return True
    if noun.personal and not noun.classes:
        return noun.silent or not (noun.has("Gender", "Neut") and slot.classes <= _HUMAN)
    return noun.is_a("animal") and not slot.classes.isdisjoint(_HUMAN)
