"""When things happen.

The ship left on Saturday 12 July.  →  The ship left at the weekend.  The ship left in summer.
The ship left at 7 pm.  →  The ship left in the evening.
"""

import re
from collections.abc import Iterator

from engine.analysis.phrases import is_time
from engine.knowledge.classes import lineage
from engine.results import Label, Phenomenon
from engine.transforms.editing import pick, with_adverbial
from engine.transforms.step import Context, Step, Trait, transformation
from engine.tree import Node, fixed

_CLOCK = re.compile(r"(\d\d?)(?:[:.]\d\d)? ?(\D*)")


def named_times(root: Node, context: Context) -> Iterator[tuple[Node, list[Node], str]]:
    """Each point in time in the clause: its phrase, the clause's other times, and the word that names it."""
    grammar, time = context.grammar, context.words.time
    phrases = [
        each for each in root.children if is_time(each, grammar) and each.original and each.deprel != "advcl"
    ]
    for phrase in phrases if root.upward else ():
        preposition = grammar.marking(phrase)[0]
        for node in phrase.walk():
            usual = [cycle[node.lemma] for cycle in time.cycles if node.lemma in cycle] or time.wider.get(
                node.lemma, ()
            )
            # "Until Saturday" and "every Saturday" are not "on Saturday".
            own = any(node.lemma in cycle for cycle in time.cycles)  # nor is Czech "na sobotu"
            fits = preposition in time.at and (not own or usual[0].startswith(preposition))
            if usual and phrase.upward and (not preposition or fits):
                yield phrase, [each for each in phrases if each is not phrase], node.lemma


def retimed(root: Node, phrase: Node, others: list[Node], words: str) -> Node:
    new = fixed(words, "obl", phrase.leads)._replace(classes=lineage("time"), token=phrase.token)
    return root.without(*others).swap(phrase, new)


@transformation(Phenomenon.TIME, Trait.LOCAL)
def wider_time(root: Node, context: Context) -> Iterator[Step]:
    time = context.words.time
    for phrase, others, lemma in named_times(root, context):
        periods = list(time.wider.get(lemma, ()))
        if lemma in time.months and (phrase.lemma != lemma or phrase.child("nummod")):
            periods += [cycle[lemma] for cycle in time.cycles if lemma in cycle]
        for words in periods:
            yield Step(
                "time",
                f"{lemma}>{words.replace(' ', '_')}",
                retimed(root, phrase, others, words),
                fact="time",
            )


@transformation(Phenomenon.TIME, Trait.LOCAL)
def part_of_day(root: Node, context: Context) -> Iterator[Step]:
    time = context.words.time
    times = [each for each in root.children if is_time(each, context.grammar)]
    for phrase in times if root.upward and len(times) == 1 else ():
        plain = context.grammar.marking(phrase)[0] in time.at and len(phrase.children) == 1
        if plain and (hour := _hour(phrase, context)) is not None:
            for words in (words for words, (first, last) in time.hours.items() if first <= hour <= last):
                yield Step("time", "hour", retimed(root, phrase, [], words), fact="time")
                far = (other for other, (first, _) in time.hours.items() if 9 <= abs(first - hour) <= 15)
                for other in pick(far, context):
                    yield Step(
                        "other-time",
                        "hour",
                        retimed(root, phrase, [], other),
                        Label.CONTRADICTION,
                        fact="time",
                    )


def _hour(phrase: Node, context: Context) -> int | None:
    time = context.words.time
    clock = _CLOCK.fullmatch(phrase.token.form) if phrase.token and phrase.has("Unit", "Time") else None
    if clock is None:
        return None
    hour, mark = int(clock[1]), clock[2].lower().replace(".", "")
    if mark in time.morning_marks | time.afternoon_marks:
        return hour % 12 + 12 * (mark in time.afternoon_marks)
    return hour if hour > 12 or (hour > 5 and not time.afternoon_marks) else None


@transformation(Phenomenon.TIME, Trait.ENDS)
def untold_time(root: Node, context: Context) -> Iterator[Step]:
    """A red herring for a story that never says when: the act on some day, or at some time of day."""
    grammar, time = context.grammar, context.words.time
    done = root.upward and root.stated and root.has("Tense", "Past") and root.has("Aspect", "Perf")
    timed = (is_time(each, grammar) for clause in context.story.clauses for each in clause.root.children)
    if not done or root.child("ccomp", "xcomp") or "Perfect" in root.feats or any(timed):
        return
    for words in pick(time.untold, context):
        phrase = fixed(words, "obl", time.phrases_lead)._replace(classes=lineage("time"))
        yield Step("untold-time", "", with_adverbial(root, phrase), Label.NEUTRAL, fact="time")
