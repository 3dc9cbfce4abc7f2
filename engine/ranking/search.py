"""Chains of transformations under a beam. Each clause has one budget, so cost is linear in the story."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from engine import transforms
from engine.analysis.assertion import Status
from engine.analysis.story import Story
from engine.ranking.ranker import Scores
from engine.realiser import Realised
from engine.results import Label
from engine.transforms.clause import opening
from engine.transforms.joining import conditional
from engine.transforms.negation import refutation
from engine.transforms.step import Context, Step, Trait, Transformation
from engine.tree import MEANT, Node

_BEAM = (3, 1)  # how many retellings of one step, and of two, are taken further
_ENOUGH = 6  # sound inferences from one clause. With as many, a longer chain would hardly be asked
_SOUND = 0.75
MAX_CLAUSE_WORDS = 40
MAX_WORDS_FOR_CHAINS = 800  # in all clauses; a longer story gives hundreds of hypotheses by single steps


class Chain(NamedTuple):
    steps: tuple[Step, ...] = ()
    sentences: tuple[Realised, ...] = ()  # after each step
    used: frozenset[Transformation] = frozenset()
    traits: Trait = Trait.NONE  # of all its steps
    label: Label = Label.ENTAILMENT
    fact: str = ""  # empty while it tells of the clause's own event
    features: tuple[tuple[str, float], ...] = ()
    scores: Scores = Scores()

    @property
    def root(self) -> Node:
        return self.steps[-1].root

    @property
    def text(self) -> str:
        return self.sentences[-1].text

    @property
    def is_true(self) -> bool:
        return self.label is Label.ENTAILMENT


Scorer = Callable[[Chain], Chain]


def beam_for(story: Story) -> tuple[int, ...]:
    return _BEAM if sum(clause.root.size() for clause in story.clauses) <= MAX_WORDS_FOR_CHAINS else ()


class Search:
    """All that can be said of one clause."""

    def __init__(self, context: Context, scored: Scorer) -> None:
        self._context, self._scored = context, scored
        self._seen: set[tuple[str, Label]] = set()

    def chains(self, beam: tuple[int, ...]) -> Iterator[Chain]:
        clause = self._context.clause
        if not self._is_usable():
            yield from self._taken_for_granted()
            return
        told, start = self._opened()
        yield from told
        if clause.status is not Status.ASSERTED:
            if clause.sound and not clause.figurative:
                yield from self._extensions(start, _having(Trait.REWORDS))
                yield from self._with_condition()
            yield from self._taken_for_granted()
        elif clause.link in ("report", "aim"):
            yield from (
                self._extensions(start, _having(Trait.LOCAL))
                if clause.sound and not clause.figurative
                else ()
            )
        elif clause.figurative:
            level = list(self._extensions(start, _having(Trait.FIGURATIVE)))
            meaning = next((each for each in level if MEANT in each.root.feats), None)
            yield from level
            yield from self._denials(level, meaning)
            yield from self._under_beam(meaning, beam[1:])
            yield from self._extensions(start, _having(Trait.JOINS))
        elif clause.sound:
            yield from self._under_beam(start, beam)
        else:  # the parse as a whole is in doubt, so only rules that name their words may use it
            level = list(self._extensions(start, _having(Trait.OF_WORDS, but=Trait.FIGURATIVE)))
            yield from level
            yield from self._denials(level)

    def with_rules(self, rules: Transformation) -> Iterator[Chain]:
        """What extra rules add. They have a search of their own, so that they take no room in the beam."""
        clause = self._context.clause
        if self._is_usable() and clause.asserted and clause.sound and clause.link not in ("report", "aim"):
            _, start = self._opened()
            for chain in (start, *self._extensions(start, _having(Trait.RESHAPES))):
                yield from self._extensions(chain, [rules])

    def _is_usable(self) -> bool:
        clause = self._context.clause
        return (
            clause.status is not Status.UNCLEAR and clause.legible and clause.root.size() <= MAX_CLAUSE_WORDS
        )

    def _opened(self) -> tuple[list[Chain], Chain | None]:
        """The sentences that only restate the clause, and the chain from which all others go on."""
        clause, chain, told = self._context.clause, Chain(), []
        steps = opening(self._context)
        for index, step in enumerate(steps):
            sentence = self._context.grammar.realiser.sentence(step.root) if clause.sound else None
            # A doctor may be "he" or "she", so some clauses can be said only once their nouns are in.
            chain = _longer(chain, step, sentence or Realised(clause.text, ()))
            informal = any(Trait.MINOR not in each.traits for each in steps[index + 1 :])
            if sentence and not informal and (fresh := self._fresh(chain)):
                nameless = Trait.FILLER if steps[index + 1 :] else Trait.NONE  # its pronouns can be filled in
                told.append(fresh._replace(traits=fresh.traits | nameless))
        return told, chain if steps else None

    def _taken_for_granted(self) -> Iterator[Chain]:
        """ "If my sister calls" and "he said that my sister called" both say that I have a sister."""
        clause = self._context.clause
        if (
            not clause.asserted
            and clause.marker
            and not clause.quoted
            and clause.root.size() <= MAX_CLAUSE_WORDS
        ):
            step = Step("clause", "presupposed", clause.root, traits=Trait.MINOR)
            yield from self._extensions(
                _longer(Chain(), step, Realised(clause.text, ())), _having(Trait.PROJECTS)
            )

    def _with_condition(self) -> Iterator[Chain]:
        step = conditional(self._context)
        if step and (whole := self._extended(Chain(), step)):
            yield whole
            yield from self._extensions(whole, _having(Trait.LOCAL))

    def _under_beam(self, start: Chain | None, beam: tuple[int, ...]) -> Iterator[Chain]:
        joined = Trait.JOINS if self._context.clause.figurative else Trait.NONE
        level = list(self._extensions(start, _having(but=Trait.FIGURATIVE | joined)))
        yield from level
        yield from self._denials(level)
        rich = sum(bool(each.fact) and each.scores.sound > _SOUND for each in level) >= _ENOUGH
        for width in beam[rich:]:
            parents, level = _best(level, width), []
            for parent in parents:
                # A shorter or reworded clause gives the rules nothing new.
                spent = Trait.NONE if Trait.RESHAPES in parent.steps[-1].traits else Trait.INFERS
                level += self._extensions(parent, _having(but=Trait.FIGURATIVE | Trait.OPENS | spent))
            yield from level

    def _denials(self, level: list[Chain], but: Chain | None = None) -> Iterator[Chain]:
        # Beside "he slept", "he did not stay awake" is the same question.
        inferred = {_topic(each) for each in level if each.is_true and each.fact}
        for chain in level:
            if chain.fact and chain.is_true and Trait.ENDS not in chain.traits and chain is not but:
                yield from self._extensions(chain, _having(Trait.DENIES))
            elif Trait.RULED_OUT in chain.traits and _topic(chain) not in inferred:
                yield from self._extensions(chain._replace(label=Label.ENTAILMENT), [refutation])

    def _extensions(self, chain: Chain | None, options: Iterable[Transformation]) -> Iterator[Chain]:
        for each in options if chain else ():
            assert chain
            for step in each.apply(chain.root, self._context) if each not in chain.used else ():
                step = step._replace(
                    traits=step.traits | each.traits, phenomenon=step.phenomenon or each.phenomenon
                )
                if longer := self._extended(chain._replace(used=chain.used | {each}), step):
                    yield longer

    def _extended(self, chain: Chain, step: Step) -> Chain | None:
        sentence = self._context.grammar.realiser.sentence(step.root)
        return sentence and self._fresh(_longer(chain, step, sentence))

    def _fresh(self, chain: Chain) -> Chain | None:
        """The chain with its scores, unless another has said the same."""
        if (chain.text, chain.label) in self._seen:
            return None
        self._seen.add((chain.text, chain.label))
        return self._scored(chain)


def _longer(chain: Chain, step: Step, sentence: Realised) -> Chain:
    return Chain(
        steps=(*chain.steps, step),
        sentences=(*chain.sentences, sentence),
        used=chain.used,
        traits=chain.traits | step.traits,
        label=step.label if chain.is_true else chain.label,
        fact=step.fact or chain.fact,
    )


def _topic(chain: Chain) -> tuple[str, str]:
    """The word that its last step starts from, and whom it speaks of."""
    subject = chain.root.child("nsubj")
    return chain.steps[-1].detail.partition(">")[0], subject.referent if subject else ""


@cache
def _having(trait: Trait = Trait.NONE, but: Trait = Trait.NONE) -> list[Transformation]:
    return [each for each in transforms.ALL if trait in each.traits and not but & each.traits]


def _best(level: list[Chain], width: int) -> list[Chain]:
    """The retellings that are safest to build on: the shortest minor ones, and the soundest rewording."""
    retellings = [
        each
        for each in level
        if each.is_true and not each.fact and not each.traits & (Trait.ENDS | Trait.FILLER)
    ]
    retellings.sort(key=lambda each: (-each.scores.sound, len(each.text)))
    minor = sorted(
        (each for each in retellings if _ends_with(each, Trait.MINOR)), key=lambda each: len(each.text)
    )
    reworded = [
        each for each in retellings if _ends_with(each, Trait.REWORDS) and not _ends_with(each, Trait.MINOR)
    ]
    return [*minor[: max(width - 1, 1)], *reworded[:1]][:width]


def _ends_with(chain: Chain, trait: Trait) -> bool:
    return trait in chain.steps[-1].traits
