"""Which of two people a pronoun, or a subject that is left out, stands for.

Tom visited Mary because she was ill.  →  Mary was ill.  But not: Tom was ill.
Tom told Mary that she was late.  →  According to Tom, Mary was late.  But not with "he".
"""

from collections.abc import Iterator

from engine.analysis.anaphora import is_anaphor
from engine.analysis.phrases import mention
from engine.analysis.typed.edits import Edit
from engine.challenge.doers import is_tied, who_did_it
from engine.challenge.phenomena.reports import attributed
from engine.challenge.scene import Contrast, Scene, two_claims, two_stories
from engine.challenge.splicing import spliced
from engine.results import Label
from engine.tree import NOUNS, Node


def contrasts(scene: Scene) -> Iterator[Contrast]:
    yield from _of_two(scene)
    yield from _of_listener(scene)
    if any(map(is_anaphor, scene.root.all("nsubj"))):
        yield from who_did_it(scene)


def _of_two(scene: Scene) -> Iterator[Contrast]:
    root, clause, grammar = scene.root, scene.clause, scene.grammar
    subject = root.child("nsubj")
    if not scene.stated or not subject or not (person := subject.antecedent) or not _is_person(person):
        return
    rest = root.without(subject)
    found = scene.match(root)
    if (
        not (root.child("xcomp") or (found and found.whole))
        or not scene.is_simple(rest)
        or any(map(is_tied, rest.walk()))
    ):
        return
    loose = clause.link == "advcl" and not clause.marker
    if loose or any(token.lemma in scene.words.scope.so_much for token in clause.tokens):
        return  # "everywhere she goes", "and so did John"
    if any(grammar.direction(each) == "where" for each in rest.children):
        return  # the other was there too
    # Of "was a boy" and "got released", readers rule the other person out for reasons of their own.
    if root.has("Voice", "Pass") or any(each.upos != "ADJ" for each in root.all("xcomp")):
        return
    # Both may have been ill, or have left the room, but one act on one thing has one doer.
    single = root.has("Aspect", "Perf") and root.child("obj") and not root.negated
    label = Label.CONTRADICTION if single and str(scene.verb) not in scene.own.roles.shared else Label.NEUTRAL
    for other in _rivals(subject, person, scene):
        true, untrue = (
            rest.opening_with(grammar.mark(mention(each, grammar), "", "nom")) for each in (person, other)
        )
        yield from two_claims("subject", true, untrue, label)
        if not _is_shared(subject, scene):
            edit = _pointing_to(other, subject, scene)
            yield from two_stories("pronoun", untrue, label, edit, Label.ENTAILMENT, playable=False)


def _of_listener(scene: Scene) -> Iterator[Contrast]:
    root, clause, grammar = scene.root, scene.clause, scene.grammar
    subject = root.child("nsubj")
    above = next((each for each in scene.sentence if each.finite and each.root.start == clause.parent), None)
    if clause.link != "ccomp" or not above or not subject or not subject.antecedent or root.child("ccomp"):
        return
    speaker, listener = above.root.child("nsubj"), above.root.child("iobj", "obj")
    if not speaker or not listener or not _is_person(speaker) or not _is_person(listener):
        return
    of_listener = subject.referent == listener.referent
    other, rest = speaker if of_listener else listener, root.without(subject)
    if grammar.may_stand_for(subject, other) or not scene.is_whole(clause) or any(map(is_tied, rest.walk())):
        return
    named = rest.opening_with(grammar.mark(mention(listener, grammar), "", "nom"))
    claim = attributed(clause._replace(root=named), above, scene)
    labels = (Label.ENTAILMENT, Label.NEUTRAL) if of_listener else (Label.NEUTRAL, Label.ENTAILMENT)
    edit = _pointing_to(other, subject, scene)
    yield from two_stories("listener", claim, labels[0], edit, labels[1], playable=False)


def _pointing_to(person: Node, subject: Node, scene: Scene) -> Edit | None:
    """The edit after which the subject stands for that person."""
    new = scene.root.swap(subject, scene.grammar.pronoun_for(person).in_place_of(subject))
    return spliced(scene.text, scene.root, new, scene.grammar.realiser) if scene.last else None


def _rivals(subject: Node, person: Node, scene: Scene) -> Iterator[Node]:
    """Those who share a clause with the person, and so are somebody else, and whom the grammar rules out."""
    present = {node.referent for node in scene.root.walk()} | {person.referent}
    nearby = (*scene.story.sentences.get(scene.clause.sentence - 1, ()), *scene.sentence)
    for earlier in (each.root for each in nearby if each.root.start < scene.root.start and each.sound):
        people = [each.antecedent or each for each in earlier.all("nsubj", "obj", "iobj", "obl")]
        if earlier.lemma == scene.words.copula or all(each.referent != person.referent for each in people):
            continue
        for other in (each for each in people if _is_person(each) and each.referent not in present):
            # With a companion, both may have done it.
            apart = _is_shared(subject, scene) and not other.child("case")
            if apart or not scene.grammar.may_stand_for(subject, other):
                yield other


def _is_shared(subject: Node, scene: Scene) -> bool:
    return scene.clause.link == "conj" and subject.silent


def _is_person(node: Node) -> bool:
    one = node.upos in NOUNS and node.is_a("individual") and node.has("Number", "Sing")
    return one and not node.child("conj", "nmod", "nummod")
