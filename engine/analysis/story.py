"""The whole analysis of a story, step by step."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.analysis import anaphora, assertion, implied
from engine.analysis.assertion import Status
from engine.analysis.clauses import Clause, cut
from engine.analysis.polarity import close
from engine.analysis.senses import with_senses
from engine.analysis.text import is_question, quotations
from engine.analysis.trees import build
from engine.analysis.valency import match
from engine.grammar import Grammar
from engine.knowledge.classes import lineage
from engine.parser import MAX_SENTENCE_TOKENS
from engine.tree import NOUNS, Node
from engine.words import Sentence

_SHORT_SENTENCE = 20
_PER_LONG_TOKEN = 0.997  # parsers err more as sentences grow
_PARTS_OF_MENTION = ("flat", "appos", "compound", "nmod")


class Story(NamedTuple):
    clauses: tuple[Clause, ...]
    lemmas: frozenset[str]
    kinds: dict[str, Node]  # what each named person or animal is said to be
    sentences: dict[int, list[Clause]]
    descriptions: dict[str, list[Clause]]  # the asserted clauses with a copula, by their subject's referent


def analyse(sentences: Sequence[Sentence], text: str, grammar: Grammar) -> Story:
    lemmas = frozenset(token.lemma for sentence in sentences for token in sentence)
    quoted = quotations(text)
    trees, clauses, nouns = [], [], []
    for index, sentence in enumerate(sentences):
        if 0 < len(sentence) <= MAX_SENTENCE_TOKENS:
            tree = build(sentence, grammar, lemmas)
            nouns += [
                node for node in tree.walk() if node.upos in NOUNS and node.deprel not in _PARTS_OF_MENTION
            ]
            sites = assertion.find_sites(tree, text, grammar)
            assertion.decide(
                sites, Status.OPEN if is_question(sentence) else Status.ASSERTED, quoted, grammar
            )
            trees += [site.node for site in sites]
            clauses += [cut(site, index, text, grammar) for site in sites]
    taken = {node.start for clause in clauses for node in clause.root.walk()}
    strays = sorted((noun for noun in nouns if noun.start not in taken), key=lambda noun: noun.start)
    complete: list[Clause] = []
    for tree, clause in zip(trees, anaphora.resolve(clauses, strays, grammar), strict=True):
        length = _PER_LONG_TOKEN ** max(0, len(sentences[clause.sentence]) - _SHORT_SENTENCE)
        clause = clause._replace(confidence=clause.confidence * length * grammar.agrees(clause.root))
        inner = implied.from_infinitive(clause, grammar)
        complete += [clause, *filter(None, [inner]), *implied.from_appositions(tree, clause, grammar)]
    kinds = _kinds(complete, grammar)
    by_verb = {clause.root.start: clause for clause in complete if clause.link != "appos"}
    reports = [
        implied.from_report(clause, by_verb.get(clause.parent), grammar)
        for clause in complete
        if clause.parent is not None
    ]
    complete += filter(None, reports)
    framed = tuple(clause._replace(root=_framed(_named(clause.root, kinds), grammar)) for clause in complete)
    story = Story(framed, lemmas.union(*(_lemmas(clause.root) for clause in complete)), kinds, {}, {})
    for clause in framed:
        story.sentences.setdefault(clause.sentence, []).append(clause)
        if _describes(clause, grammar) and (subject := clause.root.child("nsubj")):
            story.descriptions.setdefault(subject.referent, []).append(clause)
    return story


def _describes(clause: Clause, grammar: Grammar) -> bool:
    stated = clause.status is Status.ASSERTED and clause.confidence > 0 and clause.root.upward
    return stated and clause.root.lemma == grammar.words.copula and clause.root.child("xcomp") is not None


def _lemmas(root: Node) -> list[str]:
    return [node.lemma for node in root.walk()]


def _kinds(clauses: list[Clause], grammar: Grammar) -> dict[str, Node]:
    kinds: dict[str, Node] = {}
    for clause in clauses:
        root = clause.root
        subject, predicate = root.child("nsubj"), root.child("xcomp")
        if (
            _describes(clause, grammar)
            and not root.has("Tense", "Fut")
            and subject
            and predicate
            and predicate.upward
        ):
            name = subject.antecedent or subject
            one = name.entity == "person" or (
                name.upos in NOUNS and name.has("Number", "Sing") and not name.sense
            )
            if one and predicate.sense and predicate.is_a("individual", "animal"):
                kinds.setdefault(name.referent, predicate)
    return kinds


def _named(root: Node, kinds: dict[str, Node]) -> Node:
    """Rex is no human once the story says that he is a dog."""
    for phrase in root.children:
        if (kind := kinds.get(phrase.referent)) and (kind.is_a("animal") or not phrase.classes):
            root = root.swap(phrase, phrase._replace(classes=kind.classes))
    return root


def _framed(root: Node, grammar: Grammar) -> Node:
    """What the verb's frame tells of its phrases: which sense they have, and which must stay as they are."""
    found = match(root, grammar)
    for slot, phrase in found.filled if found else ():
        assert found
        new = phrase
        if slot.classes and phrase.upos == "NOUN" and not phrase.sense and not phrase.entity:
            senses = grammar.knowledge.nouns.get(phrase.lemma, [])
            fitting = [sense for sense in senses if slot.classes.intersection(lineage(sense.semantic_class))]
            new = with_senses(phrase, fitting) if fitting else phrase
        if not slot.variable:
            new = new._replace(sense=None)
        if "opaque" in found.frame.flags and slot.marker != "nom":
            new = close(new)
        root = root.swap(phrase, new)
    return root
