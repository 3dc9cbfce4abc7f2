"""Names and nouns for a frame's slots."""

import random
from collections.abc import Iterable, Mapping
from functools import lru_cache

from engine.knowledge.classes import lineage
from engine.knowledge.entries import OFF_STYLE, Noun
from engine.knowledge.frames import Pattern, Slot, Verb
from engine.pipeline import Engine
from engine.teaching.phrasing import phrasing_of
from engine.transforms.patterns import fill
from engine.tree import Node

_FEWEST_NOUNS = 10
_NEW_SHARE = 0.5  # "a bike", and not "the bike"
_NAMED_SHARE = 0.7
_TOWN_SHARE = 0.5
_UNFIT = OFF_STYLE | {"plural"}


def person(name: str, gender: str) -> Node:
    feats = {"Gender": gender, "Number": "Sing"} | ({"Animacy": "Anim"} if gender == "Masc" else {})
    return Node(name, "PROPN", "dep", feats, classes=lineage("individual"), entity="person", referent=name)


def takes_people(slot: Slot) -> bool:
    return not slot.classes.isdisjoint(lineage("individual"))


def filler(engine: Engine, slot: Slot, rng: random.Random) -> Node | None:
    grammar, phrasing = engine.pack.grammar, phrasing_of(engine.pack.folder)
    if takes_people(slot) and rng.random() < _NAMED_SHARE:
        gender, names = rng.choice([("Masc", phrasing.men), ("Fem", phrasing.women)])
        return person(rng.choice(names), gender)
    if slot.classes and slot.classes <= set(lineage("town")) and rng.random() < _TOWN_SHARE:
        town = grammar.knowledge.places.get(rng.choice(phrasing.towns))
        noun = grammar.name(town) if town else None
        return noun and noun._replace(classes=lineage("town"), entity="place", referent=noun.lemma)
    senses = _nouns(engine, frozenset({"individual"}) if takes_people(slot) else slot.classes)
    if not senses or slot.marker == "inf":
        return None
    sense = rng.choice(senses)
    noun = grammar.noun(sense.lemma, sense)
    may_be_new = slot.marker == "acc" and not slot.preposition and not takes_people(slot)
    may_be_new = may_be_new and "mass" not in sense.flags  # "sold the tourist coffee" would mislead
    definite = slot.marker != "pred" and not (may_be_new and rng.random() < _NEW_SHARE)
    return noun and grammar.determined(noun, definite)._replace(referent=sense.lemma)


@lru_cache(256)
def _nouns(engine: Engine, classes: frozenset[str]) -> list[Noun]:
    """Everyday nouns of these classes; where they are few, also the commonest that have one sense."""
    lexicon, phrasing = engine.pack.grammar.knowledge.nouns, phrasing_of(engine.pack.folder)

    def fitting(senses: Iterable[Noun]) -> list[Noun]:
        return [
            each
            for each in senses
            if not each.flags & _UNFIT and not (classes or {"thing"}).isdisjoint(lineage(each.semantic_class))
        ]

    found = fitting(lexicon[each][0] for each in (*phrasing.people, *phrasing.everyday) if lexicon.get(each))
    if len(found) < _FEWEST_NOUNS:
        others = fitting(senses[0] for senses in lexicon.values() if len(senses) == 1)
        others.sort(key=lambda each: -engine.pack.fluency.score(each.lemma))
        found = list(dict.fromkeys(found + others))[:_FEWEST_NOUNS]
    return found


def told(engine: Engine, pattern: Pattern, verb: Verb, bound: Mapping[str, Node], tense: str) -> str | None:
    """The pattern as a sentence."""
    grammar = engine.pack.grammar
    root = fill(pattern, verb, bound, Node("", "VERB", "root", {"Tense": tense}), grammar)
    sentence = root and grammar.realiser.sentence(root)
    return sentence.text if sentence else None
