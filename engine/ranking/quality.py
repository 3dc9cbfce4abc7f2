"""How likely a sentence is to read well, apart from the steps that made it."""

from engine.analysis.anaphora import UNKNOWN, is_anaphor
from engine.analysis.valency import may_be_impersonal
from engine.grammar import Grammar
from engine.knowledge.entries import OFF_STYLE
from engine.tree import FIXED, Node

_COMFORTABLE_WORDS = 7
_PER_EXTRA_WORD = 0.955
_TOO_SHORT = {1: 0.35, 2: 0.9}
_BARE_COPULA = 0.5  # "the night was"
_PER_FLUENCY = 0.09  # for each power of ten a word, against the story's own clause
_CONTENT = frozenset({"NOUN", "VERB", "ADJ", "ADV"})


def shape(root: Node, words: int, grammar: Grammar) -> float:
    """Long sentences hide parsing errors, and pronouns make a player look back at the story."""
    quality = _TOO_SHORT.get(words, 1.0) * _PER_EXTRA_WORD ** max(0, words - _COMFORTABLE_WORDS)
    if root.lemma == grammar.words.copula and all(each.leads or each.personal for each in root.children):
        quality *= _BARE_COPULA
    for node in root.walk():
        if _leans_on_story(node):
            quality *= 0.72
        elif node.lemma in grammar.words.scope.deictic:
            quality *= 0.75
        elif node.upos == FIXED and node.deprel in ("ccomp", "acl"):
            quality *= 0.88
        elif node.deprel == "nmod" and node.token and node.child("case"):  # it may really belong to the verb
            quality *= 0.9
        elif node.sense and node.sense.flags & OFF_STYLE:
            quality *= 0.5
        elif (
            node.upos in _CONTENT
            and node.original
            and node.token
            and not grammar.morphology.readings(node.token.form)
        ):
            quality *= grammar.trust_in_unknown_word
    return quality


def _leans_on_story(node: Node) -> bool:
    """A pronoun, unless the hypothesis itself names what it stands for."""
    if not is_anaphor(node) or may_be_impersonal(node):
        return False
    return node.referent in ("", UNKNOWN) or (node.antecedent is not None and "Poss" not in node.feats)


def fluency_factor(fluency: float, source: float) -> float:
    """A sentence is measured against the clause that it came from, so a rare name costs nothing."""
    return min(1.04, max(0.6, 1 + _PER_FLUENCY * (fluency - source)))
