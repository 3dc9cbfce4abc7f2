"""Choosing the few hypotheses that a player sees."""

import random
from collections.abc import Mapping, Sequence
from functools import lru_cache

from engine.ranking.votes import trust
from engine.results import TAUGHT, Hypothesis, Label, Tally

_HERRING_SHARES = (2 / 8, 3 / 8, 3 / 8, 3 / 8, 4 / 8, 4 / 8)  # it varies, so counting gives nothing away
_LOW_SCORER_CHANCE = 0.1
_DENIAL = "negation:added"
_DENIAL_CHANCE = 1 / 3
_CAUTION = 2.0  # a doubtful sentence costs more than a dull one
_SHORTEST_CASE = 5
_DOUBTFUL = 0.5  # below this score, one is offered only to make up the shortest case
_LOW_SCORE = 0.7
_REJECTED = 0.3
_NEW_WORD = 2.6
_FALSE_IN_OWN_WORDS = frozenset({"swapped-roles", "other-number", "unasserted"})  # as good as a new word
_TAUGHT = 6.0  # only votes can confirm an extra rule, so it has to be asked about
_VERBATIM = 0.55
_PER_STEP = (0.97, 1.03, 1.1, 1.18)  # by the player's level: how a longer chain is valued
_SAME_KIND = 0.8
_SAME_LABEL = 0.65  # studies want as many contradictions as neutral sentences
_SAME_CLAUSE = 0.88
_SAME_STEP = 0.45
_NEAR_DUPLICATE = 0.8


def select(
    candidates: Sequence[Hypothesis],
    scores: Mapping[str, Tally],
    level: int,
    rng: random.Random,
    count: int = 8,
) -> list[Hypothesis]:
    """Up to `count` good and varied ones, true and false mixed. `level` runs from 0, a newcomer, to 3."""
    per_step = _PER_STEP[max(0, min(level, len(_PER_STEP) - 1))]
    worth = {}
    for candidate in candidates:
        if (trusted := trust(candidate.signature, scores)) >= _REJECTED:
            worth[candidate] = (
                candidate.score**_CAUTION
                * trusted
                * _interest(candidate)
                * per_step ** (len(candidate.signature) - 1)
            )
    sure = {each: value for each, value in worth.items() if each.score >= _DOUBTFUL}
    true = {each: value for each, value in sure.items() if each.intended is Label.ENTAILMENT}
    false = {each: value for each, value in sure.items() if each.intended is not Label.ENTAILMENT}
    # Few true sentences are negated, so a "not" would give a herring away if every round had one.
    denials = sorted((each for each in false if _DENIAL in each.signature), key=false.__getitem__)
    for each in denials[:-1] if rng.random() < _DENIAL_CHANCE else denials:
        del false[each]
    herrings = round(count * rng.choice(_HERRING_SHARES))
    chosen: list[Hypothesis] = []
    if rng.random() < _LOW_SCORER_CHANCE and (low := [each for each in true if each.score < _LOW_SCORE]):
        chosen.append(rng.choice(low))  # so that the corpus has more than the engine's favourites
    _take(true, count - herrings, chosen)
    _take(false, min(count, len(chosen) + max(2, min(herrings, len(chosen)))), chosen)
    _take(true, count, chosen)
    _take(worth, min(count, _SHORTEST_CASE), chosen)
    rng.shuffle(chosen)
    return chosen


def _interest(candidate: Hypothesis) -> float:
    if candidate.kind == TAUGHT:
        return _TAUGHT
    if candidate.new_words or candidate.kind in _FALSE_IN_OWN_WORDS:
        return _NEW_WORD
    return (
        _VERBATIM
        if candidate.kind == "clause" and len(candidate.signature) == 1 and ":" not in candidate.signature[0]
        else 1.0
    )


def _take(worth: Mapping[Hypothesis, float], total: int, chosen: list[Hypothesis]) -> None:
    """Add the best until there are `total`, each one making those like it worth less."""
    left = dict(worth)
    weighed = 0
    while left and len(chosen) < total:
        for taken in chosen[weighed:]:
            left = {each: value * factor for each, value in left.items() if (factor := _novelty(each, taken))}
        weighed = len(chosen)
        best = max(left, key=left.__getitem__, default=None)
        if best is None:
            return
        chosen.append(best)


def _novelty(candidate: Hypothesis, taken: Hypothesis) -> float:
    words, others = _stems(candidate.text), _stems(taken.text)
    overlap = len(words & others) / len(words | others)
    if candidate is taken or (overlap >= _NEAR_DUPLICATE and candidate.intended == taken.intended):
        return 0.0
    factor = 1 - 0.3 * overlap**2
    if candidate.kind == taken.kind:
        factor *= _SAME_KIND
    if candidate.intended is taken.intended is not Label.ENTAILMENT:
        factor *= _SAME_LABEL
    if candidate.ancestor == taken.ancestor:
        factor *= _SAME_CLAUSE
    if any(step in taken.signature and _is_particular(step) for step in candidate.signature):
        factor *= _SAME_STEP
    return factor


@lru_cache(1_000)
def _stems(text: str) -> frozenset[str]:
    return frozenset(word[:5] for word in text.lower().rstrip(".").split())


def _is_particular(step: str) -> bool:
    """A step that names its words, unlike one that only cuts the clause out or shortens it."""
    return ":" in step and not step.startswith(("trim", "clause", "unasserted"))
