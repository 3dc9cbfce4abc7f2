"""Briefs: the bundles of texts, all that players have made of them, and the pairs that wait."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from bot.store.batches import PRIORITY
from bot.store.collected import Vote, Window, in_order
from bot.store.items import ANSWERABLE
from bot.store.judgments import ROLE
from bot.store.origins import Origin
from bot.store.session import Session
from bot.store.sql import AMONG, SHARED

SHIPPED = "watsonson"  # the source of the texts that come with the game
SUMMARY, PARAPHRASE, RATING = "brief-summary", "brief-paraphrase", "brief-rating"  # kinds of item

_CROWD = 1000  # players; no text needs more to be counted
_SOURCE = "json_extract(payload, '$.source')"
# Of the rows `items` and `labels`: the item wants a vote, and the player ?1 may be asked it at the time ?3.
_WANTED = f"""coalesce(open, 1) AND coalesce(lent_until, 0) <= ?3 AND {ANSWERABLE}
    AND {SHARED}
    AND NOT EXISTS (SELECT 1 FROM questions WHERE item = items.id AND player = ?1)"""


class Bundle(NamedTuple):
    language: str
    source: str
    texts: list[int]


class LongText(NamedTuple):
    id: int
    key: str
    premise: str
    licence: str


class BriefItem(NamedTuple):
    """An item on one of the texts."""

    key: str
    kind: str
    text: int
    hypothesis: str
    author: str | None
    parent: int | None
    parents_author: str | None
    label: str | None  # as the game last saw it, from so many votes
    label_votes: int | None
    open: bool | None
    votes: list[Vote]


async def bundles(
    db: Session, language: str | None = None, source: str | None = None, *, begun: bool = False
) -> list[Bundle]:
    """With their public texts. With `begun`, only those that have a paraphrase."""
    rows = await db.rows(
        f"""SELECT items.language, {_SOURCE}, json_group_array(text)
        FROM counted_items AS items CROSS JOIN public_texts AS t ON t.id = text
        WHERE kind = '{SUMMARY}' AND (?1 IS NULL OR items.language = ?1) AND (?2 IS NULL OR {_SOURCE} = ?2)
        GROUP BY 1, 2, json_extract(payload, '$.bundle') HAVING NOT ?3 OR max(text IN (
            SELECT text FROM items WHERE kind = '{RATING}' AND gold IS NULL))""",
        *(language, source, begun),
    )
    return [Bundle(language, source, json.loads(texts)) for language, source, texts in rows]


async def sizes(db: Session) -> dict[tuple[str, str], int]:
    """How many texts each language and source has."""
    rows = await db.rows(
        f"SELECT language, {_SOURCE}, count(*) FROM counted_items WHERE kind = '{SUMMARY}' GROUP BY 1, 2"
    )
    return {(language, source): count for language, source, count in rows}


async def texts(db: Session, ids: Iterable[int]) -> list[LongText]:
    """In an order that is the same in every database."""
    rows = await db.rows(
        f"SELECT id, key, premise, licence FROM texts WHERE id {AMONG} ORDER BY key", json.dumps(list(ids))
    )
    return list(map(LongText._make, rows))


async def neighbours(db: Session, text: int) -> list[str]:
    """The keys of the texts in this one's bundle."""
    rows = await db.rows(
        f"""SELECT (SELECT key FROM texts WHERE id = text) FROM counted_items WHERE kind = '{SUMMARY}'
        AND (language, payload) = (
            SELECT language, payload FROM items WHERE text = ? AND kind = '{SUMMARY}')""",
        text,
    )
    return [key for (key,) in rows]


async def steps(db: Session, ids: Iterable[int], window: Window) -> list[BriefItem]:
    """The items that count on these texts, with the votes that count."""
    rows = await db.rows(
        f"""SELECT key, items.kind, text, coalesce(json_extract(payload, '$.hypothesis'), ''), author, parent,
            (SELECT author FROM items AS other WHERE other.id = items.parent), answer, votes, open,
            (SELECT json_group_array(
                json_array(CAST(answered_at AS INTEGER), player, answer, detail, NULL, id, 0, NULL, {ROLE}))
            FROM counted_judgments WHERE item = items.id AND answered_at >= ?2 AND answered_at < ?3)
        FROM counted_items AS items LEFT JOIN labels ON labels.item = items.id
        WHERE text {AMONG} AND gold IS NULL ORDER BY key""",
        *(json.dumps(list(ids)), window.since, window.until),
    )
    return [BriefItem._make((*row, in_order(cast))) for *row, cast in rows]


