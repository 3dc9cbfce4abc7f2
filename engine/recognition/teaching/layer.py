"""Taught rules as a layer over a model: each adds its weight to the log-odds where it fires."""

from typing import NamedTuple, Self

from pydantic import model_validator

from engine.recognition.decision import Data
from engine.recognition.labels import PATHS
from engine.recognition.teaching.parser import parse

TAUGHT = "taught:"  # before a rule's text, among an answer's reasons
_LABELS = PATHS[2] | PATHS[3]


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
