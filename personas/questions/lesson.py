"""The textbook: pairs for the lessons of a game that has few labels of its own, a TOML file a language."""

import tomllib
from functools import cache
from pathlib import Path


@cache
def textbook(language: str) -> list[tuple[str, str, str]]:
    """Each story and sentence, with yes or no."""
    path = Path(__file__).with_name(f"{language}.lesson.toml")
    found = tomllib.loads(path.read_text("utf-8-sig")) if path.is_file() else {}
    return [(story, sentence, label) for label, rows in found.items() for story, sentence in rows]
