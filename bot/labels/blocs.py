"""Blocs: voters who side with each other against the rest, far beyond chance.

Suppose that on some items a part of the voters answers as if the truth were another. Belief propagation then
gives each voter's odds of being in that part. Each voter keeps their own chances of each answer, so neither
carelessness nor a liking for one answer makes a bloc. Where there is none, the odds stay as they began.
"""

import math

import numpy as np
from numpy.typing import NDArray

from bot.labels.table import Floats, Integers, VoteTable, normalised, sums

CONTESTED = 0.15  # the share of items on which a bloc is supposed to go its own way
MEMBERS = 0.3  # the share of voters who are supposed to be in it
PROOF = math.log(1000)  # odds that make a voter's side certain
LIKELY = math.log(10)
FEWEST = 3  # voters who are certain, on each side
MOST_BLOCS = 3
ROUNDS = 30
SMALL_CHANGE = 1e-3


def find(table: VoteTable, shares: Floats, likelihoods: Floats) -> Integers:
    """Each voter's bloc, numbered from 1, or 0. Of two sides, the bloc is the one with fewer voters."""
    bloc = np.zeros(len(table.names), np.intp)
    for number in range(1, MOST_BLOCS + 1):
        odds = _sides(table, shares, likelihoods, bloc == 0)
        if min((odds > PROOF).sum(), (odds < -PROOF).sum()) < FEWEST:
            break
        if (odds > LIKELY).sum() > (odds < -LIKELY).sum():
            odds = -odds
        bloc[odds > LIKELY] = number
    return bloc


def _sides(table: VoteTable, shares: Floats, likelihoods: Floats, searched: NDArray[np.bool_]) -> Floats:
    """For each voter, the log of how much likelier their votes are on the one side than on the other."""
    kept = searched[table.voter] & ~table.is_gold[table.item]
    kept &= np.bincount(table.item[kept], minlength=table.items)[table.item] > 1
    item, voter, likelihoods = table.item[kept], table.voter[kept], likelihoods[kept]
    people, size = len(table.names), len(shares)
    # An item's state is its truth, and what the bloc answers as if it were.
    same = np.eye(size)
    states = (
        shares[:, None] * ((1 - CONTESTED) * same + CONTESTED * normalised((1 - same) * shares))
    ).ravel()
    outside, inside = np.repeat(likelihoods, size, axis=1), np.tile(likelihoods, size)
    assumed = math.log(MEMBERS / (1 - MEMBERS))
    # Where the search ends depends on its start, so all start alike: a voter's name or place must not count.
    odds, own = np.zeros(people), np.zeros(len(item))
    for _ in range(ROUNDS):
        member = (1 + np.tanh((assumed + odds[voter] - own) / 2))[:, None] / 2
        said = outside + member * (inside - outside)
        scores = sums(item, np.log(said), table.items)
        others = (states * np.exp(scores - scores.max(axis=1, keepdims=True)))[item] / said
        own = np.log(np.einsum("vs,vs->v", others, inside) / np.einsum("vs,vs->v", others, outside))
        before, odds = odds, np.bincount(voter, own, people).astype(float)
        if np.abs(np.tanh(odds / 2) - np.tanh(before / 2)).max() < SMALL_CHANGE:
            break
    return odds
