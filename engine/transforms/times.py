"""When things happen.

The ship left on Saturday 12 July.  →  The ship left at the weekend.  The ship left in summer.
"""

from collections.abc import Iterator

from engine.analysis.phrases import is_time
from engine.knowledge.classes import lineage
from engine.transforms.step import Context, Step
from engine.tree import Node, fixed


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
