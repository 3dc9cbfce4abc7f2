"""The words that hard questions are made with, read from a pack's `knowledge/challenge.toml`."""

from typing import Annotated, Literal

from pydantic import Field, PlainValidator

from engine.function_words import Section, Words
from engine.knowledge.frames import Verb

FILE = "challenge.toml"

Range = tuple[int, int]  # in percent, with both ends


def _signed(text: object) -> tuple[Verb, bool]:
    """A verb, and whether it is negated: `not forget`."""
    sign, _, verb = str(text).rpartition(" ")
    return Verb.parse(verb), bool(sign)


SignedVerb = Annotated[tuple[Verb, bool], PlainValidator(_signed)]


class Narrowing(Section):
    denials: Words = Words()
    open_determiners: Words = Words()
    introducing: Words = Words()
    adjectives: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    no: str = ""
    every: str = ""
    never: str = ""
    rarely: str = ""
    occasions: tuple[str, ...] = ()


class Degree(Section):
    """A point of a scale, such as "most" or "probably"."""

    means: Range
    suggests: Range | None = None  # what a reader takes it for, if that is less
    told: Words = Words()  # the lemmas by which a story's is known
    said: str = ""
    opening: str = ""  # at the start of a sentence, if not the same
    negatable: bool = True  # it is clear and natural before a negated verb


class Quantifier(Degree):
    partitive: str = ""  # before a definite noun
    before: str = ""
    shape: Literal["words", "share", "agreeing", "noun"] = "words"
    fraction: bool = False  # it takes a sum to compare it with another
    concord: bool = False  # its verb is negated, which adds nothing


class Modals(Section):
    adverbs: tuple[Degree, ...] = ()
    openings: tuple[Degree, ...] = ()


class Bounds(Section):
    at_least: str = ""
    at_most: str = ""
    smaller_units: dict[str, tuple[int, str]] = Field(default_factory=dict)


class Comparison(Section):
    than: Words = Words()
    more: Words = Words()
    by: Words = Words()  # the preposition of "older by a year"
    equally: tuple[str, str] | None = None  # as tall as
    at_least: str = ""
    even: str = ""  # even taller
    no_positive: Words = Words()  # "rather", and others that cannot stand between the two


class Attitudes(Section):
    factive: tuple[SignedVerb, ...] = ()
    noncommittal: tuple[SignedVerb, ...] = ()
    told_factive: Words = Words()
    told_noncommittal: Words = Words()
    backshift: bool = False


class Reports(Section):
    saying: Words = Words()
    noncommittal: tuple[SignedVerb, ...] = ()
    denying: tuple[SignedVerb, ...] = ()
    comma: bool = False  # after the source


class Deeds(Section):
    """Acts of one kind, and the verbs that say of such an act that it was done, or that it was not."""

    verbs: Words
    done: SignedVerb | None = None
    undone: SignedVerb | None = None


class Implicatives(Section):
    deeds: tuple[Deeds, ...] = ()
    almost: tuple[str, str] | None = None  # in a hypothesis, and in an edited story
    either_way: Words = Words()
    others: tuple[SignedVerb, ...] = ()
    undecided: Words = Words()
    nearly: tuple[SignedVerb, ...] = ()  # natural after "almost"


class Presuppositions(Section):
    stopping: tuple[str, ...] = ()  # the first of each list may be put in a story
    starting: tuple[str, ...] = ()
    earlier: str = ""
    again: str = ""
    only: tuple[str, ...] = ()
    even: tuple[str, ...] = ()
    other: str = ""
    too: str = ""


class Joints(Section):
    suppositions: Words = Words()
    condition: str = ""
    regardless: str = ""  # whether or not
    even_if: str = ""  # the same, before a negated verb
    expectation: str = ""
    present_for_future: bool = False
    reason: str = ""
    result: str = ""


class Roles(Section):
    object_first: bool = False
    cleft: tuple[str, str] | None = None
    not_cleft: str = ""
    other_than: str = ""
    narrator: str = ""  # as it stands under stress
    mutual: Words = Words()  # verbs for what the other mostly does too
    shared: Words = Words()  # verbs for what the others in a story may well have done too


class Aspect(Section):
    finishing: str = ""
    whole: str = ""
    attempts: Words = Words()  # verbs for a try, which need not succeed even in part
    gradual: Words = Words()  # verbs for what is done to a thing part by part
    verbs: tuple[tuple[str, ...], ...] = ()


class ChallengeWords(Section):
    """A phenomenon whose words a pack leaves out gives no questions."""

    concord: bool = False  # "nobody" and "no" need a negated verb
    article: str = ""  # as in "a third of the guests came"
    narrowing: Narrowing = Narrowing()
    quantifiers: tuple[Quantifier, ...] = ()
    modals: Modals = Modals()
    bounds: Bounds = Bounds()
    comparison: Comparison = Comparison()
    attitudes: Attitudes = Attitudes()
    reports: Reports = Reports()
    implicatives: Implicatives = Implicatives()
    presuppositions: Presuppositions = Presuppositions()
    joints: Joints = Joints()
    roles: Roles = Roles()
    aspect: Aspect = Aspect()
