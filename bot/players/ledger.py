"""Points: every one given or taken back, and who has the most."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from bot.store.session import Session
from bot.store.sql import AMONG, BANNED

LAST_PLACE = 1000  # that is counted; all who are below it share the next


class Award(NamedTuple):
    player: str
    points: int
    reason: str
    judgment: str | None = None
    text: int | None = None
    item: int | None = None


class Leader(NamedTuple):
    place: int
    player: str
    alias: str | None
    points: int


async def add(db: Session, entry: Award, now: float) -> None:
    await db.change(
        f"INSERT INTO ledger ({', '.join(Award._fields)}, at) VALUES (?, ?, ?, ?, ?, ?, ?)", *entry, now
    )


async def for_judgments(db: Session, judgments: Iterable[str]) -> dict[str, dict[str, int]]:
    """What each judgment has earned, by reason."""
    found: dict[str, dict[str, int]] = {judgment: {} for judgment in judgments}
    sql = f"SELECT judgment, reason, points FROM ledger WHERE judgment {AMONG}"
    for judgment, reason, points in await db.rows(sql, json.dumps(list(found))):
        found[judgment][reason] = points
    return found


async def for_story(db: Session, player: str, text: int) -> int:
    return int(await db.value("SELECT total(points) FROM ledger WHERE text = ? AND player = ?", text, player))


async def item_is_paid(db: Session, item: int) -> bool:
    return bool(await db.value("SELECT 1 FROM ledger WHERE item = ?", item))


async def deeds(db: Session, player: str, reason: str, *, since: float = 0, up_to: int = -1) -> int:
    """How often the player was paid for this reason. Undone votes and withdrawn stories do not count."""
    count: int = await db.value(
        """SELECT count(*) FROM (
            SELECT 1 FROM ledger WHERE player = ? AND reason = ? AND at >= ? AND points > 0
            AND (reason != 'story' OR text IS NOT NULL)
            AND NOT EXISTS (SELECT 1 FROM judgments WHERE id = judgment AND retracted_at IS NOT NULL)
            LIMIT ?)""",
        *(player, reason, since, up_to),
    )
    return count


async def unheard(db: Session, player: str, reason: str) -> tuple[int, int]:
    """How many payments for this reason the player has not heard of, and their sum."""
    count, points = await db.row(
        """SELECT count(*), total(points) FROM ledger
        WHERE player = ?1 AND reason = ?2 AND id > (SELECT heard FROM players WHERE id = ?1)""",
        *(player, reason),
    ) or (0, 0)
    return count, int(points)


async def mark_heard(db: Session, player: str) -> None:
    await db.change("UPDATE players SET heard = (SELECT max(id) FROM ledger) WHERE id = ?", player)


async def leaders(db: Session, player: str, top: int, monday: int | None = None) -> list[Leader]:
    """The first `top`, of all time or of one week, and the player wherever they stand, unless banned."""
    totals = "SELECT id AS player, points AS total FROM players WHERE ?2 IS NULL"
    if monday is not None:
        totals = "SELECT player, points AS total FROM weeks WHERE monday = ?2"
    listed = f"""SELECT player, alias, total FROM ({totals}) CROSS JOIN players ON id = player
        WHERE banned_at IS NULL AND total > 0"""
    rows = await db.rows(f"{listed} ORDER BY total DESC, players.rowid LIMIT ?1", top, monday)
    standings = [Leader(place, *row) for place, row in enumerate(rows, 1)]
    if (own := await db.row(f"{listed} AND player = ?1", player, monday)) and own not in rows:
        # Counted in the index alone, and the few who are banned taken off after.
        above = f"SELECT 1 FROM ({totals}) WHERE total > ?1"
        banned = await db.value(f"SELECT count(*) FROM ({above} AND player IN {BANNED})", own[-1], monday)
        counting = f"SELECT count(*) - ?3 FROM ({above} LIMIT {LAST_PLACE} + ?3)"
        ahead = await db.value(counting, own[-1], monday, banned)
        standings.append(Leader(max(ahead, top) + 1, *own))
    return standings
