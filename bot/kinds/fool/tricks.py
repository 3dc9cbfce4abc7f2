"""What makes an attempt cheap: it is about something else, or an old trick again."""

import re
from collections.abc import Iterable

from bot.players import screening

STEM = 4  # letters; enough to see through a changed ending
ALIKE = 0.5  # the share of two attempts' new words that they have in common


def is_about(sentence: str, story: str, grammar: re.Pattern[str]) -> bool:
    """Whether they share a word that is not mere `grammar`, whatever its ending."""
    own, theirs = (
        [
            word
            for word in screening.words(one).split()
            if len(word) >= STEM - 1 and not grammar.fullmatch(word)
        ]
        for one in (sentence, story)
    )
    return any(
        one.startswith(_root(other)) or other.startswith(_root(one)) for one in own for other in theirs
    )


def trick(sentence: str, story: str) -> set[str]:
    """The words that the writer has brought to the story's own, such as "not" or "on Tuesday"."""
    return _stems(sentence) - _stems(story)


def is_repeated(new: set[str], earlier: Iterable[set[str]]) -> bool:
    """Only moving the story's words about, which adds none, is one trick too."""
    return any(len(new & old) >= ALIKE * len(new | old) for old in earlier)


def _stems(text: str) -> set[str]:
    return {word[:STEM] for word in screening.words(text).split()}


def _root(word: str) -> str:
    return word[: STEM if len(word) > STEM else STEM - 1]
