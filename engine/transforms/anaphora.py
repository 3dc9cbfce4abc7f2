"""Pronouns and silent subjects give way to what they stand for.

Zuzana found a key. She hid it.  →  Zuzana hid the key.
"""

from collections.abc import Set

from engine.analysis.anaphora import is_anaphor
from engine.analysis.polarity import close
from engine.grammar import Grammar
from engine.transforms.editing import tidied
from engine.tree import NOUNS, Node


def resolved(root: Node, grammar: Grammar, known: Set[str] = frozenset()) -> Node:
    """A pronoun stays where what it stands for is named or `known`. If all do, this is `root` itself."""
    named = {node.referent for node in root.walk() if not is_anaphor(node) and "Poss" not in node.feats}
    named |= {node.referent for node in root.walk() if grammar.possessor(node)} | known
    told, kept = root, set[int]()
    while pronoun := next(
        (node for node in root.walk() if node.antecedent and is_anaphor(node) and id(node) not in kept), None
    ):
        noun = pronoun.antecedent
        assert noun
        new: Node | None
        partitive = grammar.marking(pronoun) == ("", "gen") and any(
            each.upos == "NUM" for each in root.walk()
        )
        if (pronoun.referent in named and pronoun.deprel != "nsubj") or (
            partitive and "Poss" not in pronoun.feats
        ):
            new = None
        elif "Poss" in pronoun.feats:
            new = grammar.possessive(noun)
        else:
            new = grammar.mark(noun if pronoun.upward else close(noun), *grammar.marking(pronoun))
            new = new._replace(children=(*new.children, *pronoun.all("conj")))
        if new is None:
            kept.add(id(pronoun))
            continue
        named.add(pronoun.referent)
        if pronoun.deprel == "nsubj":
            root = root.without(pronoun).opening_with(new._replace(deprel="nsubj"))
            for fronted in (each for each in root.all("obj", "iobj") if each.leads and each.upos in NOUNS):
                root = root.without(fronted).closing_with(fronted)
        elif any(child is pronoun for child in root.children) and (pronoun.leads or not pronoun.children):
            root = _after_verb(root.without(pronoun), new._replace(deprel=pronoun.deprel))
        else:
            deprel = new.deprel if "Poss" in pronoun.feats else pronoun.deprel
            root = root.swap(pronoun, new._replace(deprel=deprel, leads="Poss" in pronoun.feats))
    return root if root is told else tidied(root)


def _after_verb(root: Node, phrase: Node) -> Node:
    """A noun cannot stay where a clitic stood. It follows the verb and any object that is already there."""
    children = list(root.children)
    index = sum(child.leads for child in children)
    while index < len(children) and children[index].deprel in ("nsubj", "expl", "iobj") + (
        ("obj",) if phrase.child("case") else ()
    ):
        index += 1
    children.insert(index, phrase._replace(leads=False))
    return root._replace(children=tuple(children))
