"""Which came first, whichever is told first.

Tom locked up and then he left.  →  Tom left after he locked up.  But not: Tom locked up after he left.
The same story  →  Tom did not leave until he locked up.
"""

from collections.abc import Iterator

from engine.analysis.events import Relation
from engine.challenge.events import told_pairs
from engine.challenge.scene import Contrast, Scene, negated, two_claims
from engine.results import Label
from engine.transforms.joining import joined
from engine.tree import NOUNS

_BRIEF = 10  # words


def contrasts(scene: Scene) -> Iterator[Contrast]:
    words, joints = scene.words.conjunctions, scene.own.joints
    for relation, first, second in told_pairs("order", scene) if words.after else ():
        if relation.cue in ("and", "and-other") and not _leads_up_to(relation, scene):
            continue
        if any(each.has("Voice", "Pass") for each in (first, second)):
            continue
        # With a negation, only one doer's short acts are still easy to follow.
        doers = {each.referent for root in (first, second) for each in root.all("nsubj")}
        brief = len(doers) == 1 and first.size() + second.size() <= _BRIEF
        if joints.only_after and (brief or not joints.only_after_negates):
            true, false = (
                joined(negated(main, joints.only_after_negates), joints.only_after, sub, scene)
                for main, sub in ((second, first), (first, second))
            )
            yield from two_claims("only-after", true, false, Label.CONTRADICTION, playable=False)
        ways = [("after", words.after, second, first), ("before", words.before, first, second)]
        for cue, word, main, sub in (each for each in ways if each[0] != relation.cue):
            true, false = joined(main, word, sub, scene), joined(sub, word, main, scene)
            yield from two_claims(cue, true, false, Label.CONTRADICTION)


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
