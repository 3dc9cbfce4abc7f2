"""Matching a clause against its verb's frames."""

from collections.abc import Sequence, Set
from functools import cached_property, lru_cache
from typing import NamedTuple

from engine.analysis.phrases import Role, is_time, role
from engine.analysis.senses import names_of
from engine.grammar import Grammar
from engine.knowledge.classes import lineage
from engine.knowledge.frames import CASES, DIRECTIONS, Frame, Slot, Verb
from engine.tree import FIXED, NOMINALS, Node

_HUMAN = frozenset({"person", "individual"})
_BROAD = _HUMAN | {"animate", "thing"}
TANGIBLE = ("animate", "place", "artefact", "substance", "plant")


class Match(NamedTuple):
    frame: Frame
    verb: Verb
    filled: tuple[tuple[Slot, Node], ...]
    rest: tuple[tuple[Node, Role], ...]
    root: Node  # the clause, in the reading that matched

    @property
    def whole(self) -> bool:
        """No argument is left over, so the frame is really the one in use."""
        return all(kind is not Role.ARGUMENT for _, kind in self.rest)

    @property
    def bound(self) -> dict[str, Node]:
        return {slot.name: phrase for slot, phrase in self.filled if slot.variable}

    @property
    def idiom(self) -> list[Node]:
        return [
            phrase for slot, phrase in self.filled if not slot.variable and slot.name != self.verb.particle
        ]

    def slot_of(self, phrase: Node) -> Slot | None:
        return next((slot for slot, filler in self.filled if filler is phrase), None)

    @property
    def doubts(self) -> tuple[str, ...]:
        """The signs that the verb has another sense than the frame's."""
        doubts = []
        for phrase, kind in self.rest:
            if kind is Role.LOOSE:
                tangible = phrase.upos == "ADV" or phrase.is_a(*TANGIBLE)
                doubts.append("loose-phrase" if tangible else "loose-abstract-phrase")
            elif kind is Role.ARGUMENT:
                doubts.append("spare-argument")
        for slot, phrase in self.filled:
            if slot.lemmas or not slot.variable:
                doubts.append("named-word")
            elif slot.classes and phrase.is_a("animal") and not phrase.is_a(*slot.classes):
                doubts.append("animal-as-person")
            elif slot.classes and not admits(slot, phrase):
                doubts.append("of-another-class")
            elif slot.classes and phrase.personal and not phrase.classes and not slot.classes & _BROAD:
                doubts.append("pronoun-for-class")  # "took it to Tom" need not be about a train
            elif not slot.classes and phrase.upos in NOMINALS:
                expected = ("animate",) if slot.marker == "nom" else ("animate", "thing", "place")
                doubts += ["abstract-filler"] * (not phrase.is_a(*expected))
        return tuple(doubts)


class Candidate:
    """What slots ask of a phrase, worked out once for all the frames of its verb."""

    def __init__(self, node: Node, root: Node, grammar: Grammar) -> None:
        self.node, self.root, self._grammar = node, root, grammar
        self.marking = grammar.marking(node)

    @cached_property
    def role(self) -> Role:
        # A stretch of time that no slot wants only looks like an object.
        if self.node.deprel == "obj" and self.node.is_a("time"):
            return Role.CIRCUMSTANCE
        return role(self.node, self.root, self._grammar)

    @cached_property
    def direction(self) -> str | None:
        return self._grammar.direction(self.node)

    @cached_property
    def names(self) -> frozenset[str]:
        return names_of(self.node, self._grammar)

    @cached_property
    def wordings(self) -> tuple[str, ...]:
        return _wordings(self.node)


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
            or any(fits(slot, each, grammar, any_class=True) for each in phrases)
            for slot in frame.pattern.slots
        )
        for frame in frames
    )


