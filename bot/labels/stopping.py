"""When an item has had enough votes."""

from dataclasses import dataclass

from bot.labels.dawid_skene import ItemLabel


@dataclass(frozen=True)
class StoppingRule:
    least: int = 2
    most: int = 8
    confidence: float = 0.95
    fixed_share: float = 0.1
    fixed_votes: int = 5

    def is_met(self, label: ItemLabel, votes: int) -> bool:
        """A dispute, or agreement among doubtful voters, leaves confidence low and so gets more votes."""
        return votes >= self.most or (votes >= self.least and label.confidence >= self.confidence)

    def is_drawn(self, key: str) -> bool:
        """Whether an item gets `fixed_votes`. Its key is a hash, so every database draws the same."""
        return int(key[:8], 16) < self.fixed_share * 16**8

    def fixed_place(self, votes: int) -> float:
        """Blind to the answers, so that those which are complete at any time are a fair sample too."""
        return min(votes - self.least, 0)

    def place(self, label: ItemLabel, votes: int) -> float:
        """Among open items the lowest gets the next vote: those short of the least, then the least sure.

        It is rounded so that a refit moves few items.
        """
        return votes - self.least if votes < self.least else round(label.confidence, 2)
