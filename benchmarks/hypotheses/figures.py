"""The tables: quality overall, quality by kind, and whether a hypothesis alone gives its label away."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

import numpy as np

from benchmarks.hypotheses.sample import Case
from engine import Hypothesis, Label
from training.ranking.labels import Verdict

TWINS = "near-twins a case"
_RESAMPLES = 2_000

Ratio = tuple[int, int]


def is_true(hypothesis: Hypothesis) -> bool:
    return hypothesis.intended is Label.ENTAILMENT


def counted(hits: Iterable[bool]) -> Ratio:
    counts = Counter(hits)
    return counts[True], counts.total()


def share(hits: Iterable[bool]) -> str:
    found, total = counted(hits)
    return f"{found / total:.0%} of {total}" if total else "none"


def measures(case: Case, verdicts: Mapping[str, Verdict]) -> dict[str, Ratio]:
    """What one case adds to each measure's numerator and denominator."""
    keyed = case.judged(verdicts)
    judged = list(keyed.values())
    true = [verdict for each, verdict in judged if is_true(each) and verdict.truth is Label.ENTAILMENT]
    families = Counter(_family(key, verdicts) for key in keyed)
    herrings = [each for each in case.offered if not is_true(each)]
    return {
        "labelled": (len(judged), len(case.offered)),
        "cases with no faulty sentence": counted(
            [not any(verdict.is_fault(each.intended) for each, verdict in judged)] if judged else []
        ),
        "meant as true, and true": counted(
            v.truth is Label.ENTAILMENT for each, v in judged if is_true(each)
        ),
        "intended label agrees, three ways": counted(v.truth is each.intended for each, v in judged),
        "broken": counted(v.form == "broken" for _, v in judged),
        "stilted": counted(v.form == "stilted" for _, v in judged),
        "true sentences that take a step of thought": counted(v.interest == "inference" for v in true),
        "true sentences that are copies": counted(v.interest == "copy" for v in true),
        TWINS: (sum(size for size in families.values() if size > 1), 1),
        "red herrings": (len(herrings), len(case.offered)),
        "red herrings meant as neutral": counted(each.intended is Label.NEUTRAL for each in herrings),
        "cases that touch the point": counted([any(v.on_point for _, v in judged)]),
        "stories with five or more": counted([len(case.offered) >= 5]),
    }


def _family(key: str, verdicts: Mapping[str, Verdict]) -> str:
    """The first of a row of near-twins."""
    seen = {key}
    while key in verdicts and (twin := verdicts[key].twin) and twin not in seen:
        seen.add(key := twin)
    return key


def overall(cases: Sequence[Case], verdicts: Mapping[str, Verdict]) -> dict[str, str]:
    """Each measure with its 95% interval, bootstrapped over stories, since faults cluster."""
    rows = [measures(case, verdicts) for case in cases]
    counts = np.array([list(row.values()) for row in rows])
    drawn = counts[np.random.default_rng(0).integers(len(rows), size=(_RESAMPLES, len(rows)))].sum(axis=1)
    low, high = np.percentile(drawn[..., 0] / np.maximum(drawn[..., 1], 1), [2.5, 97.5], axis=0)
    found, total = counts.sum(axis=0).T
    return {
        name: f"{value:.1f} ({a:.1f}–{b:.1f})"
        if name == TWINS
        else f"{value:.1%} ({100 * a:.0f}–{100 * b:.0f})"
        for name, value, a, b in zip(rows[0], found / np.maximum(total, 1), low, high, strict=True)
    }


def by_kind(cases: Sequence[Case], verdicts: Mapping[str, Verdict]) -> Iterator[tuple[str, ...]]:
    """The paper's Table 8, the commonest kind first."""
    judged = [pair for case in cases for pair in case.judged(verdicts).values()]
    for (kind, intended), _ in Counter((each.kind, each.intended) for each, _ in judged).most_common():
        own = [verdict for each, verdict in judged if (each.kind, each.intended) == (kind, intended)]
        yield (
            kind,
            intended,
            share(v.truth is intended for v in own),
            share(v.form != "ok" for v in own),
            share(v.interest == "inference" for v in own),
        )


def hypothesis_only(cases: Sequence[Case]) -> str:
    """How far a classifier that never sees the story gets above the majority class, in folds by story."""
    from sklearn.linear_model import LogisticRegression
    from sklearn.model_selection import GroupKFold, cross_val_score
    from sklearn.pipeline import make_pipeline

    from bot.corpus.exports.artefacts import features, with_length

    rows = [(with_length(each.text), is_true(each), case.story) for case in cases for each in case.offered]
    texts, meant, stories = zip(*rows, strict=True)
    model = make_pipeline(features(), LogisticRegression(max_iter=1000))
    accuracy = cross_val_score(model, texts, meant, groups=stories, cv=GroupKFold(5)).mean()
    majority = max(Counter(meant).values()) / len(meant)
    return f"{100 * (accuracy - majority):+.1f} points ({accuracy:.1%} against {majority:.1%})"
