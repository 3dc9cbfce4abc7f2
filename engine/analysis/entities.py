"""Telling the things of a story apart: "Lucy's car" and "his car" are two cars."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from engine.analysis.phrases import CONTRASTED
from engine.grammar import Grammar
from engine.tree import Node


class _Entity(NamedTuple):
    referent: str
    owner: str
    number: str
    modifiers: frozenset[str]


def told_apart(trees: Sequence[Node], grammar: Grammar) -> list[Node]:
    """The sentences with a referent of its own for each further thing that a common noun names."""
    mentions: dict[str, list[Node]] = defaultdict(list)
    for node in (node for tree in trees for node in tree.walk()):
        if node.upos == "NOUN" and node.referent == node.lemma and node.deprel not in ("compound", "xcomp"):
            mentions[node.lemma].append(node)
    referents: dict[int, str] = {}
    for nouns in (each for each in mentions.values() if len(each) > 1):
        known: list[_Entity] = []
        found = {
            id(noun): _entity(noun, known, grammar) for noun in sorted(nouns, key=lambda each: each.start)
        }
        referents |= found if len(known) > 1 else {}
    # In "the red car stopped and the blue drove on" the second has no noun.
    if any(each.upos == "ADJ" and each.deprel in ("nsubj", "obj") for tree in trees for each in tree.walk()):
        described = (noun for nouns in mentions.values() for noun in nouns if noun.child("amod"))
        referents = {id(noun): noun.referent for noun in described} | referents
    return [_renamed(tree, referents) for tree in trees] if referents else list(trees)


def _entity(noun: Node, known: list[_Entity], grammar: Grammar) -> str:
    """The one known thing that the mention fits. Any other mention brings a new thing."""
    owner = next((each.lemma for each in noun.children if "Poss" in each.feats), "")
    modifiers = frozenset(
        each.lemma
        for each in noun.children
        if each.deprel in ("amod", "compound", "nmod", "nummod") and "Poss" not in each.feats
    )
    number = noun.feats.get("Number", "")
    fitting = [
        each
        for each in known
        if owner in ("", each.owner) and number == each.number and modifiers <= each.modifiers
    ]
    further = noun.has("Definite", "Ind") or any(
        each.lemma in grammar.words.scope.further for each in noun.children
    )
    if len(fitting) == 1 and not further:
        return fitting[0].referent
    known.append(_Entity(f"{noun.lemma}#{len(known)}", owner, number, modifiers))
    return known[-1].referent


def _renamed(node: Node, referents: dict[int, str]) -> Node:
    new = node._replace(children=tuple(_renamed(child, referents) for child in node.children))
    if id(node) not in referents:
        return new
    return new._replace(referent=referents[id(node)], feats={**node.feats, CONTRASTED: "Yes"})
