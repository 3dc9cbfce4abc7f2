"""Learning the model from all votes, by expectation-maximisation."""

from array import array
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import TypeVar

from bot.labels.dawid_skene import VOTER_PRIOR, LabelModel

Key = TypeVar("Key", bound=Hashable)

CROWD_PRIOR = 30.0  # votes on items of one true answer that weigh as much as the assumed accuracy
SHARE_PRIOR = 10.0  # items of each true answer that are assumed before any is seen
MOST_ROUNDS = 100
SMALL_CHANGE = 1e-4


def fit(
    votes: Iterable[tuple[Key, str, str]], answers: Sequence[str], known: Mapping[Key, str] | None = None
) -> LabelModel:
    """Each vote is an item, a voter and one of `answers`. `known` holds the truth of control questions."""
    import numpy as np  # slow to import, and one item's label needs none of it

    items: dict[Key, int] = {}
    voters: dict[str, int] = {}
    places = {answer: place for place, answer in enumerate(answers)}
    table = array("i")
    for key, name, answer in votes:
        table.extend(
            (items.setdefault(key, len(items)), voters.setdefault(name, len(voters)), places[answer])
        )
    start = LabelModel.untrained(answers)
    if not items:
        return start

    size = len(answers)
    item, voter, given = np.asarray(table).reshape(-1, 3).T
    cell = voter * size + given
    truths = {items[key]: places[truth] for key, truth in (known or {}).items() if key in items}
    control, certain = list(truths), np.eye(size)[list(truths.values())]

    belief = np.bincount(item * size + given, minlength=len(items) * size).reshape(-1, size).astype(float)
    belief /= belief.sum(axis=1, keepdims=True)
    belief[control] = certain
    for _ in range(MOST_ROUNDS):
        counts = [np.bincount(cell, belief[item, truth], len(voters) * size) for truth in range(size)]
        records = np.stack(counts).reshape(size, -1, size).transpose(1, 0, 2)
        # Each voter has a bounded say in what is typical, or one busy vandal would define it.
        seen = records.sum(axis=2, keepdims=True)
        pooled = (records * CROWD_PRIOR / (seen + CROWD_PRIOR)).sum(axis=0)
        typical = pooled + CROWD_PRIOR * np.array(start.typical)
        typical /= typical.sum(axis=1, keepdims=True)
        shares = belief.sum(axis=0) - certain.sum(axis=0) + SHARE_PRIOR
        shares /= shares.sum()

        # A vote is weighed by its voter's other votes, or it would confirm itself.
        own = belief[item]
        chances = (records[voter, :, given] - own + VOTER_PRIOR * typical.T[given]) / (
            seen[voter, :, 0] - own + VOTER_PRIOR
        )
        evidence = [np.bincount(item, column, len(items)) for column in np.log(chances).T]
        scores = np.log(shares) + np.stack(evidence, axis=1)
        before, belief = belief, np.exp(scores - scores.max(axis=1, keepdims=True))
        belief /= belief.sum(axis=1, keepdims=True)
        belief[control] = certain
        if np.abs(belief - before).max() < SMALL_CHANGE:
            break
    return LabelModel(
        start.answers, shares.tolist(), typical.tolist(), dict(zip(voters, records.tolist(), strict=True))
    )
