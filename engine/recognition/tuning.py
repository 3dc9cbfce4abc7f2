"""Moving a trained model towards new examples, without the pairs that it was trained on."""

from collections.abc import Mapping, Sequence

import numpy as np

from engine.recognition.decision import Array, Data, Decision, fit_on_top
from engine.recognition.labels import CONTRADICTS, FOLLOWS, Example
from engine.recognition.learning import tabulate
from engine.recognition.model import Model
from engine.recognition.predicates import PREDICATES
from engine.recognition.recogniser import Recogniser
from engine.results import Label

_SPREAD = 0.5  # of the normal prior on each change, in log-odds for a standard deviation of its rule
_SURE = 1e-6


class Shift(Data):
    """What is added to one decision."""

    bias: float
    weights: dict[str, float]  # by rule


class Tuning(Data):
    """It holds no word of the examples."""

    shifts: dict[str, Shift]

    def applied(self, model: Model) -> Model:
        def shifted(decisions: Mapping[str, Decision]) -> dict[str, Decision]:
            return {
                name: _shifted(one, model.rules, self.shifts[name]) if name in self.shifts else one
                for name, one in decisions.items()
            }

        special = model.specialist
        special = special and special.model_copy(update={"decisions": shifted(special.decisions)})
        return model.model_copy(update={"decisions": shifted(model.decisions), "specialist": special})


def tune(
    recogniser: Recogniser, examples: Sequence[Example], anchors: Sequence[tuple[str, str]] = ()
) -> Tuning:
    """On the `anchors`, pairs with no label, it is held to its present answers.

    Examples that it got wrong would otherwise teach it only to say the opposite.
    """
    pairs = [*examples, *(Example(premise, hypothesis, "") for premise, hypothesis in anchors)]
    model = recogniser.model
    rows = tabulate(
        pairs, recogniser.reader, model.common, {rule: PREDICATES[rule] for rule in model.rules}
    ).rows
    chances = [recogniser.chances(one.premise, one.hypothesis) for one in pairs]
    follows = np.array([one[Label.ENTAILMENT] for one in chances])
    contradicts = np.array([one[Label.CONTRADICTION] for one in chances]) / np.maximum(1 - follows, _SURE)
    shifts = {}
    for name, present in ((FOLLOWS, follows), (CONTRADICTS, contradicts)):
        present = present.clip(_SURE, 1 - _SURE)
        used = [at for at, one in enumerate(pairs) if not one.label or name in one.answers]
        targets = np.array(
            [pairs[at].answers[name] if pairs[at].label else present[at] for at in used], float
        )
        if used:
            bias, weights = _fit(rows[used], np.log(present / (1 - present))[used], targets)
            shifts[name] = Shift(bias=bias, weights=dict(zip(model.rules, weights.tolist(), strict=True)))
    return Tuning(shifts=shifts)


def _fit(rows: Array, offsets: Array, targets: Array) -> tuple[float, Array]:
    """The bias and the weights to add. The prior is on standardised rules."""
    means, spreads = rows.mean(axis=0), np.maximum(rows.std(axis=0), 0.1)
    table = np.column_stack([np.ones(len(rows)), (rows - means) / spreads])
    found = fit_on_top(table, offsets, targets, _SPREAD)
    slopes = found[1:] / spreads
    return float(found[0] - slopes @ means), slopes


def _shifted(decision: Decision, rules: Sequence[str], shift: Shift) -> Decision:
    added = np.array([shift.weights.get(rule, 0) for rule in rules])
    return Decision(
        bias=decision.bias + shift.bias + float(added @ decision.means),
        means=decision.means,
        weights=(decision.weights + added).tolist(),
        forest=decision.forest,
        cues=decision.cues,
    )
