"""A text and a hypothesis: the item's payload and its tallies."""

import random
from collections.abc import Mapping, Sequence
from functools import partial
from operator import add, sub
from typing import Self

from pydantic import BaseModel, ConfigDict

from bot.corpus import word_pairs
from bot.labels import Verdict
from bot.store import Session, items, judgments, tallies, texts
from bot.store.items import NewItem
from bot.store.keys import content_key
from bot.store.steps import ROWS, Step
from bot.store.texts import Text
from engine import select, tally_keys
from engine.results import Hypothesis, Label, Tally

KIND = "pair"


class Pair(BaseModel, defer_build=True):
    """Frozen when made: a later pack changes nothing that was judged. A player's pair has no derivation."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    hypothesis: str
    intended: Label | None = None
    signature: tuple[str, ...] = ()
    transformation: str | None = None
    ancestor: str | None = None
    steps: tuple[str, ...] = ()
    links: tuple[tuple[int, int, int, int], ...] = ()
    score: float | None = None
    pack: str | None = None
    source_id: str | None = None  # an imported pair's id and label in its file
    source_label: str | None = None

    @classmethod
    def generated(cls, hypothesis: Hypothesis, pack: str) -> Self:
        return cls(
            hypothesis=hypothesis.text,
            intended=hypothesis.intended,
            signature=hypothesis.signature,
            transformation=hypothesis.kind,
            ancestor=hypothesis.ancestor,
            steps=hypothesis.steps,
            links=hypothesis.links,
            score=hypothesis.score,
            pack=pack,
        )

    def item(self, text: Text, origin: str) -> NewItem:
        key = content_key(KIND, text.key, self.hypothesis)
        return NewItem(key, KIND, text.language, text.id, self.model_dump_json(), origin)


async def choose(
    db: Session, language: str, candidates: Sequence[Hypothesis], level: int, rng: random.Random, count: int
) -> list[Hypothesis]:
    """The engine's selection, in the light of the votes so far."""
    keys = {key for candidate in candidates for key in tally_keys(candidate.signature)}
    return select(candidates, await tallies.get(db, language, keys), level, rng, count)


async def freeze(
    db: Session,
    text: Text,
    premise: str,
    pack: str,
    made: Sequence[NewItem],
    now: float,
    stamp: str | None = None,
) -> None:
    """Saves the premise as the engine read it, and the pairs that every player will judge."""
    await texts.mark_read(db, text.id, premise or text.premise, pack)
    await items.add(db, made, now, stamp)


async def tally(db: Session, language: str, pair: Pair, answer: str, weight: int = 1) -> None:
    """Counts a vote for or against the steps that made the pair. A weight of -1 takes it back."""
    await tallies.add(db, language, _tallied(pair, answer, weight))


async def count_tallies(db: Session) -> dict[str, dict[str, Tally]]:
    """The tallies afresh from the votes and the ratings of word pairs that count, by language."""
    found: dict[str, dict[str, Tally]] = {}

    def count(language: str, effects: Mapping[str, Tally]) -> None:
        for key, effect in effects.items():
            totals = found.setdefault(language, {})
            totals[key] = Tally(*map(add, totals.get(key, Tally()), effect))

    async for language, payload, answer, times in judgments.counted(db, KIND):
        count(language, _tallied(Pair.model_validate_json(payload), answer, times))
    async for language, payload, answer, times in judgments.counted(db, word_pairs.KIND):
        count(language, word_pairs.tallied(payload, answer, times))
    return found


async def rebuild_tallies(db: Session) -> None:
    found = await count_tallies(db)
    await tallies.clear(db)
    for language, totals in found.items():
        await tallies.add(db, language, totals)


async def tally_corrections(db: Session) -> list[Step]:
    """What would make the cache right as of this snapshot. They add to it, so later votes stay counted."""
    found, todo = await count_tallies(db), list[Step]()
    for language in {*found, *await tallies.languages(db)}:
        right, cached = found.get(language, {}), await tallies.everything(db, language)
        changes = [
            (key, Tally(*map(sub, right.get(key, Tally()), cached.get(key, Tally()))))
            for key in right.keys() | cached.keys()
            if right.get(key) != cached.get(key)
        ]
        todo += [
            partial(tallies.add, language=language, changes=dict(changes[start : start + ROWS]))
            for start in range(0, len(changes), ROWS)
        ]
    return [*todo, tallies.drop_empty]


def _tallied(pair: Pair, answer: str, weight: int) -> dict[str, Tally]:
    return dict.fromkeys(tally_keys(pair.signature), _effect(pair, answer, weight))


def _effect(pair: Pair, answer: str, weight: int) -> Tally:
    if answer == Verdict.NONSENSE:
        return Tally(nonsense=weight)
    if (answer == Verdict.TRUE) == (pair.intended is Label.ENTAILMENT):
        return Tally(successes=weight)
    return Tally(failures=weight)
