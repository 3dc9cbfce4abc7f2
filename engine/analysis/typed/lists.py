"""A pack's `typed.toml`, and the brands that all packs share."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any, NamedTuple

from engine.data_files import read_toml
from engine.pack import HOME


class Brand(NamedTuple):
    name: str
    kind: str  # its NameType: Com for a firm, shop, team or service; Pro for a product or a work
    also_a_word: bool  # so only its capital shows that it is meant: Apple


class Lists(NamedTuple):
    asides: re.Pattern[str]  # chat words that are never part of a clause
    fillers: re.Pattern[str]  # and those that are none when they stand apart
    openers: re.Pattern[str]  # or when they open a sentence
    rewrites: list[tuple[re.Pattern[str], str]]
    brands: dict[str, Brand]  # by `key`
    tables: dict[str, dict[str, str]]  # each a word and what it stands for


def key(name: str) -> str:
    """A name however it is typed: McDonald's and mcdonalds, Coca-Cola and coca cola."""
    return name.lower().replace("'", "").replace("’", "").replace("-", " ")


def either(words: Iterable[str]) -> str:
    """An expression for any of these words, the longest first."""
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True)))


@cache
def lists_of(language: str) -> Lists:
    own, shared = (
        read_toml(path, dict[str, Any]) for path in (HOME / language / "typed.toml", HOME / "brands.toml")
    )
    brands = [
        Brand(name.removesuffix("?"), kind, name.endswith("?"))
        for source in (shared, own["brands"])
        for kind, names in source.items()
        for name in _items(names)
    ]
    asides, fillers, openers = (
        re.compile(
            rf"(?<![\w'/@#.-])(?:{'|'.join(_items(own['chat'][name]))})(?![\w'/@-]|\.\w)", re.IGNORECASE
        )
        for name in ("asides", "fillers", "openers")
    )
    rewrites = [
        (re.compile(rf"(?<![\w'/@#.-])(?:{old})(?![\w'/@-])"), new) for old, new in own["rewrites"].items()
    ]
    tables = {
        name: {word: meant or word for word, _, meant in (item.partition("=") for item in _items(items))}
        for name, items in own["tables"].items()
    }
    return Lists(asides, fillers, openers, rewrites, {key(brand.name): brand for brand in brands}, tables)


def _items(text: str) -> list[str]:
    return [item.strip() for item in re.split(r",\s", text) if item.strip()]
