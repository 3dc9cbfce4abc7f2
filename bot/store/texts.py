"""Stories."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from bot.store.keys import content_key, wording
from bot.store.origins import Origin
from bot.store.session import Session
from bot.store.sql import AMONG, BANNED


class NewText(NamedTuple):
    language: str
    typed: str
    premise: str
    origin: str
    author: str | None
    licence: str

    @property
    def key(self) -> str:
        return key_of(self.language, self.premise, self.origin, self.author)


def key_of(language: str, premise: str, origin: str, author: str | None, original: str | None = None) -> str:
    """A retold story has a row of its own, so that it shares no votes with the hidden one. So has an edit."""
    if original:
        return content_key(language, premise, original)
    return content_key(language, premise, *[author or ""] * (origin == Origin.RETOLD))


class Text(NamedTuple):
    id: int
    key: str
    language: str
    typed: str
    premise: str
    pack: str | None
    author: str | None
    visibility: str


TEXT_COLUMNS = ", ".join(Text._fields)


async def add(db: Session, texts: Iterable[NewText], now: float) -> None:
    """Texts that are already there stay as they are."""
    await db.change_many(
        f"""INSERT INTO texts (key, {", ".join(NewText._fields)}, created_at, wording)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING""",
        [(text.key, *text, now, wording(text.premise)) for text in texts],
    )


async def add_edit(db: Session, original: Text, premise: str, pack: str, now: float) -> Text:
    """The story with one edit by the engine, under the story's own licence."""
    key = key_of(original.language, premise, Origin.EDITED, None, original.key)
    await db.change(
        """INSERT INTO texts (
            key, typed, premise, origin, pack, created_at, wording, language, licence, source, meta, original)
        SELECT ?1, ?2, ?2, ?3, ?4, ?5, ?6, language, licence, source, meta, key FROM texts WHERE id = ?7
        ON CONFLICT DO NOTHING""",
        *(key, premise, Origin.EDITED, pack, now, wording(premise), original.id),
    )
    edit = await find(db, key)
    assert edit
    return edit


async def get(db: Session, text: int) -> Text | None:
    row = await db.row(f"SELECT {TEXT_COLUMNS} FROM texts WHERE id = ?", text)
    return Text(*row) if row else None


async def find(db: Session, key: str) -> Text | None:
    row = await db.row(f"SELECT {TEXT_COLUMNS} FROM texts WHERE key = ?", key)
    return Text(*row) if row else None


async def mended_keys(db: Session) -> dict[str, str]:
    """The key of each mended story, by the keys that its later wordings would have."""
    rows = await db.rows(
        """SELECT t.key, language, said.value FROM texts AS t,
            json_each(json_insert(earlier_premises, '$[#]', premise)) AS said
        WHERE earlier_premises IS NOT NULL"""
    )
    return {content_key(language, premise): key for key, language, premise in rows}


async def alike(db: Session, premise: str) -> list[Text]:
    """Those with the same words, in any spelling."""
    rows = await db.rows(
        f"SELECT {TEXT_COLUMNS} FROM texts WHERE wording = ? AND original IS NULL ORDER BY id",
        wording(premise),
    )
    return list(map(Text._make, rows))


async def by_author(db: Session, player: str) -> list[Text]:
    return list(map(Text._make, await db.rows(f"SELECT {TEXT_COLUMNS} FROM texts WHERE author = ?", player)))


async def mark_read(db: Session, text: int, premise: str, pack: str) -> None:
    await db.change("UPDATE texts SET premise = ?, pack = ? WHERE id = ?", premise, pack, text)


async def mark_opened(db: Session, text: int) -> None:
    await db.change("UPDATE texts SET openings = openings + 1 WHERE id = ?", text)


async def is_public(db: Session, text: int) -> bool:
    return bool(await db.value("SELECT 1 FROM public_texts WHERE id = ?", text))


async def is_retold(db: Session, text: int) -> bool:
    return bool(await db.value("SELECT 1 FROM texts WHERE id = ? AND origin = ?", text, Origin.RETOLD))


async def is_withheld(db: Session, text: int) -> bool:
    """Whether a withdrawal, a report or a ban stands against it."""
    return bool(
        await db.value(
            f"""SELECT 1 FROM texts WHERE id = ? AND (visibility != 'public' OR author IN {BANNED}
            OR EXISTS (SELECT 1 FROM open_reports WHERE text = texts.id))""",
            text,
        )
    )


async def seems_public(db: Session, text: int) -> bool:
    """To its teller, who must not learn from a retold story that another has hidden the same."""
    if await is_retold(db, text):
        return await is_played(db, text) and not await is_withheld(db, text)
    return await is_public(db, text)


async def add_teller(db: Session, text: int, own: NewText, now: float) -> None:
    await db.change(
        "INSERT INTO tellings VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
        *(text, own.author, own.typed, own.origin, own.licence, now),
    )


async def is_told_by(db: Session, text: Text, player: str) -> bool:
    return text.author == player or bool(
        await db.value("SELECT 1 FROM tellings WHERE text = ? AND player = ?", text.id, player)
    )


async def is_played(db: Session, text: int) -> bool:
    sql = "SELECT 1 FROM items JOIN judgments ON item = items.id WHERE text = ? AND retracted_at IS NULL"
    return bool(await db.value(sql, text))


async def has_items(db: Session, text: int) -> bool:
    return bool(await db.value("SELECT 1 FROM items WHERE text = ?", text))


async def has_votes(db: Session, text: int) -> bool:
    return bool(await db.value("SELECT 1 FROM items JOIN judgments ON item = items.id WHERE text = ?", text))


async def withdraw(db: Session, text: int) -> None:
    """Deletes the text with its items."""
    await db.change("DELETE FROM texts WHERE id = ?", text)


async def lately_seen(db: Session, player: str, limit: int) -> list[str]:
    """The premises of the newest questions that were put to the player."""
    rows = await db.rows(
        """SELECT premise FROM texts WHERE id IN (SELECT text FROM items WHERE id IN (
            SELECT item FROM questions WHERE player = ? ORDER BY asked_at DESC LIMIT ?))""",
        *(player, limit),
    )
    return [premise for (premise,) in rows]


async def count(db: Session) -> int:
    return int(await db.value("SELECT count(*) FROM texts"))


async def with_keys(db: Session, keys: Iterable[str]) -> set[int]:
    return {
        text for (text,) in await db.rows(f"SELECT id FROM texts WHERE key {AMONG}", json.dumps(list(keys)))
    }
