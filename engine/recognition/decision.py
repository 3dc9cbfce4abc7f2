"""One yes-or-no decision as plain data: a weight a rule, and small trees for rules that act together."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, ConfigDict, model_validator

Array = NDArray[np.float64]
DEEPEST = 8


class Data(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


class Forest(Data):
    """The nodes of all the trees, in columns. A leaf is its own left and right child."""

    roots: list[int] = []
    rule: list[int] = []
    limit: list[float] = []  # a greater value goes right
    left: list[int] = []
    right: list[int] = []
    value: list[float] = []

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if len({len(column) for column in (self.rule, self.limit, self.left, self.right, self.value)}) > 1:
            raise ValueError("the columns differ in length")
        if any(not 0 <= node < len(self.rule) for node in (*self.roots, *self.left, *self.right)):
            raise ValueError("a node is missing")
        return self

    @cached_property
    def _columns(self) -> tuple[NDArray[Any], ...]:
        places = (
            np.array(column, dtype=np.intp) for column in (self.roots, self.rule, self.left, self.right)
        )
        return *places, np.array(self.limit), np.array(self.value)

    def shares(self, rows: Array) -> Array:
        """Each step down a tree changes the score, and the rule that was asked gets the credit."""
        roots, rule, left, right, limit, value = self._columns
        shares, nodes = np.zeros(rows.size), np.tile(roots, (len(rows), 1))
        starts = np.arange(len(rows))[:, None] * rows.shape[1]
        for _ in range(DEEPEST):
            cells = starts + rule[nodes]
            below = np.where(rows.take(cells) > limit[nodes], right[nodes], left[nodes])
            if (below == nodes).all():
                break
            shares += np.bincount(cells.ravel(), (value[below] - value[nodes]).ravel(), rows.size)
            nodes = below
        return shares.reshape(rows.shape)


class Decision(Data):
    """Scores are log-odds of yes: the bias, each rule's share, and the weights of the cues."""

    bias: float
    means: list[float]
    weights: list[float]
    forest: Forest = Forest()
    cues: dict[str, float] = {}  # single words and replacements, such as `added:nobody`

    def check(self, rules: int) -> None:
        if {len(self.means), len(self.weights)} != {rules} or any(
            not 0 <= r < rules for r in self.forest.rule
        ):
            raise ValueError("the weights do not fit the list of rules")

    @cached_property
    def _line(self) -> Array:
        return np.array([self.means, self.weights])

    def shares(self, rows: Array) -> Array:
        means, weights = self._line
        shares: Array = (rows - means) * weights + self.forest.shares(rows)
        return shares

    def chances(self, rows: Array, cues: Sequence[Iterable[str]] = ()) -> Array:
        scores = self.bias + self.shares(rows).sum(axis=1)
        if cues:
            scores += [sum(self.cues.get(cue, 0) for cue in row) for row in cues]
        return chance(scores)


def chance(score: Any) -> Array:
    return np.asarray(0.5 + 0.5 * np.tanh(score / 2))


def fit_on_top(table: Array, offsets: Array, targets: Array, spread: float) -> Array:
    """The weights of a logistic regression that starts from given log-odds.

    Targets lie between 0 and 1, and `spread` is that of a normal prior on each weight.
    """
    from scipy.optimize import minimize

    def loss(weights: Array) -> tuple[float, Array]:
        scores = offsets + table @ weights
        value = (np.logaddexp(0, scores) - targets * scores).sum() + weights @ weights / (2 * spread**2)
        return float(value), table.T @ (chance(scores) - targets) + weights / spread**2

    start = np.zeros(table.shape[1])
    return np.asarray(minimize(loss, start, jac=True, method="L-BFGS-B").x) if start.size else start
