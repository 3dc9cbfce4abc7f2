"""Training a recogniser on labelled pairs, and measuring one."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import log
from typing import NamedTuple

import numpy as np

from engine.recognition.comparison import Comparison
from engine.recognition.decision import Array, Decision
from engine.recognition.fragments import fragments
from engine.recognition.labels import DECISIONS, FOLLOWS, PATHS, Example, Lean
from engine.recognition.model import Model
from engine.recognition.predicates import PREDICATES, Predicate
from engine.recognition.reading import Reader, wording
from engine.recognition.recogniser import Recogniser
from engine.recognition.sides import stem

FEWEST = 5  # examples of each answer, for a decision to be learnt
_COMMONEST = 2000


class Table(NamedTuple):
    """What the rules give for each example."""

    rows: Array
    cues: list[list[str]]


def train(
    examples: Sequence[Example],
    reader: Reader,
    language: str,
    trained_on: str = "",
    predicates: Mapping[str, Predicate] = PREDICATES,
) -> Model:
    check_enough(examples)
    common = common_stems(examples, reader)
    decisions = decide(examples, tabulate(examples, reader, common, predicates))
    return Model(
        language=language, trained_on=trained_on, rules=[*predicates], common=common, decisions=decisions
    )


def check_enough(examples: Iterable[Example]) -> None:
    counts = Counter(one.answers[FOLLOWS] for one in examples)
    if min(counts[True], counts[False]) < FEWEST:
        raise ValueError(
            f"training needs {FEWEST} pairs that follow and {FEWEST} that do not, "
            f"and has {counts[True]} and {counts[False]}"
        )


def common_stems(examples: Sequence[Example], reader: Reader) -> dict[str, float]:
    """The weights of common stems, and of the fragments that many premises have. They use no label."""
    texts, premises = {text for one in examples for text in one[:2]}, {one.premise for one in examples}
    stems = [{stem(word) for word in reader.words(text) if word.content} for text in sorted(texts)]
    runs = [set(fragments(reader.words(text))) for text in sorted(premises)]
    return _rarities(stems, _COMMONEST) | _rarities(runs, 2 * _COMMONEST)


def _rarities(texts: Sequence[set[str]], most: int) -> dict[str, float]:
    """Inverse document frequencies, scaled to lie under 1."""
    counts = Counter(each for text in texts for each in sorted(text))
    return {
        each: round(max(0.01, 1 - log(count) / log(len(texts))), 2)
        for each, count in counts.most_common(most)
        if count > 1
    }


def tabulate(
    examples: Iterable[Example],
    reader: Reader,
    common: Mapping[str, float],
    predicates: Mapping[str, Predicate] = PREDICATES,
) -> Table:
    rows, cues = [], []
    for one in examples:
        pair = Comparison(one.premise, one.hypothesis, reader, common)
        rows.append([float(predicate(pair)) for predicate in predicates.values()])
        cues.append(pair.cues)
    return Table(np.array(rows), cues)


def decide(examples: Sequence[Example], table: Table) -> dict[str, Decision]:
    """Each decision learns from the examples whose label settles it."""
    from engine.recognition.fitting import fit

    decisions = {}
    for name in DECISIONS:
        places = [place for place, one in enumerate(examples) if name in one.answers]
        answers = [examples[place].answers[name] for place in places]
        if min(answers.count(True), answers.count(False)) >= FEWEST:
            decisions[name] = fit(table.rows[places], answers, [table.cues[place] for place in places])
    return decisions


def split_by_story(examples: Sequence[Example], parts: int) -> list[list[Example]]:
    """Parts of about one size. The two orders of a pair stay together, as one would give the other away."""
    pairs = {(one.premise, one.hypothesis) for one in examples}
    stories = defaultdict(list)
    for one in examples:
        premise = min(one[:2]) if (one.hypothesis, one.premise) in pairs else one.premise
        stories[one.story or wording(premise)].append(one)
    if len(stories) < parts:
        raise ValueError(f"{parts} parts need {parts} stories, and there are {len(stories)}")
    found: list[list[Example]] = [[] for _ in range(parts)]
    for name in random.Random(0).sample(sorted(stories), len(stories)):
        min(found, key=len).extend(stories[name])
    return found


@dataclass
class Confusion:
    labels: tuple[str, ...]
    counts: Counter[tuple[str, str]]  # by the true label, then the answer

    @property
    def accuracy(self) -> float:
        return sum(self.counts[label, label] for label in self.labels) / max(self.counts.total(), 1)

    def f1(self, label: str) -> float:
        both = sum(self.counts[label, other] + self.counts[other, label] for other in self.labels)
        return 2 * self.counts[label, label] / max(both, 1)


def evaluate(
    recogniser: Recogniser, examples: Iterable[Example], labels: int, lean: Lean = Lean.NEITHER
) -> Confusion:
    """Examples whose label is too coarse for this set are left out."""
    counts = Counter(
        (truth, recogniser.recognise(one.premise, one.hypothesis, labels, lean).label)
        for one in examples
        if (truth := one.label_among(labels))
    )
    return Confusion(tuple(PATHS[labels]), counts)


def cross_validate(
    examples: Sequence[Example], reader: Reader, parts: int, labels: int, lean: Lean = Lean.NEITHER
) -> Confusion:
    """Each part is judged by a model that saw none of its stories."""
    split, total = split_by_story(examples, parts), Confusion(tuple(PATHS[labels]), Counter())
    for held_out in split:
        model = train([one for part in split if part is not held_out for one in part], reader, "")
        total.counts += evaluate(Recogniser(reader, model), held_out, labels, lean).counts
    return total
