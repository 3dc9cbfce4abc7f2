"""When an item has had enough votes."""

from dataclasses import dataclass

from bot.labels.model import Label


@dataclass(frozen=True)
class StoppingRule:
    least: int = 2
    most: int = 8
    confidence: float = 0.95

    def is_met(self, label: Label, votes: int) -> bool:
        """A dispute, or agreement among doubtful voters, leaves confidence low and so gets more votes."""
        return votes >= self.most or (votes >= self.least and label.confidence >= self.confidence)
