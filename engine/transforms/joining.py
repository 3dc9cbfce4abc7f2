"""Two clauses in one sentence: one after the other, or one on condition of the other.

When Tom had locked up, he left.  →  Tom left after he had locked up.
If Adam finds the money, he will buy a boat.  →  Adam will buy a boat if he finds the money.
"""

from collections.abc import Iterator

from engine.analysis.assertion import Status
from engine.analysis.clauses import Clause
from engine.analysis.polarity import close
from engine.results import Label
from engine.transforms.anaphora import anaphora
from engine.transforms.editing import tidied
from engine.transforms.step import Context, Step
from engine.transforms.trim import spare_phrases
from engine.tree import Node, fixed

_LONGEST_PAIR = 10
_SURE = 0.9


def sequence(root: Node, context: Context) -> Iterator[Step]:
    """Of two completed acts, one after the other: that order, and as a red herring the reverse."""
    earlier = next((each for each in context.sentence if _came_before(each, context)), None)
    words = context.words.conjunctions
    if earlier is None or not words.after or not root.original:
        return
    first, second = _core(_resolved(earlier, context), context), _core(root, context)
    if first.size() + second.size() > _LONGEST_PAIR or any(
        each.child("ccomp", "xcomp") for each in (first, second)
    ):
        return
    for kind, detail, main, conjunction, sub, label in (
        ("time", "after", second, words.after, first, Label.ENTAILMENT),
        ("time", "before", first, words.before, second, Label.ENTAILMENT),
        ("other-time", "after", first, words.after, second, Label.CONTRADICTION),
        ("other-time", "before", second, words.before, first, Label.CONTRADICTION),
    ):
        yield Step(kind, detail, _joined(main, fixed(conjunction, "mark"), sub, context), 0.84, label)


def conditional(context: Context) -> Step | None:
    """What holds only on a condition is asserted together with it."""
    clause, words = context.clause, context.words.conjunctions
    below = [each for each in context.sentence if each.parent == clause.root.start and each.link == "advcl"]
    if not clause.conditional or len(below) != 1 or below[0].marker not in words.conditional | words.temporal:
        return None
    [condition] = below
    if not condition.confidence or any(
        not each.root.has("Mood", "Ind") or each.root.child("ccomp") for each in (clause, condition)
    ):
        return None
    main, sub = _resolved(clause, context), _resolved(condition, context)
    joined = _joined(main, Node(condition.marker, "SCONJ", "mark"), sub, context)
    return Step("clause", "conditional", joined, 0.9 * condition.confidence)


def _came_before(other: Clause, context: Context) -> bool:
    clause = context.clause
    sequential = other.marker in context.words.conjunctions.sequential
    opens = other.parent == clause.root.start and other.link == "advcl" and sequential
    joined = clause.link == "conj" and clause.parent == other.root.start and other.link in ("root", "conj")
    linked = opens or (joined and _same_doer(other.root, clause.root))
    return linked and other.root.start < clause.root.start and _is_done(other) and _is_done(clause)


def _is_done(clause: Clause) -> bool:
    root = clause.root
    sure = clause.status is Status.ASSERTED and clause.confidence >= _SURE and root.upward
    return sure and root.has("Tense", "Past") and root.has("Aspect", "Perf")


def _same_doer(one: Node, other: Node) -> bool:
    first, second = one.child("nsubj"), other.child("nsubj")
    return first is not None and second is not None and first.referent == second.referent != ""


def _resolved(clause: Clause, context: Context) -> Node:
    step = next(anaphora(clause.root, context), None)
    return step.root if step else tidied(clause.root)


def _core(root: Node, context: Context) -> Node:
    found = context.match(root)
    spare, _ = spare_phrases(root, context)
    return tidied(root.without(*(each for each in spare if not (found and found.slot_of(each)))))


def _joined(main: Node, conjunction: Node, sub: Node, context: Context) -> Node:
    subject = sub.child("nsubj")
    if subject and _same_doer(main, sub):
        sub = sub.swap(subject, context.grammar.pronoun_for(subject).in_place_of(subject))
    return main.closing_with(close(sub.opening_with(conjunction))._replace(deprel="advcl"))
