"""What every transformation takes and gives."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from engine.analysis.clauses import Clause
from engine.analysis.story import Story
from engine.analysis.valency import Match, match
from engine.grammar import Grammar
from engine.results import Label
from engine.tree import Node


class Step(NamedTuple):
    kind: str
    detail: str  # the word pair or the variant; with the kind it makes the step's stable name
    root: Node
    confidence: float  # that the step is right, if what it started from was
    label: Label = Label.ENTAILMENT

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
            self._matches[id(root)] = root, match(root, self.grammar)
        return self._matches[id(root)][1]


Transformation = Callable[[Node, Context], Iterator[Step]]
