"""How people word rules in one language, read from its `teaching.toml`."""

import tomllib
from functools import cache

from pydantic import BaseModel, ConfigDict

from engine.pack import HOME
from engine.teaching.refusals import Refusal, TeachingError

Words = tuple[str, ...]


class _Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class NoMore(_Section):
    """How a conclusion says that something has ceased, and how a rule says it."""

    cues: Words  # beside a negation
    negating: Words = ()
    words: str
    leads: bool


class Phrasing(_Section):
    therefore: Words
    whoever: dict[str, str]
    conditions: Words
    then: Words
    openings: Words
    stand_ins: Words
    someone: dict[str, str]  # each form, and the ending that a stand-in takes in its place
    that_one: dict[str, str] = {}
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
def phrasing_of(language: str) -> Phrasing:
    path = HOME / language / "teaching.toml"
    if not path.is_file():
        raise TeachingError(Refusal.INEXPRESSIBLE)
    return Phrasing.model_validate(tomllib.loads(path.read_text(encoding="utf-8")))
