"""One phrase as a slot: a variable with its classes, or a fixed word."""

from collections.abc import Iterable

from engine.analysis.phrases import adjective_lemma
from engine.grammar import Grammar
from engine.knowledge.classes import lineage
from engine.knowledge.frames import DIRECTIONS, Frame, Slot
from engine.teaching.phrasing import Phrasing
from engine.teaching.refusals import Refusal, TeachingError
from engine.tree import FIXED, NOMINALS, NOUNS, Node

VARIABLE = "X"  # until the frame's order gives each its letter
INANIMATE = frozenset({"thing", "place", "event", "abstract"})


def direction(phrase: Node, grammar: Grammar, phrasing: Phrasing) -> str | None:
    """Whether the phrase says where, where to or where from, and not just has such a preposition."""
    for words in (phrasing.somewhere, phrasing.there):
        if options := [name for name, word in words.items() if word == phrase.lemma]:
            return options[0]
    return grammar.direction(phrase) if phrase.is_a("place") else None


def variable(phrase: Node, grammar: Grammar, phrasing: Phrasing) -> Slot:
    if phrase.has("VerbForm", "Inf"):
        return Slot(VARIABLE, "inf")
    if marker := direction(phrase, grammar, phrasing):
        return Slot(VARIABLE, marker)
    preposition, case = grammar.marking(phrase)
    predicate = phrase.deprel == "xcomp" and not preposition and case in ("nom", "acc")
    return Slot(VARIABLE, "pred" if predicate else case, preposition)


def modifiers(phrase: Node) -> list[Node]:
    return [
        each
        for each in phrase.children
        if each.deprel not in ("case", "expl") and not each.has("PronType", "Art")
    ]


def fixed(phrase: Node, grammar: Grammar, phrasing: Phrasing, in_frame: bool) -> Slot:
    """By its lemma where that says the same, so that it agrees and matches any form; else word for word."""
    if any(_points_elsewhere(each, phrasing) for each in phrase.walk()):
        raise TeachingError(Refusal.INEXPRESSIBLE)
    slot = variable(phrase, grammar, phrasing)._replace(name=phrase.lemma)
    simple = not modifiers(phrase)
    # Where infinitives have a marker, a rule's own gets one, but one after "can" must not.
    after_modal = not grammar.words.silent_subjects and not phrase.feats.get("Marker")
    if simple and phrase.upos == "ADJ" and slot.marker == "pred" and not phrase.child("det"):
        return slot._replace(name=phrase.lemma if in_frame else adjective_lemma(phrase, grammar))
    if simple and slot.marker == "inf" and not phrase.negated and not after_modal:
        return slot._replace(name=str(grammar.verb(phrase)))
    if simple and phrase.upos in NOMINALS and phrase.upos != "NUM":
        if slot.marker in DIRECTIONS:
            preposition, case = grammar.marking(phrase)
            slot = Slot(phrase.lemma, case, preposition)
        definite = phrase.has("Definite", "Def") and not in_frame and phrase.deprel != "nsubj"
        if not (definite or _would_change(phrase, grammar, phrasing)):
            if phrase.deprel == "xcomp" and phrase.is_a("individual"):
                return slot._replace(name=_either_sex(phrase.lemma, grammar, phrasing))
            plural = phrase.upos in NOUNS and phrase.has("Number", "Plur")
            singular = phrase.with_feats(Number="Sing")
            return slot._replace(
                plural=plural and grammar.realiser.spell(singular) != grammar.realiser.spell(phrase)
            )
    words = phrase.lemma if phrase.upos == FIXED else grammar.realiser.spell(phrase)
    if not words or phrase.deprel in ("nsubj", "ccomp"):
        raise TeachingError(Refusal.INEXPRESSIBLE)
    return Slot(words, "words")


def _would_change(noun: Node, grammar: Grammar, phrasing: Phrasing) -> bool:
    """Written by its lemma, "birth" would gain an article, and "a criminal" would turn into an adjective."""
    if not phrasing.articles or noun.upos != "NOUN" or noun.deprel == "nsubj":
        return False
    if noun.deprel == "xcomp" and any(each.upos == "ADJ" for each in grammar.morphology.readings(noun.lemma)):
        return True
    mass = noun.sense is not None and "mass" in noun.sense.flags
    return noun.has("Number", "Sing") and "Definite" not in noun.feats and not mass


def _points_elsewhere(word: Node, phrasing: Phrasing) -> bool:
    """A name, "him", "his" or "it" would mean something else in each story."""
    is_it = word.token is not None and word.token.form in phrasing.it_forms
    return word.deprel != "expl" and (word.upos == "PROPN" or word.personal or "Poss" in word.feats or is_it)


def _either_sex(lemma: str, grammar: Grammar, phrasing: Phrasing) -> str:
    for masculine, feminine in phrasing.feminine:
        for ending, other in ((masculine, feminine), (feminine, masculine)):
            partner = lemma.removesuffix(ending) + other
            senses = grammar.knowledge.nouns.get(partner, ()) if lemma.endswith(ending) else ()
            if any("individual" in lineage(each.semantic_class) for each in senses):
                return f"{lemma}/{partner}" if ending == masculine else f"{partner}/{lemma}"
    return lemma


def overlap(ours: Iterable[str], theirs: Iterable[str]) -> frozenset[str]:
    """Those of their classes that lie above or under one of ours."""
    return frozenset(name for name in theirs for own in ours if own in lineage(name) or name in lineage(own))


def counterpart(slot: Slot, among: Iterable[Slot]) -> Slot | None:
    """The slot that marks its phrase in the same way."""
    return next(
        (
            each
            for each in among
            if (each.preposition, each.marker) == (slot.preposition, slot.marker)
            and (each.marker != "words" or each.name == slot.name)
        ),
        None,
    )


def closest(frames: Iterable[Frame], slots: list[Slot]) -> Frame | None:
    """The pack's frame for the same sense of the verb. It knows what else may fill the slots."""

    def fits(theirs: Slot) -> bool:
        ours = counterpart(theirs, slots)
        if ours is None or not theirs.variable:
            return ours is not None and ours.name == theirs.name
        return not (ours.classes and theirs.classes) or bool(overlap(ours.classes, theirs.classes))

    possible = [
        frame
        for frame in frames
        if all(fits(each) or (each.optional and not counterpart(each, slots)) for each in frame.pattern.slots)
    ]
    return max(
        possible,
        key=lambda frame: sum(2 + bool(each.classes) for each in frame.pattern.slots if fits(each)),
        default=None,
    )
