"""Stories that wait for the operator: reported by a player, or held by the filter."""

from typing import NamedTuple

from bot.store.session import Session


class Waiting(NamedTuple):
    text: int
    premise: str
    author: str | None


async def add(db: Session, text: int, player: str, item: int, now: float) -> None:
    """A player reports a story once; the operator's answer stands."""
    await db.change("INSERT INTO reports VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING", text, player, item, now)


async def open_by(db: Session, player: str) -> int:
    return int(await db.value("SELECT count(*) FROM open_reports WHERE player = ?", player))


async def waiting(db: Session) -> list[Waiting]:
    rows = await db.rows(
        """SELECT id, premise, author FROM texts AS t
        WHERE (visibility = 'held' OR visibility = 'public' AND id IN (SELECT text FROM open_reports))
        AND NOT EXISTS (SELECT 1 FROM players WHERE players.id = t.author AND banned_at IS NOT NULL)
        ORDER BY id"""
    )
    return list(map(Waiting._make, rows))


async def reporters(db: Session, text: int) -> list[str]:
    rows = await db.rows("SELECT player FROM open_reports WHERE text = ? AND player IS NOT NULL", text)
    return [player for (player,) in rows]


async def players_items(db: Session, text: int) -> list[int]:
    """The sentences written by players that were on the screen when the story was reported."""
    rows = await db.rows(
        """SELECT DISTINCT item FROM open_reports JOIN counted_items AS items ON items.id = item
        WHERE open_reports.text = ? AND author IS NOT NULL""",
        text,
    )
    return [item for (item,) in rows]


async def decide(db: Session, text: int, visibility: str, now: float) -> bool:
    """False if there is no such story, or its author keeps it private."""
    return bool(
        await db.change(
            """UPDATE texts SET visibility = ?1, visibility_at = ?2, decided_at = ?2
            WHERE id = ?3 AND visibility != 'private'""",
            *(visibility, now, text),
        )
    )
