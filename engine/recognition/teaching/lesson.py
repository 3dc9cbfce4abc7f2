"""Trying taught rules on labelled pairs: half of the stories teach, and the other half test."""

from collections.abc import Callable, Collection, Iterable, Sequence
from enum import StrEnum
from functools import cached_property
from hashlib import sha256
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.recognition.decision import Array, chance, fit_on_top
from engine.recognition.labels import CONTRADICTS, FOLLOWS, NO, PATHS, YES, Example
from engine.recognition.reading import wording
from engine.recognition.teaching.compared import Compared
from engine.recognition.teaching.expression import Rule
from engine.recognition.teaching.layer import Taught, Weighed
from engine.recognition.teaching.parser import parse

Mask = NDArray[np.bool_]
FEWEST_STORIES = 3  # held out, both where a rule fires and where it does not
MOST_LUCK, MOST_LUCK_OF_LABEL = 0.02, 0.1
FEWEST_BITS = 2.0
_DECIDED = (FOLLOWS, CONTRADICTS)
_FOLDS, _SHUFFLES = 5, 1000
_SPREAD = 5.0  # of the weights' normal prior; a model that is surely wrong is about so far off
_SUREST = 4.0  # log-odds; past it, being surer or more wrong counts for nothing


class Assessment(StrEnum):
    ACCEPTED = "accepted"
    DUPLICATE = "duplicate"
    CONSTANT = "constant"  # it fires on all the pairs, or nearly
    RARE = "rare"  # it fires in too few stories to be judged yet
    MEMORISED = "memorised"  # one of its alternatives picks out a single story
    BACKWARDS = "backwards"  # its label is rarer where it fires than elsewhere
    USELESS = "useless"  # the recogniser is no better for it
    UNPROVEN = "unproven"  # better, but it may be luck


class Trial(NamedTuple):
    pairs: int  # the teaching pairs
    fired: int
    held: int  # of those that it fired on, the pairs whose label agrees with the rule's


class Gain(NamedTuple):
    """The figures are 0 unless the rule is accepted, so that refusals tell little of the held-out pairs."""

    verdict: Assessment
    mended: int = 0  # held-out answers that it puts right
    broken: int = 0
    bits: float = 0  # by how much it lowers their log loss

    @property
    def accepted(self) -> bool:
        return self.verdict is Assessment.ACCEPTED


class Mistake(NamedTuple):
    example: Example
    pair: Compared
    answer: str  # yes or no where the example's label is one of these; else one of the three labels
    fired: tuple[Taught, ...]


def story_of(example: Example) -> str:
    return example.story or wording(example.premise)


