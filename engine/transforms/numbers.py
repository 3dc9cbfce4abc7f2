"""Counts and prices said more loosely, and as red herrings wrongly.

Six dogs barked.  →  Several dogs barked.  More than five dogs barked.  More than ten dogs barked.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from engine.results import Label, Phenomenon
from engine.transforms.editing import content_nodes, pick
from engine.transforms.step import Context, Step, Trait, transformation
from engine.tree import Node, fixed

_SEVERAL = range(3, 11)
_ROUND = (2, 3, 5, *(first * 10**power for power in range(1, 7) for first in (1, 2, 5)))
_PRICE = re.compile(r"(\D)(\d{1,3}(?:,\d{3})*|\d+)(?:\.\d\d)?")


class Amount(NamedTuple):
    noun: Node
    numeral: Node | None  # a price is one word
    value: int

    def retold(self, value: int, context: Context) -> Node | None:
        """The noun with another amount, written as the story writes its own: in digits or in a word."""
        noun, numeral = self.noun, self.numeral
        if numeral is None:
            assert noun.token
            return noun._replace(token=noun.token._replace(form=f"{noun.token.form[0]}{value:,}"))
        words = (word for word, each in context.words.numbers.values.items() if each == value)
        lemma = str(value) if numeral.lemma.isdecimal() else next(words, None)
        return noun.swap(numeral, numeral._replace(lemma=lemma, feats={"NumType": "Card"})) if lemma else None


@transformation(Phenomenon.NUMBER, Trait.LOCAL)
def number(root: Node, context: Context) -> Iterator[Step]:
    for amount in amounts(root, context):
        noun, numeral, value = amount
        several = context.words.numbers.several
        if numeral and value in _SEVERAL and several:
            vague = numeral._replace(lemma=several, upos="DET", feats={})
            yield Step("number", "several", root.swap(numeral, vague), fact="number")
        # Only a higher count is surely false: of six dogs, three barked too.
        step = 1 if value < 20 else 10 if value < 100 else 100
        for higher in pick([value + step * more for more in (1, 2, 3)], context):
            if new := amount.retold(higher, context):
                yield Step("other-number", "", root.swap(noun, new), Label.CONTRADICTION, fact="number")
        yield from _bounds(root, amount, context)


def _bounds(root: Node, amount: Amount, context: Context) -> Iterator[Step]:
    words, noun = context.words.numbers, amount.noun
    counted = (each for each in context.clause.root.walk() if each.upos == "NUM" or each.child("nummod"))
    if noun.child("case") and any(_is_bounded(each, context) for each in counted):
        return  # it ends a range: "z 80 na 50 korun"
    less = words.less_than if noun.is_a("time", "unit", "money") or not amount.numeral else words.fewer_than
    below = max((each for each in _ROUND if each < amount.value), default=0)
    above = min((each for each in _ROUND if each > amount.value), default=0)
    for kind, detail, sign, bound, label in (
        ("number", "more-than", words.more_than, below, Label.ENTAILMENT),
        ("number", "less-than", less, above, Label.ENTAILMENT),
        ("other-number", "more-than", words.more_than, above, Label.CONTRADICTION),
        ("other-number", "less-than", less, below if below > 2 else 0, Label.CONTRADICTION),
    ):
        # Languages differ on what a verb agrees with in "more than three dogs", so a small subject stays.
        sayable = sign and bound and (noun.deprel != "nsubj" or bound > 4)
        if sayable and (new := amount.retold(bound, context)):
            place = sum(each.leads and each.deprel == "case" for each in new.children)
            children = (*new.children[:place], fixed(sign, "advmod", leads=True), *new.children[place:])
            yield Step(kind, detail, root.swap(noun, new._replace(children=children)), label, fact="number")


def amounts(root: Node, context: Context) -> Iterator[Amount]:
    """Each plain count or price in the clause."""
    for word, head in content_nodes(root):
        price = word.has("Unit", "Price") and word.token and _PRICE.fullmatch(word.token.form)
        if (
            price
            and word.upward
            and word.deprel != "compound"
            and all(each.deprel == "case" for each in word.children)
            and not _is_bounded(word, context)
        ):
            yield Amount(word, None, int(price[2].replace(",", "")))
        elif word.deprel == "nummod" and _counts_plainly(word, head, context):
            digits = word.lemma.isdecimal() and len(word.lemma) < 7
            value = int(word.lemma) if digits else context.words.numbers.values.get(word.lemma, 0)
            if value > 1:
                yield Amount(head, word, value)


def _is_bounded(noun: Node, context: Context) -> bool:
    """As in "in under four hours" and "reduced to £50", where no second bound can be said."""
    cases = noun.all("case")
    return len(cases) > 1 or any(each.lemma in context.words.numbers.bounding for each in cases)


def _counts_plainly(numeral: Node, noun: Node, context: Context) -> bool:
    plain = (
        numeral.leads and not numeral.children and not numeral.has("NumType", "Ord") and not numeral.entity
    )
    alone = len(noun.all("nummod")) == 1 and not noun.child("advmod", "conj", "det", "cc")
    bounded = _is_bounded(noun, context)
    clock = noun.is_a("time") and context.grammar.marking(noun)[0] in context.words.time.at  # "at five"
    counted = noun.upos == "NOUN" and noun.upward and noun.deprel not in ("conj", "compound")
    size = noun.is_a("unit") and noun.deprel == "nmod" and not noun.child("case")  # "kapra 70 cm"
    round_sum = noun.lemma in context.words.numbers.sums  # nobody says "more than ten hundreds"
    return plain and alone and counted and not (bounded or clock or size or round_sum)
