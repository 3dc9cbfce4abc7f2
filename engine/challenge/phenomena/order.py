"""Which came first, whichever is told first.

Tom locked up and then he left.  →  Tom left after he locked up.  But not: Tom locked up after he left.
"""

from collections.abc import Iterator

from engine.challenge.events import told_pairs
from engine.challenge.scene import Contrast, Scene, two_claims
from engine.results import Label
from engine.transforms.joining import joined
from engine.tree import Node


def contrasts(scene: Scene) -> Iterator[Contrast]:
    words = scene.words.conjunctions
    for relation, first, second in told_pairs("order", scene) if words.after else ():
        if relation.cue == "and" and not _leads_up_to(first, second, scene):
            continue
        if any(each.has("Voice", "Pass") for each in (first, second)):
            continue
        for cue, word, main, sub in (
            ("after", words.after, second, first),
            ("before", words.before, first, second),
        ):
            if relation.cue != cue:
                true, false = joined(main, word, sub, scene), joined(sub, word, main, scene)
                yield from two_claims(cue, true, false, Label.CONTRADICTION)


def _leads_up_to(first: Node, second: Node, scene: Scene) -> bool:
    """With a bare "and", two acts may be one, unless the first moves the doer or handles a thing."""
    moves = any(scene.grammar.direction(each) in ("to", "from") for each in first.children)
    handles = any(each.is_a("thing", "animal") and not each.is_a("body") for each in first.all("obj"))
    return (moves or handles) and second.child("obj", "obl") is not None and not second.child("xcomp")
