"""Which came first, whichever is told first.

Tom locked up and then he rang Mary.  →  Tom rang Mary after he locked up.
But not: Tom locked up after he rang Mary.
"""

from collections.abc import Iterator

from engine.challenge.events import told_pairs
from engine.challenge.scene import Contrast, Scene, two_claims
from engine.results import Label
from engine.transforms.joining import in_order, order_cues


def contrasts(scene: Scene) -> Iterator[Contrast]:
    for relation, first, second in told_pairs("order", scene):
        # With a bare "and", two acts may be one, or just a list, as a firm's often are.
        listed = any(each.is_a("group", "organisation") for each in first.all("nsubj"))
        if relation.cue not in ("then", "after", "before") and listed:
            continue
        for cue in (each for each in order_cues(scene) if each != relation.cue):
            true, false = in_order(first, second, cue, scene), in_order(second, first, cue, scene)
            yield from two_claims(cue, true, false, Label.CONTRADICTION)
