"""The tables: quality overall, quality by kind, and whether a hypothesis alone gives its label away."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from benchmarks.hypotheses.labels import Verdict
from benchmarks.hypotheses.sample import Offer
from engine import Label

VERB_RULES = frozenset({"equality", "near-equality", "effect", "plausible", "precondition", "converse"})


def share(hits: Iterable[bool]) -> str:
    counts = Counter(hits)
    return f"{counts[True] / counts.total():.1%} of {counts.total()}" if counts else "none"


def is_entailment(offer: Offer) -> bool:
    return offer.hypothesis.intended is Label.ENTAILMENT


def overall(offers: list[Offer], stories: list[str], labels: Mapping[str, Verdict]) -> dict[str, str]:
    true = [offer for offer in offers if is_entailment(offer)]
    judged = [(offer, labels[offer.key]) for offer in offers if offer.key in labels]
    kinds = [offer.hypothesis.kind for offer in true]
    commonest = Counter(kinds).most_common(1)[0][0]
    yielded = Counter(offer.story for offer in offers)
    return {
        "labelled": share(offer.key in labels for offer in offers),
        "meant as entailment and true": share(
            v.truth == "true" for offer, v in judged if is_entailment(offer)
        ),
        "non-sense or ungrammatical": share(verdict.broken for _, verdict in judged),
        "entailments: the commonest kind": f"{share(kind == commonest for kind in kinds)} ({commonest})",
        "entailments: verb rules": share(offer.hypothesis.kind in VERB_RULES for offer in true),
        "entailments with a new content word": share(bool(offer.hypothesis.new_words) for offer in true),
        "red herrings": share(not is_entailment(offer) for offer in offers),
        "red herrings rightly not true": share(
            v.truth != "true" for offer, v in judged if not is_entailment(offer)
        ),
        "stories that yield five or more": share(yielded[story] >= 5 for story in stories),
    }


def by_kind(offers: list[Offer], labels: Mapping[str, Verdict]) -> Iterator[tuple[str, ...]]:
    """The paper's Table 8. A red herring is right when it is not true."""
    judged = [offer for offer in offers if offer.key in labels]
    for entailment, kind in sorted({(not is_entailment(offer), offer.hypothesis.kind) for offer in judged}):
        verdicts = [labels[offer.key] for offer in judged if offer.hypothesis.kind == kind]
        right = share((verdict.truth == "true") != entailment for verdict in verdicts)
        yield (
            kind,
            "herring" if entailment else "entailment",
            right,
            share(verdict.broken for verdict in verdicts),
        )


def hypothesis_only(offers: list[Offer]) -> str:
    """How far a classifier that never sees the story gets above the majority class, in folds by story."""
    from sklearn.linear_model import LogisticRegression
    from sklearn.model_selection import GroupKFold, cross_val_score
    from sklearn.pipeline import make_pipeline

    from bot.corpus.artefacts import features, with_length

    texts = [with_length(offer.hypothesis.text) for offer in offers]
    meant = [is_entailment(offer) for offer in offers]
    model = make_pipeline(features(), LogisticRegression(max_iter=1000))
    accuracy = cross_val_score(
        model, texts, meant, groups=[offer.story for offer in offers], cv=GroupKFold(5)
    ).mean()
    majority = max(Counter(meant).values()) / len(meant)
    return f"{100 * (accuracy - majority):+.1f} points ({accuracy:.1%} against {majority:.1%})"
