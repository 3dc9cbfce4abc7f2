"""How long briefs make a player wait among thousands of texts of the greatest length.

python -m benchmarks.briefs_scale 100 5000
"""

import argparse
import asyncio
import random
import statistics
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.frontends.seat import Seat
from bot.game.manager import Game
from bot.game.open_game import OpenGame
from bot.game.settings import GameSettings, KindSettings
from bot.kinds.briefs import payloads
from bot.models.loader import Models
from bot.models.settings import EngineSettings
from bot.models.workers import WorkerPool
from bot.store.texts import NewText
from personas.questions import shipped_briefs

PLAYERS = 12
MOVES = 1000


async def play(database: Path, size: int, workers: WorkerPool) -> None:
    rng, vocabulary = random.Random(0), " ".join(shipped_briefs("en").texts).split()
    settings = GameSettings(language="en", gold=False, kinds=KindSettings.model_validate({"briefs": "only"}))
    waits: dict[str, list[float]] = {"opening a case": [], "an answer": []}
    async with Game.open(database, OpenGame(settings), workers, rng=rng) as game:
        posts = (" ".join(rng.choices(vocabulary, k=900))[: payloads.LONGEST_TEXT] for _ in range(size))
        async with game.store.transaction() as db:  # as a foreign language, so that no engine is timed
            new = [NewText("de", post, post, "briefs", None, "MIT") for post in posts]
            await payloads.add_texts(db, new, "benchmark", 0)
        seats = [Seat(game, "benchmark", str(number)) for number in range(PLAYERS)]
        for seat in seats:
            await seat.join()
        for seat in rng.choices(seats, k=MOVES):
            move = " ".join(rng.choices(vocabulary, k=10)) if seat.card.expects_text else "1"
            in_case, start = seat.button(">"), time.process_time()
            await seat.enter(move if in_case else "/briefs")
            waits["an answer" if in_case else "opening a case"].append(time.process_time() - start)
    for name, seconds in waits.items():
        median, high = (1000 * statistics.quantiles(seconds, n=100)[at] for at in (49, 98))
        print(f"{size:,} texts, {name}: median {median:.0f} ms, 99th percentile {high:.0f} ms of CPU time")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", type=int, nargs="+")
    with WorkerPool(EngineSettings(workers=1), Models()) as workers:
        for size in parser.parse_args().sizes:
            with TemporaryDirectory() as folder:
                asyncio.run(play(Path(folder, "game.db"), size, workers))


if __name__ == "__main__":
    main()
