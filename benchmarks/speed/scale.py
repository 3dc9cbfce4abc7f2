"""A move with a million votes and 100,000 players, beside the same move in a database with no votes.

The game is called directly, so that no front end's cost, which is the same for both, narrows the gap.
"""

import asyncio
import contextlib
import random
import sqlite3
import statistics
import time
from collections import defaultdict
from collections.abc import Awaitable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.speed.archive import CHATS, archive
from benchmarks.speed.row import Row
from bot.corpus import pairs
from bot.frontends.seat import Seat
from bot.game.manager import Game
from bot.game.open_game import OpenGame
from bot.game.settings import GameSettings
from bot.labels import PAIR_SCALE, LabelModel, StoppingRule
from bot.models.loader import Models
from bot.models.settings import EngineSettings
from bot.models.workers import WorkerPool
from bot.store import Database, label_cache

VETERAN = 1001  # the chat of the player with 10,000 votes
Times = dict[str, list[float]]


def rows(data: Path, quick: bool) -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        empty, full = Path(folder, "empty.db"), Path(folder, "full.db")
        for database in (empty, full):
            database.write_bytes(archive(data, quick))
        asyncio.run(grow(full))
        yield from asyncio.run(compare(empty, full, 10 if quick else 40))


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


async def compare(empty: Path, full: Path, cases: int) -> list[Row]:
    small: Times = defaultdict(list)
    large: Times = defaultdict(list)
    with WorkerPool(EngineSettings(), Models()) as workers:
        async with open_game(empty, workers) as new_game, open_game(full, workers) as old_game:
            await Seat(new_game, "telegram", str(CHATS[0])).write("Soused koupil kapra.")  # the engine loads
            for chat in CHATS[2 : 2 + cases]:
                for game, times in ((new_game, small), (old_game, large)):
                    await visit(game, chat, times)
                    await play_case(game, VETERAN, times, ", by a player with 10,000")
    return [
        Row(
            f"{move}, among a million votes",
            statistics.median(large[move]),
            "ms",
            "an empty database",
            statistics.median(waits),
            at_most=1.5 if move.startswith("a vote") else None,
        )
        for move, waits in small.items()
    ]


def open_game(database: Path, workers: WorkerPool) -> contextlib.AbstractAsyncContextManager[Game]:
    ticks = iter(range(int(time.time()), 2**62))  # a second a look, so that no vote is too hasty to be paid
    return Game.open(database, OpenGame(GameSettings()), workers, clock=ticks.__next__, rng=random.Random(0))


async def visit(game: Game, chat: int, times: Times) -> None:
    seat = await play_case(game, chat, times)
    for command in ("/top", "/me", f"/alias Holmer {chat}"):
        times[command.split()[0]].append(await timed(seat.write(command)))


async def play_case(game: Game, chat: int, times: Times, who: str = "") -> Seat:
    seat = Seat(game, "telegram", str(chat))
    times[f"/old{who}"].append(await timed(seat.write("/old")))
    while button := seat.button("✅"):
        await game.idle()
        wait = await timed(seat.press(button))
        times[("a vote and the next question" if seat.button("✅") else "closing a case") + who].append(wait)
    await game.idle()
    return seat


async def timed(move: Awaitable[object]) -> float:
    began = time.perf_counter()
    await move
    return 1000 * (time.perf_counter() - began)
