"""Shares and chances as ranges of numbers, so that one rule labels them all."""

from engine.challenge.words import Degree, Range
from engine.results import Label

_WHOLE = 100


def _compared(told: Range, claimed: Range) -> Label:
    if claimed[0] <= told[0] and told[1] <= claimed[1]:
        return Label.ENTAILMENT
    return Label.CONTRADICTION if told[1] < claimed[0] or claimed[1] < told[0] else Label.NEUTRAL


def label(told: Degree, claimed: Degree, opposite: bool) -> Label | None:
    """None where logic and a reader would differ, as on whether "some" means "not all".

    With `opposite`, one speaks of those who did and the other of those who did not.
    """
    low, high = claimed.means
    claim = (_WHOLE - high, _WHOLE - low) if opposite else claimed.means
    strict, usual = _compared(told.means, claim), _compared(told.suggests or told.means, claim)
    return strict if strict is usual else None
