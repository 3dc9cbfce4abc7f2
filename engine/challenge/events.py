"""Two events that the story relates, each fit to stand in the other's place."""

from collections.abc import Iterator

from engine.analysis.anaphora import HERO
from engine.analysis.clauses import Clause
from engine.analysis.events import Relation
from engine.challenge.scene import Scene
from engine.transforms.joining import pair_of
from engine.tree import Node

_LISTED = ("root", "conj", "parataxis")


def told_pairs(kind: str, scene: Scene) -> Iterator[tuple[Relation, Node, Node]]:
    for relation in scene.story.relations:
        if relation.kind != kind or relation.second is not scene.clause:
            continue
        clauses = relation.first, relation.second
        # With a third clause that is not just one of a list of acts, the parse may have joined the wrong two.
        others = [each for each in scene.sentence if each.finite and each not in clauses]
        alone = all(kind == "order" and each.link in _LISTED for each in others)
        if (
            alone
            and relation.cue != "so-that"
            and all(_is_usable(each, scene) and not scene.is_ambiguous(each) for each in clauses)
        ):
            doer = relation.first.root.child("nsubj")
            # One who is never named may stay so in both clauses, as Czech "zamkli a odešli" has it.
            shared = doer and doer.silent and kind == "order" and relation.second.link == "conj"
            unnamed = doer.referent if doer and (shared or doer.referent.startswith(HERO)) else None
            pair = pair_of(relation, scene, unnamed)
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


def _is_usable(clause: Clause, scene: Scene) -> bool:
    stray = any(each.upos == "NUM" and each.deprel != "nummod" for each in clause.root.walk())
    odd = clause.root.lemma in scene.words.verbs.speech or "copied-phrase" in clause.doubts
    # What is done again was also done before the other event.
    odd = odd or any(token.lemma in scene.words.time.again for token in clause.tokens)
    return not stray and not odd and (scene.is_whole(clause) or scene.of(clause).deed is not None)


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
    # With a reason or a negative subject of its own, the clause could be read in two ways.
    reason = any(
        scene.grammar.marking(each)[0].startswith(scene.words.conjunctions.because)
        for each in root.all("obl")
    )
    if reason or (subject and subject.lemma == scene.words.nobody):
        return False
    return not opening and not scene.leans(root) and not any(node.lemma in tied for node in root.walk())
