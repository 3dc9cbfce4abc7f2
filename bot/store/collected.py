"""The corpus as exports and figures read it: streams, in an order that is the same in every database."""

import json
from collections.abc import AsyncIterator
from operator import attrgetter
from typing import NamedTuple

from bot.store import rulings
from bot.store.batches import LEAST_VOTES, MEMBERS
from bot.store.judgments import BALLOT, ROLE
from bot.store.origins import Origin
from bot.store.session import Session
from bot.store.sql import BANNED, SHARED, TRUSTED


class ItemGroup(NamedTuple):
    """Items whose votes share one label model: those of a kind, or of one imported table."""

    kind: str
    source: str | None = None


class Window(NamedTuple):
    language: str | None = None
    since: float = float("-inf")  # of the votes
    until: float = float("inf")


class Vote(NamedTuple):
    at: int
    player: str
    answer: str
    detail: str | None
    asked_at: int | None
    id: str
    banned: bool
    stamp: str | None = None
    role: str = "full"
    mode: str | None = None
    guided: bool = False

    @property
    def given(self) -> str:
        return self.detail or self.answer

    @property
    def ballot(self) -> tuple[str, str, str]:
        return self.player, self.given, self.role


class Ruling(NamedTuple):
    answer: str
    player: str
    at: int


class CorpusStory(NamedTuple):
    key: str
    premise: str
    typed: str
    licence: str
    origin: str
    author: str | None
    visibility: str
    author_banned: bool
    source: str = ""
    original: str | None = None  # of an edited premise: its story's key
    meta: str | None = None
    earlier_premises: str | None = None


class VotedItem(NamedTuple):
    key: str
    language: str
    payload: str
    origin: str
    author: str | None
    author_banned: bool
    parent: str | None
    gold: str | None
    created_at: float
    story: CorpusStory | None
    votes: list[Vote]
    stamp: str | None = None
    fixed_votes: int | None = None
    ruling: Ruling | None = None
    least_votes: int = 0


_IN_GROUP = "kind = ?1 AND (?2 IS NULL OR json_extract(payload, '$.source') = ?2)"
_STORY = f"""t.key, premise, typed, licence, t.origin, t.author,
    iif(visibility = 'public' AND t.id IN (SELECT text FROM open_reports), 'held', visibility),
    t.author IN {BANNED}, t.source, t.original, t.meta, t.earlier_premises"""
_RULING = f"""SELECT json_array(answer, player, CAST(answered_at AS INTEGER)) {rulings.DECISIONS}
    AND answered_at >= ?4 AND answered_at < ?5 ORDER BY answered_at DESC, player"""
# A pair that was in the corpus before it was made gold stays there.
_PUBLIC = f"""(gold IS NULL OR kind = 'pair' AND items.origin NOT IN ('{Origin.GOLD}', '{Origin.PRACTICE}'))
    AND {TRUSTED} AND EXISTS (SELECT 1 FROM counted_items WHERE id = items.id)
    AND {SHARED}"""


async def items(
    db: Session, group: ItemGroup, window: Window, *, everything: bool, batch: str | None = None
) -> AsyncIterator[VotedItem]:
    """What may be published or, with `everything`, all that is not withdrawn, with banned players' votes.

    Items with votes and a derivation come first, since readers infer the columns' types from the top.
    """
    votes = f"""FROM judgments WHERE item = items.id AND retracted_at IS NULL
        AND answered_at >= ?4 AND answered_at < ?5 AND (?6 OR player NOT IN {BANNED})"""
    in_batch = f"items.id IN ({MEMBERS.format('?7')})" if batch else "?7 IS NULL"
    rows = db.stream(
        f"""SELECT items.key, items.language, payload, items.origin, items.author, items.author IN {BANNED},
            (SELECT key FROM items AS other WHERE other.id = items.parent), gold, items.created_at, {_STORY},
            (SELECT json_group_array(json_array(CAST(answered_at AS INTEGER), player, answer, detail,
                CAST(asked_at AS INTEGER), id, player IN {BANNED}, judgments.stamp, {ROLE},
                mode, guided)) {votes}) AS votes,
            items.stamp, fixed_votes, ({_RULING}), {LEAST_VOTES}
        FROM items LEFT JOIN texts AS t ON t.id = items.text
        WHERE {_IN_GROUP} AND (?3 IS NULL OR items.language = ?3) AND (?6 OR {_PUBLIC})
        AND NOT items.withdrawn AND t.withdrawn IS NOT 1 AND {in_batch}
        ORDER BY NOT EXISTS (SELECT 1 {votes}), json_extract(payload, '$.intended') IS NULL,
            items.created_at, items.key""",
        *(*group, *window, everything, batch),
    )
    async for *row, cast, stamp, fixed, ruling, least in rows:
        story = CorpusStory._make(row[9:]) if row[9] else None
        yield VotedItem._make(
            (*row[:9], story, in_order(cast), stamp, fixed, ruling and Ruling(*json.loads(ruling)), least)
        )