def may_take(root: Node, marker: str, grammar: Grammar) -> bool:
    """False where the verb has frames, and none has such a slot. An idiom may govern a clause."""
    frames = [
        frame for verb in grammar.verb_readings(root) for frame in grammar.knowledge.frames.get(verb, ())
    ]
    slots = (slot for frame in frames for slot in frame.pattern.slots if not slot.preposition)
    return not frames or any(
        slot.marker == marker or (slot.marker, marker) == ("words", "that") for slot in slots
    )


def _phrases(root: Node, grammar: Grammar) -> list[Candidate]:
    return [Candidate(child, root, grammar) for child in root.children if child.deprel != "expl"]


def match(root: Node, grammar: Grammar, cues: Set[str] = frozenset()) -> Match | None:
    """The frame that accounts for most of an active clause, among those whose obligatory slots it fills.

    `cues` are the story's words, which a frame may set conditions on.
    """
    for verb in grammar.verb_readings(root):
        frames = [each for each in grammar.knowledge.frames.get(verb, ()) if each.condition.holds(cues)]
        if found := match_among(frames, verb, root, grammar):
            return found
    return None


def nearest(root: Node, grammar: Grammar, cues: Set[str]) -> Match | None:
    """For a clause that fits no frame: the only one that it would fit if its things were of another kind."""
    verb = grammar.verb_readings(root)[0]
    frames = (each for each in grammar.knowledge.frames.get(verb, ()) if each.condition.holds(cues))
    guessed = root._replace(children=tuple(map(_of_any_kind, root.children)))
    found = [
        each for frame in frames if (each := match_among([frame], verb, guessed, grammar)) and each.whole
    ]
    if len(found) != 1 or any(slot.lemmas or not slot.variable for slot, _ in found[0].filled):
        return None
    told = {id(new): old for new, old in zip(guessed.children, root.children, strict=True)}
    filled = tuple((slot, told[id(phrase)]) for slot, phrase in found[0].filled)
    rest = tuple((told[id(phrase)], kind) for phrase, kind in found[0].rest)
    return found[0]._replace(filled=filled, rest=rest, root=root)


def _of_any_kind(phrase: Node) -> Node:
    if phrase.upos == "NOUN" and phrase.classes in ((), lineage("animate")):
        return phrase._replace(classes=lineage("individual" if phrase.deprel == "nsubj" else "artefact"))
    if phrase.deprel != "nsubj" and phrase.is_a("artefact", "substance", "plant", "animal"):
        return phrase._replace(classes=(*phrase.classes, *lineage("artefact")))
    return phrase


def match_among(frames: Sequence[Frame], verb: Verb, root: Node, grammar: Grammar) -> Match | None:
    if not frames or root.has("Voice", "Pass"):
        return None
    phrases = _phrases(root, grammar)
    matches = [found for frame in frames if (found := _fill(frame, verb, root, phrases, grammar))]
    return max(matches, key=_weight) if len(matches) > 1 else next(iter(matches), None)


def _weight(found: Match) -> tuple[bool, float]:
    weight = 0.0
    for slot, phrase in found.filled:
        weight += 3 if not slot.variable else 2 if slot.lemmas else 1
        weight += 0.01 * max((len(lineage(name)) for name in slot.classes if phrase.is_a(name)), default=0)
        weight += 0.3 * phrase.is_a(*slot.classes) + 0.2 * bool(slot.preposition) + 0.1 * (not slot.optional)
    return found.whole, weight


def _fill(frame: Frame, verb: Verb, root: Node, phrases: list[Candidate], grammar: Grammar) -> Match | None:
    slots, needed = _in_turn(frame)
    doerless = all(each.node.deprel != "nsubj" for each in phrases)  # a passive, seen as an active
    if needed > len(phrases) + doerless:
        return None
    free = list(phrases)
    filled = []
    for slot in slots:
        chosen = None
        for phrase in free:  # the first that fits, or the first place
            if fits(slot, phrase, grammar) and (
                chosen is None or (phrase.node.is_a("place") and not chosen.node.is_a("place"))
            ):
                chosen = phrase
        if chosen:
            free.remove(chosen)
            filled.append((slot, chosen.node))
        elif not slot.optional and not (doerless and may_go_unsaid(slot)):
            return None
    rest = [phrase for phrase in free if not may_be_impersonal(phrase.node)]
    if any(phrase.node.deprel == "nsubj" for phrase in rest):
        return None
    return Match(frame, verb, tuple(filled), tuple((phrase.node, phrase.role) for phrase in rest), root)


