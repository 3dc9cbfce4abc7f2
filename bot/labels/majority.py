"""The relative majority."""

from collections import Counter
from collections.abc import Iterable


def majority(answers: Iterable[str]) -> str | None:
    """The commonest answer; None for a tie, or for no answers."""
    match Counter(answers).most_common(2):
        case [(answer, _)]:
            return answer
        case [(answer, most), (_, second)] if most > second:
            return answer
    return None
