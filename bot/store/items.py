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
    text: int | None
    origin: str
    author: str | None
    gold: str | None
    narrator: str | None  # the author of its text
    public: bool


ITEM_COLUMNS = """items.id, kind, items.language, payload, (SELECT premise FROM texts WHERE id = items.text),
    items.text, items.origin, items.author, gold, (SELECT author FROM texts WHERE id = items.text),
    EXISTS (SELECT 1 FROM public_texts WHERE id = items.text)
        AND EXISTS (SELECT 1 FROM counted_items AS c WHERE c.id = items.id)"""

# Of the row `items`: the player ?1 did not write it, has not answered it and has not seen its votes.
ANSWERABLE = """items.author IS NOT ?1 AND NOT EXISTS (
    SELECT 1 FROM judgments WHERE item = items.id AND player = ?1 AND retracted_at IS NULL
) AND NOT EXISTS (SELECT 1 FROM questions WHERE item = items.id AND player = ?1 AND spoilt)"""


async def add(db: Session, items: Iterable[NewItem], now: float) -> None:
    """Items that are already there stay as they are."""
    await db.change_many(
        f"""INSERT INTO items ({", ".join(NewItem._fields)}, created_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
        ON CONFLICT DO NOTHING""",
        [(*item, now) for item in items],
    )


async def get(db: Session, item: int) -> Item | None:
    row = await db.row(f"SELECT {ITEM_COLUMNS} FROM items WHERE id = ?", item)
    return Item(*row) if row else None


async def find(db: Session, key: str) -> int | None:
    item: int | None = await db.value("SELECT id FROM items WHERE key = ?", key)
    return item


async def unanswered(db: Session, player: str, item: int) -> Item | None:
    """The item, unless it is gone, or not the player's to answer."""
    row = await db.row(f"SELECT {ITEM_COLUMNS} FROM items WHERE {ANSWERABLE} AND id = ?2", player, item)
    return Item(*row) if row else None


async def mark_asked(db: Session, player: str, item: int, now: float) -> None:
    await db.change(
        """INSERT INTO questions (player, item, asked_at) VALUES (?, ?, ?)
        ON CONFLICT (player, item) DO UPDATE SET asked_at = excluded.asked_at""",
        *(player, item, now),
    )


async def mark_skipped(db: Session, player: str, item: int, now: float) -> None:
    await db.change("UPDATE questions SET skipped_at = ? WHERE player = ? AND item = ?", now, player, item)


async def mark_shown_to_chat(db: Session, frontend: str, chat: str, item: int, now: float) -> None:
    """The chat's players have seen how others voted, so none of them may vote on it now, or vote again."""
    members = "SELECT player FROM dialogues WHERE frontend = ?1 AND chat = ?2"
    await db.change(
        f"""INSERT INTO questions (player, item, asked_at, spoilt) SELECT player, ?3, ?4, 1 FROM ({members})
        WHERE true ON CONFLICT DO UPDATE SET spoilt = 1""",
        *(frontend, chat, item, now),
    )
