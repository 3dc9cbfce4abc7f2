"""The real `watsonson web`: its rate beside Potato's, and its latency and memory under a crowd.

The players are new accounts. They post as the page's script does, and load no style or picture.
"""

import asyncio
import contextlib
import os
import random
import statistics
import time
from collections.abc import AsyncIterator, Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.speed.archive import STORY, archive
from benchmarks.speed.clients import race
from benchmarks.speed.potato import PROGRAM_VARIABLE, potato, time_potato
from benchmarks.speed.row import Row
from benchmarks.speed.timing import megabytes
from bot.frontends.web.server import allow_many_connections
from tests.support.web.crowd import Player, Server

RACED = ((1, 240, 1.2), (8, 480, 2))  # clients, judgments, and how many times Potato's rate is asked for
RACES = 3
CROWD, ROUNDS, PAUSE = 1000, 8, 8  # players, votes of each, seconds between two
LONE_PAUSE = 0.01


def rows(data: Path, quick: bool) -> Iterator[Row]:
    start = archive(data, quick)
    if program := os.environ.get(PROGRAM_VARIABLE):
        yield from asyncio.run(_beside_potato(start, Path(program).absolute(), 1 if quick else RACES))
    yield from asyncio.run(_crowd(start, *((100, 2) if quick else (CROWD, ROUNDS))))


@contextlib.asynccontextmanager
async def _serving(start: bytes) -> AsyncIterator[Server]:
    with TemporaryDirectory() as folder:
        server = Server(Path(folder))
        server.database.write_bytes(start)
        async with server.running():
            [narrator] = await server.players(1)
            await narrator.tell(STORY)  # so that the engine has loaded
            yield server


async def _beside_potato(start: bytes, program: Path, races: int) -> list[Row]:
    """They take turns, so that a busy spell costs both alike. Each race has new players."""
    found, beside = [], "Potato's JSON route"
    async with _serving(start) as server, potato(program, start) as peer:
        for clients, judgments, lead in RACED:
            ours, theirs = [], []
            for _ in range(races):
                ours.append(await race(await server.players(clients), judgments, server.process.pid))
                theirs.append(await time_potato(*peer, clients, judgments))
            rates = [statistics.median(one.rate for one in side) for side in (ours, theirs)]
            cpu = [statistics.median(one.cpu for one in side) for side in (ours, theirs)]
            who = f"{clients} judging"
            found.append(
                Row(f"judgments saved, {who}", rates[0], "a second", beside, rates[1], at_least=lead)
            )
            found.append(Row(f"CPU time for one, {who}", cpu[0], "ms", beside, cpu[1]))
    return found


async def _crowd(start: bytes, count: int, rounds: int) -> list[Row]:
    """The lone player's figure is that of the same players taking turns, before and after."""
    rng = random.Random(0)

    async def one_by_one() -> list[float]:
        for player in players:
            await player.judge()
            await asyncio.sleep(LONE_PAUSE)
        return _take_waits(players)

    async def vote(player: Player, began: float) -> None:
        for number in range(rounds // 2):
            await asyncio.sleep(began + PAUSE * (number + rng.random()) - time.monotonic())
            await player.judge()

    allow_many_connections()
    async with _serving(start) as server:
        players = await server.players(count)
        _take_waits(players)
        alone, memory = await one_by_one(), []
        for _ in range(2):
            await asyncio.gather(*(vote(player, time.monotonic()) for player in players))
            memory.append(megabytes(server.process.pid, "VmRSS"))
        together = _take_waits(players)
        alone += await one_by_one()
    ours, lone = (statistics.quantiles(waits, n=100) for waits in (together, alone))
    work = f"{count:,} players voting every {PAUSE} s"
    return [
        Row(f"{work}: median", ours[49], "ms", "a lone player", lone[49]),
        Row(f"{work}: 99th percentile", ours[98], "ms", "a lone player", lone[98], at_most=3),
        Row(f"{work}: RSS with the engine at the end", memory[1], "MB", "halfway", memory[0], at_most=1.15),
    ]


def _take_waits(players: Sequence[Player]) -> list[float]:
    waits = [wait for player in players for wait in player.waits]
    for player in players:
        player.waits.clear()
    return waits
