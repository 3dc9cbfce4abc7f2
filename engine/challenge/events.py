"""Two events that the story relates, each fit to stand in the other's place."""

from collections.abc import Iterator

from engine.analysis.events import Relation
from engine.challenge.scene import Scene
from engine.transforms.joining import pair_of
from engine.tree import Node


def told_pairs(kind: str, scene: Scene) -> Iterator[tuple[Relation, Node, Node]]:
    for relation in scene.story.relations:
        if relation.kind != kind or relation.second is not scene.clause:
            continue
        clauses = relation.first, relation.second
        # With a third clause that is not just one of a list, the parse may have joined the wrong two.
        listed = kind == "order" and all(
            each.link in ("root", "conj") for each in scene.sentence if each.finite
        )
        alone = listed or all(each in clauses or not each.finite for each in scene.sentence)
        if (
            alone
            and relation.cue not in ("so-that", "and-other")
            and all(scene.is_whole(each) and not scene.is_ambiguous(each) for each in clauses)
        ):
            pair = pair_of(relation, scene)
            # A pronoun is filled in only where nothing else could be meant.
            things = (
                node for each in clauses for node in each.root.walk() if node.antecedent and not node.silent
            )
            sure = all(each.is_a("individual") or each.deprel == "obj" for each in things)
            if pair and sure and all(_is_plain(each, scene) for each in pair[:2]):
                yield relation, pair[0], pair[1]


def is_advice_against(root: Node) -> bool:
    """In "you do not judge a man because he is poor", the negation is of the reason."""
    return root.negated and any(each.has("Person", "2") for each in root.all("nsubj"))


def _is_plain(root: Node, scene: Scene) -> bool:
    opening = [
        each for each in root.children if each.leads and each.deprel in ("obl", "obj") and not each.personal
    ]
    tied = scene.words.time.then | scene.words.scope.so_much
    subject = root.child("nsubj")
    described = (
        subject and subject.upos == "NOUN" and not subject.child("det") and subject.has("Number", "Plur")
    )
    if described and root.has("Tense", "Pres"):
        return False  # it speaks of them all, and would come back as "the poodles"
    return not opening and not scene.leans(root) and not any(node.lemma in tied for node in root.walk())
