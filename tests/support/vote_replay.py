"""Votes replayed through the stopping rule. The model sees only those that the rule has asked for."""

import heapq
import random
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.labels import PAIR_SCALE, Ballot, Belief, LabelModel, StoppingRule
from bot.labels.estimation import fit

Votes = Mapping[str, Sequence[Ballot]]  # for each pair, in the order of asking

FEWEST_NEW_VOTES = 200  # between refits
GROWTH = 0.1


class Labelled(NamedTuple):
    model: LabelModel
    beliefs: dict[str, Belief]


def labelled(votes: Votes) -> Labelled:
    model = fit(((pair, *vote) for pair, cast in votes.items() for vote in cast), PAIR_SCALE)
    return Labelled(model, {pair: model.belief(cast) for pair, cast in votes.items()})


def replay(votes: Votes, rule: StoppingRule, rng: random.Random) -> Labelled:
    """The next vote goes to the neediest open pair, as in the game. A refit may reopen one."""
    taken = dict.fromkeys(votes, 0)
    queue: list[tuple[float, float, str]] = []

    def offer(pair: str, belief: Belief) -> None:
        if taken[pair] < len(votes[pair]) and not rule.is_met(belief):
            heapq.heappush(queue, (rule.place(belief), rng.random(), pair))

    while True:
        found = labelled({pair: cast[: taken[pair]] for pair, cast in votes.items()})
        queue.clear()
        for pair, belief in found.beliefs.items():
            offer(pair, belief)
        if not queue:
            return found
        for _ in range(max(FEWEST_NEW_VOTES, int(GROWTH * sum(taken.values())))):
            if queue:
                pair = heapq.heappop(queue)[2]
                taken[pair] += 1
                offer(pair, found.model.belief(votes[pair][: taken[pair]]))
