"""Chains of transformations under a beam. Each clause has one budget, so cost is linear in the story."""

from collections.abc import Generator, Iterator
from functools import partial
from typing import NamedTuple

from engine import transforms
from engine.analysis.assertion import Status
from engine.analysis.clauses import Clause
from engine.analysis.story import Story
from engine.knowledge.extra import NamedFrames
from engine.ranking.quality import fluency_factor, shape
from engine.realiser import Realised
from engine.results import Label
from engine.transforms.anaphora import anaphora
from engine.transforms.clause import on_its_own
from engine.transforms.frames import names_of, taught
from engine.transforms.joining import conditional
from engine.transforms.lexical import standard
from engine.transforms.split import split
from engine.transforms.step import Context, Step, Transformation
from engine.transforms.voice import to_active
from engine.tree import Node
from engine.words import Fluency

_BEAM = (6, 2)  # how many chains of one step, and of two, are taken further
MAX_CLAUSE_WORDS = 40
MAX_WORDS_FOR_CHAINS = 800  # in all clauses; a longer story gives hundreds of hypotheses by single steps
_LEAST_CONFIDENCE = 0.42  # below it most sentences are broken
LEAST_SCORE = 0.22  # a sure sentence may be this long or this dull
_PHRASES_ALONE = 0.75  # the confidence in the phrases of a clause that is doubtful as a whole
_FINAL = frozenset({"order", "plausible", "hypernym:somebody"})  # nothing is built on these
_MOST_INFORMAL_WORDS = 3


class Chain(NamedTuple):
    confidence: float
    steps: tuple[Step, ...] = ()
    sentences: tuple[Realised, ...] = ()  # after each step
    used: frozenset[Transformation] = frozenset()
    score: float = 0.0
    label: Label = Label.ENTAILMENT

    @property
    def root(self) -> Node:
        return self.steps[-1].root

    @property
    def text(self) -> str:
        return self.sentences[-1].text

    @property
    def is_true(self) -> bool:
        return self.label is Label.ENTAILMENT


def beam_for(story: Story) -> tuple[int, ...]:
    return _BEAM if sum(clause.root.size() for clause in story.clauses) <= MAX_WORDS_FOR_CHAINS else ()


def chains(context: Context, fluency: Fluency, beam: tuple[int, ...]) -> Iterator[Chain]:
    clause = context.clause
    if clause.status is Status.UNCLEAR or _is_too_long(clause):
        return
    search = _Search(context, fluency)
    start = yield from search.start()
    if clause.status is not Status.ASSERTED:
        yield from search.extensions(start, transforms.REWORDING)
        yield from search.with_condition()
    elif clause.link == "report":
        yield from search.extensions(start, transforms.WITHIN_CLAUSE)
    else:
        yield from search.under_beam(start, beam)


def taught_chains(context: Context, fluency: Fluency, frames: NamedFrames) -> Iterator[Chain]:
    """What extra frames add. They have a search of their own, so that they take no room in the beam."""
    clause, grammar = context.clause, context.grammar
    if clause.status is not Status.ASSERTED or clause.link == "report" or _is_too_long(clause):
        return
    if any(verb in frames for verb in names_of(clause.root, grammar)):
        search = _Search(context, fluency)
        for start in list(search.start())[-1:]:
            rules = (partial(taught, frames=frames),)
            for chain in (start, *search.extensions(start, (to_active, split))):
                yield from search.extensions(chain, rules)


def _is_too_long(clause: Clause) -> bool:
    return clause.root.size() > MAX_CLAUSE_WORDS


class _Search:
    def __init__(self, context: Context, fluency: Fluency) -> None:
        self.context, self.fluency = context, fluency
        self.empty = Chain(context.clause.confidence)
        self.source_fluency: float | None = None
        self.seen: set[str] = set()

    def start(self) -> Generator[Chain, None, Chain | None]:
        """The clause as it stands, then with its pronouns filled in and in standard words."""
        step = on_its_own(self.context)
        if step is None:
            return None
        chain = self._extended(self.empty, step)
        if resolved := next(anaphora(step.root, self.context), None):
            if chain and next(standard(chain.root, self.context), None) is None:
                yield chain
            if chain:
                chain = self._extended(chain, resolved) or chain
            else:  # a doctor may be "he" or "she", so the clause can be said only with its noun
                confidence = step.confidence * resolved.confidence
                chain = self._extended(self.empty, step._replace(root=resolved.root, confidence=confidence))
        if chain is None:
            return None
        for _ in range(_MOST_INFORMAL_WORDS):
            chain = self._extended(chain, next(standard(chain.root, self.context), None)) or chain
        yield chain
        return chain

    def with_condition(self) -> Iterator[Chain]:
        if whole := self._extended(self.empty, conditional(self.context)):
            yield whole
            yield from self.extensions(whole, transforms.WITHIN_CLAUSE)

    def under_beam(self, start: Chain | None, beam: tuple[int, ...]) -> Iterator[Chain]:
        clause = self.context.clause
        level = list(self.extensions(start, transforms.CHAINED + transforms.SEQUENCING))
        if start is None or start.confidence <= _PHRASES_ALONE:
            start = Chain(
                _PHRASES_ALONE, (Step("clause", "", clause.root, 1.0),), (Realised(clause.text, ()),)
            )
        level += self.extensions(start, transforms.OF_PHRASES)
        yield from level
        for width in beam:
            parents = _beam(level, width)
            level = [chain for parent in parents for chain in self.extensions(parent, transforms.CHAINED)]
            yield from level

    def extensions(self, chain: Chain | None, transformations: tuple[Transformation, ...]) -> Iterator[Chain]:
        if chain is None:
            return
        root = chain.root
        for transformation in transformations:
            if transformation not in chain.used:
                for step in transformation(root, self.context):
                    if longer := self._extended(chain, step, transformation):
                        yield longer

    def _extended(self, chain: Chain, step: Step | None, *used: Transformation) -> Chain | None:
        """None if the step is too doubtful, cannot be said, or says what another did."""
        if step is None or (confidence := chain.confidence * step.confidence) < _LEAST_CONFIDENCE:
            return None
        sentence = self.context.grammar.realiser.sentence(step.root)
        if sentence is None or sentence.text in self.seen:
            return None
        self.seen.add(sentence.text)
        fluency = self.fluency.score(sentence.text)
        if self.source_fluency is None or step.kind == "anaphora":
            self.source_fluency = fluency
        quality = shape(step.root, sentence.text.count(" ") + 1, self.context.grammar)
        return Chain(
            confidence=confidence,
            steps=(*chain.steps, step),
            sentences=(*chain.sentences, sentence),
            used=chain.used.union(used),
            score=confidence * quality * fluency_factor(fluency, self.source_fluency),
            label=step.label if chain.is_true else chain.label,
        )


def _beam(level: list[Chain], width: int) -> list[Chain]:
    """The best true chains: a few short ones, the safest to build on, then one of each other kind."""
    by_kind: dict[str, list[Chain]] = {"trim": []}
    for chain in sorted(level, key=lambda chain: -chain.score):
        last = chain.steps[-1]
        if chain.is_true and _FINAL.isdisjoint((last.kind, last.name)) and not chain.root.child("advcl"):
            by_kind.setdefault(last.kind, []).append(chain)
    trimmed = by_kind.pop("trim")[: width // 2]
    return [*trimmed, *(best for best, *_ in by_kind.values())][:width]
