"""The whole analysis of a story, step by step."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from engine.analysis import aims, anaphora, assertion, entities, events, implied, participles, set_phrases
from engine.analysis.assertion import Status
from engine.analysis.clauses import Clause, cut
from engine.analysis.polarity import close
from engine.analysis.senses import names_of, with_senses
from engine.analysis.text import afterthought, is_question, quotations
from engine.analysis.trees import build
from engine.analysis.valency import match
from engine.grammar import Grammar
from engine.knowledge.classes import lineage
from engine.parser import MAX_SENTENCE_TOKENS
from engine.tree import NOUNS, Node
from engine.words import Sentence

_PARTS_OF_MENTION = ("flat", "appos", "compound", "nmod")


class Story(NamedTuple):
    clauses: tuple[Clause, ...]
    lemmas: frozenset[str]
    cues: frozenset[str]  # all that a rule's condition may call the story's words, in lower case
    kinds: dict[str, Node]  # what each named person or animal is said to be
    sentences: dict[int, list[Clause]]
    lengths: tuple[int, ...]  # of the sentences, in tokens
    descriptions: dict[str, list[Clause]]  # the asserted clauses with a copula, by their subject's referent
    relations: list[events.Relation]
    point: set[int]  # where the verbs of its clauses start
    narrator: Node | None


def analyse(sentences: Sequence[Sentence], text: str, grammar: Grammar) -> Story:
    lemmas = frozenset(token.lemma for sentence in sentences for token in sentence)
    clauses = _with_implied(*_stated(sentences, text, lemmas, grammar), text, grammar)
    kinds, cues = _kinds(clauses, grammar), _cues(sentences, clauses, grammar)
    clauses = [each._replace(root=_framed(_named(each.root, kinds), cues, grammar)) for each in clauses]
    clauses = set_phrases.recognised(clauses, cues, grammar)
    story = Story(
        clauses=tuple(clauses),
        lemmas=lemmas.union(node.lemma for clause in clauses for node in clause.root.walk()),
        cues=cues,
        kinds=kinds,
        sentences={},
        lengths=tuple(map(len, sentences)),
        descriptions={},
        relations=events.relations(clauses, grammar.words),
        point=events.point(clauses, grammar.words),
        narrator=_narrator(clauses),
    )
    for clause in clauses:
        story.sentences.setdefault(clause.sentence, []).append(clause)
        if _describes(clause, grammar) and (subject := clause.root.child("nsubj")):
            story.descriptions.setdefault(subject.referent, []).append(clause)
    return story


def _stated(
    sentences: Sequence[Sentence], text: str, lemmas: frozenset[str], grammar: Grammar
) -> tuple[list[Clause], list[Node]]:
    """The finite clauses with their pronouns resolved, and each one's tree as it was before the cut."""
    parsed = {index: each for index, each in enumerate(sentences) if 0 < len(each) <= MAX_SENTENCE_TOKENS}
    trees = entities.told_apart([build(each, grammar, lemmas) for each in parsed.values()], grammar)
    quoted, clauses, uncut = quotations(text), [], []
    for (index, sentence), tree in zip(parsed.items(), trees, strict=True):
        sites = assertion.find_sites(tree, text, grammar)
        unsaid = [*quoted, afterthought(sentence) or range(0)]
        assertion.decide(sites, Status.OPEN if is_question(sentence) else Status.ASSERTED, unsaid, grammar)
        uncut += [site.node for site in sites]
        clauses += [cut(site, index, text, grammar) for site in sites]
    taken = {node.start for clause in clauses for node in clause.root.walk()}
    nouns = (node for tree in trees for node in tree.walk() if node.upos in NOUNS)
    strays = [each for each in nouns if each.deprel not in _PARTS_OF_MENTION and each.start not in taken]
    resolved = anaphora.resolve(clauses, sorted(strays, key=lambda noun: noun.start), grammar)
    return [
        each if grammar.agrees(each.root) else each._replace(doubts=(*each.doubts, "disagrees"))
        for each in resolved
    ], uncut


def _with_implied(stated: list[Clause], trees: list[Node], text: str, grammar: Grammar) -> list[Clause]:
    by_verb = {clause.root.start: clause for clause in stated}
    adversative = grammar.words.conjunctions.adversative
    before_but = {each.root.start for each, after in pairwise(stated) if after.marker in adversative}
    clauses: list[Clause | None] = []
    for tree, clause in zip(trees, stated, strict=True):
        above = by_verb.get(clause.parent) if clause.parent is not None else None
        clause = implied.in_time_of_seeing(clause, above, grammar)
        opposed = clause.root.start in before_but
        infinitive = implied.from_infinitive(clause, grammar, opposed)
        clauses += [clause, infinitive, aims.from_failure(clause, infinitive, grammar)]
        clauses += [
            *implied.from_appositions(tree, clause, grammar),
            implied.from_report(clause, above, grammar),
            implied.from_denied(clause, above, grammar),
            implied.from_exception(clause, grammar),
            *participles.clauses(tree, clause, text, grammar),
        ]
        clauses.append(
            aims.from_clause(clause, above, grammar) or aims.from_infinitive(tree, clause, text, grammar)
        )
    return [each for each in clauses if each]


def _cues(sentences: Sequence[Sentence], clauses: list[Clause], grammar: Grammar) -> frozenset[str]:
    words = {
        name.lower() for sentence in sentences for token in sentence for name in (token.form, token.lemma)
    }
    nouns = (node for clause in clauses for node in clause.root.walk() if node.upos in NOUNS)
    verbs = (str(grammar.verb(clause.root)) for clause in clauses)
    return frozenset(words.union(verbs, *(names_of(noun, grammar) for noun in nouns)))


def _narrator(clauses: list[Clause]) -> Node | None:
    """ "I", with the gender that any verb has shown, if the story is told in the first person."""
    speakers = [
        node for clause in clauses for node in clause.root.walk() if node.referent in ("1Sing", "1Plur")
    ]
    doers = [each.feats for each in speakers if each.referent == "1Sing" and each.deprel == "nsubj"]
    gender = next(({"Gender": each["Gender"]} for each in doers if "Gender" in each), {})
    feats = {"Person": "1", "Number": "Sing"} | gender
    return (
        Node("", "PRON", "nsubj", feats, classes=lineage("individual"), referent="1Sing")
        if speakers
        else None
    )


def _describes(clause: Clause, grammar: Grammar) -> bool:
    stated = clause.asserted and clause.sound and clause.root.upward
    return stated and clause.root.lemma == grammar.words.copula and clause.root.child("xcomp") is not None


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


def _framed(root: Node, cues: frozenset[str], grammar: Grammar) -> Node:
    """What the verb's frame tells of its phrases: which sense they have, and which must stay as they are."""
    found = match(root, grammar, cues)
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
