"""Chains of transformations under a beam. Each clause has one budget, so cost is linear in the story."""

from collections.abc import Callable, Generator, Iterator
from typing import NamedTuple

from engine import transforms
from engine.analysis.assertion import Status
from engine.analysis.clauses import Clause
from engine.analysis.story import Story
from engine.grammar import Grammar
from engine.ranking.quality import fluency_factor, shape
from engine.realiser import Realised
from engine.results import Hypothesis, Label
from engine.transforms.anaphora import anaphora
from engine.transforms.editing import tidied
from engine.transforms.joining import conditional
from engine.transforms.lexical import standard
from engine.transforms.step import Context, Step, Transformation
from engine.tree import FIXED, Node

BEAM = (6, 2)  # how many chains of one step, and of two, are taken further
MAX_CLAUSE_WORDS = 40
_LEAST_SCORE = 0.3
_PHRASES_ALONE = 0.75
# A chain's kind is that of its last step that is not one of these, or else of the first here that it has.
_MINOR = ("order", "trim", "anaphora", "clause")
_FINAL = frozenset({"order", "plausible", "hypernym:somebody"})  # nothing is built on these
_CONTENT = frozenset({"NOUN", "PROPN", "VERB", "ADJ", "ADV", FIXED})

Fluency = Callable[[str], float]


class _Chain(NamedTuple):
    steps: tuple[Step, ...]
    sentences: tuple[Realised, ...]
    used: frozenset[Transformation]
    confidence: float
    score: float
    label: Label

    @property
    def root(self) -> Node:
        return self.steps[-1].root


def hypotheses(story: Story, grammar: Grammar, fluency: Fluency) -> list[Hypothesis]:
    """All that can be said of a story, best first."""
    best: dict[str, tuple[_Chain, Clause]] = {}
    for clause in story.clauses:
        if clause.status is not Status.UNCLEAR and clause.root.size() <= MAX_CLAUSE_WORDS:
            for chain in _Search(Context(clause, story, grammar), fluency).chains():
                text = chain.sentences[-1].text
                if text not in best or _precedence(chain) > _precedence(best[text][0]):
                    best[text] = chain, clause
    true = {_gist(chain.root) for chain, _ in best.values() if chain.label is Label.ENTAILMENT}
    found = [
        _hypothesis(chain, clause, story, grammar)
        for chain, clause in best.values()
        if chain.score >= _LEAST_SCORE
        and (chain.label is Label.ENTAILMENT or not _may_be_true(chain, true, story))
    ]
    return sorted(found, key=lambda each: (-each.score, each.text))


def _precedence(chain: _Chain) -> tuple[bool, float]:
    return chain.label is Label.ENTAILMENT, chain.score


def _gist(root: Node) -> tuple[bool, frozenset[tuple[str, bool]]]:
    return root.negated, frozenset(
        (node.lemma, node.deprel == "nsubj" and not root.has("Voice", "Pass"))
        for node in root.walk()
        if node.upos in _CONTENT or node.deprel in ("nummod", "mark")
    )


def _may_be_true(chain: _Chain, true: set[tuple[bool, frozenset[tuple[str, bool]]]], story: Story) -> bool:
    """A red herring that another clause bears out, or whose new word the story has elsewhere."""
    if len(chain.steps) > 1 and chain.steps[-1].label is not Label.ENTAILMENT:
        before = {node.lemma for node in chain.steps[-2].root.walk()}
        brought = [node for node in chain.root.walk() if node.upos in _CONTENT and node.lemma not in before]
        if brought and all(node.lemma in story.lemmas for node in brought):
            return True
    return not chain.root.child("advcl") and _gist(chain.root) in true


def _hypothesis(chain: _Chain, clause: Clause, story: Story, grammar: Grammar) -> Hypothesis:
    kinds = [step.kind for step in chain.steps]
    herrings = [step.kind for step in chain.steps if step.label is not Label.ENTAILMENT]
    major = [kind for kind in kinds if kind not in _MINOR]
    kind = herrings[0] if herrings else major[-1] if major else min(kinds, key=_MINOR.index)
    lemmas = (
        node.lemma
        for node in chain.root.walk()
        if node.upos in _CONTENT
        and not node.original
        and node.deprel not in ("ccomp", "acl", "mark", "advmod" if node.upos == FIXED else "")
    )
    new_words = (each for each in lemmas if each not in story.lemmas and each != grammar.words.copula)
    return Hypothesis(
        text=chain.sentences[-1].text,
        intended=chain.label,
        signature=tuple(step.name for step in chain.steps),
        kind=kind,
        ancestor=clause.text,
        steps=tuple(sentence.text for sentence in chain.sentences),
        links=chain.sentences[-1].links,
        new_words=tuple(dict.fromkeys(new_words)),
        score=round(min(chain.score, 1.0), 4),
    )


