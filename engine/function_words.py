"""The closed lists of words that shared code needs from a language, read from its `function_words.toml`.

`FunctionWords` is the top of the file, and each of its sections is a table. Only `copula` is required.
A key's comment gives an English example, and what such a word does. Words are lemmas, and a verb carries its
particle: `find_out`. A marking is a case with or without a preposition: "gen", "by+acc".
A pack with no code also has a `[grammar]` table, which `engine/plain/habits.py` describes.
"""

from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, PlainValidator

from engine.data_files import read_toml
from engine.knowledge.frame_parser import parse_pattern
from engine.knowledge.frames import Pattern

Words = frozenset[str]
Marking = Annotated[tuple[str, str], PlainValidator(lambda text: str(text).rpartition("+")[::2])]  # by+acc
Template = Annotated[Pattern, PlainValidator(parse_pattern)]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    @classmethod
    def load(cls, path: Path) -> Self:
        return read_toml(path, cls)


class Conjunctions(Section):
    additive: Words = Words()  # and
    adversative: Words = Words()  # but
    alternative: Words = Words()  # or
    neither: Words = Words()  # neither, nor
    factual: Words = Words()  # because: its clause is a fact
    temporal: Words = Words()  # when: its clause is a fact in the past
    conditional: Words = Words()  # if
    expected: Words = Words()  # temporal ones that tell what is sure to come, and so make no red herring
    complement: Words = Words()  # that
    complement_optional: bool = False  # whether it may be left out
    sequential: Words = Words()  # those whose clause came first
    causal: Words = Words()  # those that open a cause
    concessive: Words = Words()  # those that open what something happened in spite of
    expletive_negation: Words = Words()  # those under which a negation denies nothing: Czech "dokud"
    resultative: Words = Words()  # so: opens an effect
    final: Words = Words()  # those that open an aim
    consecutive: Words = Words()  # those that open a consequence after "so"
    preceding: Words = Words()  # those that open a later fact only at the head of a sentence: Czech "než"
    denying: Words = Words()  # those that open what did not happen: Czech "aniž"
    comma_closes_clause: bool = False  # whether a comma must close each dependent clause
    after: str = ""  # how to say "after"
    before: str = ""  # how to say "before"
    first_then: tuple[str, str] | None = None  # "first" and "and then", where "before" would sound bookish
    because: str = ""  # how to say "because"
    although: str = ""  # how to say "although"


class Implicative(Section):
    """What a verb in the past says of its infinitive: when affirmed, and when negated."""

    affirmed: Literal["+", "-", "?"] = "?"  # "+": it happened. "-": it did not. "?": not told
    negated: Literal["+", "-", "?"] = "?"  # the same, when the verb is negated
    controller: Literal["nom", "dat", "acc"] = "nom"  # the doer, if not the subject
    thwarted: bool = False  # if it did not happen, that was against the doer's will
    ended: bool = False  # it held only until then
    hoped: bool = False  # it happened only if no "but" follows: Czech "šel koupit"
    ongoing: bool = False  # it was going on at the time


class Verbs(Section):
    factive: Words = Words()  # know: its clause holds
    informing: Words = Words()  # tell: what somebody was not told holds
    doubtful: Words = Words()  # hope: its clause makes a red herring
    speech: Words = Words()  # say
    reporting: Words = Words()  # claim: its clause holds according to the speaker
    need_manner: Words = Words()  # behave: keeps its adverb
    benefactive: Words = Words()  # bake: its indirect object has no form with "to"
    stative: Words = Words()  # own. Only a language's own code reads this list and the next two
    durative: Words = Words()  # wait
    take_gerund: Words = Words()  # enjoy
    blaming: Words = Words()  # punish: in its "because" clause, "he" is the one punished
    denying: Words = Words()  # lack, forbid: the object may be narrowed, but not widened
    states: Words = Words()  # be, have: a rule with one of these says when the state held
    unwilled: Words = Words()  # afford: whoever could not do it need not have wanted to
    possible: Words = Words()  # might: it holds both with and without "not"
    wanting: str = ""  # the verb with which to tell an aim
    ending_life: Words = Words()  # die, funeral: after these, kinship is told in the past
    witnessing: Words = Words()  # catch: its "how" clause took place
    wishing: Words = Words()  # wish: its past perfect clause did not take place
    causative: Words = Words()  # the "get" of "got it stolen"
    keeping: Words = Words()  # the "leave" of "left the tap running"
    of_events: Words = Words()  # regret: its "it" stands for what happened
    culminating: Words = Words()  # win: while it goes on, its end is still open
    forestalling: Words = Words()  # die: what it came "before" may never have happened
    desiring: Words = Words()  # need: no rule says so of one who acts for another
    parting: Words = Words()  # divorce: after these, a tie between people is told in the past
    naming: Words = Words()  # the "call" of "a dog called Rex"
    infinitive: dict[str, Implicative] = {}  # manage = { affirmed = "+", negated = "-" }
    gerund: dict[str, Implicative] = {}  # under the word before it, the verb above it, or both: "stop from"


