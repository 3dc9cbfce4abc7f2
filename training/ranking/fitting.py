"""Three logistic regressions, shared by the languages, with a correction for each (Daumé 2007)."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GroupKFold, cross_val_predict

from engine.ranking.ranker import Scores

_STRENGTH = 0.1  # scikit-learn's C
_OWN_SHARE = 0.6  # a language's own copy of a feature is scaled by this, and so held nearer to zero
_NEGLIGIBLE = 0.02


class Example(NamedTuple):
    language: str
    story: str
    features: Sequence[tuple[str, float]]
    targets: Scores  # each 0 or 1


Weights = dict[str, list[float]]


def fit(examples: Sequence[Example]) -> tuple[dict[str, Weights], Weights]:
    """Each language's weights, and those of the features that all have, for any other language."""
    vectoriser, rows, targets = _matrix(examples)
    columns = np.array([_model().fit(rows, column).coef_[0] for column in targets.T]).T
    learnt = dict(zip(vectoriser.get_feature_names_out(), columns, strict=True))
    names = {language: set[str]() for language in dict.fromkeys(each.language for each in examples)}
    for each in examples:
        names[each.language].update(name for name, _ in each.features)
    own = {
        language: _rounded({name: learnt[name] + _OWN_SHARE * learnt[f"{language} {name}"] for name in seen})
        for language, seen in names.items()
    }
    return own, _rounded({name: learnt[name] for name in set.intersection(*names.values())})


def cross_validated(examples: Sequence[Example]) -> dict[str, Scores]:
    """The areas under the ROC curves for each language, in five folds by story."""
    _, rows, targets = _matrix(examples)
    groups, languages = [each.story for each in examples], np.array([each.language for each in examples])
    chances = [
        cross_val_predict(_model(), rows, column, groups=groups, cv=GroupKFold(5), method="decision_function")
        for column in targets.T
    ]
    return {
        language: Scores(
            *(roc_auc_score(targets[mine, index], each[mine]) for index, each in enumerate(chances))
        )
        for language in dict.fromkeys(map(str, languages))
        for mine in [languages == language]
    }


def _model() -> Any:
    return LogisticRegression(C=_STRENGTH, fit_intercept=False, max_iter=2000)  # `bias` is a feature


def _matrix(examples: Sequence[Example]) -> tuple[Any, Any, Any]:
    rows = []
    for each in examples:
        row: Counter[str] = Counter()
        for name, value in each.features:
            row.update({name: value, f"{each.language} {name}": value * _OWN_SHARE})
        rows.append(row)
    vectoriser = DictVectorizer()
    return vectoriser, vectoriser.fit_transform(rows), np.array([each.targets for each in examples])


def _rounded(weights: dict[str, Any]) -> Weights:
    kept = (name for name in sorted(weights) if abs(weights[name]).max() >= _NEGLIGIBLE)
    return {name: [round(float(each), 2) for each in weights[name]] for name in kept}
