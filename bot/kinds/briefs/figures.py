"""How far the texts have got, and how hard the search task is."""

from collections import Counter
from typing import Any

from bot.corpus.figures.coefficients import TOO_FEW
from bot.corpus.figures.sheets import Sheet, number, share
from bot.corpus.formats import ExportOptions
from bot.kinds.briefs import overlap, queries, search_task
from bot.kinds.briefs import payloads as steps
from bot.kinds.briefs.payloads import Rating, RatingOutcome
from bot.kinds.briefs.search_task import Ground, SearchPair, SearchTask
from bot.labels import Verdict
from bot.store import Session

_FUNNEL = {
    "texts": "Texts",
    "summaries": "Summaries",
    "paraphrases": "Paraphrases",
    RatingOutcome.UNRATED: "  waiting for ratings",
    RatingOutcome.ACCEPTED: "  accepted by their ratings",
    RatingOutcome.NEGATIVE: "  negative by their ratings",
    RatingOutcome.DISPUTED: "  sent to the true-or-false game",
    "disputed_true": "    true",
    "disputed_false": "    false",
    "disputed_nonsense": "    non-sense",
    "disputed_waiting": "    not settled",
    "crossings": "Crossings",
    "other_topic": "  on another topic, so negative",
    "similar": "  similar, so for players",
    "similar_true": "    true",
    "similar_false": "    false",
    "similar_nonsense": "    non-sense",
    "similar_waiting": "    not settled",
    "positive_pairs": "Positive pairs in the search task",
    "negative_pairs": "Negative pairs in the search task",
}
_PAPERS_BASELINE = 0.38  # its precision, recall and F1 alike


async def measure(db: Session, options: ExportOptions) -> dict[str, Any] | None:
    funnel: Counter[str] = Counter()
    patterns: Counter[str] = Counter()
    halves: tuple[overlap.Tally, overlap.Tally] = Counter(), Counter()
    dealt = {True: 0, False: 0}
    async for task in search_task.tasks(db, options):
        _count_steps(task, funnel, patterns)
        half: dict[str, int] = {}
        for entry in task.entries():
            funnel.update(_stages(entry))
            if entry.is_decided:
                is_true = entry.label == Verdict.TRUE
                if not entry.is_crossing:  # hypotheses are dealt in turn, and their crossings go with them
                    half[entry.hypothesis.key] = dealt[is_true] = 1 - dealt[is_true]
                found = overlap.overlap(entry.text.premise, entry.hypothesis.hypothesis)
                halves[half[entry.hypothesis.key]][found, is_true] += 1
    if not funnel["texts"]:
        return None
    baseline: Any = TOO_FEW
    if tested := overlap.cross_validated(*halves):
        score, thresholds = tested
        baseline = {name: round(getattr(score, name), 4) for name in ("precision", "recall", "f1")}
        baseline["thresholds"] = thresholds
    return {
        "funnel": {str(stage): funnel[stage] for stage in _FUNNEL},
        "ratings": dict(patterns.most_common()),
        "word_overlap": baseline,
    }


def _count_steps(task: SearchTask, funnel: Counter[str], patterns: Counter[str]) -> None:
    funnel["texts"] += len(task.texts)
    funnel["summaries"] += len(task.of_kind(queries.PARAPHRASE))
    for rated in task.of_kind(queries.RATING):
        ratings = sorted((vote.answer for vote in rated.votes), key=[*map(str, Rating)].index)
        funnel.update(["paraphrases", steps.outcome(ratings)])
        if len(ratings) >= steps.RATINGS:
            patterns["-".join(rating[0] for rating in ratings)] += 1


def _stages(entry: SearchPair) -> list[str]:
    stages = [f"{'positive' if entry.label == Verdict.TRUE else 'negative'}_pairs"] * entry.is_decided
    if entry.ground is Ground.OTHER_TOPIC:
        stages += ["crossings", "other_topic"]
    elif entry.is_crossing:
        stages += ["crossings", "similar", f"similar_{entry.label or 'waiting'}"]
    elif entry.ground is not Ground.RATINGS:
        stages.append(f"disputed_{entry.label or 'waiting'}")
    return stages


def sheets(figures: dict[str, Any]) -> list[Sheet]:
    baseline, scores = figures["word_overlap"], []
    if baseline != TOO_FEW:
        scores = [
            ("This corpus", *(share(baseline[name], 1) for name in ("precision", "recall", "f1"))),
            ("Zeller and Padó (2013)", *[f"{_PAPERS_BASELINE:.0%}"] * 3),
        ]
    return [
        Sheet(
            "Briefs: from texts to a search task",
            ("Stage", "Count"),
            [(title, number(figures["funnel"][stage])) for stage, title in _FUNNEL.items()],
        ),
        Sheet(
            "Briefs: ratings (perfect, incomplete, no good)",
            ("Ratings", "Paraphrases"),
            [(pattern, number(count)) for pattern, count in figures["ratings"].items()],
        ),
        Sheet(
            "Briefs: the word-overlap baseline, cross-validated", ("", "Precision", "Recall", "F1"), scores
        ),
    ]
