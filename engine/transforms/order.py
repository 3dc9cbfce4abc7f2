"""The same phrases in another order.

    Sam got lost in the evening.  →  In the evening Sam got lost.

Objects stay where they are: one at the front changes what is stressed, and is often taken for the subject.
"""

from collections.abc import Iterator

from engine.analysis.phrases import Role, is_time, role
from engine.results import Phenomenon
from engine.transforms.step import Context, Step, Trait, transformation
from engine.tree import FIXED, Node

_LONGEST_MOVED = 4


@transformation(Phenomenon.SYNTAX, Trait.MINOR | Trait.ENDS)
def order(root: Node, context: Context) -> Iterator[Step]:
    grammar = context.grammar
    roles = [role(phrase, root, grammar) for phrase in root.children]
    subject = root.child("nsubj")
    if (
        Role.OPERATOR in roles
        or any(each.upos == FIXED for each in root.children)
        or not subject
        or not root.upward
    ):
        return
    if subject.upos == "DET":
        return
    if not subject.leads and not subject.silent:
        if not subject.is_a("animate") and any(each.is_a("animate") for each in root.children):
            return  # a person stays ahead of a thing: "Tom had a pain", whatever the subject is
        rest = root.without(subject).children
        if root.lemma == context.words.copula and not any(map(grammar.direction, rest)):
            return
        moved = [
            *(each for each in rest if not each.leads),
            *(each._replace(leads=False) for each in rest if each.leads),
        ]
        yield Step("order", "subject-first", root._replace(children=tuple(moved)).opening_with(subject))
        return
    opening = [each for each in root.children if each.leads and each.lemma and each.deprel != "expl"]
    for phrase, kind in zip(root.children, roles, strict=True):
        setting = is_time(phrase, grammar) or grammar.direction(phrase) == "where"
        if kind is not Role.CIRCUMSTANCE or not setting or phrase.size() > _LONGEST_MOVED:
            continue
        rest = root.without(phrase).children
        unmarked = phrase.upos != "ADV" and not phrase.child("case")
        if (
            unmarked
            or phrase.lemma in context.words.scope.deictic
            or any(each.upos == "ADV" and each is not phrase for each in opening)
        ):
            continue
        if phrase.upos == "ADV" and (phrase.leads or root.lemma == context.words.copula):
            continue  # at the end it would be stressed: "I am looking for work NOW"
        if root.lemma == context.words.copula and not root.child("xcomp"):
            continue  # the place is the predicate
        if sum(is_time(each, grammar) for each in root.children) > 1:
            continue
        if opening and opening[0] is phrase:
            yield Step("order", "adverbial-last", root.without(phrase).closing_with(phrase))
        elif any(not each.leads and each.deprel != "expl" for each in rest):
            yield Step("order", "adverbial-first", root.without(phrase).opening_with(phrase))


@transformation(Phenomenon.SYNTAX, Trait.MINOR | Trait.ENDS)
def dative(root: Node, context: Context) -> Iterator[Step]:
    """ "Sold Mark a bike" is "sold a bike to Mark", in a language that has both."""
    grammar, found, preposition = context.grammar, context.match(root), context.words.prepositions.dative
    for slot, phrase in found.filled if found and preposition and root.child("obj") else ():
        if (slot.preposition, slot.marker) != ("", "dat"):
            continue
        if phrase.child("case"):
            yield Step("order", "dative", root.swap(phrase, grammar.mark(phrase, "", "dat")))
        elif root.lemma not in context.words.verbs.benefactive:
            moved = root.without(phrase).closing_with(grammar.mark(phrase, preposition, "acc"))
            yield Step("order", "dative", moved)
