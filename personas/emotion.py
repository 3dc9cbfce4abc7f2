"""The nine faces that Nevěřilová (2014, section 5.1) gives Watsonson."""

from enum import StrEnum


class Emotion(StrEnum):
    CURIOUS = "curious"
    THINKING = "thinking"
    THINKING_HARD = "thinking-hard"
    HAPPY = "happy"
    BORED = "bored"
    ANNOYED = "annoyed"
    NOSY = "nosy"
    NEUTRAL = "neutral"
    SAD = "sad"
