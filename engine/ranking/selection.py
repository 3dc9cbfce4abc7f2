"""Choosing the few hypotheses that a player sees: each about another fact, and one about the point."""

import random
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import lru_cache

from engine.ranking.votes import trust
from engine.results import HARD, TAUGHT, Hypothesis, Label, Tally

_HERRING_SHARES = (1 / 6, 2 / 6, 2 / 6, 2 / 6, 3 / 6, 3 / 6)  # it varies, so counting gives nothing away
_CAUTION = 5  # a faulty sentence costs far more than a dull one
_SOUND = 0.75  # below this score, a sentence only makes up a full case
_DULL = 0.2  # one of less interest is a copy, and only makes up the shortest case
_LEAST = 0.7  # below this score it is never offered: readers fault two in five of those just under it
_FULL_CASE, _SHORTEST_CASE = 5, 3
_MOST_OF_CLAUSE = 3
_REJECTED = 0.3
_TAUGHT = 6.0  # only votes can confirm an extra rule, so it has to be asked about
_PER_STEP = (0.97, 1.1, 1.25, 1.4)  # by the player's level: how a longer chain is valued
_HARD = (1, 1, 2, 3)  # by the player's level: how many hard questions a case has, if the story allows
_EXPLORATION = 0.1  # the chance of a random sound sentence, so that the corpus has more than favourites
_SAME_KIND, _SAME_LABEL, _SAME_CLAUSE = 0.7, 0.5, 0.85
_TWINS = 0.7  # the share of common words


