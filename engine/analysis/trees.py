"""From the parser's tokens to the engine's tree."""

from collections import defaultdict

from engine.analysis.mending import (
    with_genitives_attached,
    with_lists_joined,
    with_one_subject,
    with_reports_lifted,
    with_run_ons,
    with_strays_lifted,
    without_closing_remark,
)
from engine.analysis.senses import classify
from engine.grammar import Grammar
from engine.tree import NOUNS, Node
from engine.words import Sentence, Token

_RENAMED = {"det:numgov": "nummod", "det:nummod": "nummod", "advcl:pred": "xcomp"}
_OF_NOUN_PHRASE = frozenset(
    {"amod", "det", "nmod", "nummod", "case", "flat", "appos", "acl", "compound", "fixed"}
)


def build(sentence: Sentence, grammar: Grammar, lemmas: frozenset[str]) -> Node:
    """`lemmas` are those of the whole story, and choose among a word's senses."""
    dependents: dict[int, list[Token]] = defaultdict(list)
    for token in sentence:
        dependents[token.head].append(token)

    def grow(token: Token) -> Node:
        children = tuple(map(grow, dependents[token.id]))
        deprel = _RENAMED.get(token.deprel) or token.deprel.partition(":")[0]
        feats = dict(token.feats)  # read thousands of times, and a dict is twice as fast as a view
        node = Node(token.lemma, token.upos, deprel, feats, children, token.id < token.head, token)
        return _fold(classify(grammar.normalise(node), grammar, lemmas), grammar)

    return grow(dependents[0][0])


def _fold(node: Node, grammar: Grammar) -> Node:
    """Put the verb at the head of its clause, with its auxiliaries as features."""
    if node.deprel in ("aux", "cop"):
        return node
    if node.finite and node.upos not in ("VERB", "AUX"):
        node = node.with_feats(VerbForm="Unknown")
    if node.upos not in ("VERB", "AUX") and (copulas := node.all("cop")):
        copula = next((each for each in copulas if not each.finite), copulas[0])  # a second is an auxiliary
        node = _under_copula(node, copula, grammar)
        node = grammar.normalise(node) if node.deprel == "xcomp" else node
    if node.upos not in ("VERB", "AUX"):
        return node
    auxiliaries = node.all("aux", "cop")
    verb = grammar.read_verb(node.without(*auxiliaries), auxiliaries)
    if verb is None:  # whatever its tag says, it heads no clause
        node = node.with_feats(VerbForm="Unknown") if node.finite else node
        return node._replace(deprel="xcomp") if node.deprel == "csubj" else node
    verb = without_closing_remark(with_one_subject(verb._replace(upos="VERB")))
    verb = with_genitives_attached(with_lists_joined(verb), grammar)
    return with_run_ons(with_reports_lifted(with_strays_lifted(verb), grammar))


def _under_copula(predicate: Node, copula: Node, grammar: Grammar) -> Node:
    own = [child for child in predicate.children if _stays_with(predicate, child, grammar)]
    deprel = "obl" if predicate.child("case") else "advmod" if predicate.upos == "ADV" else "xcomp"
    phrases = [
        *predicate.without(copula, *own).children,
        predicate._replace(children=tuple(own), deprel=deprel),
    ]
    children = (
        phrase._replace(leads=_place(phrase) < _place(copula)) for phrase in sorted(phrases, key=_place)
    )
    return copula.in_place_of(predicate)._replace(children=tuple(children))


def _place(node: Node) -> int:
    """The parts of a fused word, such as "I'm", start at the same character."""
    return node.token.id if node.token else 0


def _stays_with(predicate: Node, child: Node, grammar: Grammar) -> bool:
    if child.deprel == "conj":
        return not child.finite
    if child.deprel == "advmod" and child.token and predicate.token:
        adjacent = child.token.id == predicate.token.id - 1 and predicate.upos not in NOUNS
        return adjacent and not grammar.adverb_flags(child) & {"time", "link", "where", "hedge", "frequency"}
    return child.deprel in _OF_NOUN_PHRASE
