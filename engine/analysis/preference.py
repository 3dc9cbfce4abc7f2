"""Which of two nouns a verb would rather have as its subject: a charger "works", and a dog does not."""

from enum import IntEnum

from engine.analysis.valency import match
from engine.grammar import Grammar
from engine.tree import Node


class Fit(IntEnum):
    NONE = 0
    ALLOWED = 1  # a frame takes anything, or takes an animal for a person
    NAMED = 2  # a frame asks for its class


def verb_in_use(root: Node, grammar: Grammar) -> Node:
    """Of "started to leak", the infinitive with all the clause's phrases, since it is what chooses them."""
    verb = next((each for each in root.all("xcomp") if each.has("VerbForm", "Inf")), None)
    if verb is None or str(grammar.verb(root)) not in grammar.words.verbs.infinitive:
        return root
    return verb._replace(children=(*root.without(verb, root.child("expl")).children, *verb.children))


def fit_as_subject(noun: Node, root: Node, grammar: Grammar) -> Fit:
    rest = verb_in_use(root.without(root.child("nsubj")), grammar)
    clause = rest.opening_with(grammar.mark(noun._replace(children=()), "", "nom"))
    found = match(clause, grammar)
    slot = found.slot_of(clause.children[0]) if found else None
    if slot is None:
        return Fit.NONE
    return Fit.NAMED if slot.lemmas or noun.is_a(*slot.classes) else Fit.ALLOWED
