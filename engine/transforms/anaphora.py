"""Pronouns and silent subjects give way to what they stand for.

Zuzana found a key. She hid it.  →  Zuzana hid the key.
"""

from collections.abc import Iterator

from engine.analysis.anaphora import is_anaphor
from engine.analysis.polarity import close
from engine.transforms.editing import tidied
from engine.transforms.step import Context, Step
from engine.tree import NOUNS, Node

_EACH = 0.95


def anaphora(root: Node, context: Context) -> Iterator[Step]:
    grammar = context.grammar
    named = {node.referent for node in root.walk() if not is_anaphor(node) and "Poss" not in node.feats}
    count = 0
    while pronoun := next((node for node in root.walk() if is_anaphor(node) and node.antecedent), None):
        noun = pronoun.antecedent
        assert noun
        new: Node | None
        partitive = grammar.marking(pronoun) == ("", "gen") and any(
            each.upos == "NUM" for each in root.walk()
        )
        if pronoun.referent in named or (partitive and "Poss" not in pronoun.feats):
            new = None
        elif "Poss" in pronoun.feats:
            new = grammar.possessive(noun)
        else:
            new = grammar.mark(noun if pronoun.upward else close(noun), *grammar.marking(pronoun))
            new = new._replace(children=(*new.children, *pronoun.all("conj")))
        if new is None:
            root = root.swap(pronoun, pronoun._replace(antecedent=None))
            continue
        named.add(pronoun.referent)
        count += 1
        if pronoun.deprel == "nsubj":
            root = root.without(pronoun).opening_with(new._replace(deprel="nsubj"))
            for fronted in (each for each in root.all("obj", "iobj") if each.leads and each.upos in NOUNS):
                root = root.without(fronted).closing_with(fronted)
        elif any(child is pronoun for child in root.children) and (pronoun.leads or not pronoun.children):
            root = _after_verb(root.without(pronoun), new._replace(deprel=pronoun.deprel))
        else:
            deprel = new.deprel if "Poss" in pronoun.feats else pronoun.deprel
            root = root.swap(pronoun, new._replace(deprel=deprel, leads="Poss" in pronoun.feats))
    if count:
        yield Step("anaphora", "", tidied(root), _EACH**count)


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
