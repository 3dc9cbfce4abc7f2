"""Whose word it is. One who says a thing stands behind it, and one who hears or denies it does not.

The mayor said that the bridge is safe.  →  According to the mayor the bridge is safe.  Not if he heard so.
"""

from collections.abc import Iterator

from engine.analysis.clauses import Clause
from engine.analysis.implied import from_report
from engine.analysis.phrases import is_time
from engine.challenge.scene import Contrast, Scene, two_stories
from engine.results import Label
from engine.tree import Node, fixed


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
    if not all(is_time(each, scene.grammar) for each in rest):
        return
    if any(each.child("conj") for each in root.all("nsubj")):
        return  # "neither Tom nor Mary"
    if "Perfect" in root.feats or not scene.is_whole(inner):
        return
    # "Denied that nobody came" is hard for the wrong reason, and "he" may or may not be the speaker.
    scope = scene.words.scope
    tied = (each.lemma in scope.downward or (each.personal and each.lemma) for each in inner.root.walk())
    if any(tied):
        return
    claim = attributed(inner, scene.clause, scene)
    labels = dict.fromkeys(words.noncommittal, Label.NEUTRAL) | dict.fromkeys(
        words.denying, Label.CONTRADICTION
    )
    for (verb, deny), label in scene.shuffled(labels.items()):
        doubled = inner.root.negated and (deny or label is Label.CONTRADICTION)
        edit = None if doubled else scene.edit(scene.with_verb(verb, deny))
        yield from two_stories(f"{'not-' * deny}{verb}", claim, Label.ENTAILMENT, edit, label)


def attributed(inner: Clause, above: Clause, scene: Scene) -> Node | None:
    """What was said, with its source before it."""
    conjunctions = scene.words.conjunctions
    if conjunctions.complement_optional and not inner.marker and not inner.quoted:
        inner = inner._replace(marker=min(conjunctions.complement))
    report = from_report(inner, above, scene.grammar)
    if report is None or not scene.own.reports.comma:
        return report and report.root
    source = report.root.children[0]
    return report.root.swap(source, source.closing_with(fixed(",", "punct")))
