"""Red herrings that change who does what. They bring no new word, so only the story gives them away.

Jane sold Mark a bike.  →  Mark sold Jane a bike.
Jane visited Mark and baked a cake.  →  Mark baked a cake.
"""

from collections.abc import Iterator

from engine.analysis.anaphora import is_anaphor
from engine.analysis.phrases import mention
from engine.analysis.valency import admits
from engine.results import Label, Phenomenon
from engine.transforms.step import Context, Step, Trait, transformation, when
from engine.tree import FIXED, NOUNS, Node

_LONGEST_SWAPPED, _LONGEST_DONE = 7, 9
_MOST_CLAUSES = 12  # in a long story, anybody may have done anything


@transformation(Phenomenon.ROLES)
def swapped_roles(root: Node, context: Context) -> Iterator[Step]:
    grammar, found, subject = context.grammar, context.match(root), root.child("nsubj")
    if not found or not found.whole or not subject or not root.upward or root.child("ccomp", "xcomp"):
        return
    if root.lemma in context.words.verbs.states:
        return
    if found.frame.flags & {"symmetric", "collective"} or not root.stated or root.child("expl"):
        return
    if root.size() > _LONGEST_SWAPPED or not subject.leads or any(map(_is_tied, root.walk())):
        return
    told = found if context.clause.figurative else context.match(context.clause.root)
    if not told or told.frame is not found.frame or sum(each.is_a("animate") for each in root.children) > 2:
        return
    own = found.slot_of(subject)
    for slot, other in found.filled:
        company = slot.marker not in ("acc", "dat") or bool(slot.preposition)  # "talked with" is mutual
        if (
            other is subject
            or company
            or other.referent == subject.referent
            or not _are_peers(subject, other)
        ):
            continue
        if not (own and admits(own, other) and admits(slot, subject)):
            continue
        new = root.swap(other, grammar.mark(subject, *grammar.marking(other)).in_place_of(other))
        new = new.swap(subject, grammar.mark(other, "", "nom").in_place_of(subject))
        if other.leads and subject.upos in NOUNS:  # it would stand where only a pronoun can
            moved = next(each for each in new.children if each.referent == subject.referent)
            rest = new.without(moved).children
            index = sum(each.leads for each in rest)
            new = new._replace(children=(*rest[:index], moved._replace(leads=False), *rest[index:]))
        label = Label.CONTRADICTION if root.has("Aspect", "Perf") else Label.NEUTRAL
        yield Step("swapped-roles", "", new, label, found.doubts, "doer")


def _is_tied(node: Node) -> bool:
    """What would point to the wrong one, or to nobody, once the roles are swapped."""
    reflexive = node.has("Reflex", "Yes") and node.deprel != "expl"
    return (
        "Poss" in node.feats or reflexive or node.deprel == "conj" or node.upos == FIXED or is_anaphor(node)
    )


def _are_peers(one: Node, other: Node) -> bool:
    """Either could do it to the other. A mouse does not catch a cat, nor a patient cure a doctor."""
    return all(
        each.is_a("individual")
        and each.has("Number", "Sing")
        and (each.upos in NOUNS or each.has("Person", "1"))
        for each in (one, other)
    ) and not (one.is_a("profession") and other.personal)


@transformation(Phenomenon.ROLES)
def other_doer(root: Node, context: Context) -> Iterator[Step]:
    """A single act, put down to another of the story's people."""
    grammar, subject = context.grammar, root.child("nsubj")
    if not subject or not (_is_named_person(subject) or subject.referent == "1Sing"):
        return
    if not root.upward or not root.stated or not root.has("Aspect", "Perf") or root.child("ccomp"):
        return
    if root.feats.get("Voice") != context.clause.root.feats.get("Voice"):
        return
    if root.size() > _LONGEST_DONE or any(map(_is_tied, root.without(subject).walk())):
        return
    if sum(each.root.lemma == root.lemma for each in context.story.clauses) > 1:
        return  # "Tom left after Mary left"
    present = {node.referent for node in root.walk()}
    other = next((each for each in _others(subject, context) if each.referent not in present), None)
    if other and len(root.children) > 1:
        new = root.without(subject).opening_with(grammar.mark(mention(other, grammar), "", "nom"))
        # Two people cannot break one vase, but both may go home.
        single = any(each.is_a("thing", "animal") for each in root.all("obj"))
        features = when(with_thing=single, of_narrator=subject.personal)
        yield Step(
            "swapped-roles",
            "doer",
            new,
            Label.CONTRADICTION,
            features,
            "doer",
            Trait.RULED_OUT if single else Trait.NONE,
        )


def _is_named_person(node: Node) -> bool:
    one = node.upos in NOUNS and node.is_a("individual") and node.has("Number", "Sing")
    return one and not node.child("conj", "nmod") and not any(map(is_anaphor, node.walk()))


def _others(person: Node, context: Context) -> Iterator[Node]:
    """People who are surely somebody else: they share a clause, or have another name or place in a family."""
    for clause in context.story.clauses[:_MOST_CLAUSES]:
        if not clause.sound or not clause.root.upward or clause.root.lemma == context.words.copula:
            continue
        people = [each.antecedent or each for each in clause.root.all("nsubj", "obj", "iobj", "obl")]
        together = any(each.referent == person.referent for each in people)
        for each in filter(_is_named_person, people):
            alike = each.upos == person.upos == "PROPN" or (each.is_a("kin") and person.is_a("kin"))
            apart = alike and each.feats.get("Gender") != person.feats.get("Gender")
            if (together or apart or person.personal) and not any(
                node.has("Reflex", "Yes") for node in each.walk()
            ):
                yield each
