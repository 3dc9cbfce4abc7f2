"""Pairs of words whose rating is known: hidden gold questions, a TOML file a language."""

import tomllib
from functools import cache
from pathlib import Path

_RATINGS = {"unrelated": 1, "same": 9}  # one from each end, so that all of that end agrees with them


@cache
def known_pairs(language: str) -> dict[tuple[str, str], int]:
    path = Path(__file__).with_name(f"{language}.words.toml")
    lists = tomllib.loads(path.read_text("utf-8-sig")) if path.is_file() else {}
    return {(one, other): rating for name, rating in _RATINGS.items() for one, other in lists.get(name, ())}
