"""The verb rules: equality, near-equality, converses, preconditions, effects, and their red herrings.

Jane sold Mark a bike.  →  Mark bought a bike from Jane.
Grandpa snored.  →  Grandpa slept.
Sam got lost.  →  Somebody looked for Sam.
"""

from collections.abc import Iterable, Iterator

from engine.analysis.valency import match_among, nearest
from engine.grammar import Grammar
from engine.knowledge.extra import NamedFrames
from engine.knowledge.frames import Verb
from engine.results import TAUGHT, Label, Phenomenon
from engine.transforms.rules import applications
from engine.transforms.step import Context, Step, Trait, Transformation, transformation
from engine.tree import Node


@transformation(Phenomenon.COMMON_SENSE, Trait.INFERS)
def verb_rules(root: Node, context: Context) -> Iterator[Step]:
    for active in context.grammar.readings_as_active(root) if root.stated else ():
        found = context.match(active) or nearest(active, context.grammar, context.story.cues)
        if found and found.whole:
            for _, step in applications(found, active, context):
                if step.label is Label.ENTAILMENT or _suits_subject(step.root, context):
                    yield step


def _suits_subject(new: Node, context: Context) -> bool:
    """A dog may eat a sausage, but does not pay for it."""
    subject = new.child("nsubj")
    if subject is None or not subject.is_a("animal") or new.lemma in context.words.verbs.states:
        return True
    found = context.match(new)
    slot = found.slot_of(subject) if found else None
    return slot is not None and (not slot.classes or subject.is_a(*slot.classes))


def taught(frames: NamedFrames) -> Transformation:
    """The rules of each extra frame that fits, whichever of the pack's frames fits better."""

    @transformation(Phenomenon.COMMON_SENSE, Trait.INFERS | Trait.ENDS)
    def taught_rules(root: Node, context: Context) -> Iterator[Step]:
        for verb in verbs_of(root, context.grammar) if root.stated else ():
            for name, frame in frames.get(verb, ()):
                found = match_among([frame], verb, root, context.grammar)
                if found and found.whole and frame.condition.holds(context.story.cues):
                    for _, step in applications(found, root, context):
                        yield step._replace(kind=TAUGHT, detail=name, fact=f"{name}/{step.detail}")

    return taught_rules


def verbs_of(root: Node, grammar: Grammar) -> Iterable[Verb]:
    """The verb as it stands comes first, since the pack overlooks a particle that it has no frame for."""
    return dict.fromkeys((grammar.verb(root), *grammar.verb_readings(root)))
