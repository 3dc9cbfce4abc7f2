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
from benchmarks.speed.clients import Timing, Voter, race, serving, voters
from benchmarks.speed.row import Row
from benchmarks.speed.timing import megabytes
from bot.game.settings import GameSettings
from tests.support.telegram.api import Form
from tests.support.telegram.people import until
from tests.support.telegram.process import BotProcess
from tests.support.telegram.server import fake_telegram

CROWDS = ((1, 0, 300), (8, 0, 480), (100, 0.005, 1000))  # players, delay of a commit, votes
MESSAGES = ("sendMessage", "editMessageText", "sendPhoto")
VOTERS, PAUSE = 10, 0.3  # they vote about 30 times a second, which is all that Telegram allows
NARRATORS = 4  # so that the engine always has a story waiting


def rows(data: Path, quick: bool) -> Iterator[Row]:
    start = archive(data, quick)
    for players, delay, votes in CROWDS:
        ours, bare = asyncio.run(timings(start, players, delay, votes // 3 if quick else votes))
        who = f"{players} playing" + (f", {delay * 1000:g} ms a commit" if delay else "")
        beside = "a bare bot with the same calls"
        yield Row(f"votes through Telegram, {who}", ours.rate, "a second", beside, bare.rate, at_least=0.5)
        yield Row(f"CPU time for one, {who}", ours.cpu, "ms", beside, bare.cpu)
    yield from asyncio.run(under_stories(start, stories(data, GameSettings().story_limit), 1 if quick else 4))


async def timings(start: bytes, players: int, commit_delay: float, votes: int) -> tuple[Timing, Timing]:
    """That of the game, and that of a bot that only repeats its calls to the same players."""
    calls: dict[str, list[tuple[str, Form]]] = defaultdict(list)

    def record(method: str, form: Form) -> None:
        if method in MESSAGES:
            calls[form["chat_id"]].append((method, form))

    async with serving(start, commit_delay) as (fake, game):
        fake.on_call = record
        ours = await race(voters(fake, players), votes, game.process.pid)
    with TemporaryDirectory() as folder:
        script = Path(folder, "calls.json")
        script.write_text(json.dumps(calls))
        async with fake_telegram(per_second=None) as second:
            second.files = fake.files
            program = ["benchmarks.speed.bare_bot", second.url, str(script)]
            async with BotProcess(second, Path(folder), program=program) as bot:
                await bot.ready()
                bare = await race(voters(second, players), votes, bot.process.pid)
                await until(lambda: not second.unanswered())
    assert second.calls["answerCallbackQuery"] == fake.calls["answerCallbackQuery"]
    assert sum(second.calls[method] for method in MESSAGES) == sum(map(len, calls.values()))
    return ours, bare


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
        memory = megabytes(bot.process.pid, "Pss")
    slow, usual = (statistics.quantiles(waits, n=100)[-1] for waits in (busy, idle))
    return [
        Row("a button's 99th percentile among long stories", slow, "ms", "when idle", usual, at_most=2),
        Row("memory of the bot with its engine, all processes, PSS", memory, "MB", at_most=500),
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
