"""A player's browsers, and the private link that lets in another.

Each is an account of the player's, named by the hash of its secret. So whatever erases, copies or merges
accounts does the same to these.
"""

from bot.store.session import Session

FRONTEND = "web"
_LINK = "web-link"


async def make_link(db: Session, browser: str, link: str) -> None:
    """In place of the player's earlier one."""
    player = await db.value(
        "SELECT player FROM accounts WHERE frontend = ? AND account = ?", FRONTEND, browser
    )
    if player:
        await db.change("DELETE FROM accounts WHERE player = ? AND frontend = ?", player, _LINK)
        await db.change("INSERT INTO accounts VALUES (?, ?, ?)", _LINK, link, player)


async def follow_link(db: Session, link: str, browser: str) -> bool:
    """Uses the link up. Returns whether the browser now has an account, as it has after a repeated call."""
    await db.change(
        "UPDATE OR IGNORE accounts SET frontend = ?, account = ? WHERE frontend = ? AND account = ?",
        *(FRONTEND, browser, _LINK, link),
    )
    return bool(
        await db.value("SELECT 1 FROM accounts WHERE frontend = ? AND account = ?", FRONTEND, browser)
    )


async def sign_out(db: Session, browser: str) -> None:
    await db.change("DELETE FROM accounts WHERE frontend = ? AND account = ?", FRONTEND, browser)
