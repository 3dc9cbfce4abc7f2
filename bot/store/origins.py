"""Where a text or an item comes from. Exports carry these names."""

from enum import StrEnum


class Origin(StrEnum):
    PLAYER = "player"
    RETOLD = "retold"  # a player's copy of words that are hidden under another's name; never shared
    IMPORT = "import"
    EDITED = "edited"  # a story with one edit by the engine, for a minimal pair
    OLD_CASE = "old-case"  # a story that comes with a language pack, and a sentence written for it
    PRACTICE = "practice"
    GOLD = "gold"
    ENGINE = "engine"
    CHAT = "chat"  # a sentence that the operator's chat model wrote
    BRIEFS = "briefs"  # a text to sum up, and the pairs made from it
    ON_TRIAL = "taught-trial"  # a story on which a taught verb rule is tried, and its pair
    TAUGHT = "taught"  # a pair that a live verb rule made
    LESSON = "lesson"
    MYSTERY = "mystery"  # a written mystery's facts and statements, and the item that takes an accusation
    FOOL = "fool"  # a sentence written to fool the judge, and the item that asks for one
    DISPUTE = "dispute"  # the item that takes an expert's decision
