"""Which came first, whichever is told first.

Tom locked up and then he left.  →  Tom left after he locked up.  But not: Tom locked up after he left.
"""

from collections.abc import Iterator

from engine.challenge.events import told_pairs
from engine.challenge.scene import Contrast, Scene, two_claims
from engine.results import Label
from engine.transforms.joining import joined


def contrasts(scene: Scene) -> Iterator[Contrast]:
    words = scene.words.conjunctions
    for relation, first, second in told_pairs("order", scene) if words.after else ():
        # Two bare verbs with "and" may be one act: "smiled and waved".
        if relation.cue == "and" and not all(each.child("obj", "obl") for each in (first, second)):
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
