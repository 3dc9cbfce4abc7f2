"""A noun phrase made narrower or wider, by another noun or by an adjective."""

from collections.abc import Callable
from typing import NamedTuple

from engine.analysis.phrases import is_quality, is_time
from engine.analysis.senses import sense_like
from engine.challenge.scene import Contrast, Scene, two_claims, two_stories
from engine.knowledge.entries import Noun
from engine.results import Label
from engine.transforms.editing import classifiers, is_replaceable, with_noun
from engine.tree import Node

_TRIED = 6  # lexicons are in order of frequency
_NOUN_FIT, _KIND_FIT, _COLLOCATION = -2.0, -3.0, 0.3  # in log10


Retell = Callable[[Node, Node, Scene], Node | None]  # the same claim about a noun, in other words


class Variants(NamedTuple):
    """The clause with one phrase changed. Each list has its most natural sentence first."""

    narrower: list[Node]
    wider: list[Node]
    beside: list[Node]  # it leaves the first of the narrower ones open


def by_noun(root: Node, noun: Node, scene: Scene) -> Variants:
    grammar, sense, hyponyms = scene.grammar, noun.sense, scene.knowledge.hyponyms
    if not sense or not _is_plain(noun, scene) or classifiers(noun, grammar):
        return Variants([], [], [])

    def said(senses: list[Noun], least: float = _NOUN_FIT) -> list[Node]:
        other = (each for each in senses if each.lemma not in scene.story.lemmas and _differs(each, sense))
        roots = [with_noun(root, noun, each, grammar, []) for each in list(other)[:_TRIED]]
        return _natural(roots, root, least, scene)

    below = [
        each for each in hyponyms.get(sense.lemma, ()) if sense_like(sense.lemma, each, grammar) is sense
    ]
    parent = sense_like(sense.hypernym, sense, grammar)
    if not noun.is_a("animal", "thing", "building"):  # "all the people" would be taken for the same ones
        return Variants([], [], [])
    sisters = scene.knowledge.noun_sets.get(sense.exclusive_set) or (hyponyms[parent.lemma] if parent else [])
    # A kind of a thing suits nearly any place that the thing does, however rare its name.
    return Variants(said(below, _KIND_FIT), said([parent] if parent else []), said(sisters))


def by_adjective(root: Node, noun: Node, scene: Scene) -> Variants:
    grammar, own = scene.grammar, noun.all("amod")
    if not _is_plain(noun, scene) or classifiers(noun, grammar) or len(own) > 1:
        return Variants([], [], [])
    if own:
        plain = is_quality(own[0], noun, grammar) and not own[0].children and "Poss" not in own[0].feats
        return Variants([], [root.swap(noun, noun.without(*own))] if plain else [], [])
    listed = scene.own.narrowing.adjectives
    groups = next((listed[name] for name in noun.classes if name in listed), ())
    best = (max((_association(each, noun, scene), each) for each in group.split()) for group in groups)
    lemmas = [
        each
        for fit, each in sorted(best, reverse=True)
        if fit >= _COLLOCATION and each not in scene.story.lemmas
    ]
    roots = [root.swap(noun, with_adjective(noun, adjective(each))) for each in lemmas]
    return Variants(roots[:1], [], roots[1:])


def adjective(lemma: str) -> Node:
    return Node(lemma, "ADJ", "amod", {"Degree": "Pos"}, leads=True)


def _association(lemma: str, noun: Node, scene: Scene) -> float:
    """Whether the language's text has the two together, as they would stand here or in the nominative."""
    plain = {name: value for name, value in noun.feats.items() if name != "Definite"}
    phrase = noun._replace(children=(adjective(lemma),), feats=plain)
    forms = (phrase, *(phrase.with_feats(Case="Nom", Number=each) for each in ("Sing", "Plur")))
    spelt = ((scene.grammar.realiser.spell(each) or "").lower().split() for each in forms)
    return max((scene.model.association(*words[-2:]) for words in spelt if len(words) > 1), default=0)


