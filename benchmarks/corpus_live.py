"""How long a player of a running game waits while another process imports or merges.

    python -m benchmarks.corpus_live 200000

Four players each make a move five times a second, in the real game with its workers. A wait runs from the
move to its reply. `import` and `merge` start on a new database, and the others on the one just filled.
The count goes on until the game has refitted its labels to the new votes.
`export` locks nobody out, so it shows how long a move takes on this machine anyway.
"""

import argparse
import asyncio
import json
import random
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from benchmarks.corpus_scale import simulate
from bot.errors import StoreError
from bot.frontends.seat import Seat
from bot.game.manager import Game
from bot.game.open_game import OpenGame
from bot.game.settings import GameSettings
from bot.models.loader import Models
from bot.models.settings import EngineSettings
from bot.models.workers import WorkerPool

PLAYERS = 4
PAUSE_SECONDS = 0.2


async def move(player: Seat) -> None:
    button = "✅" if player.button("✅") else "/old"
    with suppress(StoreError):  # after five seconds, which the wait then shows
        await player.enter(button)


async def play(player: Seat, waits: list[float], work: asyncio.Task[float]) -> None:
    while not work.done():
        start = time.monotonic()
        await move(player)
        waits.append(time.monotonic() - start)
        await asyncio.sleep(PAUSE_SECONDS)


async def measure(workers: WorkerPool, database: Path, *arguments: object) -> str:
    async with Game.open(database, OpenGame(GameSettings(language="en")), workers) as game:
        players = [Seat(game, "benchmark", f"player {random.random()}", "en") for _ in range(PLAYERS)]
        for player in players:
            await player.join()
            await move(player)
        waits, start = list[float](), time.monotonic()
        command = await asyncio.create_subprocess_exec(
            *map(str, (sys.executable, "-m", "bot.cli", "--db", database, *arguments)),
            stdout=asyncio.subprocess.DEVNULL,
        )

        async def until_refitted() -> float:
            await command.wait()
            took = time.monotonic() - start
            await asyncio.sleep(30 * PAUSE_SECONDS / PLAYERS)  # so many moves start a refit
            await game.idle()
            return took

        work = asyncio.create_task(until_refitted())
        await asyncio.gather(*(play(player, waits, work) for player in players))
    if command.returncode:
        sys.exit(f"{arguments} failed")
    waits.sort()
    return (
        f"took {work.result():5.1f} s; {len(waits):4} moves waited {waits[len(waits) // 2]:.3f} s "
        f"(median), {waits[len(waits) * 99 // 100]:.2f} s (99%), {waits[-1]:.2f} s (longest)"
    )


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("votes", type=int)
    votes = parser.parse_args().votes
    with tempfile.TemporaryDirectory() as folder, WorkerPool(EngineSettings(workers=1), Models()) as workers:
        file, first, second = (Path(folder, name) for name in ("votes.jsonl", "first.db", "second.db"))
        with file.open("w") as out:
            out.writelines(json.dumps(row) + "\n" for row in simulate(votes, random.Random(0)))
        print("import      ", await measure(workers, first, "import", file, "--lang", "en"), flush=True)
        print("merge       ", await measure(workers, second, "merge", first), flush=True)
        print("export      ", await measure(workers, first, "export"), flush=True)
        print("import again", await measure(workers, first, "import", file, "--lang", "en"), flush=True)


if __name__ == "__main__":
    asyncio.run(main())
