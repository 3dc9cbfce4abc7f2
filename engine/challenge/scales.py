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
    least = claimed.suggests[0] if claimed.suggests and not low else low  # "fewer than half" is not "none"
    claims = [(_WHOLE - high, _WHOLE - each) if opposite else (each, high) for each in (low, least)]
    strict, usual = _compared(told.means, claims[0]), _compared(told.suggests or told.means, claims[1])
    return strict if strict is usual else None
