"""Plays a case against a real OpenAI-compatible server, such as `llama-server -m MODEL.gguf --port 8081`.

python -m benchmarks.chat_model http://127.0.0.1:8081/v1 MODEL
"""

import argparse
import asyncio
import tempfile
import time
from pathlib import Path

from bot.frontends.seat import Seat, plain
from bot.game.manager import Game
from bot.game.open_game import OpenGame
from bot.game.settings import GameSettings
from bot.models.loader import Models
from bot.models.settings import ChatSettings, EngineSettings, JudgeSettings
from bot.models.workers import WorkerPool

STORY = "Mabel lent her ladder to the vicar, who used it to rescue a kite. He has not given it back."


async def play(database: Path, workers: WorkerPool) -> None:
    async with Game.open(database, OpenGame(GameSettings(language="en", gold=False)), workers) as game:
        player = Seat(game, "benchmark", "ada")
        await player.join()
        await player.enter("1")  # the story may be sent
        started = time.perf_counter()
        await player.write(STORY)
        seconds = time.perf_counter() - started
        while player.button("✅"):
            await player.enter("✅")
        print(plain(player.card))
        async with game.store.snapshot() as db:
            pairs = await db.rows(
                """SELECT origin, json_extract(payload, '$.hypothesis', '$.intended', '$.judged')
                FROM items JOIN judgments ON item = items.id"""
            )
    print(*(f"{origin}: {said}" for origin, said in pairs), sep="\n")
    print(f"The first question came after {seconds:.1f} s.")
    if not any(origin == "chat" for origin, _ in pairs):
        raise SystemExit("The case had no sentence of the chat model's.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url")
    parser.add_argument("model")
    chat = ChatSettings(**vars(parser.parse_args()), source="alone", time_limit=600)
    models = Models(judging=JudgeSettings(model="chat"), chat=chat)
    with tempfile.TemporaryDirectory() as folder, WorkerPool(EngineSettings(), models) as workers:
        asyncio.run(play(Path(folder, "game.db"), workers))


if __name__ == "__main__":
    main()
