"""The truth figures again, by a public NLI model that is blind to grammar. Needs torch and transformers."""

import random
from collections.abc import Mapping, Sequence

from benchmarks.hypotheses.figures import is_entailment, share
from benchmarks.hypotheses.labels import Verdict
from benchmarks.hypotheses.sample import Offer

MODEL = "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7"
SAMPLE = 400  # pairs; the model is slow


def entailed(pairs: Sequence[tuple[str, str]]) -> list[bool]:
    from transformers import pipeline

    judge = pipeline("text-classification", model=MODEL, dtype="float32")
    answers = judge([{"text": story, "text_pair": hypothesis} for story, hypothesis in pairs], batch_size=8)
    return [answer["label"] == "entailment" for answer in answers]


def figures(offers: list[Offer], labels: Mapping[str, Verdict]) -> dict[str, str]:
    from sklearn.metrics import cohen_kappa_score

    offers = random.Random(0).sample(offers, min(SAMPLE, len(offers)))
    judged = list(
        zip(offers, entailed([(offer.story, offer.hypothesis.text) for offer in offers]), strict=True)
    )
    both = [(labels[offer.key].truth == "true", yes) for offer, yes in judged if offer.key in labels]
    return {
        "meant as entailment, and entailed by the model": share(
            yes for offer, yes in judged if is_entailment(offer)
        ),
        "red herrings that the model does not entail": share(
            not yes for offer, yes in judged if not is_entailment(offer)
        ),
        "agreement with the labels": share(label == yes for label, yes in both),
        "Cohen's κ with the labels": f"{cohen_kappa_score(*zip(*both, strict=True)):.2f}" if both else "none",
    }