class Lesson:
    """Show players only the `teaching` pairs. To train on one player's rules, give only those.

    A pair's story is its `Example.story`, or else its premise.
    """

    def __init__(
        self,
        examples: Iterable[Example],
        compare: Callable[[str, str], Compared],
        rules: Iterable[Taught] = (),
        shown: Collection[str] = (),
    ) -> None:
        """`rules` are those in force. `shown` holds the `Example.story` of stories never to hold out."""
        self._examples, self._rules = list(examples), list(rules)
        self._pairs = [compare(one.premise, one.hypothesis) for one in self._examples]
        stories = [story_of(one) for one in self._examples]
        # By its name alone, so that a story never changes sides as the game grows.
        hidden = {story: sha256(story.encode()).digest()[0] % 2 and story not in shown for story in stories}
        numbers = {story: number for number, story in enumerate(sorted(hidden, key=lambda s: (hidden[s], s)))}
        self._stories = np.array([numbers[story] for story in stories], dtype=int)
        self._hidden: Mask = np.array([hidden[story] for story in stories], dtype=bool)
        self._everywhere: Mask = np.ones_like(self._hidden)
        # A row a pair and a column a decision. Where the label or the model is silent, there is no truth.
        self._offsets = self._table(pair.scores for pair in self._pairs)
        self._truth = self._table(one.answers for one in self._examples)
        self._known: Mask = ~np.isnan(self._offsets + self._truth)
        self._fired = [self._fires(parse(one.rule)) for one in self._rules]

    @property
    def teaching(self) -> list[Example]:
        """The pairs that a player may be shown."""
        return [one for one, hidden in zip(self._examples, self._hidden, strict=True) if not hidden]

    def trial(self, taught: Taught) -> Trial:
        fired = self._fires(parse(taught.rule)) & ~self._hidden
        return Trial(int((~self._hidden).sum()), int(fired.sum()), int((fired & self._agrees(taught)).sum()))

    def duplicate(self, rule: str, others: Iterable[Taught] | None = None) -> Taught | None:
        """The rule, by default among those in force, that says or does the same, or just the opposite."""
        parsed, seen = parse(rule), ~self._hidden
        fired = self._fires(parsed)[seen]
        telling = fired.any() and not fired.all()
        for other in self._rules if others is None else others:
            theirs = parse(other.rule)
            if theirs in (parsed, parsed.negation()):
                return other
            if telling and len(set(self._fires(theirs)[seen] == fired)) == 1:
                return other
        return None

    def gain(self, taught: Taught) -> Gain:
        """What the rule adds to those in force, on the held-out pairs."""
        fired = self._fires(parse(taught.rule))
        if verdict := self._flaw(taught, fired):
            return Gain(verdict)
        before, after = self._unseen, self._cross_fitted([*self._rules, taught], [*self._fired, fired])
        was, now = self._right(before)[self._hidden], self._right(after)[self._hidden]
        mended, broken = int((now & ~was).sum()), int((was & ~now).sum())
        bits = float((self._bits(before) - self._bits(after))[self._hidden].sum())
        # How much more of the rule's label each pair has than the recogniser expects.
        signs = np.nan_to_num(2 * self._table([taught.answers]) - 1)
        surprise = np.where(self._known, (self._truth - chance(before)) * signs, 0).sum(axis=1)
        if mended <= broken or bits < FEWEST_BITS or surprise[fired & ~self._hidden].sum() <= 0:
            return Gain(Assessment.USELESS)
        # Any rule helps where the model is too sure of itself. The label must go with this one.
        of_label = self._luck(fired, self._agrees(taught).astype(float), self._everywhere)
        if self._luck(fired, surprise, self._hidden) > MOST_LUCK or of_label > MOST_LUCK_OF_LABEL:
            return Gain(Assessment.UNPROVEN)
        return Gain(Assessment.ACCEPTED, mended, broken, round(bits, 2))

    @cached_property
    def weighed(self) -> list[Weighed]:
        """The rules in force, in their order, with the weights that all the pairs give them."""
        rows = (dict(zip(_DECIDED, row, strict=True)) for row in self._weights.round(4).tolist())
        return [
            Weighed(rule=one.rule, label=one.label, weights={name: row[name] for name in one.answers})
            for one, row in zip(self._rules, rows, strict=True)
        ]

    def mistakes(self) -> list[Mistake]:
        """The teaching pairs that are still answered wrongly, the surest first."""
        scores = self._offsets + self._columns(self._fired) @ self._weights
        wrong = np.flatnonzero(~self._right(scores) & ~self._hidden)
        found = []
        for place in sorted(wrong, key=lambda place: -abs(scores[place, 0])):
            answers = dict(zip(_DECIDED, scores[place] >= 0, strict=True))
            coarse = self._examples[place].label in (YES, NO) or np.isnan(scores[place, 1])
            answer = next(
                n for n, path in PATHS[2 if coarse else 3].items() if path.items() <= answers.items()
            )
            fired = tuple(one for one, fires in zip(self._rules, self._fired, strict=True) if fires[place])
            found.append(Mistake(self._examples[place], self._pairs[place], answer, fired))
        return found

    def held_out(self) -> tuple[int, int, int]:
        """How many pairs are held out, and how many are answered rightly without the rules and with them."""
        bare, taught = (int(self._right(s)[self._hidden].sum()) for s in (self._offsets, self._unseen))
        return int(self._hidden.sum()), bare, taught

    def _flaw(self, taught: Taught, fired: Mask) -> Assessment | None:
        agrees = self._agrees(taught)
        if self.duplicate(taught.rule):
            return Assessment.DUPLICATE
        if self._spread(fired & self._hidden) < FEWEST_STORIES or not (fired & ~self._hidden).any():
            return Assessment.RARE
        if self._spread(~fired & self._hidden) < FEWEST_STORIES:
            return Assessment.CONSTANT
        if any(self._spread(self._fires(part)) == 1 for part in parse(taught.rule).alternatives()):
            return Assessment.MEMORISED
        return Assessment.BACKWARDS if agrees[fired].mean() <= agrees[~fired].mean() else None

    def _luck(self, fired: Mask, merits: Array, among: Mask) -> float:
        """How often a rule that fires at random does as well. A story's pairs go together, as one witness."""
        cells, cell = np.unique((2 * self._stories + fired)[among], return_inverse=True)
        means = np.bincount(cell, merits[among]) / np.bincount(cell)
        chosen, rng = means[cells % 2 == 1], np.random.default_rng(0)
        drawn = np.array([rng.choice(means, len(chosen), replace=False).sum() for _ in range(_SHUFFLES)])
        return float((drawn >= chosen.sum() - 1e-9).mean())

    @cached_property
    def _weights(self) -> Array:
        return self._fit(self._rules, self._fired, self._everywhere)

    @cached_property
    def _unseen(self) -> Array:
        return self._cross_fitted(self._rules, self._fired)

    def _cross_fitted(self, rules: Sequence[Taught], fired: Sequence[Mask]) -> Array:
        """Each pair's log-odds, by weights that learnt from no pair of its story."""
        scores, columns = self._offsets.copy(), self._columns(fired)
        for fold in range(_FOLDS):
            tested = self._stories % _FOLDS == fold
            scores[tested] += columns[tested] @ self._fit(rules, fired, ~tested)
        return scores

    def _fit(self, rules: Sequence[Taught], fired: Sequence[Mask], among: Mask) -> Array:
        """A row a rule. A rule has a weight only in the decisions that its label settles.

        There is no bias, so a pair that fires no rule keeps its answer.
        """
        weights, columns = np.zeros((len(rules), len(_DECIDED))), self._columns(fired)
        for at, name in enumerate(_DECIDED):
            rows, used = among & self._known[:, at], [p for p, one in enumerate(rules) if name in one.answers]
            weights[used, at] = fit_on_top(
                columns[rows][:, used], self._offsets[rows, at], self._truth[rows, at], _SPREAD
            )
        return weights

    def _fires(self, rule: Rule) -> Mask:
        return np.array([rule.fires(pair) for pair in self._pairs], dtype=bool)

    def _columns(self, fired: Sequence[Mask]) -> Array:
        return np.array(fired, dtype=float).reshape(len(fired), len(self._pairs)).T

    def _spread(self, pairs: Mask) -> int:
        return len(set(self._stories[pairs]))

    def _agrees(self, taught: Taught) -> Mask:
        """A plain *no* agrees with both contradiction and neutral."""
        return np.asarray(~(np.abs(self._truth - self._table([taught.answers])) == 1).any(axis=1))

    def _right(self, scores: Array) -> Mask:
        return np.asarray((((scores >= 0) == self._truth) | ~self._known).all(axis=1))

    def _bits(self, scores: Array) -> Array:
        margins = np.nan_to_num(np.clip(scores, -_SUREST, _SUREST) * (2 * self._truth - 1))
        return np.asarray((np.logaddexp(0, -margins) * self._known).sum(axis=1) / np.log(2))

    @staticmethod
    def _table(rows: Iterable[dict[str, float] | dict[str, bool]]) -> Array:
        cells = [[row.get(name, np.nan) for name in _DECIDED] for row in rows]
        return np.array(cells, dtype=float).reshape(-1, len(_DECIDED))
