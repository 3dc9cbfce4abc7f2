"""A count against bounds that lie close to it.

Six dogs barked.  →  At most seven dogs barked.  But not if at least six dogs barked.
"""

from collections.abc import Iterator
from sys import maxsize

from engine.challenge.scales import compared
from engine.challenge.scene import Contrast, Scene, two_claims, two_stories
from engine.challenge.words import Range
from engine.results import Label
from engine.transforms.numbers import Amount, amounts
from engine.tree import Node, fixed

_LARGE = 900  # from here on, a bound would need its digits grouped


def contrasts(scene: Scene) -> Iterator[Contrast]:
    root = scene.root
    found = list(amounts(root, scene)) if scene.stated and scene.own.bounds.at_least else []
    if len(found) != 1 or not scene.is_simple(root, but=[found[0].numeral]):
        return
    [amount] = found
    value = amount.value
    step = 1 if value < 20 else 10 if value < 200 else 10 ** (len(str(value)) - 1)
    below, above = (value - 1) // step * step, (value // step + 1) * step
    if not any(each is amount.noun for each in root.children) or amount.noun.child("amod"):
        return
    inflected = amount.noun.child("case") and "Case" in amount.noun.feats
    measure = amount.noun.deprel == "nsubj" and root.lemma == scene.words.copula
    if inflected or measure or (amount.numeral and value >= _LARGE) or scene.below("ccomp"):
        return

    def said(sign: str, bound: int) -> Node | None:
        new = amount.retold(bound, scene) if bound > 1 else None
        if not new or (new.deprel == "nsubj" and bound < 5):  # its verb might agree either way
            return None
        place = sum(each.leads and each.deprel == "case" for each in new.children)
        children = (*new.children[:place], fixed(sign, "advmod", leads=True), *new.children[place:])
        return root.swap(amount.noun, new._replace(children=children))

    for sign in scene.shuffled(_ranges(amount, value, scene)):
        labels = {
            each: compared((value, value), _ranges(amount, each, scene)[sign]) for each in (below, above)
        }
        true, false = sorted(labels, key=lambda each: labels[each] is not Label.ENTAILMENT)
        yield from two_claims("bound", said(sign, true), said(sign, false), Label.CONTRADICTION)
        for other, told in scene.shuffled(_ranges(amount, value, scene).items()):
            # A step further out, so that even "more than six" leaves "fewer than eight" open.
            far = true + (step if true > value else -step)
            edited = compared(told, _ranges(amount, far, scene)[sign])
            if edited is Label.NEUTRAL:
                edit = scene.edit(said(other, value))
                yield from two_stories("bound", said(sign, far), Label.ENTAILMENT, edit, edited)
                break


def _ranges(amount: Amount, bound: int, scene: Scene) -> dict[str, Range]:
    words, own = scene.words.numbers, scene.own.bounds
    measured = amount.noun.is_a("time", "unit", "money") or not amount.numeral
    return {
        words.more_than: (bound + 1, maxsize),
        own.at_least: (bound, maxsize),
        words.less_than if measured else words.fewer_than: (0, bound - 1),
        own.at_most: (0, bound),
    }
