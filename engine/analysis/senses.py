"""What a noun means here: its sense, its semantic classes, and the kind of entity that a name names."""

import re

from engine.analysis.phrases import adjective_lemma
from engine.grammar import Grammar
from engine.knowledge.classes import lineage
from engine.knowledge.entries import OFF_STYLE, Noun, Place
from engine.tree import NOUNS, Node

_ENTITY_CLASSES = {"person": "individual", "place": "place", "organisation": "organisation", "work": "work"}
_YEAR = re.compile("(?:1[0-9]|20)[0-9]{2}")


def classify(node: Node, grammar: Grammar, lemmas: frozenset[str]) -> Node:
    if node.upos == "NUM" and node.token and _YEAR.fullmatch(node.token.form) and node.deprel != "obj":
        return node._replace(entity="date", classes=lineage("time"))
    if node.upos not in NOUNS:
        human = node.upos == "PRON" and node.has("Animacy", "Anim") and "Person" not in node.feats
        return node._replace(classes=lineage("individual")) if human else node
    if node.upos == "PROPN" and grammar.words.time.names_point(node.lemma):
        return node._replace(entity="date", classes=lineage("time"))
    if place := place_named(node, grammar):
        return node._replace(entity="place", classes=lineage(place.semantic_class), referent=place.name)
    if entity := _entity(node, grammar):
        return node._replace(entity=entity, classes=lineage(_ENTITY_CLASSES[entity]), referent=node.lemma)
    name = next((child for child in node.children if child.deprel == "flat" and child.upos == "PROPN"), None)
    node = with_senses(node, _possible_senses(node, grammar, lemmas))._replace(referent=(name or node).lemma)
    if node.lemma in grammar.words.time.months or (node.is_a("time") and _has_number(node)):
        return node._replace(entity="date")
    if not node.classes and node.has("Animacy", "Anim"):
        return node._replace(classes=lineage("individual" if name else "animate"))
    return node._replace(entity="person") if name and node.is_a("individual") else node


def with_senses(node: Node, senses: list[Noun]) -> Node:
    """A word with several senses left may be of any of their classes, and is never replaced."""
    classes = dict.fromkeys(name for sense in senses for name in lineage(sense.semantic_class))
    return node._replace(sense=senses[0] if len(senses) == 1 else None, classes=tuple(classes))


def names_of(word: Node, grammar: Grammar) -> frozenset[str]:
    """All that a slot's list of words may call it: itself, its standard and wider words, its compounds."""
    word = word.antecedent or word
    names, sense = [word.lemma], word.sense
    if word.negated and word.upos == "ADJ":
        names = [word.token.form if word.token else "", adjective_lemma(word, grammar)]
    for line in [sense] if sense else grammar.knowledge.adjectives.get(word.lemma, ()):
        names += line.synonyms[:1] if line.flags & OFF_STYLE and not word.negated else ()
    modifiers = [each for each in word.children if each.deprel in ("amod", "compound", "flat")]
    spellings = {name for each in modifiers for name in (each.lemma, each.token.form if each.token else "")}
    names += [f"{modifier}_{name}" for modifier in spellings for name in (*names, "*")]
    names += [f"{word.lemma}_{each.lemma}" for each in word.all("flat")]
    while sense and sense.hypernym and sense.hypernym not in names:
        names.append(sense.hypernym)
        sense = sense_like(sense.hypernym, sense, grammar)
    return frozenset(name.lower().replace(" ", "_") for name in names)


def all_names(root: Node, grammar: Grammar) -> set[str]:
    return {
        name
        for node in root.walk()
        if node is not root and node.upos != "ADP"
        for name in names_of(node, grammar)
    }


def sense_like(lemma: str, like: Noun, grammar: Grammar) -> Noun | None:
    """The sense of a replacement that lies closest to the sense that it replaces."""
    senses = [sense for sense in grammar.knowledge.nouns.get(lemma, ()) if not sense.flags & OFF_STYLE]
    near = set(lineage(like.semantic_class))
    return max(senses, key=lambda sense: len(near.intersection(lineage(sense.semantic_class))), default=None)


def place_named(node: Node, grammar: Grammar) -> Place | None:
    places = grammar.knowledge.places
    if node.has("Animacy", "Anim"):
        return None
    if parts := node.all("compound", "flat") or [each for each in node.all("amod") if node.upos == "PROPN"]:
        words = [
            each.token.form for each in sorted([node, *parts], key=lambda each: each.start) if each.token
        ]
        if place := places.get(" ".join(words)):
            return place
    for adjective in node.all("amod"):
        if adjective.token and adjective.token.form.istitle():
            feats = {**node.feats, "Case": "Nom"}
            words = [
                grammar.morphology.inflect(each.lemma, each.upos, feats) or "" for each in (adjective, node)
            ]
            return places.get(" ".join(words).title()) or places.get(" ".join(words).capitalize())
    return None if node.child("compound") else places.get(node.lemma)


def _possible_senses(node: Node, grammar: Grammar, lemmas: frozenset[str]) -> list[Noun]:
    senses = grammar.knowledge.nouns.get(node.lemma, [])
    if len(senses) < 2:
        return senses
    cued = [sense for sense in senses if sense.cues & lemmas]
    return cued or [sense for sense in senses if "usual" in sense.flags] or senses


def _entity(node: Node, grammar: Grammar) -> str | None:
    assert node.token
    form = node.token.form
    capitalised = form[0].isupper()
    common = grammar.knowledge.nouns.get(node.lemma.lower())
    if capitalised and common and any(grammar.possessor(child) for child in node.children):
        classes = {"individual", "place", "organisation", "time"}
        return (
            None if classes.intersection(lineage(common[0].semantic_class)) else "work"
        )  # "Anna's Cafe" is a cafe
    if node.upos != "PROPN":
        named = any(
            child.token and child.token.form.istitle() and "Poss" not in child.feats
            for child in node.all("amod")
        )
        if named and common and "organisation" in lineage(common[0].semantic_class):
            return "organisation"
        return "place" if named and common and "place" in lineage(common[0].semantic_class) else None
    kinds = {
        kind
        for feats in (
            node.feats,
            *(each.feats for each in grammar.morphology.readings(form) if each.lemma == node.lemma),
        )
        for kind in feats.get("NameType", "").split(",")
    }
    if "Pro" in kinds and not kinds & {"Giv", "Sur"}:
        return None  # a product, which the nouns may list
    if (form.isupper() and node.lemma not in grammar.knowledge.nouns) or (
        kinds & {"Com"} and not kinds & {"Giv", "Sur"}
    ):
        return "organisation"
    if node.has("Animacy", "Anim") or kinds & {"Giv", "Sur", "Nat"}:
        return "person"
    return (
        "place"
        if "Geo" in kinds
        else "person"
        if node.deprel == "nsubj" and node.has("Gender", "Fem")
        else None
    )


def _has_number(node: Node) -> bool:
    return any(
        child.lemma[:1].isdecimal() and not child.has("NumType", "Card") for child in node.children
    ) or any(child.entity == "date" for child in node.children)
