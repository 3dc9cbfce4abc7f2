"""A text and a hypothesis: the item's payload, and choosing and saving a story's pairs."""

import random
from collections.abc import Collection, Sequence
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict

from bot.labels.scale import CLASS_NAMES
from bot.store import Session, items, tallies, texts
from bot.store.items import NewItem
from bot.store.keys import content_key
from bot.store.origins import Origin
from bot.store.texts import Text
from engine import select, tally_keys
from engine.results import Hypothesis, Label

KIND = "pair"
ANSWERS = {name: answer for answer, name in CLASS_NAMES.items()}  # a vote, by the name of its label


class Pair(BaseModel, defer_build=True):
    """Frozen when made: a later pack changes nothing that was judged. A player's pair has no derivation."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    hypothesis: str
    intended: Label | None = None
    signature: tuple[str, ...] = ()
    transformation: str | None = None
    phenomena: tuple[str, ...] = ()
    group: str | None = None  # no player is asked about two pairs of one group
    ancestor: str | None = None
    steps: tuple[str, ...] = ()
    links: tuple[tuple[int, int, int, int], ...] = ()
    score: float | None = None
    pack: str | None = None
    source_id: str | None = None  # an imported pair's id and label in its file
    source_label: str | None = None
    batch: str | None = None  # the name of the one that brought it, and what that said of it
    licence: str | None = None
    provenance: str | None = None
    meta: dict[str, Any] | None = None  # the file's own columns
    judge: str | None = None  # a model that has answered it, and its answer
    judged: Label | Literal["no"] | None = None  # "no" is a two-way judge's

    @classmethod
    def generated(cls, hypothesis: Hypothesis, pack: str) -> Self:
        return cls(
            hypothesis=hypothesis.text,
            intended=hypothesis.intended,
            signature=hypothesis.signature,
            transformation=hypothesis.kind,
            phenomena=hypothesis.phenomena,
            group=hypothesis.group or None,
            ancestor=hypothesis.ancestor,
            steps=hypothesis.steps,
            links=hypothesis.links,
            score=hypothesis.score,
            pack=pack,
        )

    def item(self, text: Text, origin: str) -> NewItem:
        key = content_key(KIND, text.key, self.hypothesis)
        return NewItem(key, KIND, text.language, text.id, self.model_dump_json(), origin)


def source_of(origin: str, pack: str | None) -> str:
    """Who wrote a sentence, as figures tell them apart: the origin and, for a chat model, which."""
    return f"{origin} {pack}" if origin == Origin.CHAT else origin


async def choose(
    db: Session,
    language: str,
    candidates: Sequence[Hypothesis],
    level: int,
    rng: random.Random,
    count: int,
    first: Collection[Hypothesis] = (),
    places: int = 0,
) -> list[Hypothesis]:
    """The engine's selection, in the light of the votes so far."""
    keys = {key for candidate in candidates for key in tally_keys(candidate.signature)}
    return select(candidates, await tallies.get(db, language, keys), level, rng, count, first, places)


async def freeze(
    db: Session,
    text: Text,
    premise: str,
    pack: str,
    made: Sequence[NewItem],
    now: float,
    stamp: str | None = None,
) -> None:
    """Saves the pairs that every player will judge, and a player's premise as the engine read it."""
    await texts.mark_read(db, text.id, (text.author and premise) or text.premise, pack)
    await items.add(db, made, now, stamp)
