"""What may be sent to the chat model, and how often."""

from bot.store import Session
from bot.store.origins import Origin
from bot.store.sql import BANNED, SHARED

_DAY = 86_400
# The value ?1 is the host.
_WILLING = f"(SELECT player FROM permissions WHERE host = ?1 AND granted AND player NOT IN {BANNED})"
# Of the row `t`. One with no author was imported, or came with a pack.
_SENDABLE = f"""t.visibility = 'public' AND t.origin != '{Origin.RETOLD}'
    AND NOT EXISTS (SELECT 1 FROM open_reports WHERE text = t.id)
    AND (t.author IN {_WILLING} OR t.author IS NULL AND t.origin != '{Origin.PLAYER}')"""


async def answer_of(db: Session, host: str, player: str) -> bool | None:
    """None if the player has not been asked about this host."""
    granted = await db.value("SELECT granted FROM permissions WHERE host = ? AND player = ?", host, player)
    return None if granted is None else bool(granted)


async def save(db: Session, host: str, player: str, granted: bool, now: float) -> None:
    await db.change("INSERT OR REPLACE INTO permissions VALUES (?, ?, ?, ?)", player, host, granted, now)


async def clear(db: Session) -> None:
    """A backup cannot know who has said no since."""
    await db.change("DELETE FROM permissions")


async def allows_story(host: str, text: int, db: Session) -> bool:
    return bool(await db.value(f"SELECT 1 FROM texts AS t WHERE id = ?2 AND {_SENDABLE}", host, text))


async def allows_pair(host: str, key: str, db: Session) -> bool:
    """A sentence needs its own author's permission, and so does one that it was made from."""
    return bool(
        await db.value(
            f"""SELECT 1 FROM items CROSS JOIN texts AS t ON t.id = items.text
            WHERE items.key = ?2 AND {_SENDABLE} AND {SHARED} AND NOT EXISTS (
                SELECT 1 FROM items AS own WHERE own.id IN (items.id, items.parent)
                AND own.author IS NOT NULL AND own.author NOT IN {_WILLING})""",
            *(host, key),
        )
    )


async def count_call(now: float, most: int | None, db: Session) -> bool:
    """False if the day's calls are used up. They are counted here, so that all processes share them."""
    day = int(now // _DAY)
    await db.change("INSERT OR IGNORE INTO chat_calls VALUES (?, 0)", day)
    return bool(
        await db.change(
            "UPDATE chat_calls SET calls = calls + 1 WHERE day = ?1 AND (?2 IS NULL OR calls < ?2)", day, most
        )
    )
