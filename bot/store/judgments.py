"""Players' answers."""

import json
from collections.abc import AsyncIterator
from typing import NamedTuple

from bot.store.items import ITEM_COLUMNS, Item
from bot.store.keys import random_id
from bot.store.session import Session


class Unrevealed(NamedTuple):
    """A player's answer that has not yet been compared, in their sight, with other players'."""

    judgment: str
    answer: str
    earlier: list[str]
    item: Item


class Vote(NamedTuple):
    answered_at: float
    player: str
    answer: str
    by_author: bool
    detail: str | None


class JudgedItem(NamedTuple):
    key: str
    language: str
    premise: str
    licence: str
    payload: str
    votes: list[Vote]


async def add(db: Session, player: str, item: int, answer: str, now: float) -> str | None:
    """The new judgment's id; None if the player was never asked this, or has answered it."""
    judgment = random_id()
    added = await db.change(
        """INSERT INTO judgments (id, item, player, answer, asked_at, answered_at)
        SELECT ?, item, player, ?, asked_at, ? FROM questions WHERE player = ? AND item = ?
        ON CONFLICT DO NOTHING""",
        *(judgment, answer, now, player, item),
    )
    return judgment if added else None


async def reveal(db: Session, player: str, now: float) -> list[Unrevealed]:
    """Returns the player's unrevealed answers, and marks them revealed."""
    rows = await db.rows(
        f"""SELECT mine.id, mine.answer, (
            SELECT json_group_array(answer) FROM counted_judgments AS other
            WHERE other.item = mine.item AND (other.answered_at, arrival) < (mine.answered_at, mine.rowid)
        ), {ITEM_COLUMNS}
        FROM judgments AS mine JOIN items ON items.id = mine.item
        WHERE player = ? AND revealed_at IS NULL AND retracted_at IS NULL ORDER BY mine.rowid""",
        player,
    )
    await db.change(
        "UPDATE judgments SET revealed_at = ? WHERE player = ? AND revealed_at IS NULL", now, player
    )
    return [Unrevealed(id_, answer, json.loads(earlier), Item(*item)) for id_, answer, earlier, *item in rows]


async def publishable(db: Session, kind: str) -> AsyncIterator[JudgedItem]:
    """Each public item that has a vote, control questions aside."""
    rows = db.stream(
        """SELECT items.key, items.language, premise, licence, payload, (
            SELECT json_group_array(json_array(answered_at, player, answer, player IS t.author, detail))
            FROM counted_judgments WHERE item = items.id)
        FROM counted_items AS items CROSS JOIN public_texts AS t ON t.id = items.text
        WHERE kind = ? AND gold IS NULL ORDER BY items.id""",
        kind,
    )
    async for key, language, premise, licence, payload, array in rows:
        votes = [
            Vote(at, who, answer, bool(own), detail) for at, who, answer, own, detail in json.loads(array)
        ]
        if votes:
            yield JudgedItem(key, language, premise, licence, payload, sorted(votes))


async def counted(db: Session, kind: str) -> AsyncIterator[tuple[str, str, str, int]]:
    """Each item's language and payload, with each answer that counts and how often it was given."""
    rows = db.stream(
        """SELECT language, payload, answer, count(*)
        FROM counted_judgments JOIN counted_items AS items ON items.id = item
        WHERE kind = ? GROUP BY item, answer""",
        kind,
    )
    async for row in rows:
        yield row


async def count(db: Session, player: str | None = None) -> int:
    """How many judgments count: one player's, or everyone's."""
    if player is None:
        return int(await db.value("SELECT count(*) FROM counted_judgments"))
    return int(await db.value("SELECT count(*) FROM counted_judgments WHERE player = ?", player))
