"""A player's browsers, and the private link that lets in another.

Each is an account of the player's, named by the hash of its secret. So whatever erases, copies or merges
accounts does the same to these.
"""

from typing import NamedTuple

from bot.store.session import Session

FRONTEND = "web"
_LINK = "web-link"


class Admission(NamedTuple):
    """How a player came to a study."""

    code: str
    worker: tuple[str | None, str | None]  # their id on Prolific, and the study's


async def make_link(db: Session, browser: str, link: str) -> None:
    if player := await _player(db, browser):
        await give_link(db, player, link)


async def give_link(db: Session, player: str, link: str) -> None:
    """In place of their earlier one."""
    await db.change("DELETE FROM accounts WHERE player = ? AND frontend = ?", player, _LINK)
    await db.change("INSERT INTO accounts VALUES (?, ?, ?)", _LINK, link, player)


async def has_link(db: Session, link: str) -> bool:
    return bool(await db.value("SELECT 1 FROM accounts WHERE frontend = ? AND account = ?", _LINK, link))


async def admissions(db: Session, browser: str) -> list[Admission]:
    sql = "SELECT code, prolific_pid, prolific_study FROM places WHERE player = ?"
    return [Admission(row[0], row[1:]) for row in await db.rows(sql, await _player(db, browser))]


async def follow_link(db: Session, link: str, browser: str) -> bool:
    """Uses the link up. Returns whether the browser now has an account, as it has after a repeated call."""
    await db.change(
        "UPDATE OR IGNORE accounts SET frontend = ?, account = ? WHERE frontend = ? AND account = ?",
        *(FRONTEND, browser, _LINK, link),
    )
    return bool(await _player(db, browser))


async def sign_out(db: Session, browser: str) -> None:
    await db.change("DELETE FROM accounts WHERE frontend = ? AND account = ?", FRONTEND, browser)


async def _player(db: Session, browser: str) -> str | None:
    sql = "SELECT player FROM accounts WHERE frontend = ? AND account = ?"
    player: str | None = await db.value(sql, FRONTEND, browser)
    return player