class Scope(Section):
    quantifiers: Words = Words()  # every. Under these and the next two, nothing is trimmed or generalised
    downward: Words = Words()  # few
    privative: Words = Words()  # without
    lacking: Words = Words()  # without: whoever acts without a thing does not have it
    attribution: Words = Words()  # according to
    hearsay: Words = Words()  # allegedly
    near_miss: Words = Words()  # almost
    need_negation: Words = Words()  # yet, any: a clause with one keeps its negation
    so_much: Words = Words()  # so, such: the that-clause after one is a consequence, and so a fact
    impressions: Words = Words()  # feeling: the that-clause of "such a feeling" is no consequence
    too_much: Words = Words()  # too
    regardless: Words = Words()  # anyway: what would have been may be so
    replacing: Words = Words()  # instead of
    polar: Words = Words()  # some, any: among a rule's fixed words, they keep it from being negated
    fillers: Words = Words()  # of course: always dropped
    together: Words = Words()  # jointly: keeps a list whole
    deictic: Words = Words()  # this: lowers a score
    amounts: Words = Words()  # much: a second mention of its noun goes without it
    owning: Words = Words()  # own: it looks from the subject's side, so a rule goes on without it
    former: Words = Words()  # former, fake: what holds of its noun need not hold of this one
    parts: Words = Words()  # half, some: the rest may have done otherwise
    further: Words = Words()  # another: its noun names a new thing
    excepting: Words = Words()  # except: denies its phrase
    focusing: Words = Words()  # only, not until: the clause is true without one
    idle: Words = Words()  # any: the recogniser overlooks it
    affirmative: dict[str, str] = {}  # what stands for it without the denial: nobody = "somebody", never = ""
    quantities: dict[str, Literal["none", "few", "some", "most", "every", "exactly"]] = {}  # no = "none"


class Prepositions(Section):
    circumstance: Words = Words()  # during: its phrase can always go
    apart: Words = Words()  # next to, without: its noun has no part in the event
    presupposing: Words = Words()  # markings whose noun's act took place: "after the arrival"
    factive: Words = Words()  # markings whose that-clause holds: Czech "za to, že"
    topic: Words = Words()  # about: its "it" stands for what happened
    between: Words = Words()  # between: keeps a list whole
    before_doer: Words = Words()  # for: its noun may be the subject of an infinitive
    directions: dict[str, Literal["where", "to", "from"]] = {}  # "in+loc" = "where"
    usual: dict[str, Marking] = {}  # the usual marking for each of the three directions
    agent: Marking = ("", "ins")  # of a passive's doer
    of: Marking = ("", "gen")  # of an owner
    role: Marking = ("", "ins")  # of "as a cook"
    source: Marking = ("", "")  # of "according to the witness"
    dative: str = ""  # to, where it alternates with an indirect object


class Time(Section):
    wider: dict[str, tuple[str, ...]] = {}  # Sunday = ["at the weekend"]
    cycles: tuple[dict[str, str], ...] = ()  # times that exclude each other: Monday = "on Monday"
    months: Words = Words()  # January
    at: Words = Words()  # the prepositions of a point in time
    then: Words = Words()  # words that show the order of events
    not_later: Words = Words()  # earlier, meanwhile: a clause with one does not follow the one before it
    nearness: Words = Words()  # right, shortly: before "after" or "before", they belong to that clause
    coming: Words = Words()  # next: with a time that has one, the present tense tells a plan
    again: Words = Words()  # again
    first_time: Words = Words()  # for the first time
    phrases: dict[str, str] = {}  # before, after, no-longer (state); once, never (act); formerly (habit)
    untold: tuple[str, ...] = ()  # times to add, as a red herring, to a story that never says when
    hours: dict[str, tuple[int, int]] = {}  # the first and last hour: "at night" = [0, 3]
    shorter: dict[str, tuple[str, str]] = {}  # true, then false: week = ["for days", "for only an hour"]
    years: dict[Literal["in", "before", "after"], str] = {}  # all three or none: in = "in {}"
    whole: Words = Words()  # the "all" of "all day"
    throughout: str = ""  # the "for" of "for a week"
    afternoon_marks: Words = Words()  # pm. With no marks, the clock has 24 hours
    morning_marks: Words = Words()  # am
    phrases_lead: bool = False  # whether the `phrases` stand before the verb

    def names_point(self, lemma: str) -> bool:
        return lemma in self.wider or any(lemma in cycle for cycle in self.cycles)


class Numbers(Section):
    values: dict[str, int] = {}  # two = 2
    bounding: Words = Words()  # over: a number after one is a bound already
    sums: Words = Words()  # nouns whose count is never changed
    several: str = ""  # several
    more_than: str = ""  # more than
    less_than: str = ""  # less than
    fewer_than: str = ""  # fewer than


class FunctionWords(Section):
    copula: str  # be
    someone: str = ""  # somebody
    nobody: str = ""  # nobody
    home_country: str = ""  # the country that one does not "go to" from its own towns
    titles: Words = Words()  # Mr: never replaced or used alone
    unowned: Words = Words()  # train: "my train" is the one that I take
    universal: Words = Words()  # mother: everybody has one, so it is no news
    ambient: Words = Words()  # hot: with one, "it" may be the weather
    relatives: Words = Words()  # the relative pronouns
    empty_subjects: Words = Words()  # it. A set phrase may have these and the next two without naming them
    free_particles: Words = Words()  # Czech "si"
    free_determiners: Words = Words()  # a
    own_possessive: str = ""  # one's: the subject's possessive in a frame's quoted words
    silent_subjects: bool = True  # whether a subject may be left out
    reflexive_possessive: bool = False  # true if "his" never points to the subject
    conjunctions: Conjunctions = Conjunctions()
    verbs: Verbs = Verbs()
    scope: Scope = Scope()
    prepositions: Prepositions = Prepositions()
    time: Time = Time()
    numbers: Numbers = Numbers()
    templates: dict[Literal["own", "have", "author"], Template] = {}  # a possessive: own = "X:nom own Y:acc"

    def means_having(self, lemma: str) -> bool:
        return any(
            name != "author" and pattern.aspects[0][0].lemma == lemma
            for name, pattern in self.templates.items()
        )
