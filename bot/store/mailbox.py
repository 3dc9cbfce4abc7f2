"""Events not yet handled, replies not yet sent, and each dialogue's state. Their JSON is the game's."""

from bot.store.session import Session


async def receive(db: Session, frontend: str, event_id: str, account: str, event: str, now: float) -> bool:
    return bool(
        await db.change(
            """INSERT INTO inbox (frontend, id, account, event, received_at) VALUES (?, ?, ?, ?, ?)
            ON CONFLICT DO NOTHING""",
            *(frontend, event_id, account, event, now),
        )
    )


async def note_played(db: Session, frontend: str, event_id: str, now: float) -> bool:
    """For an event that is played as it comes. False if it was played before."""
    return bool(
        await db.change(
            """INSERT INTO inbox (frontend, id, received_at, status) VALUES (?, ?, ?, 'done')
            ON CONFLICT DO NOTHING""",
            *(frontend, event_id, now),
        )
    )


async def waiting(db: Session, frontend: str) -> list[str]:
    rows = await db.rows(
        "SELECT event FROM inbox WHERE frontend = ? AND status = 'waiting' ORDER BY arrival", frontend
    )
    return [event for (event,) in rows]


async def mark_done(db: Session, frontend: str, event_id: str) -> bool:
    """False if the event was not waiting."""
    return bool(
        await db.change(
            """UPDATE inbox SET status = 'done', account = NULL, event = NULL
            WHERE frontend = ? AND id = ? AND status = 'waiting'""",
            *(frontend, event_id),
        )
    )


async def mark_failed(db: Session, frontend: str, event_id: str) -> bool:
    """Sets aside, whole, an event that the game could not play. False if it was not waiting."""
    return bool(
        await db.change(
            "UPDATE inbox SET status = 'failed' WHERE frontend = ? AND id = ? AND status = 'waiting'",
            *(frontend, event_id),
        )
    )


async def count_failed(db: Session) -> int:
    return int(await db.value("SELECT count(*) FROM inbox WHERE status = 'failed'"))


async def prune(db: Session, before: float) -> None:
    await db.change("DELETE FROM inbox WHERE status = 'done' AND received_at < ?", before)


async def post(db: Session, frontend: str, chat: str, player: str | None, reply: str) -> int:
    return await db.insert(
        "INSERT INTO outbox (frontend, chat, player, reply) VALUES (?, ?, ?, ?)",
        *(frontend, chat, player, reply),
    )


async def unsent(db: Session, frontend: str) -> list[tuple[int, str]]:
    return await db.rows("SELECT id, reply FROM outbox WHERE frontend = ? ORDER BY id", frontend)


async def mark_sent(db: Session, reply_id: int, message: str | None) -> None:
    if message is not None:
        await db.change(
            """UPDATE dialogues SET message = ?
            WHERE (player, frontend, chat) = (SELECT player, frontend, chat FROM outbox WHERE id = ?)""",
            *(message, reply_id),
        )
    await db.change("DELETE FROM outbox WHERE id = ?", reply_id)


async def dialogue(db: Session, player: str, frontend: str, chat: str) -> tuple[str, str | None]:
    """The state, and the message that holds the latest buttons."""
    row = await db.row(
        "SELECT state, message FROM dialogues WHERE player = ? AND frontend = ? AND chat = ?",
        *(player, frontend, chat),
    )
    return row or ("{}", None)


async def save_dialogue(db: Session, player: str, frontend: str, chat: str, state: str) -> None:
    await db.change(
        """INSERT INTO dialogues (player, frontend, chat, state) VALUES (?, ?, ?, ?)
        ON CONFLICT (player, frontend, chat) DO UPDATE SET state = excluded.state""",
        *(player, frontend, chat, state),
    )


async def round_of(db: Session, frontend: str, chat: str) -> str:
    return await db.value("SELECT state FROM rounds WHERE frontend = ? AND chat = ?", frontend, chat) or "{}"


async def save_round(db: Session, frontend: str, chat: str, state: str) -> None:
    await db.change("INSERT OR REPLACE INTO rounds VALUES (?, ?, ?)", frontend, chat, state)


async def members(db: Session, frontend: str, chat: str) -> set[str]:
    """The players who have made a move in this chat."""
    rows = await db.rows("SELECT player FROM dialogues WHERE frontend = ? AND chat = ?", frontend, chat)
    return {player for (player,) in rows}


async def upload(db: Session, key: str) -> str | None:
    handle: str | None = await db.value("SELECT handle FROM uploads WHERE key = ?", key)
    return handle


async def save_upload(db: Session, key: str, handle: str) -> None:
    await db.change("INSERT OR REPLACE INTO uploads VALUES (?, ?)", key, handle)
