"""Three-way labels beside two-way ones, as a model or a corpus may have either."""

from collections.abc import Mapping

from bot.labels.scale import Verdict
from engine import Label

NO = "no"  # a contradiction or neutral, and it is not told which
# By a pair's label, three-way or not. Non-sense has none.
LABELS: dict[str | None, str] = {
    **{label: label.value for label in Label},
    Verdict.TRUE: Label.ENTAILMENT.value,
    Verdict.FALSE: NO,
}


def two_way(label: str) -> str:
    return label if label == Label.ENTAILMENT else NO


def agree(one: str, other: str) -> bool:
    return two_way(one) == two_way(other) if NO in (one, other) else one == other


def likeliest(chances: Mapping[str, float]) -> str:
    return max(chances, key=chances.__getitem__)
