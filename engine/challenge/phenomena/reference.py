"""Which of two people a pronoun, or a subject that is left out, stands for.

Tom visited Mary because she was ill.  →  Mary was ill.  But not: Tom was ill.
"""

from collections.abc import Iterator

from engine.analysis.anaphora import is_anaphor
from engine.analysis.phrases import mention
from engine.challenge.doers import who_did_it
from engine.challenge.scene import Contrast, Scene, two_claims
from engine.results import Label
from engine.tree import NOUNS, Node


def contrasts(scene: Scene) -> Iterator[Contrast]:
    yield from _of_two(scene)
    if any(map(is_anaphor, scene.root.all("nsubj"))):
        yield from who_did_it(scene)


def _of_two(scene: Scene) -> Iterator[Contrast]:
    root, grammar, clause = scene.root, scene.grammar, scene.clause
    subject = root.child("nsubj")
    if not scene.stated or not subject or not (person := subject.antecedent) or not _is_person(person):
        return
    rest = root.without(subject)
    if not rest.children or not scene.is_simple(rest) or any(map(_is_tied, rest.walk())):
        return
    if any(scene.grammar.direction(each) == "where" for each in rest.children):
        return  # the other was there too
    present = {node.referent for node in root.walk()} | {person.referent}
    nearby = (*scene.story.sentences.get(clause.sentence - 1, ()), *scene.sentence)
    # Those who share a clause with the person are surely somebody else.
    for earlier in (each for each in nearby if each.root.start < root.start and each.sound):
        people = [each.antecedent or each for each in earlier.root.all("nsubj", "obj", "iobj", "obl")]
        if earlier.root.lemma == scene.words.copula or all(
            each.referent != person.referent for each in people
        ):
            continue
        for other in (each for each in people if _is_person(each) and each.referent not in present):
            # Only the grammar may decide between them, and doing it together must be no option.
            shared = clause.link == "conj" and subject.silent
            if not grammar.may_stand_for(subject, other) or (shared and not other.child("case")):
                true, untrue = (
                    rest.opening_with(grammar.mark(mention(each, grammar), "", "nom"))
                    for each in (person, other)
                )
                # Both may have been ill, but one act on one thing has one doer.
                single = root.has("Aspect", "Perf") and root.child("obj")
                yield from two_claims(
                    "subject", true, untrue, Label.CONTRADICTION if single else Label.NEUTRAL
                )


def _is_person(node: Node) -> bool:
    one = node.upos in NOUNS and node.is_a("individual") and node.has("Number", "Sing")
    return one and not node.child("conj", "nmod", "nummod")


def _is_tied(node: Node) -> bool:
    return is_anaphor(node) or (node.has("Reflex", "Yes") and node.deprel != "expl")
