"""What an idiom means, against what its words would say.

Jake threw in the towel.  →  Jake gave up.  But not: Jake had a towel.
"""

from collections.abc import Iterator

from engine.analysis.phrases import is_time
from engine.analysis.valency import Match
from engine.challenge.scene import Contrast, Scene, two_claims
from engine.knowledge.frames import Verb
from engine.results import Label
from engine.transforms.editing import new_clause
from engine.transforms.set_phrases import meaning
from engine.tree import Node


def contrasts(scene: Scene) -> Iterator[Contrast]:
    clause, grammar, subject = scene.clause, scene.grammar, scene.root.child("nsubj")
    found, having = clause.set_phrase, scene.words.templates.get("have")
    if (
        not found
        or scene.for_play
        or not having
        or not clause.asserted
        or not clause.sound
        or not subject
        or scene.root.negated
    ):
        return
    if not found.frame.pattern.slots or not any(subject.start == each.start for each in found.bound.values()):
        return
    quoted = {
        word for slot in found.frame.pattern.slots if slot.marker == "words" for word in slot.name.split()
    }
    figments = [each for each in scene.root.all("obj", "obl") if each.token and each.token.form in quoted]
    things = [each for each in figments if each.upos == "NOUN" and each.sense and _can_be_had(each)]
    things = [each for each in things if each.deprel == "obj" or grammar.direction(each)]  # not "like a pig"
    meant = meaning(scene) if things else None
    if meant is None or _may_be_literal(meant, found, quoted, scene):
        return
    noun = grammar.noun(things[0].lemma, things[0].sense)
    if noun is None or any(things[0].lemma in node.lemma for node in meant.walk()):
        return
    noun = noun.with_feats(Number=things[0].feats.get("Number", "Sing"))
    verb: Verb = having.aspects[0][0]
    if scene.verb == verb:
        return  # "had cold feet" would be its own literal reading
    literal = new_clause(verb, scene.root._replace(feats={"Tense": scene.root.feats["Tense"]}), grammar)
    literal = literal.opening_with(subject).closing_with(grammar.mark(noun, "", "acc"))
    yield from two_claims(things[0].lemma, meant, literal, Label.NEUTRAL, playable=False)


def _may_be_literal(meant: Node, found: Match, quoted: set[str], scene: Scene) -> bool:
    """As in "kicked the bucket across the yard", or when the one who would have died goes on to act."""
    grammar, root = scene.grammar, scene.root
    own = [each for each in root.all("obl") if each.token and each.token.form not in quoted]
    extra = any(
        not is_time(each, grammar) and not found.slot_of(each) and each.is_a("thing", "place") for each in own
    )
    other_verb = root.child("expl") and grammar.verb(root) not in found.frame.pattern.verbs
    acts_on = any(each.finite and each.root.start > root.start for each in scene.story.clauses)
    return bool(extra or other_verb or (acts_on and meant.lemma in scene.words.verbs.ending_life))


def _can_be_had(noun: Node) -> bool:
    return noun.is_a("artefact", "animal", "food", "plant") and not noun.is_a("document", "work")
