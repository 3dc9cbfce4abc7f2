"""How well voters agree, under one way of sorting their answers."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import Any

from bot.corpus.figures import coefficients
from bot.corpus.figures.coefficients import TOO_FEW
from bot.store.collected import Vote

LISTED = 10


class Agreement:
    def __init__(self, categories: Mapping[str, str], compared: Sequence[str] = ()) -> None:
        """`categories` has one for each answer that counts. Cohen's κ is kept for each two of `compared`."""
        self.names = list(dict.fromkeys(categories.values()))
        self._places = {answer: self.names.index(name) for answer, name in categories.items()}
        self._compared = {player: rank for rank, player in enumerate(compared)}
        self.patterns: Counter[tuple[int, ...]] = Counter()
        self._fixed: Counter[tuple[int, ...]] = Counter()
        self._first_and_second: Counter[tuple[int, ...]] = Counter()
        self._by_players: dict[tuple[str, str], Counter[tuple[int, ...]]] = defaultdict(Counter)

    def add(self, votes: Sequence[Vote], fixed: int | None) -> None:
        """One item's votes, in the order of time, and how many it was drawn to get."""
        said = [(vote.player, place) for vote in votes if (place := self._places.get(vote.given)) is not None]
        self.patterns[self.pattern(votes)] += 1
        if fixed and len(votes) >= fixed:
            self._fixed[self.pattern(votes[:fixed])] += 1
        if len(said) == 2:
            self._first_and_second[said[0][1], said[1][1]] += 1
        ranks = self._compared
        compared = sorted((one for one in said if one[0] in ranks), key=lambda one: ranks[one[0]])
        for (one, first), (other, second) in combinations(compared, 2):
            self._by_players[one, other][first, second] += 1

    def pattern(self, votes: Sequence[Vote]) -> tuple[int, ...]:
        """How many of them are in each category."""
        counts = [0] * len(self.names)
        for vote in votes:
            if (place := self._places.get(vote.given)) is not None:
                counts[place] += 1
        return tuple(counts)

    def figures(self) -> dict[str, Any]:
        both = self._by_players
        shared = heapq.nlargest(
            LISTED, both, key=lambda two: both[two].total()
        )  # of equals, the first to meet
        cohen = [{"players": two, "cohen_kappa": coefficients.cohen(both[two])} for two in shared]
        return {
            "categories": self.names,
            "fixed_sample": {
                "fleiss_kappa": coefficients.fleiss(self._fixed),
                "krippendorff_alpha": coefficients.krippendorff(self._fixed),
            },
            "fleiss_kappa": coefficients.fleiss(self.patterns),
            "krippendorff_alpha": coefficients.krippendorff(self.patterns),
            "cohen_kappa": cohen[0]["cohen_kappa"] if cohen else TOO_FEW,
            "cohen_kappa_at_two_votes": coefficients.cohen(self._first_and_second),
            "cohen_kappa_by_players": cohen,
        }
