"""What a player can say of a pair."""

from enum import StrEnum


class Verdict(StrEnum):
    TRUE = "true"
    FALSE = "false"
    NONSENSE = "nonsense"
