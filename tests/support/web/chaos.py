"""Players vote while the server is killed at random. Then the database is held against what they saw."""

import asyncio
import random
import signal
from collections import Counter
from pathlib import Path

from engine import old_cases
from tests.support.playing import query
from tests.support.web.crowd import Player, Server

VOTES_EACH = 40  # then a new player takes over, so that the old cases never run out
_STORED = """SELECT account, item, coalesce(detail, answer)
    FROM judgments JOIN accounts USING (player) WHERE retracted_at IS NULL"""


async def run_chaos(folder: Path, players: int, kills: int, seed: int = 0) -> dict[str, int]:
    server, rng, voted = Server(folder), random.Random(seed), asyncio.Event()
    everyone: list[Player] = []
    is_over = False

    async def vote() -> None:
        while not is_over:
            everyone.append(player := server.player())
            await player.join()
            while not is_over and len(player.votes) < VOTES_EACH:
                await player.judge()
                voted.set()

    async with server.running():
        [reader] = await server.players(1)
        for story in old_cases("cs"):  # the kills come too fast for the engine to load again
            await reader.tell(story)
        async with asyncio.TaskGroup() as group:
            for _ in range(players):
                group.create_task(vote())
            for _ in range(kills):
                for _ in range(rng.randint(1, 10)):
                    voted.clear()
                    await voted.wait()
                await asyncio.sleep(rng.uniform(0, 0.02))
                await server.end(signal.SIGKILL)
                await server.start()
            is_over = True
        seen = Counter((one.account, *vote) for one in everyone for vote in one.votes)
    stored = Counter(query(server.database, _STORED))
    return {
        "kills": kills,
        "answered votes": seen.total(),
        "posts cut off": sum(one.resent for one in everyone),
        "lost": (seen - stored).total(),
        "doubled or made up": (stored - seen).total(),
    }
