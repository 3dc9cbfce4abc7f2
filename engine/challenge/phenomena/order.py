"""Which came first, whichever is told first.

Tom locked up and then he left.  →  Tom left after he locked up.  But not: Tom locked up after he left.
The same story  →  Tom did not leave until he locked up.  Tom had not yet left when he locked up.
"""

from collections.abc import Iterator

from engine.analysis.events import Relation
from engine.challenge.events import told_pairs
from engine.challenge.scene import Contrast, Scene, negated, tricky, two_claims
from engine.results import Label
from engine.transforms.editing import with_adverbial
from engine.transforms.joining import joined
from engine.tree import NOUNS, Node, fixed

_BRIEF = 12  # words


def contrasts(scene: Scene) -> Iterator[Contrast]:
    words, joints = scene.words.conjunctions, scene.own.joints
    for relation, first, second in told_pairs("order", scene) if words.after else ():
        if relation.cue in ("and", "and-other") and not _leads_up_to(relation, scene):
            continue
        if any(each.has("Voice", "Pass") for each in (first, second)):
            continue
        ways = [("after", words.after, second, first), ("before", words.before, first, second)]
        for cue, word, main, sub in (each for each in ways if each[0] != relation.cue):
            true, false = joined(main, word, sub, scene), joined(sub, word, main, scene)
            yield from two_claims(cue, true, false, Label.CONTRADICTION)
        if joints.only_after and not joints.only_after_negates:
            true, false = (
                joined(a, joints.only_after, b, scene) for a, b in ((second, first), (first, second))
            )
            yield from two_claims("only-after", true, false, Label.CONTRADICTION, playable=False)
        if not scene.for_play:
            yield from tricky(_denied(first, second, scene))


def _denied(first: Node, second: Node, scene: Scene) -> Iterator[Contrast]:
    """The other order, denied. Only one doer's short acts are then still easy to follow."""
    joints, both = scene.own.joints, (first, second)
    doers = {each.referent for root in both for each in root.all("nsubj")}
    if len(doers) > 1 or first.size() + second.size() > _BRIEF:
        return
    if not all(scene.is_simple(each) and not each.child("advmod") and not each.negated for each in both):
        return
    denials = [negated(second), negated(first)]
    ways = [("not-before", scene.words.conjunctions.before, denials)]
    if joints.only_after_negates:
        ways.append(("only-after", joints.only_after, denials))
    if joints.not_yet:
        yet, when = fixed(joints.not_yet[0], "advmod", leads=True), joints.not_yet[1]
        ways.append(("not-yet", when, [with_adverbial(scene.grammar.earlier(each), yet) for each in denials]))
    for detail, word, mains in ways:
        true, false = (joined(main, word, sub, scene) for main, sub in zip(mains, both, strict=True))
        yield from two_claims(detail, true, false, Label.CONTRADICTION, playable=False)


def _leads_up_to(relation: Relation, scene: Scene) -> bool:
    """With a bare "and", two acts may be one, or just a list. Not if the first moves the doer or handles a
    thing, or the second takes up what the first brought in.
    """
    first, second = relation.first.root, relation.second.root
    brought = {each.referent for each in first.all("obj", "iobj") if each.upos in NOUNS}
    taken_up = any(each.antecedent and each.referent in brought for each in second.children)
    if relation.cue == "and-other":
        return taken_up and relation.second.marker in scene.words.conjunctions.additive
    moves = any(scene.grammar.direction(each) in ("to", "from") for each in first.children)
    handles = any(each.is_a("thing", "animal") and not each.is_a("body") for each in first.all("obj"))
    return (moves or taken_up or (handles and second.child("obj", "obl") is not None)) and not second.child(
        "xcomp"
    )
