"""Whose "se" it is. It stands second in the clause, often far from its verb, so parsers misplace it."""

from engine.knowledge import Knowledge
from engine.knowledge.frames import Verb
from engine.tree import Node

_PARTICLES = ("se", "si")


def has_any_frames(lemma: str, knowledge: Knowledge) -> bool:
    return any(Verb(lemma, particle) in knowledge.frames for particle in ("", *_PARTICLES))


def lacks_particle(verb: Node, knowledge: Knowledge) -> bool:
    """A verb that is known only with "se", and stands here without it. A "si" can mostly be left out."""
    bare = verb.child("expl") is None and not verb.has("Voice", "Pass")
    bare &= not any(each.has("Case", "Acc") for each in verb.all("obj"))  # the object takes its place
    return (
        bare
        and Verb(verb.lemma, "") not in knowledge.frames
        and Verb(verb.lemma, "se") in knowledge.frames
        and verb.lemma != "být"
    )


def attached(verb: Node, knowledge: Knowledge) -> Node:
    """The particle moved between a verb and its infinitive, where only the other one can have it."""
    infinitive = next((child for child in verb.all("xcomp") if child.has("VerbForm", "Inf")), None)
    if infinitive is None:
        return verb
    above, below = verb.child("expl"), infinitive.child("expl")
    if above and not below and not _takes_infinitive(Verb(verb.lemma, above.lemma), knowledge):
        return verb.without(above).swap(infinitive, infinitive.opening_with(above))
    # One "se" serves both: "snažil se usmát"
    if above and not below and lacks_particle(infinitive, knowledge):
        return verb.swap(infinitive, infinitive.opening_with(above._replace(token=None)))
    if below and not above and lacks_particle(verb, knowledge):
        return verb.swap(infinitive, infinitive.without(below)).opening_with(below)
    return verb


def _takes_infinitive(verb: Verb, knowledge: Knowledge) -> bool:
    if not has_any_frames(verb.lemma, knowledge):
        return True
    return any(
        slot.marker == "inf" for frame in knowledge.frames.get(verb, ()) for slot in frame.pattern.slots
    )
