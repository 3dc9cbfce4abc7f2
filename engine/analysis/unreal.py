"""Finite clauses that tell of what did not happen.

If I had set an alarm, I would have caught the plane.  I wish I had left.  I nearly fell.
Odešel, aniž by zaplatil.  Byla moc unavená na to, aby vařila.
"""

from engine.grammar import Grammar
from engine.tree import UNREAL, Node


def is_unreal(node: Node, host: Node | None, parent: Node | None, grammar: Grammar) -> bool:
    """`host` is the word that the clause depends on, and `parent` the verb of the clause above."""
    words = grammar.words
    if is_counterfactual(node, grammar):
        return True
    if not host or not parent:
        return False
    marks = {each.lemma for each in node.all("mark")}
    if node.deprel == "ccomp":
        return node.has("Perfect", "Past") and str(grammar.verb(host)) in words.verbs.wishing
    if node.deprel == "advcl" and node is _contrary_condition(parent, grammar):
        return is_counterfactual(parent, grammar)
    if parent.negated or not parent.has("Mood", "Ind") or parent.has("Tense", "Fut"):
        return False
    excess = (
        marks & words.conjunctions.final and parent.lemma == words.copula and is_excessive(parent, grammar)
    )
    return bool(marks & words.conjunctions.denying or excess) and not node.negated


def is_counterfactual(node: Node, grammar: Grammar) -> bool:
    """A main clause that would have been. "I would have lost anyway" is none."""
    if UNREAL not in node.feats and not (node.has("Mood", "Cnd") and _contrary_condition(node, grammar)):
        return False
    return not any(each.lemma in grammar.words.scope.regardless for each in node.walk())


def _contrary_condition(main: Node, grammar: Grammar) -> Node | None:
    """Where one form serves both the past and the future, only "if he had not come" is surely the past."""
    for each in main.all("advcl"):
        marks = {mark.lemma for mark in each.all("mark")}
        conjunctions = grammar.words.conjunctions
        undone = (
            each.has("Mood", "Cnd")
            and each.negated
            and each.has("Aspect", "Perf")
            and not each.has("Person", "2")
        )
        if marks & (conjunctions.conditional | conjunctions.temporal) and (
            each.has("Perfect", "Past") or (undone and main.has("Aspect", "Perf"))
        ):
            return each
    return None


def is_excessive(clause: Node, grammar: Grammar) -> bool:
    """ "Too tired", wherever the parser hung the adverb."""
    adverbs = (each for head in (clause, *clause.all("xcomp")) for each in head.all("advmod"))
    return any(each.lemma in grammar.words.scope.too_much for each in adverbs)
