"""The written mysteries, a TOML file a language."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, Field, TypeAdapter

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


class _Table(BaseModel, defer_build=True):
    title: str
    facts: str
    solution: str
    statements: dict[str, list[Annotated[str, Field(pattern=f"^[{''.join(_ANSWERS)}].*\\w")]]]


@cache
def mysteries(language: str) -> tuple[Mystery, ...]:
    path = Path(__file__).with_name(f"{language}.toml")
    return read(path) if path.is_file() else ()


def read(path: Path) -> tuple[Mystery, ...]:
    """A translator's slip is a ValueError that names its place."""
    try:
        found = tomllib.loads(path.read_text("utf-8-sig"))
        tables = TypeAdapter(dict[Literal["mystery"], list[_Table]]).validate_python(found).get("mystery", [])
    except (ValueError, RecursionError) as error:
        raise ValueError(f"{path}: {error}") from None
    return tuple(
        Mystery(
            table.title,
            table.facts,
            tuple(
                Statement(suspect, line[1:].strip(), _ANSWERS[line[0]])
                for suspect, lines in table.statements.items()
                for line in lines
            ),
            table.solution,
        )
        for table in tables
    )