def select(
    candidates: Sequence[Hypothesis],
    scores: Mapping[str, Tally],
    level: int,
    rng: random.Random,
    count: int = 6,
    first: Collection[Hypothesis] = (),
    places: int = 0,
) -> list[Hypothesis]:
    """Up to `count` good ones, true and false mixed. `level` runs from 0, a newcomer, to 3.

    Good ones among `first` take up to `places` before any other is chosen.
    """
    level = max(0, min(level, len(_PER_STEP) - 1))
    per_step = _PER_STEP[level]
    worth = {}
    for each in candidates:
        taught = each.kind == TAUGHT
        if (
            (taught or each.score >= _LEAST)
            and each.interest
            and (trusted := trust(each.signature, scores)) >= _REJECTED
        ):
            appeal = _TAUGHT if taught else each.score**_CAUTION * each.interest
            worth[each] = appeal * trusted * per_step ** len(each.signature)
    case = _Case(worth, count)
    herrings = round(count * rng.choice(_HERRING_SHARES))
    case.take(lambda each: each.kind == TAUGHT, 1)
    case.take(lambda each: each in first and _is_good(each), len(case.chosen) + places)
    for _ in range(min(_HARD[level], count // 2) - sum(bool(each.group) for each in case.chosen)):
        if hard := [each for each in case.left if each.group and _is_good(each)]:
            case.take(rng.choice(hard).__eq__, len(case.chosen) + 1)
    case.left = {each: value for each, value in case.left.items() if not each.kind.startswith(HARD)}
    if not any(_is_true(each) and _is_good(each) for each in (*case.chosen, *case.left)):
        # A red herring about the same fact would leave the case with nothing true.
        case.take(lambda each: _is_true(each) and not each.filler, len(case.chosen) + 1)
    if not any(map(_tests_point, case.chosen)):
        spare = case.herrings < herrings
        case.take(lambda each: _tests_point(each) and (spare or _is_true(each)), len(case.chosen) + 1)
    if rng.random() < _EXPLORATION and (good := [each for each in case.left if _is_good(each)]):
        case.take(rng.choice(good).__eq__, len(case.chosen) + 1)
    if not case.herrings:  # before the true sentences use up a rich clause's share
        case.take(lambda each: _is_good(each) and not _is_true(each), len(case.chosen) + 1)
    case.take(lambda each: _is_good(each) and _is_true(each), count - herrings + case.herrings)
    case.take(lambda each: _is_good(each) and not _is_true(each) and case.herrings < herrings, count)
    case.take(lambda each: _is_good(each) and _is_true(each), count)
    case.take(lambda each: _is_lively(each) and (_is_true(each) or case.has_room_for_herring), _FULL_CASE)
    case.take(lambda each: not each.filler and (_is_true(each) or case.herrings < herrings), _SHORTEST_CASE)
    case.take(lambda each: not each.filler, _SHORTEST_CASE)
    case.take(lambda each: True, _SHORTEST_CASE - 1)
    rng.shuffle(case.chosen)
    return case.chosen


def shortlist(
    candidates: Sequence[Hypothesis], rng: random.Random, count: int, most: int
) -> list[Hypothesis]:
    """Enough for a varied case of `count`, and then the best other good ones, up to `most` in all."""
    varied = select(candidates, {}, 0, rng, max(count, most // 2))
    kept = [*varied, *(each for each in candidates if each.kind == TAUGHT and each not in varied)]
    rest = [each for each in candidates if _is_good(each) and each not in kept]
    rest.sort(key=lambda each: -(each.score**_CAUTION) * each.interest)
    return kept + rest[: max(most - len(kept), 0)]


def _is_true(candidate: Hypothesis) -> bool:
    return candidate.intended is Label.ENTAILMENT


def _tests_point(candidate: Hypothesis) -> bool:
    """What the story leaves untold is beside its point."""
    return candidate.on_point and candidate.intended is not Label.NEUTRAL and not candidate.filler


def _is_good(candidate: Hypothesis) -> bool:
    return candidate.kind == TAUGHT or (candidate.score >= _SOUND and _is_lively(candidate))


def _is_lively(candidate: Hypothesis) -> bool:
    return candidate.interest >= _DULL and not candidate.filler


class _Case:
    def __init__(self, worth: dict[Hypothesis, float], count: int) -> None:
        self.left, self._count = worth, count
        self.chosen: list[Hypothesis] = []
        self.herrings = 0
        self._of_clause = Counter[str]()
        self._limit = (
            _MOST_OF_CLAUSE * max(1, round(count / 6))
            if len({each.ancestor for each in worth}) > 1
            else count
        )

    @property
    def has_room_for_herring(self) -> bool:
        """True sentences are not outnumbered yet."""
        return 2 * self.herrings <= len(self.chosen)

    def take(self, wanted: Callable[[Hypothesis], bool], total: int) -> None:
        """Add the best of the wanted until there are `total`, each one making those like it worth less."""
        while len(self.chosen) < min(total, self._count):
            best = max(filter(wanted, self.left), key=self.left.__getitem__, default=None)
            if best is None:
                return
            self.chosen.append(best)
            self.herrings += not _is_true(best)
            self._of_clause[best.ancestor] += 1
            self.left = {
                each: value * factor
                for each, value in self.left.items()
                if self._of_clause[each.ancestor] < self._limit and (factor := _novelty(each, best))
            }


def _novelty(candidate: Hypothesis, taken: Hypothesis) -> float:
    if any(fact in taken.facts for fact in candidate.facts):
        return 0.0
    words, others = _stems(candidate.text), _stems(taken.text)
    overlap = len(words & others) / len(words | others)
    if overlap >= _TWINS or (candidate.ancestor == taken.ancestor and (words <= others or others <= words)):
        return 0.0
    factor = 1 - overlap**2
    if candidate.kind == taken.kind:
        factor *= _SAME_KIND
    if candidate.intended is taken.intended is not Label.ENTAILMENT:
        factor *= _SAME_LABEL  # studies want as many contradictions as neutral sentences
    return factor * _SAME_CLAUSE if candidate.ancestor == taken.ancestor else factor


@lru_cache(1_000)
def _stems(text: str) -> frozenset[str]:
    return frozenset(word[:5] for word in text.lower().rstrip(".").split())
