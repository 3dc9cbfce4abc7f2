"""Questions of every kind, and who has been asked which."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.store.session import Session


class NewItem(NamedTuple):
    key: str
    kind: str
    language: str
    text: int | None
    payload: str
    origin: str
    author: str | None = None
    parent: int | None = None
    gold: str | None = None


class Item(NamedTuple):
    id: int
    kind: str
    language: str
    payload: str
    premise: str | None


ITEM_COLUMNS = "items.id, kind, items.language, payload, (SELECT premise FROM texts WHERE id = items.text)"


async def add(db: Session, items: Iterable[NewItem], now: float) -> None:
    """Items that are already there stay as they are."""
    await db.change_many(
        f"""INSERT INTO items ({", ".join(NewItem._fields)}, created_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
        ON CONFLICT DO NOTHING""",
        [(*item, now) for item in items],
    )


async def open_to(db: Session, player: str, text: int, kind: str) -> list[int]:
    """The text's items that the player has neither answered nor skipped, in the order of their making."""
    rows = await db.rows(
        """SELECT id FROM items WHERE text = ? AND kind = ?
        AND NOT EXISTS (
            SELECT 1 FROM judgments WHERE item = items.id AND player = ? AND retracted_at IS NULL)
        AND NOT EXISTS (
            SELECT 1 FROM questions WHERE item = items.id AND player = ? AND skipped_at IS NOT NULL)
        ORDER BY id""",
        *(text, kind, player, player),
    )
    return [item for (item,) in rows]


async def unanswered(db: Session, player: str, item: int) -> Item | None:
    """The item, unless it is gone or the player has answered it."""
    row = await db.row(
        f"""SELECT {ITEM_COLUMNS} FROM items WHERE id = ? AND NOT EXISTS (
            SELECT 1 FROM judgments WHERE item = items.id AND player = ? AND retracted_at IS NULL)""",
        *(item, player),
    )
    return Item(*row) if row else None


async def mark_asked(db: Session, player: str, item: int, now: float) -> None:
    await db.change(
        """INSERT INTO questions (player, item, asked_at) VALUES (?, ?, ?)
        ON CONFLICT (player, item) DO UPDATE SET asked_at = excluded.asked_at""",
        *(player, item, now),
    )


async def mark_skipped(db: Session, player: str, item: int, now: float) -> None:
    await db.change("UPDATE questions SET skipped_at = ? WHERE player = ? AND item = ?", now, player, item)
