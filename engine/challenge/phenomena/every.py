"""After "every" and "all", the narrower follows and the wider does not.

All dogs bark.  →  All poodles bark.  But not: All animals bark.
"""

from collections.abc import Iterator

from engine.challenge.narrowing import downward
from engine.challenge.scene import Contrast, Scene


def contrasts(scene: Scene) -> Iterator[Contrast]:
    root = scene.root
    if not scene.stated or root.negated or (root.lemma == scene.words.copula and not root.child("xcomp")):
        return
    for noun in root.children:
        word = next(
            (each for each in noun.all("det") if scene.words.scope.quantities.get(each.lemma) == "every"),
            None,
        )
        # "Not all" and "almost all" are no universals.
        plain = word and word.leads and not word.children and not noun.child("advmod", "aux")
        counted = noun.sense and "mass" not in noun.sense.flags
        if plain and counted and scene.is_simple(root, but=[word]) and not scene.leans(root):
            yield from downward(noun, scene)
