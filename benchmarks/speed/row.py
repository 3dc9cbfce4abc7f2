"""One line of the speed table."""

from typing import NamedTuple


class Row(NamedTuple):
    """Our figure and the one beside it are in the same unit, and come from the same run."""

    work: str
    ours: float
    unit: str  # "ms", "a second", "MB"
    beside: str = ""  # the floor or the peer; without one, the bounds are on `ours` itself
    theirs: float | None = None
    at_most: float | None = None  # bounds on ours ÷ theirs
    at_least: float | None = None

    @property
    def ratio(self) -> float:
        return self.ours if self.theirs is None else self.ours / self.theirs

    @property
    def is_missed(self) -> bool:
        too_high = self.at_most is not None and self.ratio > self.at_most
        return too_high or (self.at_least is not None and self.ratio < self.at_least)
