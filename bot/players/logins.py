"""Knowing an account again: across a restore or a merge by its name, and after /forget by a keyed hash."""

import hmac
from collections.abc import Iterable

from bot.store.session import Session

KEYS = "SELECT key FROM main.account_keys ORDER BY rowid"
# Those who have played. An imported worker never will.
PLAYED = """SELECT login, player FROM main.logins WHERE player NOT IN (
    SELECT id FROM main.players WHERE consented_at IS NULL)"""


async def selves(db: Session, player: str) -> list[str]:
    """The player, and then any other under whom the same account has played."""
    others = await db.rows(
        """SELECT player FROM former_players WHERE login IN (SELECT login FROM logins WHERE player = ?1)
        UNION SELECT player FROM logins
        WHERE login IN (SELECT login FROM former_players WHERE player = ?1)""",
        player,
    )
    return [player, *(other for (other,) in others if other != player)]


async def hashes(db: Session, player: str) -> list[str]:
    """Of the player's account under each key, this database's own first."""
    rows = await db.rows("SELECT login FROM main.logins WHERE player = ?", player)
    return [_hash(key, login) for (key,) in await db.rows(KEYS) for (login,) in rows]


async def all_hashes(db: Session) -> list[tuple[str, str]]:
    """Each player with each of their hashes."""
    rows = await db.rows("SELECT player, login FROM main.logins")
    return [(player, _hash(key, login)) for (key,) in await db.rows(KEYS) for player, login in rows]


async def secret(db: Session, purpose: str) -> str:
    """Made from this database's own key. No login begins so."""
    return _hash(await db.value(KEYS), f"secret {purpose}")


async def take_in(db: Session, keys: Iterable[bytes], played: Iterable[tuple[str, str]], now: float) -> None:
    """Another database's keys, and its accounts with their players."""
    await db.change_many("INSERT OR IGNORE INTO main.account_keys VALUES (?)", [(key,) for key in keys])
    await db.change_many(
        "INSERT OR IGNORE INTO main.former_players VALUES (?, ?, ?)", [(*one, now) for one in played]
    )
    await prune(db)


async def prune(db: Session) -> None:
    await db.change(
        """DELETE FROM main.former_players WHERE player IN (SELECT player FROM main.accounts)
        OR player IN (SELECT player FROM main.tombstones) OR player IN (SELECT id FROM main.expired)"""
    )


def _hash(key: bytes, login: str) -> str:
    return hmac.digest(key, login.encode(), "sha256")[:16].hex()
