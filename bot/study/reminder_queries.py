"""Who has asked to be reminded of a study, and who is due."""

from typing import NamedTuple

from bot.store.session import Session
from bot.study.participants import COLUMNS, StudyPlace


class Due(NamedTuple):
    chat: str
    language: str
    unanswered: int
    place: StudyPlace


async def is_on(db: Session, place: str) -> bool:
    return bool(await db.value("SELECT 1 FROM reminders WHERE place = ?", place))


async def switch_on(db: Session, place: str, frontend: str, chat: str, now: float) -> None:
    await db.change("INSERT OR REPLACE INTO reminders VALUES (?, ?, ?, ?, 0)", place, frontend, chat, now)


async def switch_off(db: Session, place: str) -> None:
    await db.change("DELETE FROM reminders WHERE place = ?", place)


async def due(db: Session, study: str, frontend: str, quiet_since: float, now: float) -> list[Due]:
    """Those with work left and time for it, who have neither voted nor been reminded since then."""
    rows = await db.rows(
        f"""SELECT chat, language, iif(active_at > at, 0, unanswered), {COLUMNS}
        FROM reminders JOIN places ON places.id = place JOIN players ON players.id = player
        WHERE study = ?1 AND frontend = ?2 AND max(at, active_at) <= ?3
            AND votes < quota AND coalesce(deadline > ?4, true) AND banned_at IS NULL""",
        *(study, frontend, quiet_since, now),
    )
    return [Due(row[0], row[1], row[2], StudyPlace(*row[3:])) for row in rows]


async def note_sent(db: Session, place: str, unanswered: int, now: float) -> None:
    await db.change("UPDATE reminders SET at = ?, unanswered = ? WHERE place = ?", now, unanswered, place)
