"""Fitting a decision. Only training imports scikit-learn."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import Any

import numpy as np
from scipy import sparse
from sklearn.ensemble import GradientBoostingClassifier
from sklearn.linear_model import LogisticRegression

from engine.recognition.decision import Array, Decision, Forest

FEWEST_FOR_TREES = 200  # of the rarer answer; with fewer, trees learn single texts
_LINE, _TREES = 0.4, 0.6  # the two models' parts in the score
_CUE = 3.0  # against a rule's standard deviation of 1, so that cues are held back less


def fit(
    rows: Array,
    answers: Sequence[bool],
    cues: Sequence[Collection[str]] = (),
    trees: int = 250,
    weights: Array | None = None,
    noisy: bool = False,
) -> Decision:
    """The mean of a logistic regression and, given enough examples, of boosted trees.

    Where the rules explain little of the answers, `noisy` holds both back more.
    """
    truth = np.array(answers)
    means, spreads = rows.mean(axis=0), np.maximum(rows.std(axis=0), 0.1)
    counts = Counter(cue for row in cues for cue in row)
    known = {cue: place for place, cue in enumerate(sorted(cue for cue in counts if counts[cue] > 1))}
    marks = sparse.lil_array((len(rows), len(known)))
    for number, row in enumerate(cues):
        marks[number, [known[cue] for cue in row if cue in known]] = _CUE
    table = sparse.hstack([sparse.csr_array((rows - means) / spreads), marks], format="csr")
    line = LogisticRegression(C=0.02 if noisy else 0.1, max_iter=500).fit(table, truth, weights)

    rarer = int(min(truth.sum(), (~truth).sum()))
    forest, start, part = Forest(), 0.0, 1.0
    if rarer >= FEWEST_FOR_TREES:
        (forest, start), part = _forest(rows, truth, weights, min(trees, rarer // 3), noisy), _LINE
    slopes, cue_weights = np.split(part * line.coef_[0], [len(means)])
    return Decision(
        bias=round(part * line.intercept_[0] + start, 4),
        means=_rounded(means),
        weights=_rounded(slopes / spreads),
        forest=forest,
        cues={cue: w for cue, w in zip(known, _rounded(cue_weights * _CUE), strict=True) if abs(w) > 0.02},
    )


def _forest(rows: Array, truth: Any, weights: Array | None, count: int, noisy: bool) -> tuple[Forest, float]:
    """The trees, and the score that they start from."""
    rate, depth, features = (0.03, 3, 0.1) if noisy else (0.06, 5, 0.2)
    model = GradientBoostingClassifier(
        n_estimators=count,
        learning_rate=rate,
        max_depth=depth,
        max_leaf_nodes=16,
        min_samples_leaf=12,
        subsample=0.7,
        max_features=features,
        random_state=0,
    ).fit(rows, truth, weights)
    columns: dict[str, list[Any]] = {name: [] for name in Forest.model_fields}
    share = np.average(truth, weights=weights)
    start = float(np.log(share / (1 - share)))
    for tree in (stage[0].tree_ for stage in model.estimators_):
        first, nodes, leaf = len(columns["rule"]), np.arange(tree.node_count), tree.children_left < 0
        values, sizes = tree.value.ravel() * rate, tree.weighted_n_node_samples
        for node in nodes[~leaf][::-1]:  # boosting sets only the leaves; a branch is worth their mean
            children = [tree.children_left[node], tree.children_right[node]]
            values[node] = np.average(values[children], weights=sizes[children])
        start += values[0]
        columns["roots"].append(first)
        columns["rule"] += np.where(leaf, 0, tree.feature).tolist()
        columns["limit"] += _rounded(np.where(leaf, 0, tree.threshold))
        columns["left"] += (first + np.where(leaf, nodes, tree.children_left)).tolist()
        columns["right"] += (first + np.where(leaf, nodes, tree.children_right)).tolist()
        columns["value"] += _rounded(_TREES * values)
    return Forest(**columns), _TREES * start


def _rounded(values: Any) -> list[float]:
    return [round(float(value), 4) for value in values]
