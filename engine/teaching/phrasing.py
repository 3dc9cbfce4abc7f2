"""How people word rules in one language, read from its `teaching.toml`."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from engine.function_words import Section
from engine.teaching.refusals import Refusal, TeachingError

Words = tuple[str, ...]


class NoMore(Section):
    """How a conclusion says that something has ceased, and how a rule says it."""

    cues: Words  # beside a negation
    negating: Words = ()
    words: str
    leads: bool


class Phrasing(Section):
    therefore: Words
    whoever: dict[str, str]
    conditions: Words
    then: Words
    openings: Words
    stand_ins: Words
    someone: dict[str, str]  # each form, and the ending that a stand-in takes in its place
    that_one: Mapping[str, str] = {}
    he: str = ""
    something: str
    it: str
    it_forms: Words
    somewhere: dict[str, str]
    there: dict[str, str]
    earlier: Words
    later: Words
    idle: Words
    no_more: NoMore
    articles: Words = ()
    feminine: tuple[tuple[str, str], ...] = ()  # a noun's ending for a man, and for a woman
    men: Words
    women: Words
    people: Words
    towns: Words
    everyday: Words


@cache
def phrasing_of(folder: Path) -> Phrasing:
    path = folder / "teaching.toml"
    if not path.is_file():
        raise TeachingError(Refusal.INEXPRESSIBLE)
    return Phrasing.load(path)
