"""Train, dev and test."""

from typing import NamedTuple

SPLITS = ("train", "dev", "test")
UNSETTLED = "unsettled"  # the pairs that are in none of them


class SplitSizes(NamedTuple):
    """Percentages of the stories. Training has the rest."""

    dev: float = 10
    test: float = 10

    @property
    def train(self) -> float:
        return 100 - self.dev - self.test

    def of(self, story_id: str) -> str:
        """By the story's hash, so that no later release moves a test story, even with a larger test split."""
        rest, tenth = divmod(int(story_id, 16), 10)
        place = 10 * tenth + rest % 1000 / 100
        return "test" if place < self.test else "dev" if place < self.test + self.dev else "train"
