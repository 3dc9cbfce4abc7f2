"""Logistic regression, with every scale and the word vectors folded into one table of weights."""

import numpy as np
from scipy import sparse
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from personas.classifier import Chances, Classifier, features
from training.tact.examples import Example
from training.tact.vectors import DIMENSION, Vectors

# A feature on a larger scale is regularised less. These were chosen on held-out examples.
KIND_SCALE, VECTOR_SCALE = 0.25, 1.1
LEAST_SCALE, SCALE_A_NAT = 0.4, 1.2
C = 6


def fit(examples: list[Example], languages: list[str], kinds: dict[str, str], vectors: Vectors) -> Classifier:
    found = [features(one.words, kinds) for one in examples]
    labels = np.array([one.label for one in examples])
    wording_names, wording = _counts([one.wording for one in found])
    kind_names, present = _counts([one.kinds for one in found])
    meanings = [sum((vectors.get(name, 0) for name in one.wording), np.zeros(DIMENSION)) for one in found]

    # As in NBSVM (Wang and Manning, 2012), wording is scaled by how well it alone tells trouble.
    is_trouble = labels >= Chances._fields.index("grief")
    trouble, rest = (wording[rows].sum(axis=0) + 1 for rows in (is_trouble, ~is_trouble))
    scales = LEAST_SCALE + SCALE_A_NAT * np.abs(np.log(trouble / trouble.sum() * rest.sum() / rest))
    by_length = np.array([[len(one.wording) ** -0.5] for one in found])
    parts = [
        wording * scales * by_length,
        present * KIND_SCALE,
        np.array(meanings) * by_length * VECTOR_SCALE,
    ]
    model = LogisticRegression(C=C, max_iter=500, tol=3e-5)
    model.fit(sparse.hstack(parts).tocsr(), labels, sample_weight=[one.weight for one in examples])

    of_wording, of_kinds, of_meaning = np.split(model.coef_.T, [len(wording_names), -DIMENSION])
    weights = dict(zip(wording_names, of_wording * scales[:, None], strict=True))
    weights |= zip(kind_names, of_kinds * KIND_SCALE, strict=True)
    for word, vector in vectors.items():
        weights[word] = weights.get(word, 0) + vector @ of_meaning * VECTOR_SCALE
    rounded = {
        name: (weights[name] * 8).round() / 8 for name in sorted(weights)
    }  # so that the file packs well
    kept = {name: row for name, row in rounded.items() if row.any()}
    rows, table = {name: row for row, name in enumerate(kept)}, np.array([*kept.values()], np.float32)
    return Classifier(languages, kinds, rows, table, model.intercept_.astype(np.float32))


def _counts(texts: list[list[str]]) -> tuple[list[str], sparse.csr_array]:
    counter = CountVectorizer(analyzer=list, min_df=2)
    counts = sparse.csr_array(counter.fit_transform(texts))
    return counter.get_feature_names_out().tolist(), counts
