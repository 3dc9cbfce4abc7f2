"""Stories."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.store.keys import content_key
from bot.store.session import Session


class NewText(NamedTuple):
    language: str
    typed: str
    premise: str
    origin: str
    author: str | None
    licence: str

    @property
    def key(self) -> str:
        return content_key(self.language, self.premise)


class Text(NamedTuple):
    id: int
    key: str
    language: str
    typed: str
    premise: str
    pack: str | None


_COLUMNS = ", ".join(Text._fields)


async def add(db: Session, texts: Iterable[NewText], now: float) -> None:
    """Texts that are already there stay as they are."""
    await db.change_many(
        f"""INSERT INTO texts (key, {", ".join(NewText._fields)}, created_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?)
        ON CONFLICT DO NOTHING""",
        [(text.key, *text, now) for text in texts],
    )


async def get(db: Session, text: int) -> Text | None:
    row = await db.row(f"SELECT {_COLUMNS} FROM texts WHERE id = ?", text)
    return Text(*row) if row else None


async def find(db: Session, key: str) -> Text | None:
    row = await db.row(f"SELECT {_COLUMNS} FROM texts WHERE key = ?", key)
    return Text(*row) if row else None


async def mark_read(db: Session, text: int, premise: str, pack: str) -> None:
    await db.change("UPDATE texts SET premise = ?, pack = ? WHERE id = ?", premise, pack, text)


async def mark_opened(db: Session, text: int) -> None:
    await db.change("UPDATE texts SET openings = openings + 1 WHERE id = ?", text)


async def withdraw(db: Session, text: int, author: str) -> None:
    """Deletes the text with its items, unless it has a vote or another player has seen it."""
    await db.change(
        """DELETE FROM texts WHERE id = ? AND author = ?
        AND NOT EXISTS (SELECT 1 FROM items JOIN judgments ON item = items.id WHERE text = texts.id)
        AND NOT EXISTS (
            SELECT 1 FROM items JOIN questions ON item = items.id
            WHERE text = texts.id AND player != texts.author)""",
        *(text, author),
    )


async def unseen(
    db: Session, player: str, language: str, settled_before: float, limit: int
) -> list[tuple[int, Text]]:
    """Texts new to the player, each after its rank: those opened exactly once come first, with rank 0.

    A text that its author may still correct is left out until it has a vote or is older than
    `settled_before`.
    """
    rows = await db.rows(
        f"""SELECT abs(openings - 1), {_COLUMNS} FROM public_texts AS t
        WHERE language = ?
        AND (pack IS NULL OR EXISTS (SELECT 1 FROM items WHERE text = t.id))
        AND NOT EXISTS (
            SELECT 1 FROM items CROSS JOIN questions ON item = items.id WHERE text = t.id AND player = ?)
        AND (author IS NULL OR typed = premise OR created_at < ?
            OR EXISTS (SELECT 1 FROM items JOIN judgments ON item = items.id WHERE text = t.id))
        ORDER BY abs(openings - 1), id LIMIT ?""",
        *(language, player, settled_before, limit),
    )
    return [(rank, Text(*columns)) for rank, *columns in rows]


async def count(db: Session) -> int:
    return int(await db.value("SELECT count(*) FROM texts"))
