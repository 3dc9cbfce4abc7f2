"""The written mysteries, a TOML file a language."""

import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

SPARE = 4  # the first ones belong to no day
_ANSWERS = {"✅": "true", "❌": "impossible", "🤷": "unknown"}


class Statement(NamedTuple):
    suspect: str
    sentence: str
    answer: str  # the writer's


class Mystery(NamedTuple):
    title: str
    facts: str
    statements: tuple[Statement, ...]
    solution: str


@cache
def mysteries(language: str) -> tuple[Mystery, ...]:
    path = Path(__file__).with_name(f"{language}.toml")
    tables = tomllib.loads(path.read_text("utf-8-sig"))["mystery"] if path.is_file() else []
    return tuple(
        Mystery(
            table["title"],
            table["facts"],
            tuple(
                Statement(suspect, line[1:].strip(), _ANSWERS[line[0]])
                for suspect, lines in table["statements"].items()
                for line in lines
            ),
            table["solution"],
        )
        for table in tables
    )
