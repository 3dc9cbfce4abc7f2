"""A move with a million votes and 100,000 players, beside the same move in an all but empty database.

The game is called directly, so that no front end's cost, which is the same for both, narrows the gap.
"""

import asyncio
import contextlib
import random
import sqlite3
import time
from collections import defaultdict
from collections.abc import Awaitable, Iterator
from functools import partial
from itertools import product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.speed.archive import CHATS, archive
from benchmarks.speed.row import Row
from benchmarks.speed.tour import ENGINE, FEATURES, KINDS, Feature, InPython, visit
from bot.corpus import pairs
from bot.game.manager import Game
from bot.game.open_game import OpenGame
from bot.game.settings import GameSettings
from bot.labels import PAIR_SCALE, LabelModel, StoppingRule
from bot.models.loader import Models
from bot.models.workers import WorkerPool
from bot.store import Database, label_cache

VETERAN = 1001  # the chat of the player with 10,000 votes, who soon runs out of written mysteries
MORE = (
    Feature("a vote and /undo", "/old", marks=("✅", "↩️")),
    Feature("a vote and /why", "/old", marks=("✅", "💡")),
    *(Feature(name, name) for name in ("/start", "/reports", "/ban")),
)
VISITS = [("", one) for one in (*FEATURES, *MORE)]
VISITS += [
    (", by a player with 10,000", one) for one in FEATURES if one.name in ("/old", "/mystery", "/me", "/top")
]
Times = dict[str, list[float]]


def rows(data: Path, quick: bool) -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        empty, full = Path(folder, "empty.db"), Path(folder, "full.db")
        for database in (empty, full):
            database.write_bytes(archive(data, quick))
        asyncio.run(grow(full))
        yield from asyncio.run(compare(empty, full, 3 if quick else 15))


async def grow(database: Path) -> None:
    with contextlib.closing(sqlite3.connect(database)) as connection:
        script = Path(__file__).with_suffix(".sql").read_text()
        connection.executescript(
            f"PRAGMA journal_mode = OFF; PRAGMA cache_size = -500000; BEGIN; {script} COMMIT"
        )

    async with Database.open(database) as store, store.transaction() as db:
        # Marked as fitted, so that no refit runs beside the timing.
        model = LabelModel.untrained(PAIR_SCALE)
        await label_cache.save_crowd(
            db, pairs.KIND, model.shares, repr(StoppingRule()), await label_cache.last_arrival(db)
        )


async def compare(empty: Path, full: Path, rounds: int) -> list[Row]:
    small: Times = defaultdict(list)
    large: Times = defaultdict(list)
    with WorkerPool(ENGINE, Models()) as workers:
        async with open_game(empty, workers) as new_game, open_game(full, workers) as old_game:
            for number, (who, feature) in product(range(rounds), VISITS):
                for game, times in ((new_game, small), (old_game, large)):
                    player, group = (
                        VETERAN if who else CHATS[2 + number],
                        number if feature.in_group else None,
                    )
                    timer = partial(timed, game, times, feature.name + who)
                    await visit(InPython(game, player, group), feature, number, timer)
    return [
        Row(move, median(large[move]), "ms", "an empty database", median(taken), at_most=1.5)
        for move, taken in small.items()
    ]


def open_game(database: Path, workers: WorkerPool) -> contextlib.AbstractAsyncContextManager[Game]:
    ticks = iter(range(int(time.time()), 2**62))  # a second a look, so that no vote is too hasty to be paid
    policy = OpenGame(GameSettings.model_validate({"kinds": KINDS}))
    return Game.open(database, policy, workers, clock=ticks.__next__, rng=random.Random(0))


async def timed(game: Game, times: Times, feature: str, step: str, move: Awaitable[object]) -> None:
    """The game's own CPU time, without its worker's."""
    await game.idle()
    began = time.process_time()
    await move
    times[f"{feature}: {step}"].append(1000 * (time.process_time() - began))
