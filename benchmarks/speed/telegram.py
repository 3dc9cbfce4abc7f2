"""The Telegram bot as a process, against the fake Bot API on loopback, with pacing off."""

import asyncio
import itertools
import json
import random
import statistics
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.speed.archive import CHATS, archive, stories
from benchmarks.speed.clients import Voter, race, serving, voters
from benchmarks.speed.row import Row
from bot.game.settings import GameSettings
from tests.support.telegram.api import Form
from tests.support.telegram.people import until
from tests.support.telegram.process import BotProcess
from tests.support.telegram.server import fake_telegram

CROWDS = ((1, 0, 400), (8, 0, 800), (100, 0, 1500), (100, 0.005, 1500))  # players, delay of a commit, votes
MESSAGES = ("sendMessage", "editMessageText", "sendPhoto")
VOTERS, PAUSE = 10, 0.3  # they vote about 30 times a second, which is all that Telegram allows
NARRATORS = 4  # so that the engine always has a story waiting


def rows(data: Path, quick: bool) -> Iterator[Row]:
    start = archive(data, quick)
    for players, delay, votes in CROWDS:
        runs = [
            asyncio.run(rates(start, players, delay, votes // 3 if quick else votes))
            for _ in range(1 if quick else 3)
        ]
        ours, bare = map(statistics.median, zip(*runs, strict=True))
        work = f"votes through Telegram, {players} playing" + (
            f", {delay * 1000:g} ms a commit" if delay else ""
        )
        yield Row(work, ours, "a second", "a bare bot with the same calls", bare, at_least=0.5)
    yield from asyncio.run(under_stories(start, stories(data, GameSettings().story_limit), 2 if quick else 8))


async def rates(start: bytes, players: int, commit_delay: float, votes: int) -> tuple[float, float]:
    """The game's votes a second, and those of a bot that only repeats its calls to the same players."""
    calls: dict[str, list[tuple[str, Form]]] = defaultdict(list)

    def record(method: str, form: Form) -> None:
        if method in MESSAGES:
            calls[form["chat_id"]].append((method, form))

    async with serving(start, commit_delay) as (fake, _):
        fake.on_call = record
        ours = await race(voters(fake, players), votes)
    with TemporaryDirectory() as folder:
        script = Path(folder, "calls.json")
        script.write_text(json.dumps(calls))
        async with fake_telegram(per_second=None) as second:
            second.files = fake.files
            program = ["benchmarks.speed.bare_bot", second.url, str(script)]
            async with BotProcess(second, Path(folder), program=program) as bot:
                await bot.ready()
                bare = await race(voters(second, players), votes)
                await until(lambda: not second.unanswered())
    assert second.calls["answerCallbackQuery"] == fake.calls["answerCallbackQuery"]
    assert sum(second.calls[method] for method in MESSAGES) == sum(map(len, calls.values()))
    return ours.rate, bare.rate


async def under_stories(start: bytes, long_stories: Iterator[str], rounds: int) -> list[Row]:
    """Quiet spells and busy ones take turns, so that the machine's moods fall on both."""
    idle: list[float] = []
    busy: list[float] = []
    async with serving(start) as (fake, bot):
        players = voters(fake, VOTERS)
        narrators = [Voter(fake, chat) for chat in CHATS[VOTERS : VOTERS + NARRATORS]]
        await spell(players, narrators, long_stories)  # the engine's caches fill
        for _ in range(rounds):
            idle += await spell(players, [], long_stories)
            busy += await spell(players, narrators, long_stories)
        memory = {field: megabytes(bot.process.pid, field) for field in ("Pss", "Rss")}
    slow, usual = (statistics.quantiles(waits, n=100)[-1] for waits in (busy, idle))
    return [
        Row("a button's 99th percentile among long stories", slow, "ms", "when idle", usual, at_most=2),
        Row("memory of the bot with its engine, all processes, PSS", memory["Pss"], "MB", at_most=500),
        Row("the same as RSS, which counts shared pages again", memory["Rss"], "MB", at_most=500),
    ]


async def spell(
    players: Sequence[Voter], narrators: Sequence[Voter], told: Iterator[str], seconds: float = 4
) -> list[float]:
    """The milliseconds that each press took, while each narrator tells one story after another."""
    end = time.monotonic() + seconds

    async def vote(player: Voter) -> None:
        player.presses.clear()
        while time.monotonic() < end:
            await asyncio.sleep(random.uniform(0, 2 * PAUSE))
            await player.judge()

    async def tell(narrator: Voter) -> None:
        while time.monotonic() < end + PAUSE:
            await narrator.write(next(told))

    await asyncio.gather(*map(vote, players), *map(tell, narrators))
    return list(itertools.chain.from_iterable(player.presses for player in players))


def megabytes(process: int, field: str) -> float:
    """Of the process and all below it. It reads /proc, so it needs Linux."""
    folder = Path(f"/proc/{process}")
    own = int((folder / "smaps_rollup").read_text().partition(f"\n{field}:")[2].split()[0]) / 1024
    children = [int(child) for file in folder.glob("task/*/children") for child in file.read_text().split()]
    return own + sum(megabytes(child, field) for child in children)
