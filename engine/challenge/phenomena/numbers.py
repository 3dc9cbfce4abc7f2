"""A count against the round bounds on either side of it.

Six dogs barked.  →  Fewer than ten dogs barked.  But not if at least six dogs barked.
"""

from collections.abc import Iterator

from engine.challenge.scene import Contrast, Scene, two_claims, two_stories
from engine.results import Label
from engine.transforms.numbers import amounts
from engine.tree import Node, fixed

_ROUND = (2, 3, 5, 10, 15, 20, 30, 40, 50, 100, 150, 200, 300, 500, 1000)


def contrasts(scene: Scene) -> Iterator[Contrast]:
    root, words, at_least = scene.root, scene.words.numbers, scene.own.bounds.at_least
    found = list(amounts(root, scene)) if scene.stated and at_least else []
    if len(found) != 1 or not scene.is_simple(root, but=[found[0].numeral]) or scene.below("ccomp"):
        return
    if sum(token.upos == "NUM" for token in scene.clause.tokens) > 1:
        return  # "nine out of ten"
    [amount] = found
    noun, value = amount.noun, amount.value
    if (
        not any(each is noun for each in root.all("nsubj", "obj", "obl"))
        or not _ROUND[0] < value < _ROUND[-1]
    ):
        return
    inflected = noun.child("case") and "Case" in noun.feats
    measure = noun.deprel == "nsubj" and root.lemma == scene.words.copula
    fronted = noun.leads and noun.deprel != "nsubj"
    if inflected or measure or fronted or noun.child("amod") or noun.lemma == "%":
        return

    def said(sign: str, bound: int) -> Node | None:
        new = amount.retold(bound, scene)
        if any(sign.startswith(f"{each.lemma} ") for each in noun.all("case")):
            return None  # "at at least"
        if not new or (new.deprel == "nsubj" and bound < 5):  # its verb might agree either way
            return None
        place = sum(each.leads and each.deprel == "case" for each in new.children)
        children = (*new.children[:place], fixed(sign, "advmod", leads=True), *new.children[place:])
        return root.swap(noun, new._replace(children=children))

    below, above = max(each for each in _ROUND if each < value), min(each for each in _ROUND if each > value)
    less = words.less_than if noun.is_a("time", "unit", "money") or not amount.numeral else words.fewer_than
    false = Label.CONTRADICTION
    yield from two_claims("more", said(words.more_than, below), said(words.more_than, above), false)
    if below > _ROUND[0]:  # nobody says "fewer than two"
        yield from two_claims("less", said(less, above), said(less, below), false)
    # "More than nine" would leave no room under ten.
    for sign in scene.shuffled([at_least, words.more_than] if above > value + 1 else [at_least])[:1]:
        edit = scene.edit(said(sign, value))
        yield from two_stories("open", said(less, above), Label.ENTAILMENT, edit, Label.NEUTRAL)