@lru_cache(20_000)
def _in_turn(frame: Frame) -> tuple[list[Slot], int]:
    """The slots in the order in which they choose, and how many are obligatory.

    Fixed words and prepositions choose first, since a place slot would take almost any phrase.
    """
    slots = sorted(frame.pattern.slots, key=lambda slot: (slot.variable, slot.marker in DIRECTIONS))
    return slots, sum(not slot.optional for slot in slots)


def may_go_unsaid(slot: Slot) -> bool:
    """The doer that a passive does not name is taken to be some person."""
    return (
        slot.marker == "nom"
        and slot.variable
        and not slot.lemmas
        and (not slot.classes or bool(slot.classes & {*_HUMAN, "animate"}))
    )


def may_be_impersonal(subject: Node) -> bool:
    if not subject.silent or subject.referent:
        return False
    feats = subject.feats
    return (feats.get("Person"), feats.get("Number"), feats.get("Gender", "Neut")) == ("3", "Sing", "Neut")


def fits(slot: Slot, phrase: Candidate, grammar: Grammar, any_class: bool = False) -> bool:
    node, marker = phrase.node, slot.marker
    if marker in CASES:
        preposition = slot.preposition
        if phrase.marking != (preposition, marker):
            dative = marker == "dat" and not preposition and grammar.words.prepositions.dative
            if not (dative and phrase.marking == (dative, "acc") and node.is_a("animate")):
                return False
        nominal = node.upos in NOMINALS or (node.upos == "ADJ" and node.deprel != "xcomp")
        in_role = (node.deprel == "nsubj") == (marker == "nom" and not preposition)
        idle_time = (any_class or not slot.classes) and slot.variable and is_time(node, grammar)
        marked = nominal and in_role and not idle_time
    elif marker == "any":
        marked = node.upos in NOMINALS and (node.deprel != "nsubj" or node is phrase.root)
        marked &= node is phrase.root or phrase.marking[0] not in grammar.words.prepositions.apart
    elif marker in DIRECTIONS:
        marked = phrase.direction == marker
    elif marker == "words":
        return slot.name in phrase.wordings
    elif marker == "that":
        return node.deprel == "ccomp"
    else:
        if node.deprel != "xcomp" or node.has("VerbForm", "Inf") != (marker == "inf"):
            return False
        relative = phrase.root.negated or phrase.root.child("obl", "advcl")
        if relative and node.has("Degree", "Cmp") and (slot.lemmas or not slot.variable):
            return False  # whoever "is no happier" may be happy, and whoever "is older than me" may be young
        named = not slot.lemmas or not slot.lemmas.isdisjoint(phrase.names)
        return named if slot.variable else node.lemma in slot.name.split("/")
    if not marked or not (slot.variable or node.lemma == slot.name):
        return False
    if slot.lemmas and not any_class:
        return not slot.lemmas.isdisjoint(phrase.names) or node.is_a(*slot.classes)
    return any_class or node.upos == "ADV" or admits(slot, node)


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
    if (noun.is_a("quantity") or noun.upos in ("NUM", "DET")) and (counted := noun.child("nmod")):
        return admits(slot, counted)  # "a pair of boots"
    if noun.personal and not noun.classes:
        return noun.silent or not (noun.has("Gender", "Neut") and slot.classes <= _HUMAN)
    return noun.is_a("animal") and not slot.classes.isdisjoint(_HUMAN)
