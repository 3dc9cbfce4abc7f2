"""One member of a list joined by "and".

    Olga and Philip visited Prague.  →  Olga visited Prague.

Not after "or", and not where the members act together: "Olga and Philip married".
"""

from collections.abc import Iterator

from engine.results import Phenomenon
from engine.transforms.editing import reseated
from engine.transforms.step import Context, Step, Trait, transformation
from engine.tree import NOUNS, Node

_MOST_MEMBERS = 4


@transformation(Phenomenon.SYNTAX, Trait.MINOR | Trait.RESHAPES)
def split(root: Node, context: Context) -> Iterator[Step]:
    grammar, words = context.grammar, context.words
    if not root.upward or any(node.lemma in words.scope.together for node in root.walk()):
        return
    for phrase in root.children:
        members = phrase.all("conj")
        joints = [cc for member in members for cc in member.all("cc")]
        additive = bool(joints) and all(cc.lemma in words.conjunctions.additive for cc in joints)
        marking = grammar.marking(phrase)
        if not additive or not phrase.upward or marking[0] in words.prepositions.between:
            continue
        if phrase.deprel == "xcomp" and phrase.upos in NOUNS and _is_list_of(root):
            continue
        if phrase.upos == "VERB":
            yield from _one_act(root, phrase)
        if phrase.upos not in (*NOUNS, "ADJ") or not _distributes(phrase, root, context):
            continue
        for member in [phrase.without(*members), *members][:_MOST_MEMBERS]:
            alone = member.without(*member.all("cc"))
            if "Definite" in phrase.feats and alone.upos == "NOUN" and "Definite" not in alone.feats:
                alone = alone.with_feats(Definite=phrase.feats["Definite"])  # one article served them all
            if phrase.child("case") and not alone.child("case"):
                alone = grammar.mark(alone, *marking)
            elif "Case" in phrase.feats and not alone.child("case"):
                alone = alone.with_feats(Case=phrase.feats["Case"])
            new = root.swap(phrase, alone.in_place_of(phrase))
            if (member.upos in NOUNS) == (phrase.upos in NOUNS) and (mended := reseated(new, grammar)):
                yield Step("split", phrase.deprel, mended)


def _is_list_of(root: Node) -> bool:
    """ "The ingredients are wheat and bran" does not give "the ingredients are wheat"."""
    return any(each.has("Number", "Plur") and not each.personal for each in root.all("nsubj"))


@transformation(Phenomenon.NEGATION, Trait.OPENS | Trait.RESHAPES)
def neither(root: Node, context: Context) -> Iterator[Step]:
    """By "neither Tim nor Sue passed", Sue did not pass."""
    joints = context.words.conjunctions.neither
    for phrase in root.all("nsubj", "obj"):
        members = phrase.all("conj")
        if len(members) != 1 or not any(each.lemma in joints for each in members[0].all("cc")):
            continue
        for member in (phrase.without(*members), *members):
            alone = member.without(*(each for each in member.children if each.lemma in joints))
            new = root.swap(phrase, alone.in_place_of(phrase)).with_feats(Polarity="Neg")
            if alone.upos in NOUNS and (mended := reseated(new, context.grammar)):
                yield Step("split", "neither", mended, fact=alone.lemma)


def _one_act(root: Node, infinitive: Node) -> Iterator[Step]:
    """ "Has to pick up the kids and buy milk". A verb with no phrase of its own may share the other's."""
    members = infinitive.all("conj")
    first = infinitive.without(*members)
    if any(each.deprel != "expl" for each in first.children) and not any(each.finite for each in members):
        yield Step("split", infinitive.deprel, root.swap(infinitive, first))


def _distributes(phrase: Node, root: Node, context: Context) -> bool:
    found = context.match(root)
    if found and found.frame.flags & {"collective", "symmetric"}:
        return False
    if phrase.child("mark"):
        return False
    if phrase.deprel != "nsubj":
        return True
    together = (each for phrase in root.all("xcomp") for each in phrase.walk() if each.upos in NOUNS)
    if (found and found.idiom) or any(each.is_a("individual") for each in together):  # "to be man and wife"
        return False
    if root.lemma == context.words.copula:
        return all(each.upos == "ADJ" and not each.child("nmod") for each in root.all("xcomp"))
    # A reflexive may mean "each other", and a count may be their total.
    shared = any(node.deprel == "nummod" or "Poss" in node.feats for node in root.without(phrase).walk())
    slots = found.frame.pattern.slots if found else ()
    mutual = any(
        slot.preposition and slot.optional and slot.marker == "ins" for slot in slots
    ) and root.child("expl")
    return not shared and not mutual and (found is not None or not root.child("expl"))