async def open_pairs(
    db: Session, player: str, language: str, now: float, kind: str, limit: int
) -> list[tuple[int, bool]]:
    """The pairs that want the player's vote, and whether each is a crossing: the most similar first."""
    return await db.rows(
        f"""SELECT items.id, json_extract(payload, '$.score') IS NOT NULL AS crossing
        FROM counted_items AS items CROSS JOIN labels ON items.id = labels.item
        WHERE open AND items.kind = ?4 AND items.language = ?2 AND items.origin = '{Origin.BRIEFS}'
        AND {_WANTED} ORDER BY crossing, json_extract(payload, '$.score') DESC, items.id LIMIT ?5""",
        *(player, language, now, kind, limit),
    )


async def texts_of(db: Session, player: str, items: Iterable[int]) -> dict[int, int]:
    """Each item's text, unless the player wrote that."""
    rows = await db.rows(
        f"""SELECT items.id, text FROM items CROSS JOIN texts ON texts.id = text
        WHERE items.id {AMONG} AND texts.author IS NOT ?2""",
        *(json.dumps(list(items)), player),
    )
    return dict(rows)


async def to_sum_up(
    db: Session, player: str, language: str, now: float, strangers: int, limit: int
) -> list[int]:
    """The operator's first, by priority, and then the oldest.

    A text with a summary gets another only while so many other players have not met it.
    """
    rows = await db.rows(
        f"""SELECT items.id FROM items LEFT JOIN labels ON labels.item = items.id
        WHERE items.kind = '{SUMMARY}' AND items.language = ?2 AND {_WANTED} AND (NOT coalesce(votes, 0) OR (
            SELECT count(DISTINCT player) + ?4 FROM items AS met CROSS JOIN questions ON item = met.id
            WHERE met.text = items.text AND player != ?1
        ) < (SELECT count(*) FROM (
            SELECT 1 FROM players WHERE consented_at IS NOT NULL AND banned_at IS NULL LIMIT {_CROWD})))
        ORDER BY {_SOURCE} = '{SHIPPED}', {PRIORITY} DESC, items.id LIMIT ?5""",
        *(player, language, now, strangers, limit),
    )
    return [item for (item,) in rows]


async def lately_judged(db: Session, player: str, limit: int) -> list[int]:
    """The texts of the player's latest answers, the latest first."""
    rows = await db.rows(
        """SELECT (SELECT text FROM items WHERE id = item) FROM (
            SELECT rowid AS arrival, item FROM judgments WHERE player = ? ORDER BY rowid DESC LIMIT ?)
        ORDER BY arrival DESC""",
        *(player, limit),
    )
    return [text for (text,) in rows]


async def only_skipped(db: Session, player: str, language: str) -> int:
    """How many questions in the language the player has skipped, if they have answered none."""
    return int(
        await db.value(
            """SELECT count(skipped_at) * NOT total(EXISTS (
                SELECT 1 FROM counted_judgments AS j WHERE j.item = items.id AND j.player = ?1))
            FROM questions CROSS JOIN items ON items.id = item WHERE player = ?1 AND language = ?2""",
            *(player, language),
        )
    )


async def roles(db: Session) -> tuple[set[str], set[str]]:
    """The keys of the texts that are there to be summed up, and of those that have a gold question."""
    keys = "SELECT texts.key FROM counted_items CROSS JOIN texts ON texts.id = text WHERE"
    to_sum_up, gold = await db.rows(f"{keys} kind = '{SUMMARY}'"), await db.rows(f"{keys} gold IS NOT NULL")
    return {key for (key,) in to_sum_up}, {key for (key,) in gold}
