"""From the chains of a story's clauses to its hypotheses, with no sentence twice and no true herring."""

from collections.abc import Iterable

from engine.analysis.clauses import Clause
from engine.analysis.story import Story
from engine.grammar import Grammar
from engine.knowledge.extra import NamedFrames
from engine.ranking.search import LEAST_SCORE, Chain, beam_for, chains, taught_chains
from engine.results import Hypothesis, Label
from engine.transforms.step import Context
from engine.tree import FIXED, Node
from engine.words import Fluency

_MINOR = ("order", "trim", "anaphora", "clause")  # the steps that say least, and of them the last the least
_CONTENT = frozenset({"NOUN", "PROPN", "VERB", "ADJ", "ADV", FIXED})

_Gist = tuple[bool, frozenset[tuple[str, bool]]]


def hypotheses(story: Story, grammar: Grammar, fluency: Fluency, extra: NamedFrames) -> list[Hypothesis]:
    """All that can be said of a story, best first. Extra frames only add to it."""
    beam = beam_for(story)
    contexts = [Context(clause, story, grammar) for clause in story.clauses]
    best = _best((chain, each.clause) for each in contexts for chain in chains(each, fluency, beam))
    true = {_gist(chain.root) for chain, _ in best if chain.is_true}
    taught = _best((chain, each.clause) for each in contexts for chain in taught_chains(each, fluency, extra))
    found = {
        chain.text: (chain, clause)
        for chain, clause in (*taught, *best)  # of two with one text, the later stays
        if chain.score >= LEAST_SCORE and (chain.is_true or not _may_be_true(chain, true, story))
    }
    said = (
        _hypothesis(chain, clause, _new_words(chain.root, story, grammar)) for chain, clause in found.values()
    )
    return sorted(said, key=lambda each: (-each.score, each.text))


def _best(found: Iterable[tuple[Chain, Clause]]) -> list[tuple[Chain, Clause]]:
    """One chain for each sentence."""
    best: dict[str, tuple[Chain, Clause]] = {}
    for chain, clause in found:
        if chain.text not in best or _precedence(chain) > _precedence(best[chain.text][0]):
            best[chain.text] = chain, clause
    return list(best.values())


def _precedence(chain: Chain) -> tuple[bool, float]:
    return chain.is_true, chain.score


def _gist(root: Node) -> _Gist:
    """Whether it is negated, what words it has, and which of them acts."""
    active = not root.has("Voice", "Pass")
    words = (node for node in root.walk() if node.upos in _CONTENT or node.deprel in ("nummod", "mark"))
    return root.negated, frozenset((node.lemma, active and node.deprel == "nsubj") for node in words)


def _may_be_true(chain: Chain, true: set[_Gist], story: Story) -> bool:
    """A red herring that another clause bears out, or whose new word the story has elsewhere."""
    recast = chain.steps[-1].kind == "swapped-roles"  # its people are the story's on purpose
    if len(chain.steps) > 1 and chain.steps[-1].label is not Label.ENTAILMENT and not recast:
        before = {node.lemma for node in chain.steps[-2].root.walk()}
        brought = [node for node in chain.root.walk() if node.upos in _CONTENT and node.lemma not in before]
        if brought and all(node.lemma in story.lemmas for node in brought):
            return True
    return not chain.root.child("advcl") and _gist(chain.root) in true


def _new_words(root: Node, story: Story, grammar: Grammar) -> tuple[str, ...]:
    def is_new(node: Node) -> bool:
        copied_or_joining = node.deprel in ("ccomp", "acl", "mark") or (node.upos, node.deprel) == (
            FIXED,
            "advmod",
        )
        known = node.original or node.lemma in story.lemmas or node.lemma == grammar.words.copula
        return node.upos in _CONTENT and not known and not copied_or_joining

    return tuple(dict.fromkeys(node.lemma for node in root.walk() if is_new(node)))


def _kind(chain: Chain) -> str:
    """The step that made it a red herring, or else the last one that matters."""
    if not chain.is_true:
        return next(step.kind for step in chain.steps if step.label is not Label.ENTAILMENT)
    kinds = [step.kind for step in chain.steps]
    major = [kind for kind in kinds if kind not in _MINOR]
    return major[-1] if major else min(kinds, key=_MINOR.index)


def _hypothesis(chain: Chain, clause: Clause, new_words: tuple[str, ...]) -> Hypothesis:
    return Hypothesis(
        text=chain.text,
        intended=chain.label,
        signature=tuple(step.name for step in chain.steps),
        kind=_kind(chain),
        ancestor=clause.text,
        steps=tuple(sentence.text for sentence in chain.sentences),
        links=chain.sentences[-1].links,
        new_words=new_words,
        score=round(min(chain.score, 1.0), 4),
    )
