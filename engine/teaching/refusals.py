"""Why an example gives no rule."""

from enum import StrEnum


class Refusal(StrEnum):
    """In the order of how much was understood."""

    TOO_LONG = "too-long"  # over 1,000 characters, 25 words in a half, or twelve words in the rule
    NOT_A_RULE = "not-a-rule"  # two sentences cannot be found
    NOTHING_SHARED = "nothing-shared"  # the halves have no participant in common
    INEXPRESSIBLE = "inexpressible"  # such as a negated or passive premise, or a name in the conclusion
    UNKNOWN_WORD = "unknown-word"  # the dictionary lacks a word
    SAYS_THE_SAME = "says-the-same"  # the conclusion repeats the story
    ALREADY_KNOWN = "already-known"  # the pack draws the inference itself


class TeachingError(Exception):
    """`detail` is the unknown word as it was typed, or the reading of a rule that is already known."""

    def __init__(self, reason: Refusal, detail: str = "") -> None:
        super().__init__(reason, detail)
        self.reason, self.detail = reason, detail


class AlreadyKnown(TeachingError):
    """The pack draws the inference itself, by `step`. `rule` is what would have been taught."""

    def __init__(self, reading: str, rule: str, step: str) -> None:
        super().__init__(Refusal.ALREADY_KNOWN, reading)
        self.args, self.rule, self.step = (reading, rule, step), rule, step
