"""The messy texts with which the briefs of a new game start, and gold ratings: a TOML file a language."""

import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple


class GoldRating(NamedTuple):
    text: str
    sentence: str
    rating: str


class Stock(NamedTuple):
    texts: list[str]
    gold: list[GoldRating]


@cache
def stock(language: str) -> Stock:
    path = Path(__file__).with_name(f"{language}.briefs.toml")
    found = tomllib.loads(path.read_text("utf-8-sig")) if path.is_file() else {}
    return Stock(found.get("texts", []), [GoldRating(**table) for table in found.get("gold", ())])
