"""All that Watsonson says and shows, as data, and its loader."""

from personas.emotion import Emotion

__all__ = ["Emotion"]
