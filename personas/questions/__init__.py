"""The written questions and texts that a new game starts with, in TOML files for each language."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

_RATINGS = {"unrelated": 1, "same": 9}  # one from each end, so that all of that end agrees with them


class KnownQuestion(NamedTuple):
    origin: str  # practice or gold
    story: str
    sentence: str
    answer: str


class Poser(NamedTuple):
    """A written sentence about an old case, which takes more thought than most of the generator's."""

    intended: str  # one of the three labels
    sentence: str
    reason: str


class GoldRating(NamedTuple):
    text: str
    sentence: str
    rating: str


class Briefs(NamedTuple):
    texts: list[str]
    gold: list[GoldRating]


def known_questions(language: str) -> list[KnownQuestion]:
    """Pairs: four to practise on, and hidden gold ones."""
    return [
        KnownQuestion(origin, table["story"], sentence, answer)
        for origin, stories in _read(language).items()
        for table in stories
        for answer in ("true", "impossible", "unknown", "false", "nonsense")
        for sentence in table.get(answer, ())
    ]


def posers(language: str, story: str) -> list[Poser]:
    return list(map(Poser._make, _read(f"{language}.posers").get(story, ())))


def known_pairs(language: str) -> dict[tuple[str, str], int]:
    """Gold pairs of words, each with its rating."""
    lists = _read(f"{language}.words")
    return {(one, other): rating for name, rating in _RATINGS.items() for one, other in lists.get(name, ())}


def shipped_briefs(language: str) -> Briefs:
    """Messy texts to sum up, and gold ratings of summaries."""
    found = _read(f"{language}.briefs")
    return Briefs(found.get("texts", []), [GoldRating(**table) for table in found.get("gold", ())])


def textbook(language: str) -> list[tuple[str, str, str]]:
    """For the lessons of a game that has few labels of its own: each story and sentence, with yes or no."""
    found = _read(f"{language}.lesson")
    return [(story, sentence, label) for label, rows in found.items() for story, sentence in rows]


@cache
def _read(name: str) -> dict[str, Any]:
    path = Path(__file__).with_name(f"{name}.toml")
    return tomllib.loads(path.read_text("utf-8-sig")) if path.is_file() else {}
