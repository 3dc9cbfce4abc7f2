"""Long work as a list of short steps, between which other writers get their turn."""

import asyncio
import time
from collections import deque
from itertools import pairwise

from bot.store.database import LOCK_POLL_SECONDS, Database
from bot.store.group_commit import Work
from bot.store.session import Session

ROWS = 1000  # in a step
HOLD_SECONDS = 0.04  # a transaction begins no step after this long
PAUSE_SECONDS = 5 * LOCK_POLL_SECONDS
MOST_PAUSES = 20

Step = Work[object]


def of(*statements: str) -> Step:
    async def step(db: Session) -> None:
        for statement in statements:
            await db.change(statement)

    return step


async def ranges(db: Session, table: str, alias: str, *columns: str) -> list[str]:
    """Conditions on `alias` that cut the table into pieces of about `ROWS`. The columns need an index."""
    literal = " || ', ' || ".join(f"quote({name})" for name in columns)
    order, starts = ", ".join(columns), list[str]()
    rest = f"ORDER BY {order} LIMIT 1"
    while found := await db.rows(f"SELECT {literal} FROM {table} {rest}"):
        starts.append(start := found[0][0])
        rest = f"WHERE ({order}) > ({start}) ORDER BY {order} LIMIT 1 OFFSET {ROWS - 1}"
    key = f"({', '.join(f'{alias}.{name}' for name in columns)})"
    return [
        f"{key} >= ({start})" + (f" AND {key} < ({end})" if end else "")
        for start, end in pairwise([*starts, None])
    ]


async def advance(store: Database, steps: deque[Step], allowed: Work[bool] | None = None) -> bool:
    """Makes way, and then does the first few in one transaction. False if it is not `allowed` to."""

    async def work(db: Session) -> int:
        if allowed and not await allowed(db):
            return 0
        done, until = 0, time.monotonic() + HOLD_SECONDS
        while done < len(steps) and (not done or time.monotonic() < until):
            await steps[done](db)
            done += 1
        return done

    await _make_way(store)
    # Durable, or a player's commit would have to wait until the disk had taken ours too.
    for _ in range(done := await store.run(work)):
        steps.popleft()
    return bool(done)


async def _make_way(store: Database) -> None:
    """For as long as others commit, within a limit: one move is several transactions."""
    before = None
    for _ in range(MOST_PAUSES):
        async with store.snapshot() as db:
            version = await db.value("PRAGMA data_version")
        if version == before:
            return
        before = version
        await asyncio.sleep(PAUSE_SECONDS)