class _Search:
    def __init__(self, context: Context, fluency: Fluency) -> None:
        self.context, self.fluency = context, fluency
        self.source_fluency: float | None = None
        self.seen: set[str] = set()

    def chains(self) -> Iterator[_Chain]:
        clause = self.context.clause
        usable = clause.confidence and (clause.status is Status.ASSERTED or not _is_expected(self.context))
        start = (yield from self._start()) if usable else None
        if clause.status is not Status.ASSERTED:
            yield from self._extensions(start, transforms.REWORDING) if start else ()
            if (step := conditional(self.context)) and (whole := self._extended(self._empty(), step)):
                yield whole
                yield from self._extensions(whole, transforms.WITHIN_CLAUSE)
            return
        if clause.link == "report":
            yield from self._extensions(start, transforms.WITHIN_CLAUSE) if start else ()
            return
        # Where the clause as a whole is doubtful, its phrases may still be sound.
        quoted = _Chain(
            (Step("clause", "", clause.root, 1.0),),
            (Realised(clause.text, ()),),
            frozenset(),
            _PHRASES_ALONE,
            0.0,
            Label.ENTAILMENT,
        )
        level = list(self._extensions(start, transforms.CHAINED + transforms.SEQUENCING)) if start else []
        level += self._extensions(
            start if start and start.confidence > _PHRASES_ALONE else quoted, transforms.OF_PHRASES
        )
        yield from level
        for width in BEAM:
            parents = _beam(level, width)
            level = [chain for parent in parents for chain in self._extensions(parent, transforms.CHAINED)]
            yield from level

    def _empty(self) -> _Chain:
        return _Chain((), (), frozenset(), self.context.clause.confidence, 0.0, Label.ENTAILMENT)

    def _start(self) -> Generator[_Chain, None, _Chain | None]:
        """The clause as it stands, then with its pronouns filled in and in standard words."""
        chain = self._extended(self._empty(), _first_step(self.context))
        for transformation in (anaphora, standard, standard, standard):
            step = next(transformation(chain.root, self.context), None) if chain else None
            if chain and step:
                if transformation is anaphora and next(standard(chain.root, self.context), None) is None:
                    yield chain
                chain = self._extended(chain, step) or chain
        if chain:
            yield chain
        return chain

    def _extensions(self, chain: _Chain, transformations: tuple[Transformation, ...]) -> Iterator[_Chain]:
        for transformation in transformations:
            if transformation not in chain.used:
                for step in transformation(chain.root, self.context):
                    if longer := self._extended(chain, step, transformation):
                        yield longer

    def _extended(self, chain: _Chain, step: Step, *used: Transformation) -> _Chain | None:
        confidence = chain.confidence * step.confidence
        sentence = self.context.grammar.realiser.sentence(step.root) if confidence >= _LEAST_SCORE else None
        if sentence is None or sentence.text in self.seen:
            return None
        self.seen.add(sentence.text)
        fluency = self.fluency(sentence.text)
        if self.source_fluency is None or step.kind == "anaphora":
            self.source_fluency = fluency
        quality = shape(step.root, sentence.text.count(" ") + 1, self.context.grammar)
        score = confidence * quality * fluency_factor(fluency, self.source_fluency)
        label = step.label if chain.label is Label.ENTAILMENT else chain.label
        return _Chain(
            (*chain.steps, step),
            (*chain.sentences, sentence),
            chain.used.union(used),
            confidence,
            score,
            label,
        )


def _is_expected(context: Context) -> bool:
    """ "When he has paid, he will leave" asserts neither, yet a reader takes both as true."""
    sentence = (each for each in context.story.clauses if each.sentence == context.clause.sentence)
    return any(
        each.marker in context.words.conjunctions.expected and each.status is Status.OPEN for each in sentence
    )


def _first_step(context: Context) -> Step:
    clause = context.clause
    root = tidied(clause.root)
    subject = root.child("nsubj")
    if subject and subject.personal and not subject.children and subject.feats["Person"] != "3":
        root = root.swap(
            subject, context.grammar.pronoun_for(subject).in_place_of(subject)
        )  # "I" needs no stress
    if clause.status is Status.ASSERTED:
        detail = {
            "xcomp": "implied",
            "appos": "apposition",
            "acl": "relative",
            "ccomp": "factive",
            "report": "report",
        }.get(clause.link, "")
        return Step("clause", detail, root, 0.95 if detail else 1.0)
    if root.has("Mood", "Cnd"):  # a wish or an aim, told as the fact that it would be
        above = next((each.root for each in context.story.clauses if each.root.start == clause.parent), None)
        past = above is not None and above.has("Tense", "Past") and not above.has("Mood", "Cnd")
        root = root.with_feats(Tense="Past" if past else "Fut", Mood="Ind")
    denied = clause.status is Status.DENIED
    return Step(
        "unasserted",
        clause.link,
        root,
        0.9 if denied else 0.78,
        Label.CONTRADICTION if denied else Label.NEUTRAL,
    )


def _beam(level: list[_Chain], width: int) -> list[_Chain]:
    """The best true chains: a few short ones, the safest to build on, then one of each other kind."""
    by_kind: dict[str, list[_Chain]] = {"trim": []}
    for chain in sorted(level, key=lambda chain: -chain.score):
        kind = chain.steps[-1].kind
        if (
            chain.label is Label.ENTAILMENT
            and _FINAL.isdisjoint((kind, chain.steps[-1].name))
            and not chain.root.child("advcl")
        ):
            by_kind.setdefault(kind, []).append(chain)
    trimmed = by_kind.pop("trim")[: width // 2]
    return [*trimmed, *(chains[0] for chains in by_kind.values())][:width]
