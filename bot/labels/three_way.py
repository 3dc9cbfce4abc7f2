"""From true and false to entailment, contradiction and neutral."""

from collections.abc import Iterable
from enum import StrEnum

from bot.labels.verdict import Verdict
from engine.results import Label

LEAD = 2
ENOUGH = 3  # with this many answers, a lead of one settles it


class Doubt(StrEnum):
    """Why a player called a sentence false."""

    IMPOSSIBLE = "impossible"
    UNKNOWN = "unknown"


def settled_doubt(details: Iterable[str | None]) -> Doubt | None:
    """`details` has one entry a vote, None where the player did not say."""
    said = list(details)
    impossible, unknown = said.count(Doubt.IMPOSSIBLE), said.count(Doubt.UNKNOWN)
    if abs(impossible - unknown) < (1 if impossible + unknown >= ENOUGH else LEAD):
        return None
    return Doubt.IMPOSSIBLE if impossible > unknown else Doubt.UNKNOWN


def three_way(answer: str | None, details: Iterable[str | None]) -> Label | None:
    """None for non-sense, for a tie, and for a false sentence of which it is not settled why."""
    if answer == Verdict.TRUE:
        return Label.ENTAILMENT
    if answer == Verdict.FALSE and (doubt := settled_doubt(details)):
        return Label.CONTRADICTION if doubt is Doubt.IMPOSSIBLE else Label.NEUTRAL
    return None
