"""Where a clause may be generalised: "bought a carp" gives "bought a fish", but "bought no carp" does not."""

from operator import is_

from engine.analysis.phrases import must_keep
from engine.grammar import Grammar
from engine.tree import NOUNS, Node


def mark_upward(root: Node, grammar: Grammar) -> Node:
    upward = not root.negated and not _reverses_clause(root, grammar)
    children = tuple(
        _mark(child, upward and not _is_closed(child, root, grammar), grammar) for child in root.children
    )
    return root._replace(upward=upward, children=children)


def close(phrase: Node) -> Node:
    return phrase._replace(upward=False, children=tuple(map(close, phrase.children)))


def reopened(phrase: Node) -> Node:
    return phrase._replace(upward=True, children=tuple(map(reopened, phrase.children)))


def with_plain_negation(root: Node, grammar: Grammar) -> Node:
    """ "Never came" and "had no signal" are "did not come" and "did not have signal"."""
    if root.negated:
        return root
    quantities = grammar.words.scope.quantities
    for head in (*root.all("obj"), root):
        for word in head.all("advmod" if head is root else "det"):
            if quantities.get(word.lemma) == "none" and not word.children:
                plain = head.without(word)
                plain = plain if head is root else root.swap(head, plain.with_feats(Definite="Ind"))
                return plain.with_feats(Polarity="Neg")
    return root


def _reverses_clause(node: Node, grammar: Grammar) -> bool:
    return any(
        child.lemma in grammar.words.scope.downward
        or bool(grammar.adverb_flags(child) & {"focus", "frequency"})
        or (bool(child.children) and not child.finite and _reverses_clause(child, grammar))
        for child in node.children
    )


def _is_closed(phrase: Node, root: Node, grammar: Grammar) -> bool:
    if phrase.has("VerbForm", "Inf"):
        signs = grammar.words.verbs.infinitive.get(str(grammar.verb(root)))
        return phrase.negated or signs is None or signs.affirmed == "-" or signs.negated == "+"
    described = root.lemma == grammar.words.copula and any(each.upos == "ADJ" for each in root.all("xcomp"))
    if described and phrase.deprel == "obl" and not phrase.is_a("time") and not grammar.direction(phrase):
        return True  # one who is afraid of deep water need not be afraid of water
    # "Dachshunds have short legs" speaks of them all.
    plural_or_mass = phrase.has("Number", "Plur") or bool(phrase.sense and "mass" in phrase.sense.flags)
    generic = phrase.deprel == "nsubj" and root.has("Tense", "Pres") and plural_or_mass
    return generic and phrase.upos == "NOUN" and not phrase.child("det", "nummod")


def _mark(node: Node, upward: bool, grammar: Grammar) -> Node:
    if not upward or restricts(node, grammar):
        return close(node)
    children = [_mark(child, True, grammar) for child in node.children]
    return node if all(map(is_, children, node.children)) else node._replace(children=tuple(children))


def restricts(node: Node, grammar: Grammar) -> bool:
    scope = grammar.words.scope
    if node.lemma in scope.quantifiers or node.has("Degree", "Sup"):
        return True
    return bool(node.children) and any(
        child.lemma in scope.quantifiers
        or child.has("Degree", "Sup")
        or (child.has("NumType", "Ord") and not node.is_a("time"))
        or (child.deprel == "case" and child.lemma in scope.privative | scope.attribution)
        or (child.deprel == "amod" and child.leads and node.upos in NOUNS and must_keep(child, grammar))
        or "hedge" in grammar.adverb_flags(child)
        for child in node.children
    )
