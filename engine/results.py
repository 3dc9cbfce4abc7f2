"""What the engine gives its callers. All of it is plain, picklable data."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

TAUGHT = "taught"  # the kind of step that an extra rule makes
HARD = "hard-"  # with a phenomenon, the kind of a hard question


class Label(StrEnum):
    ENTAILMENT = "entailment"
    CONTRADICTION = "contradiction"
    NEUTRAL = "neutral"


class Phenomenon(StrEnum):
    """What a reader must understand to judge a hypothesis."""

    NEGATION = "negation"
    EVERY = "every"
    QUANTIFIER = "quantifier"
    NUMBER = "number"
    COMPARATIVE = "comparative"
    FACTIVE = "factive"
    REPORT = "report"
    IMPLICATIVE = "implicative"
    PRESUPPOSITION = "presupposition"
    CONDITION = "condition"
    MODAL = "modal"
    ORDER = "order"
    CAUSE = "cause"
    ROLES = "roles"
    REFERENCE = "reference"
    ASPECT = "aspect"
    IDIOM = "idiom"
    # The challenge set has no groups for these.
    SYNTAX = "syntax"
    LEXICAL = "lexical"
    COMMON_SENSE = "common-sense"
    TIME = "time"
    PLACE = "place"

    @property
    def has_groups(self) -> bool:
        return [*Phenomenon].index(self) < [*Phenomenon].index(Phenomenon.SYNTAX)


class Problem(StrEnum):
    """Why a text is no story."""

    EMPTY = "empty"
    ONE_WORD = "one-word"
    GIBBERISH = "gibberish"
    QUESTION = "question"
    NO_VERB = "no-verb"


class Phrase(NamedTuple):
    role: str  # SUBJ, VERB, REFL, OBJ, PRED or ADV
    text: str
    lemma: str
    classes: tuple[str, ...]  # semantic classes, the narrowest first
    entity: str | None  # person, place, organisation, work or date
    generalisable: bool


class ClauseView(NamedTuple):
    """A clause as the paper sees it: a set of phrases."""

    text: str
    asserted: bool
    phrases: tuple[Phrase, ...]


@dataclass(frozen=True, slots=True)
class Analysis:
    premise: str  # the story that players judge: cleaned, with accents, capitals and the final stop
    problem: Problem | None
    clauses: tuple[ClauseView, ...]
    unresolved: tuple[str, ...]  # pronouns whose antecedent was not found


@dataclass(frozen=True, slots=True)
class Hypothesis:
    text: str
    intended: Label
    signature: tuple[str, ...]  # a step is `kind` or `kind:detail`, such as `hypernym:kapr>ryba`
    kind: str  # the step that tells most; the figures are kept by it
    ancestor: str  # the story's clause that it came from
    steps: tuple[str, ...]  # the sentence after each step of the signature
    links: tuple[tuple[int, int, int, int], ...]  # start and end in the hypothesis, then in the premise
    score: float  # the chance that it is sound, before any votes
    interest: float = 1.0  # from 1 for a real inference down to 0 for the story itself
    facts: tuple[str, ...] = ()  # two hypotheses that share one of these test the same thing
    on_point: bool = False  # it is about the point of the story
    filler: bool = False  # it says next to nothing
    phenomena: tuple[str, ...] = ()
    group: str = ""  # a hard question shares this with the pair that it contrasts with

    def __hash__(self) -> int:
        return hash(self.text)  # selection looks each one up many times


class ChallengePair(NamedTuple):
    premise: str
    hypothesis: Hypothesis
    edited: bool  # the premise is the story with one edit


class Group(NamedTuple):
    """Two pairs that differ in one thing, of which just one is true. The first has the story itself."""

    id: str
    phenomenon: Phenomenon
    pairs: tuple[ChallengePair, ...]
    playable: bool  # a case may ask its pairs that have the story as it was told
    tricky: bool  # the words on the surface point to the wrong label


class Tally(NamedTuple):
    """The votes on a replacement or a kind of step. For a red herring, a vote of false is a success."""

    successes: int = 0
    failures: int = 0
    nonsense: int = 0


@dataclass(frozen=True, slots=True)
class Outcome:
    """A story read once: what was understood, and all that can be said of it, best first."""

    analysis: Analysis
    hypotheses: tuple[Hypothesis, ...]
