"""The two ways in which Nevěřilová (2014) sums up votes."""

from collections import Counter
from collections.abc import Iterable

from bot.labels.scale import Verdict

_VALUES = {Verdict.TRUE: 1, Verdict.FALSE: -1, Verdict.NONSENSE: 0}


def majority(answers: Iterable[str]) -> str | None:
    """The commonest answer; None for a tie, or for no answers."""
    match Counter(answers).most_common(2):
        case [(answer, _)]:
            return answer
        case [(answer, most), (_, second)] if most > second:
            return answer
    return None


def average(answers: Iterable[str]) -> float | None:
    """The paper's mean of 1 for true, -1 for false and 0 for non-sense; None for no answers."""
    values = [_VALUES[Verdict(answer)] for answer in answers]
    return sum(values) / len(values) if values else None
