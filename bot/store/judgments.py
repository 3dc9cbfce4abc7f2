"""Players' answers."""

import json
from collections.abc import AsyncIterator, Iterable
from typing import NamedTuple

from bot.store.keys import vote_id
from bot.store.session import Session
from bot.store.sql import AMONG

# Of a row of judgments: what the vote may do, as a `bot.labels.Role`. Routing, labels, standing, agreement
# and every export read it from here. Its columns stay unqualified, since a view may stand for the table.
ROLE = """CASE
    WHEN guided THEN 'aside'
    WHEN EXISTS (SELECT 1 FROM items AS asked CROSS JOIN texts AS told ON told.id = asked.text
        WHERE asked.id = item AND player IN (told.author, asked.author)) THEN 'author'
    WHEN (SELECT voter.trust FROM players AS voter WHERE voter.id = player) != 'given' THEN 'unproven'
    ELSE 'full' END"""
# Of the same row, as JSON: a `bot.labels.Ballot`.
BALLOT = f"json_array(player, coalesce(detail, answer), {ROLE})"


class Judgment(NamedTuple):
    id: str
    item: int
    player: str
    answer: str
    detail: str | None
    answered_at: float
    revealed_at: float | None
    role: str

    @property
    def given(self) -> str:
        """The answer as the player gave it, in all its detail."""
        return self.detail or self.answer

    @property
    def ballot(self) -> tuple[str, str, str]:
        return self.player, self.given, self.role


_COLUMNS = ", ".join(ROLE if name == "role" else name for name in Judgment._fields)


async def add(
    db: Session,
    player: str,
    item: int,
    answer: str,
    detail: str | None,
    now: float,
    stamp: str | None,
    mode: str,
    guided: bool,
) -> tuple[str, float] | None:
    """The new judgment's id and when it was asked; None if the player never was, or has answered."""
    return await db.row(
        """INSERT INTO judgments
            (id, item, player, answer, detail, asked_at, answered_at, stamp, mode, guided)
        SELECT ?, item, player, ?, ?, asked_at, ?, ?, ?, ? FROM questions WHERE player = ? AND item = ?
        ON CONFLICT DO NOTHING RETURNING id, asked_at""",
        *(vote_id(), answer, detail, now, stamp, mode, guided, player, item),
    )


async def live(db: Session, player: str, item: int) -> Judgment | None:
    row = await db.row(
        f"SELECT {_COLUMNS} FROM judgments WHERE player = ? AND item = ? AND retracted_at IS NULL",
        *(player, item),
    )
    return Judgment(*row) if row else None


async def on_items(db: Session, items: Iterable[int]) -> dict[int, list[Judgment]]:
    """The judgments that count, for each of the items, in the order in which they came."""
    found: dict[int, list[Judgment]] = {item: [] for item in items}
    rows = await db.rows(
        f"SELECT {_COLUMNS} FROM counted_judgments WHERE item {AMONG} ORDER BY item, arrival",
        json.dumps(list(found)),
    )
    for judgment in map(Judgment._make, rows):
        found[judgment.item].append(judgment)
    return found


async def retract(db: Session, judgment: str, now: float) -> None:
    await db.change("UPDATE judgments SET retracted_at = ? WHERE id = ?", now, judgment)


async def reveal(db: Session, judgments: Iterable[str], now: float) -> None:
    await db.change_many(
        "UPDATE judgments SET revealed_at = ? WHERE id = ? AND revealed_at IS NULL",
        [(now, judgment) for judgment in judgments],
    )


async def counted(
    db: Session, kind: str, fields: tuple[str, ...]
) -> AsyncIterator[tuple[str, str, str, int]]:
    """Each language and payload, with each answer that counts and how often it was given.

    With `fields`, a payload has only those, so that items which are alike in them come as one.
    """
    chosen = ", ".join(f"'{name}', json_extract(payload, '$.{name}')" for name in fields)
    rows = db.stream(
        f"""WITH own AS MATERIALIZED (
            SELECT id, language, {f"json_object({chosen})" if fields else "payload"} AS said
            FROM counted_items WHERE kind = ?)
        SELECT language, said, answer, count(*) FROM own CROSS JOIN counted_judgments ON item = own.id
        GROUP BY said, language, answer""",
        kind,
    )
    async for row in rows:
        yield row


async def count(db: Session, player: str) -> int:
    """How many of the player's judgments count."""
    return int(
        await db.value("SELECT vote_count FROM players WHERE id = ? AND banned_at IS NULL", player) or 0
    )
