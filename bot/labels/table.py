"""All votes as arrays, for fitting."""

from array import array
from collections.abc import Hashable, Iterable, Mapping
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from bot.labels.dawid_skene import Role
from bot.labels.scale import Scale

Key = TypeVar("Key", bound=Hashable)
Floats = NDArray[np.float64]
Integers = NDArray[np.intp]


class VoteTable:
    def __init__(
        self, votes: Iterable[tuple[Key, str, str, str]], scale: Scale, known: Mapping[Key, str]
    ) -> None:
        items: dict[Key, int] = {}
        voters: dict[str, int] = {}
        places = {answer: place for place, answer in enumerate(scale.covers)}
        rows = array("i")
        for key, name, answer, role in votes:
            if role != Role.ASIDE:
                item, voter = items.setdefault(key, len(items)), voters.setdefault(name, len(voters))
                rows.extend((item, voter, places[answer], role == Role.UNPROVEN))
        self.names, self.items = list(voters), len(items)
        self.item, self.voter, self.answer, self.needs_proof = (
            np.asarray(rows, np.intp).reshape(-1, 4).T.copy()
        )

        classes = range(len(scale.classes))
        # Whether each answer leaves each class open.
        self.allows: Floats = np.array(
            [[one in held for one in classes] for held in scale.covers.values()], float
        )
        self.possible: Floats = np.ones((self.items, len(classes)))
        self.is_gold = np.zeros(self.items, bool)
        for key, truth in known.items():
            if key in items:
                self.possible[items[key]], self.is_gold[items[key]] = self.allows[places[truth]], True


def sums(groups: Integers, rows: Floats, size: int) -> Floats:
    """The rows added up by group."""
    return np.stack([np.bincount(groups, column, size) for column in rows.T], axis=1).astype(
        float, copy=False
    )


def normalised(rows: Floats) -> Floats:
    return rows / (rows @ np.ones(rows.shape[1]))[:, None]


def softmax(scores: Floats, possible: Floats) -> Floats:
    scores = np.where(possible, scores, -np.inf)
    return normalised(np.exp(scores - scores.max(axis=1, keepdims=True)))
