"""What every transformation takes, gives and declares."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Flag, auto
from typing import NamedTuple

from engine.analysis.clauses import Clause
from engine.analysis.story import Story
from engine.analysis.valency import Match, match
from engine.grammar import Grammar
from engine.results import Label, Phenomenon
from engine.tree import Node


class Trait(Flag):
    """All that the search and the selection know of a transformation, or of one of its steps."""

    NONE = 0
    MINOR = auto()  # it only cuts, shortens or reorders
    RESHAPES = auto()  # it gives the same act a new shape, which other rules may fit
    REWORDS = auto()  # it keeps the sense, so it suits a clause that is not asserted
    LOCAL = auto()  # it changes one phrase, and leaves a condition or a source in its place
    INFERS = auto()  # it applies rules to the act as it was told, in any shape
    DENIES = auto()  # it may follow a step that drew a new fact
    RULED_OUT = auto()  # the story excludes what it says, so its denial is true
    OPENS = auto()  # it needs the whole clause, so it comes first
    OF_WORDS = auto()  # it needs no sure parse of the whole clause
    PROJECTS = (
        auto()
    )  # it draws on what the clause takes for granted, which holds even if the clause does not
    JOINS = auto()  # it relates the clause, or what its set phrase means, to another
    FIGURATIVE = auto()  # it is for a set phrase, which no other may touch
    ENDS = auto()  # nothing is built on it
    BACKGROUND = auto()  # it tells of somebody or something in the clause, and not of its event
    PASSING = auto()  # what it says may be undone later in the story
    FILLER = auto()  # it says so little that it is offered only when nothing else is left


class Step(NamedTuple):
    kind: str
    detail: str  # the word pair or the variant; with the kind it makes the step's stable name
    root: Node
    label: Label = Label.ENTAILMENT
    features: tuple[str, ...] = ()  # whatever else may tell the ranker if the step went right
    fact: str = ""  # names what it is about, if that is not what the sentence before it was about
    traits: Trait = Trait.NONE  # beside those of its transformation
    phenomenon: Phenomenon | None = None  # if it is not that of its transformation
    source: str = ""  # the story's words that it draws on, if they are more than its clause

    @property
    def name(self) -> str:
        return f"{self.kind}:{self.detail}" if self.detail else self.kind


class Context:
    """The clause that a chain started from, with its story and its language."""

    def __init__(self, clause: Clause, story: Story, grammar: Grammar) -> None:
        self.clause, self.story, self.grammar = clause, story, grammar
        self.words, self.knowledge = grammar.words, grammar.knowledge
        self.sentence = story.sentences[clause.sentence]  # its clauses, this one among them
        self._matches: dict[int, tuple[Node, Match | None]] = {}

    def match(self, root: Node) -> Match | None:
        if id(root) not in self._matches:  # the root is kept too, so that its id is not reused
            self._matches[id(root)] = root, match(root, self.grammar, self.story.cues)
        return self._matches[id(root)][1]

    def of(self, clause: Clause) -> "Context":
        return self if clause is self.clause else Context(clause, self.story, self.grammar)


Apply = Callable[[Node, Context], Iterator[Step]]


@dataclass(frozen=True, slots=True, eq=False)
class Transformation:
    apply: Apply
    traits: Trait
    phenomenon: Phenomenon


def transformation(phenomenon: Phenomenon, traits: Trait = Trait.NONE) -> Callable[[Apply], Transformation]:
    return lambda apply: Transformation(apply, traits, phenomenon)


def when(**signs: object) -> tuple[str, ...]:
    """The names of the signs that hold, as features: `when(with_agent=True)`."""
    return tuple(name.replace("_", "-") for name, holds in signs.items() if holds)
