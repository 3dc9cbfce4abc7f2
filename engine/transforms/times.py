"""When things happen.

The ship left on Saturday 12 July.  →  The ship left at the weekend.  The ship left in summer.
When Tom had locked up, he left.  →  Tom left after he had locked up.
"""

from collections.abc import Iterator

from engine.analysis.assertion import Status
from engine.analysis.phrases import is_time
from engine.knowledge.classes import lineage
from engine.results import Label
from engine.transforms.anaphora import anaphora
from engine.transforms.step import Context, Step
from engine.transforms.trim import spare_phrases
from engine.tree import Node, fixed

_LONGEST_PAIR = 10


def named_times(root: Node, context: Context) -> Iterator[tuple[Node, list[Node], str]]:
    """Each point in time in the clause: its phrase, the clause's other times, and the word that names it."""
    grammar, time = context.grammar, context.words.time
    phrases = [each for each in root.children if is_time(each, grammar) and each.original]
    for phrase in phrases if root.upward else ():
        preposition = grammar.marking(phrase)[0]
        for node in phrase.walk():
            usual = [cycle[node.lemma] for cycle in time.cycles if node.lemma in cycle] or time.wider.get(
                node.lemma, ()
            )
            # "Until Saturday" and "every Saturday" are not "on Saturday".
            if usual and phrase.upward and (not preposition or preposition in time.at):
                yield phrase, [each for each in phrases if each is not phrase], node.lemma


def retimed(root: Node, phrase: Node, others: list[Node], words: str) -> Node:
    new = fixed(words, "obl", phrase.leads)._replace(classes=lineage("time"), token=phrase.token)
    return root.without(*others).swap(phrase, new)


def wider_time(root: Node, context: Context) -> Iterator[Step]:
    time = context.words.time
    for phrase, others, lemma in named_times(root, context):
        periods = list(time.wider.get(lemma, ()))
        if lemma in time.months and (phrase.lemma != lemma or phrase.child("nummod")):
            periods += [cycle[lemma] for cycle in time.cycles if lemma in cycle]
        for words in periods:
            yield Step(
                "time", f"{lemma}>{words.replace(' ', '_')}", retimed(root, phrase, others, words), 0.95
            )


def sequence(root: Node, context: Context) -> Iterator[Step]:
    """Of two completed acts, one after the other: that order, and as a red herring the reverse."""
    earlier = _earlier(context)
    words = context.words.conjunctions
    if earlier is None or not words.after or not root.original:
        return
    first, second = _core(earlier, context), _core(root, context)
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
        if new := _joined(main, conjunction, sub, context):
            yield Step(kind, detail, new, 0.84, label)


def _earlier(context: Context) -> Node | None:
    clause, words = context.clause, context.words.conjunctions
    for other in context.story.clauses:
        opens = (
            other.parent == clause.root.start and other.link == "advcl" and other.marker in words.sequential
        )
        joined = (
            clause.link == "conj" and clause.parent == other.root.start and other.link in ("root", "conj")
        )
        same_doer = _doer(other.root) and _doer(other.root) == _doer(clause.root)
        done = all(
            each.status is Status.ASSERTED
            and each.confidence >= 0.9
            and each.root.upward
            and each.root.has("Tense", "Past")
            and each.root.has("Aspect", "Perf")
            for each in (other, clause)
        )
        if done and other.root.start < clause.root.start and (opens or (joined and same_doer)):
            resolved = next(anaphora(other.root, context), None)
            return resolved.root if resolved else other.root
    return None


def _doer(root: Node) -> str:
    subject = root.child("nsubj")
    return subject.referent if subject else ""


def _core(root: Node, context: Context) -> Node:
    found = context.match(root)
    optional = [phrase for slot, phrase in found.filled if slot.optional] if found else []
    return root.without(
        *(each for each in spare_phrases(root, context)[0] if not any(each is kept for kept in optional))
    )


def _joined(main: Node, conjunction: str, sub: Node, context: Context) -> Node | None:
    subject = sub.child("nsubj")
    if subject and _doer(main) and _doer(main) == _doer(sub):
        sub = sub.swap(subject, context.grammar.pronoun_for(subject).in_place_of(subject))
    return main.closing_with(sub.opening_with(fixed(conjunction, "mark"))._replace(deprel="advcl"))._replace(
        upward=False
    )
