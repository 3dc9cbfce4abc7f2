"""The closed lists of words that shared code needs from a language, read from its `function_words.toml`."""

import tomllib
import unicodedata
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, PlainValidator, ValidationError

from engine.errors import PackError
from engine.knowledge.frame_parser import parse_pattern
from engine.knowledge.frames import Pattern

Words = frozenset[str]
Marking = Annotated[tuple[str, str], PlainValidator(lambda text: str(text).rpartition("+")[::2])]  # by+acc
Template = Annotated[Pattern, PlainValidator(parse_pattern)]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    @classmethod
    def load(cls, path: Path) -> Self:
        try:
            text = unicodedata.normalize("NFC", path.read_text(encoding="utf-8-sig"))
            return cls.model_validate(tomllib.loads(text))
        except ValidationError as error:
            first = error.errors()[0]
            raise PackError(f"{path}: {'.'.join(map(str, first['loc']))}: {first['msg']}") from None
        except (OSError, ValueError) as error:
            raise PackError(f"{path}: {error}") from None


class Conjunctions(Section):
    additive: Words = Words()
    adversative: Words = Words()
    alternative: Words = Words()
    factual: Words = Words()
    temporal: Words = Words()
    conditional: Words = Words()
    expected: Words = Words()
    complement: Words = Words()
    complement_optional: bool = False
    sequential: Words = Words()
    causal: Words = Words()
    concessive: Words = Words()
    expletive_negation: Words = Words()
    resultative: Words = Words()
    final: Words = Words()
    consecutive: Words = Words()
    preceding: Words = Words()
    denying: Words = Words()
    comma_closes_clause: bool = False
    after: str = ""
    before: str = ""
    because: str = ""
    although: str = ""


class Implicative(Section):
    """What a verb in the past says of its infinitive: when affirmed, and when negated."""

    affirmed: Literal["+", "-", "?"] = "?"
    negated: Literal["+", "-", "?"] = "?"
    controller: Literal["nom", "dat", "acc"] = "nom"
    thwarted: bool = False  # if it did not happen, that was against the doer's will
    ended: bool = False  # it held only until then
    ongoing: bool = False  # it was going on at the time


class Verbs(Section):
    factive: Words = Words()
    doubtful: Words = Words()
    speech: Words = Words()
    reporting: Words = Words()
    need_manner: Words = Words()
    benefactive: Words = Words()
    stative: Words = Words()
    durative: Words = Words()
    take_gerund: Words = Words()
    blaming: Words = Words()
    denying: Words = Words()
    states: Words = Words()
    unwilled: Words = Words()
    wanting: str = ""
    ending_life: Words = Words()
    witnessing: Words = Words()
    wishing: Words = Words()
    causative: Words = Words()
    naming: Words = Words()
    infinitive: dict[str, Implicative] = {}
    gerund: dict[str, Implicative] = {}


class Scope(Section):
    quantifiers: Words = Words()
    downward: Words = Words()
    privative: Words = Words()
    lacking: Words = Words()
    attribution: Words = Words()
    hearsay: Words = Words()
    near_miss: Words = Words()
    need_negation: Words = Words()
    so_much: Words = Words()
    too_much: Words = Words()
    regardless: Words = Words()
    replacing: Words = Words()
    polar: Words = Words()
    fillers: Words = Words()
    together: Words = Words()
    deictic: Words = Words()
    further: Words = Words()
    excepting: Words = Words()
    idle: Words = Words()
    quantities: dict[str, Literal["none", "few", "some", "most", "every", "exactly"]] = {}


class Prepositions(Section):
    circumstance: Words = Words()
    presupposing: Words = Words()
    factive: Words = Words()
    between: Words = Words()
    before_doer: Words = Words()
    directions: dict[str, Literal["where", "to", "from"]] = {}
    usual: dict[str, Marking] = {}
    agent: Marking = ("", "ins")
    of: Marking = ("", "gen")
    role: Marking = ("", "ins")
    source: Marking = ("", "")
    dative: str = ""


class Time(Section):
    wider: dict[str, tuple[str, ...]] = {}
    cycles: tuple[dict[str, str], ...] = ()
    months: Words = Words()
    at: Words = Words()
    then: Words = Words()
    not_later: Words = Words()
    again: Words = Words()
    first_time: Words = Words()
    # What is written to say when a state held or an act was done.
    phrases: dict[str, str] = {}
    untold: tuple[str, ...] = ()
    hours: dict[str, tuple[int, int]] = {}
    shorter: dict[str, tuple[str, str]] = {}
    whole: Words = Words()
    throughout: str = ""
    afternoon_marks: Words = Words()
    morning_marks: Words = Words()
    phrases_lead: bool = False

    def names_point(self, lemma: str) -> bool:
        return lemma in self.wider or any(lemma in cycle for cycle in self.cycles)


class Numbers(Section):
    values: dict[str, int] = {}
    several: str = ""
    more_than: str = ""
    less_than: str = ""
    fewer_than: str = ""


class FunctionWords(Section):
    copula: str
    someone: str = ""
    nobody: str = ""
    home_country: str = ""
    titles: Words = Words()
    relatives: Words = Words()
    empty_subjects: Words = Words()
    free_particles: Words = Words()
    free_determiners: Words = Words()
    own_possessive: str = ""
    silent_subjects: bool = True
    reflexive_possessive: bool = False
    conjunctions: Conjunctions = Conjunctions()
    verbs: Verbs = Verbs()
    scope: Scope = Scope()
    prepositions: Prepositions = Prepositions()
    time: Time = Time()
    numbers: Numbers = Numbers()
    templates: dict[Literal["own", "have", "author"], Template] = {}

    def means_having(self, lemma: str) -> bool:
        return any(
            name != "author" and pattern.aspects[0][0].lemma == lemma
            for name, pattern in self.templates.items()
        )
