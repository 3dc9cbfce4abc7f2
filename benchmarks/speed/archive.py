"""The database that the bot's benchmarks start from: real stories, the engine's pairs, and players."""

import asyncio
import lzma
import random
from collections.abc import Iterator
from functools import cache
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.frontends.seat import Seat
from bot.game.manager import Game
from bot.game.open_game import OpenGame
from bot.game.settings import GameSettings
from bot.models.loader import Models
from bot.models.settings import EngineSettings
from bot.models.workers import WorkerPool
from engine import old_cases

CHATS = range(1000, 1110)  # those who have passed the welcome
LANGUAGE = "cs"
STORY = "Soused koupil na trhu kapra."
SHORT_STORY = 200  # characters at most


def stories(data: Path, longest: int) -> Iterator[str]:
    """Stretches of transcribed memories, each of as many whole sentences as fit."""
    story = ""
    with lzma.open(data / "cs-text" / "pdtc-spoken.txt.xz", "rt", encoding="utf-8") as lines:
        for sentence in map(str.strip, lines):
            if len(story) + len(sentence) >= longest and story:
                yield story
                story = ""
            if len(sentence) < longest:
                story = f"{story} {sentence}".strip()


@cache
def archive(data: Path, quick: bool) -> bytes:
    """A database file with at least 2,000 pairs, or 400 if `quick`, and a vote on each story."""
    # The old cases are read too, so that no vote that is timed waits for the engine.
    told = chain(old_cases(LANGUAGE), stories(data, SHORT_STORY))
    with TemporaryDirectory() as folder:
        database = Path(folder, "game.db")
        asyncio.run(_fill(database, told, 400 if quick else 2000))
        return database.read_bytes()


async def _fill(database: Path, told: Iterator[str], pairs: int) -> None:
    with WorkerPool(EngineSettings(), Models()) as workers:
        async with Game.open(database, OpenGame(GameSettings()), workers, rng=random.Random(0)) as game:
            for chat in CHATS:
                await Seat(game, "telegram", str(chat), LANGUAGE).join()
            narrator = Seat(game, "benchmark", "narrator", LANGUAGE)
            await narrator.join()
            while await _count_pairs(game) < pairs:
                await narrator.write(next(told))
                if true := narrator.button("✅"):  # a story is shared only once it has a vote
                    await narrator.press(true)
                await narrator.write("/stop")
            for chat, answer in zip(CHATS[-4:-1], "✅❌🤪", strict=True):  # so that an expert has work
                voter = Seat(game, "telegram", str(chat))
                for story in old_cases(LANGUAGE):
                    await voter.write(story)
                    while button := voter.button(answer):
                        await voter.press(button)
            await game.idle()


async def _count_pairs(game: Game) -> int:
    async with game.store.snapshot() as db:
        return int(await db.value("SELECT count(*) FROM items WHERE origin = 'engine'"))
