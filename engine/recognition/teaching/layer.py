"""Taught rules as a layer over a model: each adds its weight to the log-odds where it fires."""

from typing import NamedTuple, Self

import numpy as np
from pydantic import model_validator

from engine.recognition.decision import Array, Data, chance
from engine.recognition.labels import PATHS
from engine.recognition.teaching.parser import parse

TAUGHT = "taught:"  # before a rule's text, among an answer's reasons
_LABELS = PATHS[2] | PATHS[3]
_SPREAD = 5.0  # of the weights' normal prior; a model that is surely wrong is about so far off


class Taught(NamedTuple):
    rule: str  # in the canonical keywords
    label: str  # where its author says that it points: yes, no, entailment, contradiction or neutral

    @property
    def answers(self) -> dict[str, bool]:
        if self.label not in _LABELS:
            raise ValueError(f"a rule points to one of {', '.join(_LABELS)}, and not to {self.label!r}")
        return _LABELS[self.label]


class Weighed(Data):
    rule: str
    label: str
    weights: dict[str, float]  # by the decisions that the label settles: log-odds of their yes

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        parse(self.rule)
        if self.weights.keys() != Taught(self.rule, self.label).answers.keys():
            raise ValueError("the weights do not fit the label")
        return self

    @property
    def weight(self) -> float:
        """Towards the author's label. Under 0, the pairs say the opposite."""
        return sum(self.weights[name] * (1 if yes else -1) for name, yes in _LABELS[self.label].items())


def fit_weights(fired: Array, offsets: Array, truth: Array) -> Array:
    """Logistic regression by Newton's method. With no bias, a pair that fires no rule keeps its answer."""

    def loss(weights: Array) -> float:
        margins = (offsets + fired @ weights) * (2 * truth - 1)
        return float(np.logaddexp(0, -margins).sum() + weights @ weights / (2 * _SPREAD**2))

    weights = np.zeros(fired.shape[1])
    for _ in range(50):
        chances = chance(offsets + fired @ weights)
        slope = fired.T @ (truth - chances) - weights / _SPREAD**2
        curve = (fired.T * (chances * (1 - chances))) @ fired + np.eye(len(weights)) / _SPREAD**2
        step, before = np.linalg.solve(curve, slope), loss(weights)
        while np.abs(step).sum() > 1e-3 and loss(weights + step) > before:
            step /= 2
        weights = weights + step
        if np.abs(step).sum() <= 1e-3:
            break
    return weights
