"""An act under way may never have been finished.

Eva napsala dopis.  →  Eva dopsala dopis.  But not if she only "psala", or "was writing" it.
"""

from collections.abc import Iterator

from engine.challenge.scene import Contrast, Scene, two_stories
from engine.knowledge.frames import Verb
from engine.results import Label
from engine.transforms.editing import new_clause
from engine.tree import Node


def contrasts(scene: Scene) -> Iterator[Contrast]:
    root, words, thing = scene.root, scene.own.aspect, scene.root.child("obj")
    verbs = next((each for each in words.verbs if str(scene.verb) in each[:2]), None)
    if (
        not verbs
        or not scene.stated
        or not root.has("Tense", "Past")
        or root.negated
        or "Perfect" in root.feats
    ):
        return
    # Only one whole thing can be finished, and a time or a manner may tell that it was.
    if not thing or thing.upos != "NOUN" or not thing.has("Number", "Sing") or not scene.alone:
        return
    if (
        (thing.sense and "mass" in thing.sense.flags)
        or thing.is_a("time", "body")
        or scene.grammar.is_set_phrase(thing)
    ):
        return
    subject, found = root.child("nsubj"), scene.match(root)
    rest = root.without(subject, thing).children
    if (
        not subject
        or not found
        or not (subject.personal or subject.is_a("animate"))
        or not scene.is_simple(root)
    ):
        return
    if not all(_is_neutral(each, scene) for each in rest):
        return
    if len(verbs) == 1:  # the language has a progressive
        ongoing = "Progressive" in root.feats
        plain = root._replace(
            feats={name: value for name, value in root.feats.items() if name != "Progressive"}
        )
        other = plain if ongoing else root.with_feats(Progressive="Yes")
    else:
        ongoing = str(scene.verb) == verbs[0]
        other = scene.with_verb(Verb.parse(verbs[1 if ongoing else 0]), False)
    label, edited = (Label.NEUTRAL, Label.ENTAILMENT) if ongoing else (Label.ENTAILMENT, Label.NEUTRAL)
    finished = _finished(verbs, subject, thing, scene)
    yield from two_stories(verbs[0], finished, label, scene.edit(other), edited, ongoing)


def _finished(verbs: tuple[str, ...], subject: Node, thing: Node, scene: Scene) -> Node:
    """With the verb that says so by itself, where there is one."""
    grammar, thing = scene.grammar, scene.grammar.determined(thing, definite=True)._replace(leads=False)
    others = [each for each in scene.root.children if grammar.marking(each) == ("", "dat")]
    if len(verbs) < 3:
        thing = Node(
            verbs[-1],
            "VERB",
            "xcomp",
            {"VerbForm": "Inf"},
            (*(each._replace(leads=False) for each in others), thing),
        )
    verb = Verb.parse(verbs[2] if len(verbs) > 2 else scene.own.aspect.finishing)
    like = scene.root._replace(feats={"Tense": "Past"})
    return new_clause(verb, like, grammar).opening_with(subject).closing_with(thing)


def _is_neutral(phrase: Node, scene: Scene) -> bool:
    """A place, a day or a beneficiary. "In an hour" and "for an hour" would suit only one of the two."""
    grammar = scene.grammar
    place = grammar.direction(phrase) == "where" and phrase.is_a("place")
    day = scene.words.time.names_point(phrase.lemma)
    return place or day or (grammar.marking(phrase) == ("", "dat") and phrase.is_a("individual"))
