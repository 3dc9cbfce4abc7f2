"""From true and false to entailment, contradiction and neutral."""

from collections.abc import Iterable

from bot.labels.scale import Detail, Verdict
from engine.results import Label

LEAD = 2
ENOUGH = 3  # with this many answers, a lead of one settles it


def settled_doubt(details: Iterable[str | None]) -> Detail | None:
    """`details` has one entry a vote, None where the player did not say."""
    said = list(details)
    impossible, unknown = said.count(Detail.IMPOSSIBLE), said.count(Detail.UNKNOWN)
    if abs(impossible - unknown) < (1 if impossible + unknown >= ENOUGH else LEAD):
        return None
    return Detail.IMPOSSIBLE if impossible > unknown else Detail.UNKNOWN


def three_way(answer: str | None, details: Iterable[str | None]) -> Label | None:
    """None for non-sense, for a tie, and for a false sentence of which it is not settled why."""
    if answer == Verdict.TRUE:
        return Label.ENTAILMENT
    if answer == Verdict.FALSE and (doubt := settled_doubt(details)):
        return Label.CONTRADICTION if doubt is Detail.IMPOSSIBLE else Label.NEUTRAL
    return None
