"""A count against the round bounds on either side of it.

Six dogs barked.  →  Fewer than ten dogs barked.  But not if at least six dogs barked.
I queued for four hours.  →  I queued for more than 200 minutes.
"""

from collections.abc import Iterator

from engine.challenge.scene import Contrast, Scene, negated, tricky, two_claims, two_stories
from engine.results import Label
from engine.transforms.numbers import Amount, amounts
from engine.tree import Node, fixed

_ROUND = (2, 3, 5, 10, 15, 20, 30, 40, 50, 100, 150, 200, 300, 500, 1000, 2000, 3000, 5000)
_MOST_CONVERTED = 9  # for a sum to do in one's head


def contrasts(scene: Scene) -> Iterator[Contrast]:
    root, clause = scene.root, scene.clause
    if (had := root.child("obj")) and root.upward and scene.words.means_having(root.lemma):
        root = root.swap(had, had._replace(upward=True))  # "has children" allows no wider noun, but a count
    told = scene.own.bounds.at_least and scene.is_intact(clause) and scene.is_whole(clause)
    found = list(amounts(root, scene)) if told and not scene.below("ccomp", "acl") else []
    if len(found) != 1 or not scene.is_simple(root, but=[found[0].numeral]):
        return
    if sum(token.upos == "NUM" for token in clause.tokens) > 1:
        return  # "nine out of ten"
    [amount] = found
    noun = amount.noun
    if not any(each is noun for each in root.all("nsubj", "obj", "obl", "xcomp")):
        return
    if noun.is_a("time") and scene.below("advcl"):
        return  # "three days after he came"
    inflected = noun.child("case") and noun.feats.get("Case", "Acc") != "Acc"
    measure = noun.deprel == "nsubj" and root.lemma == scene.words.copula
    fronted = noun.leads and noun.deprel != "nsubj"
    if inflected or measure or fronted or noun.child("amod") or noun.lemma == "%":
        return
    if not scene.for_play and (converted := _in_smaller_unit(amount, scene)):
        # Nobody says "500 minutes", so a case does not ask these.
        sums = _bounds(root.swap(noun, converted.noun), converted, scene, editable=False)
        yield from (each._replace(playable=False) for each in sums)
    yield from _bounds(root, amount, scene, editable=scene.stated)


def _in_smaller_unit(amount: Amount, scene: Scene) -> Amount | None:
    noun, numeral, value = amount
    factor, lemma = scene.own.bounds.smaller_units.get(noun.lemma, (0, ""))
    unit = scene.grammar.noun(lemma) if factor else None
    if not unit or not numeral or noun.deprel == "nsubj" or value > _MOST_CONVERTED:
        return None
    digits = numeral._replace(lemma=str(value * factor), token=None)
    feats = {**unit.feats, **{name: noun.feats[name] for name in ("Number", "Case") if name in noun.feats}}
    new = noun.swap(numeral, digits)._replace(lemma=lemma, feats=feats, sense=unit.sense)
    return Amount(new, digits, value * factor)


def _bounds(root: Node, amount: Amount, scene: Scene, editable: bool) -> Iterator[Contrast]:
    words, bounds, (noun, numeral, value) = scene.words.numbers, scene.own.bounds, amount
    if not _ROUND[0] < value < _ROUND[-1]:
        return

    def said(sign: str, bound: int, deny: bool = False) -> Node | None:
        new = amount.retold(bound, scene)
        if any(sign.startswith(f"{each.lemma} ") for each in noun.all("case")):
            return None  # "at at least"
        if not new or (new.deprel == "nsubj" and bound < 5):  # its verb might agree either way
            return None
        place = sum(each.leads and each.deprel == "case" for each in new.children)
        children = (*new.children[:place], fixed(sign, "advmod", leads=True), *new.children[place:])
        return negated(root.swap(noun, new._replace(children=children)), deny)

    below, above = max(each for each in _ROUND if each < value), min(each for each in _ROUND if each > value)
    less = words.less_than if noun.is_a("time", "unit", "money") or not numeral else words.fewer_than
    more, true, false = words.more_than, Label.ENTAILMENT, Label.CONTRADICTION
    ways = [*two_claims("more", said(more, below), said(more, above), false)]
    if below > _ROUND[0]:  # nobody says "fewer than two"
        ways += two_claims("less", said(less, above), said(less, below), false, playable=False)
    # "Did not sleep for more than five hours" may tell how long somebody was awake.
    deniable = not noun.is_a("time") and (noun.deprel in ("obj", "xcomp") or noun.is_a("money"))
    if deniable:
        denials = said(more, above, True), said(more, below, True)
        yield from tricky(two_claims("no-more", *denials, false, playable=False))
    yield from scene.shuffled(ways)
    if not editable:
        return
    # "More than nine" would leave no room under ten.
    [sign, *_] = scene.shuffled([bounds.at_least, more] if above > value + 1 else [bounds.at_least])
    edit = scene.edit(said(sign, value))
    yield from tricky(two_stories("open", said(less, above), true, edit, Label.NEUTRAL))
    if deniable:
        yield from tricky(two_stories("open", said(more, above, True), true, edit, Label.NEUTRAL))
    if bounds.at_most:
        edit = scene.edit(said(bounds.at_most, value))
        yield from tricky(two_stories("at-most", said(more, below), true, edit, Label.NEUTRAL, False))
