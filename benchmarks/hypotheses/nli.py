"""The truth figures again, by a public NLI model that is blind to grammar. Needs torch and transformers."""

import random
from collections.abc import Mapping, Sequence

from benchmarks.hypotheses.figures import is_true, share
from benchmarks.hypotheses.sample import Case
from engine import Label
from training.ranking.labels import Verdict

MODEL = "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7"
SAMPLE = 400  # pairs; the model is slow


def entailed(pairs: Sequence[tuple[str, str]]) -> list[bool]:
    from transformers import pipeline

    judge = pipeline("text-classification", model=MODEL, dtype="float32")
    answers = judge([{"text": story, "text_pair": hypothesis} for story, hypothesis in pairs], batch_size=8)
    return [answer["label"] == "entailment" for answer in answers]


def figures(cases: Sequence[Case], verdicts: Mapping[str, Verdict]) -> dict[str, str]:
    pairs = [(case.story, *pair) for case in cases for pair in case.judged(verdicts).values()]
    pairs = random.Random(0).sample(pairs, min(SAMPLE, len(pairs)))
    answers = entailed([(story, each.text) for story, each, _ in pairs])
    judged = [(each, verdict, yes) for (_, each, verdict), yes in zip(pairs, answers, strict=True)]
    return {
        "meant as true, and entailed by the model": share(yes for each, _, yes in judged if is_true(each)),
        "red herrings that the model does not entail": share(
            not yes for each, _, yes in judged if not is_true(each)
        ),
        "its agreement with the labels": share((v.truth is Label.ENTAILMENT) == yes for _, v, yes in judged),
    }
