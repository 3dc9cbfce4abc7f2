"""A sentence with and without one modifier, or with a wider noun. Its position gives the labels."""

import random
from collections.abc import Iterable, Iterator

from engine.analysis.phrases import Role, role, spare_modifiers
from engine.analysis.positions import FALLING, RISING, Position, positions
from engine.analysis.senses import sense_like
from engine.analysis.trees import build
from engine.loading import Pack
from engine.recognition import Example
from engine.tree import Node, span

_LABELS = {RISING: ("forward", "reverse"), FALLING: ("reverse", "forward")}


def monotone(pack: Pack, sentences: Iterable[str], count: int, rng: random.Random) -> Iterator[Example]:
    """Up to `count` sentences for each direction, each in both orders."""
    left = dict.fromkeys(_LABELS, count)
    cues = {*pack.grammar.words.scope.quantities, *pack.grammar.words.conjunctions.conditional}
    for sentence in sentences:
        if not any(left.values()):
            return
        for tokens in map(pack.grammar.prepare, pack.parser.parse(sentence)[:1]):
            if not left[RISING] and not any(
                each.lemma in cues or "Neg" in each.feats.values() for each in tokens
            ):
                continue
            tree = build(tokens, pack.grammar, frozenset())
            options = [
                each
                for each in _widenings(sentence, tree, positions(tokens, sentence, pack.grammar), pack)
                if left.get(each[1])
            ]
            if options:
                wider, direction = rng.choice(options)
                left[direction] -= 1
                there, back = _LABELS[direction]
                yield Example(sentence, wider, there, sentence)
                yield Example(wider, sentence, back, sentence)


def _widenings(
    sentence: str, tree: Node, stands: dict[int, Position], pack: Pack
) -> Iterator[tuple[str, int]]:
    grammar = pack.grammar
    for head in (each for each in tree.walk() if each.token):
        assert head.token
        direction = stands[head.token.id].direction
        spare = spare_modifiers(head._replace(upward=True), grammar)
        spare += [
            each
            for each in head.all("obl")
            if role(each, head, grammar) is Role.CIRCUMSTANCE and head.child("obj", "xcomp")
        ]
        for each in spare:
            start, end = span(each)
            if start and each.token and stands[each.token.id].direction == direction:
                yield sentence[: start - 1] + sentence[end:], direction
        wider = head.sense and head.token.start and sense_like(head.sense.hypernym, head.sense, grammar)
        new = grammar.noun(wider.lemma, wider) if wider and not head.child("amod", "compound") else None
        agrees = new and new.feats.get("Gender") == head.feats.get("Gender")
        if new and agrees and (form := grammar.morphology.inflect(new.lemma, "NOUN", head.token.feats)):
            yield sentence[: head.token.start] + form + sentence[head.token.end :], direction
