"""An act under way may never have been finished.

Eva napsala dopis.  →  Eva dopsala dopis.  But not if she only "psala", or "was writing" it.
"""

from collections.abc import Iterator

from engine.challenge.narrowing import adjective, with_adjective
from engine.challenge.scene import Contrast, Scene, two_stories
from engine.knowledge.frames import Verb
from engine.results import Label
from engine.transforms.editing import new_clause
from engine.tree import Node


def contrasts(scene: Scene) -> Iterator[Contrast]:
    root, words = scene.root, scene.own.aspect
    subject, thing = root.child("nsubj"), root.child("obj")
    verbs = next((each for each in words.verbs if str(scene.verb) in each[:2]), None)
    if not verbs or not subject or not thing or not scene.alone or not scene.stated or not scene.match(root):
        return
    if not root.has("Tense", "Past") or root.negated or "Perfect" in root.feats or not scene.is_simple(root):
        return
    if not (subject.personal or subject.is_a("animate")) or not _has_end(thing, verbs[0], scene):
        return
    # A time or a manner may tell that it was finished.
    if not all(_is_neutral(each, scene) for each in root.without(subject, thing).children):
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
    edit = scene.edit(other)
    yield from two_stories(verbs[0], finished, label, edit, edited, ongoing)
    # Unlike "finished writing", it shares more words with the story from which it follows.
    if str(scene.verb) in words.gradual and not thing.child("amod"):
        whole = with_adjective(scene.grammar.determined(thing, definite=True), adjective(words.whole))
        claim = (other if ongoing else root).swap(thing, whole)
        yield from two_stories("whole", claim, label, edit, edited, playable=False)


def _has_end(thing: Node, verb: str, scene: Scene) -> bool:
    """Only one whole thing can be finished. But a search or a chase may fail, whatever it is for."""
    if thing.is_a("time", "body", "quantity") or scene.grammar.is_set_phrase(thing):
        return False
    mass = thing.sense and "mass" in thing.sense.flags
    return verb in scene.own.aspect.attempts or (
        thing.upos == "NOUN" and thing.has("Number", "Sing") and not mass
    )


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
