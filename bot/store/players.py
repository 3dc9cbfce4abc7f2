"""Players, their accounts with front ends, and their points."""

from dataclasses import dataclass

from bot.store.keys import random_id
from bot.store.session import Session


@dataclass(slots=True)
class Player:
    id: str
    language: str
    points: int = 0


async def find(db: Session, frontend: str, account: str) -> Player | None:
    row = await db.row(
        """SELECT id, language, points FROM players JOIN accounts ON player = id
        WHERE frontend = ? AND account = ?""",
        *(frontend, account),
    )
    return Player(*row) if row else None


async def enrol(db: Session, frontend: str, account: str, language: str, now: float) -> Player:
    player = Player(random_id(), language)
    await db.change(
        "INSERT INTO players (id, language, created_at) VALUES (?, ?, ?)", player.id, language, now
    )
    await db.change("INSERT INTO accounts VALUES (?, ?, ?)", frontend, account, player.id)
    return player


async def set_language(db: Session, player: Player, language: str) -> None:
    await db.change("UPDATE players SET language = ? WHERE id = ?", language, player.id)
    player.language = language


async def award(
    db: Session,
    player: Player,
    points: int,
    reason: str,
    now: float,
    *,
    judgment: str | None = None,
    text: int | None = None,
) -> None:
    await db.change(
        "INSERT INTO ledger (player, points, reason, judgment, text, at) VALUES (?, ?, ?, ?, ?, ?)",
        *(player.id, points, reason, judgment, text, now),
    )
    player.points += points


async def points_for_text(db: Session, text: int) -> int:
    return int(await db.value("SELECT total(points) FROM ledger WHERE text = ?", text))


async def count(db: Session) -> int:
    return int(await db.value("SELECT count(*) FROM players"))
