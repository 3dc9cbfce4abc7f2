"""Whose word it is. One who says a thing stands behind it, and one who hears or denies it does not.

The mayor said that the bridge is safe.  →  According to the mayor the bridge is safe.  Not if he heard so.
"""

from collections.abc import Iterator

from engine.analysis.implied import from_report
from engine.challenge.scene import Contrast, Scene, two_stories
from engine.knowledge.frames import Verb
from engine.results import Label
from engine.tree import fixed


def contrasts(scene: Scene) -> Iterator[Contrast]:
    root, words, below = scene.root, scene.own.reports, scene.below("ccomp")
    if (
        str(scene.verb) not in words.saying
        or len(below) != 1
        or not scene.stated
        or not root.has("Tense", "Past")
    ):
        return
    [inner] = below
    rest = root.without(root.child("nsubj"), root.child("ccomp")).children
    if rest or "Perfect" in root.feats or not scene.is_whole(inner):
        return
    # "Denied that nobody came" is hard for the wrong reason, and "he" may or may not be the speaker.
    scope = scene.words.scope
    tied = (each.lemma in scope.downward or (each.personal and each.lemma) for each in inner.root.walk())
    if inner.root.negated or any(tied):
        return
    report = from_report(inner, scene.clause, scene.grammar)
    options = [(words.hearing, Label.NEUTRAL), (words.denying, Label.CONTRADICTION)]
    if report is None:
        return
    source = report.root.children[0]
    claim = report.root.swap(source, source.closing_with(fixed(",", "punct"))) if words.comma else report.root
    for verb, label in scene.shuffled(options):
        edit = scene.edit(scene.with_verb(Verb.parse(verb), False))
        yield from two_stories(verb, claim, Label.ENTAILMENT, edit, label)
