"""What the game does when nobody moves: its checks at the start, erasures that fall due, and reminders."""

import asyncio
import logging
from collections.abc import Sequence
from typing import Any

from bot.errors import UserError
from bot.game.messages import Reply
from bot.game.policy import Policy
from bot.game.turn import SECONDS_A_DAY
from bot.players import catching_up, retention, tombstone_file
from bot.store import Database, Session
from personas import Persona

SCRUB_AGAIN_SECONDS = 0.2
LAST_SCRUB_SECONDS = 3

_log = logging.getLogger(__name__)


class Scrubber:
    """Empties the write-ahead log, where erased rows linger: now, or once no reader is in the way."""

    def __init__(self, store: Database) -> None:
        self._store = store
        self._waiting: asyncio.Task[None] | None = None

    async def scrub(self, *, unhurried: bool = False) -> None:
        if not await self._attempt(unhurried) and (self._waiting is None or self._waiting.done()):
            self._waiting = asyncio.create_task(self._insist())

    async def stop(self) -> None:
        """It waits out a short reader, such as a refit. A long one deletes the log when it closes."""
        if self._waiting:
            await asyncio.wait([self._waiting], timeout=LAST_SCRUB_SECONDS)
            self._waiting.cancel()
            await asyncio.wait([self._waiting])

    async def _insist(self) -> None:
        while True:
            await asyncio.sleep(SCRUB_AGAIN_SECONDS)
            if await self._attempt():
                return

    async def _attempt(self, unhurried: bool = False) -> bool:
        """False if it is worth trying again soon."""
        try:
            return await self._store.scrub(unhurried=unhurried)
        except UserError as error:  # the erasure is committed, and the next tick tries again
            _log.error("%s", error)
            return True


async def start(store: Database, policy: Policy[Any], languages: Sequence[str], now: float) -> None:
    """The tombstones beside the database also catch a backup that was copied over it by hand."""
    known = tombstone_file.kept(store.path)
    async with store.transaction() as db:
        await policy.start(db, str(store.path), languages, now)
        await catching_up.catch_up(db, known, now)
        await _drop_traces(db, now)
    await note_erasures(store)


async def tick(
    store: Database, policy: Policy[Any], persona: Persona, frontend: str, now: float
) -> list[Reply]:
    """Returns the reminders that it has put in the outbox."""

    async def work(db: Session) -> list[Reply]:
        await catching_up.expire_due(db, now)
        await _drop_traces(db, now)
        return await policy.remind(db, persona, frontend, now)

    replies = await store.run(work)
    await note_erasures(store)
    return replies


async def note_erasures(store: Database) -> None:
    """The erasure itself is committed, so a failure here stops nothing. The next tick tries again."""
    try:
        await tombstone_file.update(store)
    except (UserError, OSError) as error:
        _log.error("Could not keep the tombstones beside the database: %s", error)


async def _drop_traces(db: Session, now: float) -> None:
    await retention.drop_guesses(db, now)
    await retention.dismiss_undecided(db, now - SECONDS_A_DAY)
