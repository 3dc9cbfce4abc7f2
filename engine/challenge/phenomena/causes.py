"""What led to what, whichever is told first.

Ann walked because the bus was full.  →  The bus was full and that is why Ann walked.  But not the reverse.
"""

from collections.abc import Iterator

from engine.analysis.anaphora import is_anaphor
from engine.challenge.events import is_advice_against, told_pairs
from engine.challenge.scene import Contrast, Scene, two_claims
from engine.results import Label
from engine.transforms.joining import joined
from engine.tree import Node


def contrasts(scene: Scene) -> Iterator[Contrast]:
    for relation, cause, effect in told_pairs("cause", scene):
        if _lacks_adverb(cause, relation.first.root) or _lacks_adverb(effect, relation.second.root):
            continue  # he missed the train because he came "too late", not because he came
        if any(_is_unnamed(each) for each in (relation.first.root, relation.second.root)):
            continue
        if relation.cue == "because":
            if is_advice_against(effect):
                continue
            word, main, sub = scene.own.joints.result, cause, effect
        else:
            word, main, sub = scene.words.conjunctions.because, effect, cause
        # "So I could reach it" tells an aim.
        if word and not (
            relation.cue == "so" and effect.child("xcomp") and effect.lemma != scene.words.copula
        ):
            true, false = joined(main, word, sub, scene), joined(sub, word, main, scene)
            # With "that is why", it reads like an exercise.
            playable = relation.cue != "because"
            yield from two_claims(relation.cue, true, false, Label.CONTRADICTION, playable)


def _is_unnamed(root: Node) -> bool:
    """A subject that is left out may be "they" in general, and once moved it would be somebody else."""
    return any(each.silent and is_anaphor(each) and root.child("obj", "iobj") for each in root.all("nsubj"))


def _lacks_adverb(said: Node, told: Node) -> bool:
    return len(said.all("advmod")) < len(told.all("advmod"))
