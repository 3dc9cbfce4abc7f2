"""Train, dev and test."""

SPLITS = ("train", "dev", "test")


def split_of(story_id: str) -> str:
    """By the story's hash, so that no later release moves a test story into training."""
    return {0: "test", 1: "dev"}.get(int(story_id, 16) % 10, "train")
