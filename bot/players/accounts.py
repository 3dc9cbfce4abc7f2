"""Players, their accounts with front ends, and their badges."""

from dataclasses import dataclass, fields
from enum import StrEnum
from typing import Literal

from bot.players import browsers, withdrawals
from bot.store.keys import random_id
from bot.store.session import Session
from bot.store.sql import BANNED

SHORTEST_ID = 6  # characters of a player's id that name them

Among = Literal["all", "banned", "active"]
_AMONG = {
    "all": "true",
    "banned": f"id IN {BANNED}",
    "active": "banned_at IS NULL AND id IN (SELECT player FROM judgments ORDER BY rowid DESC LIMIT 200)",
}


class Trust(StrEnum):
    GIVEN = "given"
    NEW = "new"  # an account in a browser, of which anyone can make many
    EARNED = "earned"  # such an account has shown care on gold questions


@dataclass(slots=True)
class Player:
    id: str
    language: str
    points: int = 0
    consented_at: float | None = None
    banned_at: float | None = None
    alias: str | None = None
    streak: int = 0
    last_day: int = 0
    trust: str = Trust.GIVEN

    @property
    def is_new(self) -> bool:
        return self.trust == Trust.NEW


_COLUMNS = ", ".join(field.name for field in fields(Player))


async def find(db: Session, frontend: str, account: str) -> Player | None:
    row = await db.row(
        f"SELECT {_COLUMNS} FROM players JOIN accounts ON player = id WHERE frontend = ? AND account = ?",
        *(frontend, account),
    )
    return Player(*row) if row else None


async def everyone(db: Session, among: Among = "all") -> list[Player]:
    rows = await db.rows(f"SELECT {_COLUMNS} FROM players WHERE {_AMONG[among]} ORDER BY rowid")
    return [Player(*row) for row in rows]


async def named(db: Session, name: str) -> list[Player]:
    """Those whose id begins so or, if there are none, whose alias this is: nobody can pose as an id."""
    rows = len(name) >= SHORTEST_ID and await db.rows(
        f"SELECT {_COLUMNS} FROM players WHERE substr(id, 1, length(?1)) = lower(?1)", name
    )
    rows = rows or await db.rows(f"SELECT {_COLUMNS} FROM players WHERE alias = ? COLLATE NOCASE", name)
    return [Player(*row) for row in rows]


async def claim_alias(db: Session, player: str, key: str) -> bool:
    """False if another player's alias has this key."""
    return bool(
        await db.change(
            """UPDATE players SET alias_key = ?2 WHERE id = ?1
            AND NOT EXISTS (SELECT 1 FROM players WHERE alias_key = ?2 AND id != ?1)""",
            *(player, key),
        )
    )


async def enrol(db: Session, frontend: str, account: str, language: str, now: float) -> Player:
    player = Player(random_id(), language, trust=Trust.NEW if frontend == browsers.FRONTEND else Trust.GIVEN)
    await db.change(
        "INSERT INTO players (id, language, trust, created_at) VALUES (?, ?, ?, ?)",
        *(player.id, language, player.trust, now),
    )
    await db.change("INSERT INTO accounts VALUES (?, ?, ?)", frontend, account, player.id)
    if await withdrawals.bars(db, player.id):
        player.banned_at = now
        await db.change("UPDATE players SET banned_at = ? WHERE id = ?", now, player.id)
    return player


async def save(db: Session, player: Player) -> None:
    """All that a player's own moves can change. Points are the ledger's business."""
    await db.change(
        """UPDATE players SET language = ?, consented_at = ?, alias = ?, streak = ?, last_day = ?, trust = ?
        WHERE id = ?""",
        *(player.language, player.consented_at, player.alias, player.streak, player.last_day),
        *(player.trust, player.id),
    )


async def set_banned(db: Session, player: str, banned: bool, now: float) -> None:
    if banned:
        await withdrawals.add(db, withdrawals.Kind.BANNED, player, now)
    else:
        await withdrawals.lift_ban(db, player)
    await withdrawals.refresh_bans(db)


async def badges(db: Session, player: str) -> list[str]:
    return [
        name for (name,) in await db.rows("SELECT badge FROM badges WHERE player = ? ORDER BY at", player)
    ]


async def add_badge(db: Session, player: str, badge: str, now: float) -> None:
    await db.change("INSERT INTO badges VALUES (?, ?, ?) ON CONFLICT DO NOTHING", player, badge, now)


async def vote_counts(db: Session, among: Among) -> dict[str, int]:
    """Each player's live votes, whether or not they are banned."""
    return dict(await db.rows(f"SELECT id, vote_count FROM players WHERE {_AMONG[among]}"))
