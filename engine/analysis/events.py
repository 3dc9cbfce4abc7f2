"""How a story's events hang together: causes, order, contrasts, and which is the point."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from engine.analysis.clauses import MAIN_LINKS, Clause
from engine.function_words import FunctionWords

_MAIN = frozenset({*MAIN_LINKS, "result"})


class Relation(NamedTuple):
    kind: Literal["cause", "order", "contrast"]
    first: Clause  # the cause, the earlier event, or what the second happened in spite of
    second: Clause
    cue: str  # how the story shows it

    @property
    def text(self) -> str:
        return " … ".join(
            each.text for each in sorted((self.first, self.second), key=lambda each: each.root.start)
        )


def relations(clauses: Sequence[Clause], words: FunctionWords) -> list[Relation]:
    told = [each for each in clauses if each.finite]
    by_verb = {each.root.start: each for each in told}
    found = [
        relation
        for clause in told
        if clause.parent in by_verb and clause.parent is not None
        for relation in _of_subordinate(clause, by_verb[clause.parent], words)
    ]
    for first, second in pairwise(storyline(clauses, words)):
        found += _of_neighbours(first, second, words)
    return [each for each in found if each.first.asserted and each.second.asserted]


def storyline(clauses: Sequence[Clause], words: FunctionWords) -> list[Clause]:
    """The main clauses, in the order in which they are told."""
    by_verb = {each.root.start: each for each in clauses if each.finite}

    def is_main(clause: Clause) -> bool:
        above = by_verb.get(clause.parent) if clause.parent is not None else None
        joined = clause.link in _MAIN or (clause.link == "advcl" and _opens_effect(clause, words))
        return joined and clause.marker not in words.conjunctions.causal and (not above or is_main(above))

    return [each for each in by_verb.values() if is_main(each)]


def point(clauses: Sequence[Clause], words: FunctionWords) -> set[int]:
    """Where the verbs of the point start: the last main clause, with what it implies or tells."""
    line = storyline(clauses, words)
    last = line[-1].root.start if line else None
    below = {each.root.start for each in clauses if each.parent == last and each.link in ("xcomp", "ccomp")}
    return {last, *below} if last is not None else set()


def _of_subordinate(clause: Clause, above: Clause, words: FunctionWords) -> Iterator[Relation]:
    conjunctions = words.conjunctions
    if clause.marker in conjunctions.causal:
        yield Relation("cause", clause, above, "because")
    elif clause.marker in conjunctions.concessive:
        yield Relation("contrast", clause, above, "although")
    elif clause.link == "advcl" and _are_done(clause, above):
        already = any(each.lemma in words.time.not_later for each in above.tokens)
        if clause.marker in conjunctions.sequential and not already:
            yield Relation("order", clause, above, "after")
        elif clause.marker in {conjunctions.before, *conjunctions.preceding}:
            yield Relation("order", above, clause, "before")


def _of_neighbours(first: Clause, second: Clause, words: FunctionWords) -> Iterator[Relation]:
    if first.sentence == second.sentence and _opens_effect(second, words):
        yield Relation("cause", first, second, "so-that" if second.link == "result" else "so")
    elif second.marker in words.conjunctions.adversative:
        yield Relation("contrast", first, second, "but")
    elif first.root.lemma == second.root.lemma:
        return  # "Ann bought two and Tom bought three" compares
    elif _are_done(first, second) and not any("Perfect" in each.root.feats for each in (first, second)):
        lemmas = {token.lemma for token in second.tokens}
        subjects = {each.referent for clause in (first, second) for each in clause.root.all("nsubj")}
        if lemmas & words.time.then:
            yield Relation("order", first, second, "then")
        elif lemmas.isdisjoint(words.time.not_later):  # a story is told in order unless it says otherwise
            joint = "and" if first.sentence == second.sentence else "stop"
            yield Relation("order", first, second, joint if len(subjects - {""}) == 1 else f"{joint}-other")


def _opens_effect(clause: Clause, words: FunctionWords) -> bool:
    """Treebanks take "so" for a conjunction, a mark or an adverb, so it is known by its place."""
    if clause.link == "result":
        return True
    if any(each.lemma in words.conjunctions.complement for each in clause.tokens[1:2]):
        return False  # "so that" opens an aim
    opening = [each for each in clause.tokens[:2] if each.lemma not in words.conjunctions.additive][:1]
    return any(each.lemma in words.conjunctions.resultative for each in opening) and clause.link != "root"


def _are_done(*clauses: Clause) -> bool:
    roots = (each.root for each in clauses)
    return all(root.upward and root.has("Tense", "Past") and root.has("Aspect", "Perf") for root in roots)
