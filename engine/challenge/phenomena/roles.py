"""Who did it to whom, where the order of the words does not tell.

Tom called Mary.  →  Mary was called by Tom.  It was Mary who Tom called.  Not: It was Mary who called Tom.
Petr zavolal Marii.  →  Marii zavolal Petr.  Not: Petra zavolala Marie.
"""

from collections.abc import Iterator

from engine.analysis.anaphora import is_anaphor
from engine.analysis.valency import admits
from engine.challenge.doers import is_tied, who_did_it
from engine.challenge.scene import Contrast, Scene, two_claims
from engine.results import Label
from engine.transforms.anaphora import resolved
from engine.tree import NOUNS, Node, fixed

_PHRASE = 4  # words


def contrasts(scene: Scene) -> Iterator[Contrast]:
    yield from _exchanged(scene)
    if not any(map(is_anaphor, scene.root.all("nsubj"))):
        yield from who_did_it(scene)


def _exchanged(scene: Scene) -> Iterator[Contrast]:
    grammar, words = scene.grammar, scene.own.roles
    root = grammar.readings_as_active(resolved(scene.root, grammar))[0]
    if sum(map(_is_being, root.children)) < 2:
        return
    found, doer = scene.match(root) if scene.stated else None, root.child("nsubj")
    if not found or not found.whole or not doer or root.negated:
        return
    if (
        found.frame.flags & {"symmetric", "collective"}
        or root.lemma in scene.words.verbs.states | scene.words.verbs.speech
    ):
        return
    if root.lemma in words.mutual:
        return
    objects = [
        (slot, each)
        for slot, each in found.filled
        if each is not doer and slot.variable and _is_object(grammar.marking(each), scene) and _is_being(each)
    ]
    own = found.slot_of(doer)
    if (
        len(objects) != 1
        or not own
        or not _is_being(doer)
        or root.child("xcomp")
        or not scene.is_simple(root)
        or scene.leans(root)
    ):
        return
    [(slot, other)] = objects
    can_do = admits(own, other) or (doer.is_a("animal") and other.is_a("person"))  # the man bites the dog
    if not (can_do and admits(slot, doer)) or doer.referent == other.referent:
        return
    if any(is_tied(node) or _is_owned(node) for node in root.walk()) or any(
        each.size() > _PHRASE for each in root.children
    ):
        return
    # Whoever likes or helps another may be liked or helped back.
    lasting = not root.has("Aspect", "Perf") or "opaque" in found.frame.flags
    label = Label.NEUTRAL if lasting else Label.CONTRADICTION
    rest = root._replace(
        children=tuple(
            each._replace(leads=each.deprel == "expl") for each in root.without(doer, other).children
        )
    )
    marking = grammar.marking(other)
    if marking[0] and root.child("obj"):
        return  # in "swapped skates for a hamster", the hamster is goods
    # Turned round, only a short tale of one person's act on another still sounds like a story.
    people = doer.is_a("person") and other.is_a("person") and not any(map(is_anaphor, scene.root.walk()))
    playable = people and not lasting and len(rest.without(rest.child("expl")).children) <= 1

    def subject(node: Node) -> Node:
        return grammar.mark(node, "", "nom")

    def patient(node: Node) -> Node:
        return grammar.mark(node, *marking).in_place_of(other)

    named = doer.upos in NOUNS and other.upos in NOUNS
    if scene.root.has("Voice", "Pass"):
        true, false = (
            rest._replace(children=(patient(two), *rest.children)).opening_with(subject(one))
            for one, two in ((doer, other), (other, doer))
        )
        yield from two_claims("active", true, false, label, playable=False)
        return
    if words.object_first and named:
        spell = grammar.realiser.spell
        if any(spell(subject(each)) != spell(patient(each)) for each in (doer, other)):
            true = rest.opening_with(patient(other)).closing_with(subject(doer))
            false = rest.opening_with(patient(doer)).closing_with(subject(other))
            yield from two_claims("object-first", true, false, label, playable)
    if (
        named
        and not words.object_first
        and marking == ("", "acc")
        and "passive" in found.frame.flags
        and "Progressive" not in root.feats
    ):
        true, false = (
            rest.with_feats(Voice="Pass")
            .opening_with(subject(one))
            .closing_with(grammar.mark(agent, *scene.words.prepositions.agent)._replace(deprel="obl"))
            for one, agent in ((other, doer), (doer, other))
        )
        yield from two_claims("passive", true, false, label, playable)
    if words.cleft and other.deprel == "obj" and root.has("Tense", "Past") and "Perfect" not in root.feats:
        for focus, second in ((other, doer), (doer, other)):
            if (
                focus.upos in NOUNS
                and focus.is_a("individual")
                and focus.has("Number", "Sing")
                and (name := grammar.realiser.spell(subject(focus)))
            ):
                opening = f"{words.cleft[0]} {name} {words.cleft[1]}"
                as_doer = rest._replace(children=(patient(second), *rest.children))
                as_doer = as_doer.opening_with(fixed(opening, "nsubj"))
                as_patient = rest.opening_with(subject(second)).opening_with(fixed(opening, "mark"))
                true, false = (as_doer, as_patient) if focus is doer else (as_patient, as_doer)
                yield from two_claims("cleft", true, false, label, playable=False)


def _is_being(node: Node) -> bool:
    speaker = node.personal and node.has("Person", "1")
    if node.upos == "PROPN" and node.has("Number", "Plur") and node.is_a("individual"):
        return False  # a foreign name that the tagger took for a plural
    return speaker or (node.upos in NOUNS and node.is_a("person", "animal", "country"))


def _is_owned(node: Node) -> bool:
    return "Poss" in node.feats and node.upos == "DET" and not node.has("Person", "1")


def _is_object(marking: tuple[str, str], scene: Scene) -> bool:
    """Where a case tells roles apart, one with a preposition will do, but not a companion's."""
    preposition, case = marking
    return case in ("acc", "dat") and (not preposition or scene.own.roles.object_first)
