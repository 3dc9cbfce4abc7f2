"""Telling what sort of thing a player has typed, with the patterns in a persona's `heard-` lines.

A line lists regular expressions between commas. They match whole words, without capitals, accents,
apostrophes and punctuation.
"""

import re
from functools import lru_cache

from bot.players import screening

LONGEST = 4096  # characters of a message that are looked at

_APOSTROPHE = re.compile("['’‘`´]")
_DRAWN_OUT = re.compile(r"(\w)\1{2,}")


def plain(text: str) -> str:
    return _DRAWN_OUT.sub(r"\1", screening.words(_APOSTROPHE.sub("", text[:LONGEST])))


@lru_cache(256)
def any_of(line: str) -> re.Pattern[str]:
    patterns = (" ".join(screening.folded(pattern).split()) for pattern in line.split(","))
    return re.compile(rf"\b(?:{'|'.join(patterns)})\b")
