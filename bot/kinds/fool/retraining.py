"""A new round: the recogniser learns from its confirmed defeats."""

import random
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from bot.corpus.records import Selection, records
from bot.labels import StoppingRule
from bot.models.settings import RECOGNISER
from bot.store import Session
from bot.store.collected import Window
from bot.store.origins import Origin
from engine import Label
from engine.recognition import Example, Recogniser, Tuning, tune

FEWEST_DEFEATS = 5
MOST_OTHERS = 1000  # of each sort, which keeps a retraining within a minute or so
PARTS = 3


class Material(NamedTuple):
    defeats: list[Example]
    settled: list[Example]  # the game's other pairs, so that it does not forget them
    anchors: list[tuple[str, str]]  # pairs with no settled label


class Score(NamedTuple):
    """How many it gets right before and after, by models that did not learn from their stories."""

    pairs: int
    before: int
    after: int


async def material(db: Session, language: str, rule: StoppingRule) -> Material:
    """What an export would publish, so that nothing is learnt from a withdrawn story."""
    found = Material([], [], [])
    async for record in records(db, Selection(window=Window(language), rule=rule)):
        pair, label = (record["premise"], record["hypothesis"]), record["nli"]
        is_its_guess = record["origin"] == Origin.FOOL and (record["judged_by"] or "").startswith(RECOGNISER)
        if label not in tuple(Label):
            found.anchors.extend([pair] * bool(record["hypothesis"]))
        elif is_its_guess and label == record["intended"] != record["judged"]:
            found.defeats.append(Example(*pair, label))
        else:
            found.settled.append(Example(*pair, label))
    rng = random.Random(0)
    settled = rng.sample(found.settled, min(len(found.settled), MOST_OTHERS))
    return Material(found.defeats, settled, rng.sample(found.anchors, min(len(found.anchors), MOST_OTHERS)))


def retrain(recogniser: Recogniser, found: Material) -> Tuning:
    """Always from the shipped model, on the defeats of every round."""
    return tune(recogniser, [*found.defeats, *found.settled], found.anchors)


def cross_validate(recogniser: Recogniser, found: Material) -> tuple[Score, Score]:
    """For the defeats, and for the other settled pairs."""
    stories = sorted({one.premise for one in (*found.defeats, *found.settled)})
    part_of = {story: place % PARTS for place, story in enumerate(stories)}
    right: Counter[tuple[int, bool]] = Counter()
    for part in range(PARTS):

        def of(examples: Sequence[Example], held_out: bool, part: int = part) -> list[Example]:
            return [one for one in examples if (part_of[one.premise] == part) == held_out]

        taught = Material(of(found.defeats, False), of(found.settled, False), found.anchors)
        tuned = Recogniser(recogniser.reader, retrain(recogniser, taught).applied(recogniser.model))
        for sort, examples in enumerate((found.defeats, found.settled)):
            for one in of(examples, True):
                right[sort, False] += _is_right(recogniser, one)
                right[sort, True] += _is_right(tuned, one)
    return (
        Score(len(found.defeats), right[0, False], right[0, True]),
        Score(len(found.settled), right[1, False], right[1, True]),
    )


def _is_right(recogniser: Recogniser, example: Example) -> bool:
    chances = recogniser.chances(example.premise, example.hypothesis)
    return max(chances, key=chances.__getitem__) == example.label
