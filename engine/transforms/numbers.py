"""Counts said more loosely.

Six dogs barked.  →  Several dogs barked.  More than five dogs barked.
"""

from collections.abc import Iterator

from engine.transforms.editing import content_nodes
from engine.transforms.step import Context, Step
from engine.tree import Node, fixed

_SEVERAL = range(3, 11)


def counts(root: Node, context: Context) -> Iterator[tuple[Node, Node, int]]:
    """Each plain count in the clause: the numeral, its noun and its value."""
    for numeral, noun in content_nodes(root):
        value = (
            int(numeral.lemma)
            if numeral.lemma.isdecimal() and len(numeral.lemma) < 7
            else context.words.numbers.values.get(numeral.lemma, 0)
        )
        plain = (
            numeral.deprel == "nummod"
            and numeral.leads
            and not numeral.children
            and not numeral.has("NumType", "Ord")
        )
        alone = (
            len(noun.all("nummod")) == 1 and not noun.child("advmod", "conj", "det") and not numeral.entity
        )
        if value > 1 and plain and alone and noun.upward and noun.upos == "NOUN" and not root.child("advmod"):
            yield numeral, noun, value


def numeral_for(value: int, like: Node, context: Context) -> Node | None:
    """A numeral written as the story writes its own: in digits or in a word."""
    words = (word for word, each in context.words.numbers.values.items() if each == value)
    lemma = str(value) if like.lemma.isdecimal() else next(words, None)
    return like._replace(lemma=lemma, feats={"NumType": "Card"}) if lemma else None


def number(root: Node, context: Context) -> Iterator[Step]:
    words = context.words.numbers
    for numeral, noun, value in counts(root, context):
        if noun.is_a("time", "unit", "money") and noun.child("case"):  # "at five o'clock" counts nothing
            continue
        if value in _SEVERAL and words.several:
            several = numeral._replace(lemma=words.several, upos="DET", feats={})
            yield Step("number", "several", root.swap(numeral, several), 0.95)
        lower = (
            value - 1
            if value <= 6
            else 5
            if value <= 10
            else (value - 1) // 10 * 10
            if value <= 100
            else (value - 1) // 100 * 100
        )
        # Languages differ on what a verb agrees with in "more than three dogs", so a small subject stays.
        bound = (
            numeral_for(lower, numeral, context)
            if lower > 1 and (noun.deprel != "nsubj" or lower > 4)
            else None
        )
        if bound and words.more_than and not noun.child("case"):
            new = noun.swap(numeral, bound).opening_with(fixed(words.more_than, "advmod"))
            yield Step("number", "more-than", root.swap(noun, new), 0.92)