def in_order(cast: str) -> list[Vote]:
    """From JSON. A pseudonym must not break ties: it is random, and an import's votes share one time."""
    return sorted((Vote(*vote) for vote in json.loads(cast)), key=attrgetter("at", "id"))


async def lone_stories(db: Session, language: str | None) -> AsyncIterator[tuple[str, float, CorpusStory]]:
    """Each story that has no item, after its language and the time when it came."""
    rows = db.stream(
        f"""SELECT language, created_at, {_STORY} FROM texts AS t
        WHERE (?1 IS NULL OR language = ?1) AND NOT t.withdrawn
        AND NOT EXISTS (SELECT 1 FROM items WHERE text = t.id AND NOT items.withdrawn)
        ORDER BY created_at, key""",
        language,
    )
    async for row in rows:
        yield row[0], row[1], CorpusStory._make(row[2:])


async def ballots(db: Session, group: ItemGroup) -> AsyncIterator[tuple[str | None, list[list[str]]]]:
    """What the label model learns from: each item's known answer, and its ballots."""
    rows = db.stream(
        f"""SELECT gold, (
            SELECT json_group_array(json_array(CAST(answered_at AS INTEGER), id, {BALLOT}))
            FROM counted_judgments WHERE item = items.id)
        FROM counted_items AS items WHERE {_IN_GROUP} AND origin != '{Origin.PRACTICE}'
        ORDER BY created_at, key""",
        *group,
    )
    async for gold, array in rows:
        yield gold, [ballot for _, _, ballot in sorted(json.loads(array))]


async def meta_columns(db: Session, *, everything: bool = False) -> list[str]:
    """The imported files' own columns, of what may be published or of `everything`."""
    rows = await db.rows(
        f"""SELECT said.key FROM items, json_each(payload, '$.meta') AS said
        WHERE kind = 'pair' AND json_type(payload, '$.meta') = 'object' AND NOT withdrawn
            AND (?1 OR {_PUBLIC})
        UNION SELECT said.key FROM texts AS t, json_each(meta, '$.columns') AS said WHERE NOT withdrawn""",
        everything,
    )
    return [column for (column,) in rows]


async def sources(db: Session, kind: str) -> list[str]:
    rows = await db.rows(
        """SELECT DISTINCT json_extract(payload, '$.source') FROM items
        WHERE kind = ? AND NOT withdrawn ORDER BY 1""",
        kind,
    )
    return [source for (source,) in rows]


async def answers(db: Session, group: ItemGroup) -> set[str]:
    """Every answer that was given or is known."""
    rows = await db.rows(
        f"""SELECT DISTINCT answer FROM items CROSS JOIN judgments ON item = items.id WHERE {_IN_GROUP}
        UNION SELECT coalesce(gold, json_extract(payload, '$.source_label')) FROM items
        WHERE {_IN_GROUP} AND NOT withdrawn""",
        *group,
    )
    return {answer for (answer,) in rows if answer}


async def has_votes(db: Session, kind: str) -> bool:
    return bool(await db.value("SELECT 1 FROM items JOIN judgments ON item = items.id WHERE kind = ?", kind))


async def has_rules(db: Session) -> bool:
    return bool(await db.value("SELECT 1 FROM rules"))


async def totals(db: Session, window: Window) -> dict[str, int]:
    """Of every kind of item, whether public or not."""
    (found,) = await db.records(
        f"""SELECT count(*) AS votes_received, count(retracted_at) AS votes_undone,
            count(*) FILTER (WHERE retracted_at IS NULL AND gold IS NOT NULL) AS votes_on_known_questions,
            count(*) FILTER (WHERE retracted_at IS NULL AND player IN {BANNED}) AS votes_of_banned_players,
            (SELECT count(*) FROM texts WHERE ?1 IS NULL OR language = ?1) AS stories_stored,
            (SELECT count(*) FROM items WHERE ?1 IS NULL OR language = ?1) AS items_stored
        FROM items CROSS JOIN judgments ON item = items.id
        WHERE (?1 IS NULL OR language = ?1) AND answered_at >= ?2 AND answered_at < ?3""",
        *window,
    )
    return found
