"""Players vote while the server is killed at random. Then the database is held against what they saw."""

import asyncio
import random
import signal
import subprocess
from collections import Counter
from pathlib import Path

from tests.support.paths import ROOT
from tests.support.playing import query
from tests.support.web.crowd import Player, Server

VOTES_EACH = 40  # then a new player takes over, so that the pairs never run out
_PAIRS = "premise,hypothesis\n" + "".join(
    f"Kuchař prodal {cakes} dortů.,Kuchař prodal aspoň {least} dortů.\n"
    for cakes in range(10, 110)
    for least in range(5, 11)
)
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

    # Imported pairs need no engine, which could not load between two kills.
    (folder / "pairs.csv").write_text(_PAIRS, "utf-8")
    subprocess.run(server.command("import", folder / "pairs.csv"), capture_output=True, cwd=ROOT, check=True)
    async with server.running():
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
    assert query(server.database, "PRAGMA integrity_check") == [("ok",)]
    stored = Counter(query(server.database, _STORED))
    return {
        "kills": kills,
        "answered votes": seen.total(),
        "posts cut off": sum(one.resent for one in everyone),
        "lost": (seen - stored).total(),
        "doubled or made up": (stored - seen).total(),
    }
