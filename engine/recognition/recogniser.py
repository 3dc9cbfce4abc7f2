"""From a pair to a label, a confidence and the reasons."""

from collections.abc import Mapping
from math import prod
from typing import NamedTuple

import numpy as np

from engine.errors import PackError
from engine.recognition.comparison import Comparison
from engine.recognition.decision import chance
from engine.recognition.labels import CONTRADICTS, FOLLOWS, PATHS, Lean
from engine.recognition.model import FILE, Model
from engine.recognition.predicates import PREDICATES, Predicate
from engine.recognition.reading import Reader
from engine.recognition.teaching.compared import Compared, compared
from engine.recognition.teaching.layer import TAUGHT
from engine.recognition.teaching.parser import parse

MOST_REASONS = 3


class Reason(NamedTuple):
    rule: str
    value: float  # what the rule gave for this pair
    weight: float  # the log-odds that it adds to the label, against an average pair of the training set


class Prediction(NamedTuple):
    label: str
    confidence: float
    reasons: tuple[Reason, ...]


class _Weighing(NamedTuple):
    bias: float
    reasons: list[Reason]  # towards yes

    @property
    def score(self) -> float:
        return self.bias + sum(reason.weight for reason in self.reasons)


class Recogniser:
    name = "recogniser"  # as a judge

    def __init__(
        self, reader: Reader, model: Model | None = None, predicates: Mapping[str, Predicate] = PREDICATES
    ) -> None:
        """With no model, the one in the reader's pack."""
        self.reader = reader
        self.model = model or _shipped(reader)
        if unknown := [name for name in self.model.rules if name not in predicates]:
            raise PackError(f"the model needs the rule {unknown[0]!r}, which is not defined")
        self._predicates = PREDICATES | {name: predicates[name] for name in self.model.rules}
        self._taught = [(parse(one.rule), one.weights) for one in self.model.taught]

    @property
    def label_sets(self) -> tuple[int, ...]:
        """A model that learnt only from yes and no cannot tell a contradiction."""
        return tuple(PATHS) if CONTRADICTS in self.model.decisions else (2,)

    def recognise(
        self, premise: str, hypothesis: str, labels: int = 3, lean: Lean = Lean.NEITHER
    ) -> Prediction:
        if labels not in self.label_sets:
            raise ValueError(
                f"this model gives {' or '.join(map(str, self.label_sets))} labels, not {labels}"
            )
        pair = self._measured(premise, hypothesis)
        left, confidence = PATHS[labels], 1.0
        reasons: dict[str, Reason] = {}
        for step in range(3):
            name = list(next(iter(left.values())))[step]
            if name in self.model.decisions:
                prefix, weighing = "", self._as_taught(name, *pair)
            else:  # it saw no pair in both orders, so it reads this one backwards
                prefix, weighing = (
                    "backwards:",
                    self._as_taught(FOLLOWS, *self._measured(hypothesis, premise)),
                )
            of_yes = float(chance(weighing.score))
            yes = of_yes >= (Lean(lean).threshold if name == FOLLOWS else 0.5)
            confidence *= of_yes if yes else 1 - of_yes
            for own_name, value, weight in weighing.reasons:
                rule = prefix + own_name
                before = reasons[rule].weight if rule in reasons else 0
                reasons[rule] = Reason(rule, value, before + (weight if yes else -weight))
            left = {label: path for label, path in left.items() if path[name] == yes}
            if len(left) == 1:
                break
        best = sorted(reasons.values(), key=lambda reason: -reason.weight)[:MOST_REASONS]
        return Prediction(next(iter(left)), confidence, tuple(reason for reason in best if reason.weight > 0))

    def chances(self, premise: str, hypothesis: str) -> dict[str, float]:
        """Of each of the three labels, or of yes and no if the model has only those."""
        pair, paths = self._measured(premise, hypothesis), PATHS[min(3, max(self.label_sets))]
        names = {name for path in paths.values() for name in path}
        of_yes = {name: float(chance(self._as_taught(name, *pair).score)) for name in names}
        return {
            label: prod(of_yes[name] if yes else 1 - of_yes[name] for name, yes in path.items())
            for label, path in paths.items()
        }

    def compare(self, premise: str, hypothesis: str) -> Compared:
        """The pair for a lesson. It is the same whatever rules the model has been taught."""
        pair, values = self._measured(premise, hypothesis)
        names = (name for name in (FOLLOWS, CONTRADICTS) if name in self.model.decisions)
        return compared(pair, values, {name: self._weigh(name, pair, values).score for name in names})

    def _measured(self, premise: str, hypothesis: str) -> tuple[Comparison, dict[str, float]]:
        pair = Comparison(premise, hypothesis, self.reader, self.model.common)
        return pair, {name: float(predicate(pair)) for name, predicate in self._predicates.items()}

    def _weigh(self, name: str, pair: Comparison, values: dict[str, float]) -> _Weighing:
        """The model's own log-odds: its decision's and its specialist's, mixed as the gate says."""
        row = [values[rule] for rule in self.model.rules]
        rows, specialist = np.array([row]), self.model.specialist
        parts = [(1.0, self.model.decisions[name])]
        if specialist and name in specialist.decisions:
            special = round(float(specialist.gate.chances(rows)[0]), 1)  # so that most pairs need only one
            parts = [(1 - special, parts[0][1]), (special, specialist.decisions[name])]
        shares = np.sum([part * decision.shares(rows)[0] for part, decision in parts if part], axis=0)
        reasons = [*map(Reason, self.model.rules, row, shares.tolist())]
        for cue in pair.cues:
            reasons.append(Reason(cue, 1, sum(part * decision.cues.get(cue, 0) for part, decision in parts)))
        bias = sum(part * decision.bias for part, decision in parts)
        return _Weighing(bias, reasons)

    def _as_taught(self, name: str, pair: Comparison, values: dict[str, float]) -> _Weighing:
        weighing = self._weigh(name, pair, values)
        if taught := [(rule, weights[name]) for rule, weights in self._taught if name in weights]:
            facts = compared(pair, values, {})
            weighing.reasons.extend(
                Reason(f"{TAUGHT}{rule}", 1, w) for rule, w in taught if rule.fires(facts)
            )
        return weighing


def _shipped(reader: Reader) -> Model:
    path = reader.engine.pack.folder / "models" / FILE if reader.engine else None
    if path is None or not path.exists():
        raise PackError(
            "this language has no recogniser yet: train one on labelled pairs, and name it as the model"
        )
    return Model.load(path)
