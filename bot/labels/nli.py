"""Three-way labels beside two-way ones, as a model or a corpus may have either."""

from collections.abc import Mapping

from bot.labels.scale import THREE_WAY, Verdict
from engine import Label

NO = "no"  # a contradiction or neutral, and it is not told which
LABELS = THREE_WAY | {Verdict.FALSE: NO}  # by a vote, a decision or a pair's label. Non-sense has none.


def two_way(label: str) -> str:
    return label if label == Label.ENTAILMENT else NO


def agree(one: str, other: str) -> bool:
    return two_way(one) == two_way(other) if NO in (one, other) else one == other


def likeliest(chances: Mapping[str, float]) -> str:
    return max(chances, key=chances.__getitem__)
