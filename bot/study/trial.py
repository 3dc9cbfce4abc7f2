"""A copy of a study for its researcher to try. It holds nothing of any player's, and is thrown away."""

import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from pathlib import Path

from bot import drafts
from bot.game.manager import Game
from bot.game.settings import GameSettings
from bot.models.workers import WorkerPool
from bot.players import catching_up
from bot.store import Database
from bot.study import codes, participants
from bot.study.policy import Study
from bot.study.settings import StudySettings

QUOTA = 10  # at most, so that the end is soon reached
_PERSONAL = ("players", "places", "former_players", "inbox", "outbox", "rounds")


@asynccontextmanager
async def opened(
    database: Path, settings: GameSettings, study: StudySettings, workers: WorkerPool
) -> AsyncIterator[tuple[Game, Callable[[], Awaitable[str]]]]:
    """Gives the game, and a function that makes a personal code for it."""
    with drafts.scratch(database) as folder:
        copy = folder / "trial.db"
        async with Database.open(database, create=False) as store:
            await store.copy_to(copy)
        async with Database.open(copy) as store, store.transaction() as db:
            for table in _PERSONAL:
                await db.change(f"DELETE FROM {table}")
            await catching_up.recount(db)
        async with Game.open(copy, Study(settings, study), workers) as game:

            async def new_code() -> str:
                async with game.store.transaction() as db:
                    quota = min(study.quota, QUOTA)
                    [place] = await codes.issue(db, study.name, "trial", 1, quota, None, time.time())
                    if study.prolific:  # so that it ends as a worker's does
                        ids = (place.code, "trial", "trial")
                        await participants.set_worker(db, place.id, study.prolific.completion_code, ids)
                return place.code

            yield game, new_code