def downward(noun: Node, scene: Scene, retold: Retell | None = None) -> list[Contrast]:
    """The contrasts at a noun where the narrower follows and the wider does not."""
    nouns, adjectives = (each(scene.root, noun, scene) for each in (by_noun, by_adjective))
    true, untrue = Label.ENTAILMENT, Label.NEUTRAL
    found: list[Contrast] = []
    for narrower in (*nouns.narrower[:1], *adjectives.narrower[:1]):
        for wider in nouns.wider:
            found += two_claims("narrower-or-wider", narrower, wider, untrue)
    for narrower, beside in zip(nouns.narrower[:1], nouns.beside, strict=False):
        found += two_claims("narrower-or-other", narrower, beside, untrue)
    same = retold(scene.root, noun, scene) if retold else None
    for variants in (nouns, adjectives):
        for narrower in variants.narrower[:1] if same else ():
            found += two_stories("wider", same, true, scene.edit(narrower), untrue, playable=False)
        for narrower, beside in zip(variants.narrower[:1], variants.beside, strict=False):
            found += two_stories("narrower", narrower, true, scene.edit(beside), untrue)
    for narrower in nouns.narrower[:1]:
        for wider in (*adjectives.wider, *_without_time(scene)):
            found += two_claims("narrower-or-shorter", narrower, wider, untrue)
    for wider in adjectives.wider:
        shorter = next(each for each in wider.walk() if each.token is noun.token)
        if retold:
            found += two_stories("wider", retold(wider, shorter, scene), untrue, scene.edit(wider), true)
        for widest in by_noun(wider, shorter, scene).wider:
            found += two_stories("wider", wider, untrue, scene.edit(widest), true)
        for narrower in by_adjective(wider, shorter, scene).narrower[:1]:
            found += two_stories("narrower", narrower, untrue, scene.edit(wider), true)
            added = next(each for each in narrower.walk() if each.deprel == "amod" and not each.token)
            if _may_stack(added, noun.all("amod")[0], scene):
                both = scene.root.swap(noun, with_adjective(noun, added))
                found += two_claims("narrower-or-wider", both, wider, untrue)
    return found


def _without_time(scene: Scene) -> list[Node]:
    """Who drinks no coffee at night may drink some. A past act would be taken for the same occasion."""
    root = scene.root
    habit = root.negated and root.has("Tense", "Pres") and root.lemma not in scene.words.verbs.states
    times = [each for each in root.all("obl") if each.child("case") and is_time(each, scene.grammar)]
    return [root.without(each) for each in times if habit and "Progressive" not in root.feats]


def with_adjective(noun: Node, adjective: Node) -> Node:
    place = sum(each.leads and each.deprel not in ("amod", "compound") for each in noun.children)
    return noun._replace(children=(*noun.children[:place], adjective, *noun.children[place:]))


def _may_stack(first: Node, second: Node, scene: Scene) -> bool:
    """A colour or a material comes last, and rules out no other kind of adjective."""
    lines = [scene.knowledge.adjectives.get(each.lemma, ()) for each in (first, second)]
    sets = [any(line.exclusive_set for line in own) for own in lines]
    return sets == [False, True]


def _is_plain(noun: Node, scene: Scene) -> bool:
    measure = noun.is_a("body", "money", "time", "unit", "quantity")
    return not measure and is_replaceable(noun, scene.grammar) and not noun.child("conj", "nummod")


def _differs(other: Noun, sense: Noun) -> bool:
    counted = other.flags & {"mass", "plural"} == sense.flags & {"mass", "plural"}
    apart = {sense.lemma, *sense.synonyms}.isdisjoint((other.lemma, *other.synonyms))
    return counted and apart and "overlaps" not in other.flags


def _natural(roots: list[Node | None], old: Node, least: float, scene: Scene) -> list[Node]:
    scored = [(scene.fit(each, old), each) for each in roots if each]
    return [each for fit, each in sorted(scored, key=lambda pair: -pair[0]) if fit >= least]
