"""Learning the model from all votes, by expectation-maximisation."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

import numpy as np

from bot.labels import blocs, dawid_skene
from bot.labels.dawid_skene import LabelModel, Voter
from bot.labels.scale import Scale
from bot.labels.standing import Checks
from bot.labels.table import Floats, Integers, Key, VoteTable, normalised, softmax, sums

SHARE_PRIOR = 12.0  # items, shared evenly between the verdicts, that are assumed before any is seen
# The part of the shares that stays as assumed. Without it, a voter who is first on every item and always
# says the same would make that answer so common that no dissent counted.
FIXED_SHARES = 0.15
STANDING_ROUNDS = 4  # each weighs the voters by the skill that the last one found
MOST_ROUNDS = 12
SMALL_CHANGE = 1e-3


class _Fit(NamedTuple):
    model: LabelModel
    likelihoods: Floats  # of each vote, given each class


def fit(
    votes: Iterable[tuple[Key, str, str, str]], scale: Scale, known: Mapping[Key, str] | None = None
) -> LabelModel:
    """Each vote is an item and a ballot. `known` holds the truth of gold questions."""
    table = VoteTable(votes, scale, known or {})
    if not table.items:
        return LabelModel.untrained(scale)
    found = _fit(table, scale, np.zeros(len(table.names), np.intp))
    bloc = blocs.find(table, np.array(found.model.shares), found.likelihoods)
    return (_fit(table, scale, bloc) if bloc.any() else found).model


def pooled(old: LabelModel, old_votes: int, new: LabelModel, new_votes: int) -> LabelModel:
    """One model from two that were fitted to different items."""
    voters = dict(old.voters)
    for name, more in new.voters.items():
        known = old.voter(name)
        voters[name] = Voter(
            np.add(more.record, known.record or 0).tolist(),
            known.gold.plus(more.gold),
            known.ordinary.plus(more.ordinary),
            known.bloc or more.bloc,
            known.exactness + more.exactness,
        )
    shares = np.average([old.shares, new.shares], axis=0, weights=[old_votes, new_votes])
    return LabelModel(new.scale, shares.tolist(), voters)


def _fit(table: VoteTable, scale: Scale, bloc: Integers) -> _Fit:
    start = LabelModel.untrained(scale)
    item, voter, answer, allows = table.item, table.voter, table.answer, table.allows
    prior, shares, people = np.array(start.prior), np.array(start.shares), len(table.names)
    # A broad answer is counted towards its classes as the prior divides it: by answer, truth and class.
    division = prior * allows[:, None, :] / (allows @ prior.T)[:, :, None]

    likelihoods = (allows @ prior.T)[answer]
    # Gold alone gives the first weights, so that a gang which fails it cannot outvote the others.
    gold = _checks(table, scale, normalised(table.possible)[item], table.is_gold[item].astype(float))
    voters = [Voter(gold=checks) for checks in gold]
    is_unproven = table.needs_proof & ~np.array([one.is_proven for one in voters])[voter]
    group = np.where(is_unproven, blocs.MOST_BLOCS + 1, bloc[voter])
    _, mates, sizes = np.unique(
        item * (blocs.MOST_BLOCS + 2) + group, return_inverse=True, return_counts=True
    )
    among = np.where(group, sizes[mates], 1)  # a group's votes on an item together weigh as one
    belief, exactness = np.zeros_like(table.possible), _exactness(table, scale)
    for _ in range(STANDING_ROUNDS):
        trust = np.array([one.weight for one in voters])[voter]
        for _ in range(MOST_ROUNDS):
            evidence = np.log(likelihoods) * (trust / among)[:, None]
            scores = np.log(shares) + sums(item, evidence, table.items)
            before, belief = belief, softmax(scores, table.possible)
            own = belief[item]
            counts = sums(voter * len(allows) + answer, own, people * len(allows))
            records = np.einsum("vat,atc->vtc", counts.reshape(people, len(allows), -1), division)
            shares = belief[~table.is_gold].sum(axis=0) + SHARE_PRIOR * np.array(start.shares)
            shares = (1 - FIXED_SHARES) * shares / shares.sum() + FIXED_SHARES * np.array(start.shares)
            # A vote is weighed by its voter's other votes, or it would confirm itself.
            assumed = records + dawid_skene.VOTER_PRIOR * prior
            likelihoods = ((assumed @ allows.T)[voter, :, answer] - own) / (assumed.sum(axis=2)[voter] - own)
            if np.abs(belief - before).max() < SMALL_CHANGE:
                break
        others = softmax(scores[item] - evidence, table.possible[item])
        is_checked = ~table.is_gold[item] & (np.bincount(item)[item] > 1)
        ordinary = _checks(table, scale, others, is_checked.astype(float))
        voters = list(map(Voter, records.tolist(), gold, ordinary, bloc.tolist(), exactness))
    return _Fit(LabelModel(scale, shares.tolist(), dict(zip(table.names, voters, strict=True))), likelihoods)


def _exactness(table: VoteTable, scale: Scale) -> list[int]:
    """For each voter. Where the rest give only verdicts, so does one whose answers do not show it."""
    signs = np.array([scale.exactness(answer) for answer in scale.covers])[table.answer]
    margins = np.bincount(table.voter, signs, len(table.names)).astype(int)
    found: list[int] = (np.minimum(margins, -1) if margins.max() <= 0 and margins.any() else margins).tolist()
    return found


def _checks(table: VoteTable, scale: Scale, truths: Floats, counted: Floats) -> list[Checks]:
    """For each voter, from the chances of the classes at each vote, over the votes that are `counted`."""
    holds = np.array(
        [[scale.verdict(one) == verdict for verdict in scale.verdicts] for one in scale.covers], float
    )
    given, chances = holds[table.answer], truths @ holds[: len(scale.classes)]
    answers, expected, hits, squares = (
        sums(table.voter, rows * counted[:, None], len(table.names))
        for rows in (given, chances, given * chances, chances * chances)
    )
    return list(
        map(Checks, answers.tolist(), expected.tolist(), hits.sum(1).tolist(), squares.sum(1).tolist())
    )
