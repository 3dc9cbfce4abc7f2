"""The labels, and the four yes-or-no decisions that lead to them.

    follows? ─ yes ─ mutual? ─────── yes: both, no: forward
             └ no ── contradicts? ── yes: contradiction
                                  └─ no ── reverse? ── yes: reverse, no: independent

The first decision alone gives two labels, and with `contradicts` three. So the label sets never disagree.
"""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from engine.results import Label

FOLLOWS, MUTUAL, CONTRADICTS, REVERSE = DECISIONS = ("follows", "mutual", "contradicts", "reverse")
YES, NO = "yes", "no"

# By the number of labels: the answers that lead to each label.
PATHS: dict[int, dict[str, dict[str, bool]]] = {
    2: {YES: {FOLLOWS: True}, NO: {FOLLOWS: False}},
    3: {
        Label.ENTAILMENT.value: {FOLLOWS: True},
        Label.CONTRADICTION.value: {FOLLOWS: False, CONTRADICTS: True},
        Label.NEUTRAL.value: {FOLLOWS: False, CONTRADICTS: False},
    },
    5: {
        "both": {FOLLOWS: True, MUTUAL: True},
        "forward": {FOLLOWS: True, MUTUAL: False},
        "reverse": {FOLLOWS: False, CONTRADICTS: False, REVERSE: True},
        "contradiction": {FOLLOWS: False, CONTRADICTS: True},
        "independent": {FOLLOWS: False, CONTRADICTS: False, REVERSE: False},
    },
}
_ANSWERS = {label: answers for paths in PATHS.values() for label, answers in paths.items()}


class Lean(StrEnum):
    """Where a close call on `follows` goes. The names are Harris's."""

    TIGHT = "tight"
    NEITHER = "neither"
    RELAXED = "relaxed"

    @property
    def threshold(self) -> float:
        return {Lean.TIGHT: 0.3, Lean.NEITHER: 0.5, Lean.RELAXED: 0.7}[self]


class Example(NamedTuple):
    """A pair with a label of any of the three sets. It teaches the decisions that its label settles."""

    premise: str
    hypothesis: str
    label: str
    story: str = ""  # pairs of one story stay on one side of a split; by default, those of one premise

    @property
    def answers(self) -> dict[str, bool]:
        if self.label not in _ANSWERS:
            raise ValueError(f"the label {self.label!r} is none of {', '.join(_ANSWERS)}")
        return _ANSWERS[self.label]

    def label_among(self, count: int) -> str | None:
        """None where this label says too little: a `no` may be a contradiction or not."""
        return next(
            (name for name, path in PATHS[count].items() if path.items() <= self.answers.items()), None
        )


def with_directions(examples: Sequence[Example]) -> list[Example]:
    """A pair that is labelled in both orders gets one of the five labels."""
    follows = {(one.premise, one.hypothesis): one.answers[FOLLOWS] for one in examples}
    finer: dict[tuple[str, bool | None], str] = {
        **{(label, True): "both" for label in (YES, Label.ENTAILMENT)},
        **{(label, False): "forward" for label in (YES, Label.ENTAILMENT)},
        **{(label, True): "reverse" for label in (NO, Label.NEUTRAL)},
        (Label.NEUTRAL, False): "independent",
    }
    return [
        one._replace(label=finer.get((one.label, follows.get((one.hypothesis, one.premise))), one.label))
        for one in examples
    ]
