"""Simulated people, who make their next move as soon as they see the answer to the last."""

import asyncio
import contextlib
import random
import signal
import time
from collections.abc import AsyncIterator, Callable, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple, Protocol

from benchmarks.speed.archive import CHATS, STORY
from benchmarks.speed.timing import cpu_seconds
from tests.support.telegram.api import Posted
from tests.support.telegram.crowd import vote_buttons
from tests.support.telegram.people import Person, until
from tests.support.telegram.process import BotProcess
from tests.support.telegram.server import FakeTelegram, fake_telegram

ANSWERS = {"true": 7, "false": 2, "nonsense": 1}  # with their weights
WARM_UP = 3  # judgments of each client that are not timed
PATIENCE = 600  # seconds for one move


class Client(Protocol):
    async def judge(self) -> None:
        """Judges the pair in hand, and returns when the next is on the screen."""


class Timing(NamedTuple):
    rate: float  # judgments a second
    waits: list[float]  # the milliseconds that each took
    cpu: float  # the server's milliseconds for each, which a busy machine changes least


def choose_answer(rng: random.Random) -> str:
    return rng.choices(list(ANSWERS), list(ANSWERS.values()))[0]


async def race(clients: Sequence[Client], judgments: int, server: int) -> Timing:
    """The clients make this many judgments together, in equal shares. `server` is a process id."""

    async def work(client: Client, count: int) -> list[float]:
        waits = []
        for _ in range(count):
            began = time.perf_counter()
            await client.judge()
            waits.append(1000 * (time.perf_counter() - began))
        return waits

    await asyncio.gather(*(work(client, WARM_UP) for client in clients))
    cpu, began = cpu_seconds(server), time.perf_counter()
    shares = await asyncio.gather(*(work(client, judgments // len(clients)) for client in clients))
    waits = [wait for share in shares for wait in share]
    rate = len(waits) / (time.perf_counter() - began)
    return Timing(rate, waits, 1000 * (cpu_seconds(server) - cpu) / len(waits))


class Voter(Person):
    """A judgment's time includes every other move that it needs: such as a new case."""

    def __init__(self, fake: FakeTelegram, chat: int) -> None:
        super().__init__(fake, chat)
        self.presses: list[float] = []  # the milliseconds from each press to the next card
        self._rng = random.Random(chat)

    async def judge(self) -> None:
        card = await self._question()
        await self.choose(card, vote_buttons(card)[choose_answer(self._rng)])
        await self._question()

    async def write(self, text: str) -> None:
        await self._move(partial(self.say, text))

    async def _question(self) -> Posted:
        for _ in range(5):
            card = self.card()
            if card is None:
                await self.write("/old")
            elif vote_buttons(card):
                return card
            else:
                await self.choose(card, "old")
        raise RuntimeError(f"Player {self.chat_id} gets no question.")

    async def choose(self, card: Posted, data: str) -> None:
        began = time.perf_counter()
        await self._move(partial(self.press, card, data))
        self.presses.append(1000 * (time.perf_counter() - began))

    async def _move(self, move: Callable[[], object]) -> None:
        made_at = self.api.clock.now()
        move()
        async with asyncio.timeout(PATIENCE):
            while (card := self.card()) is None or card.changed_at < made_at:
                self.chat.changed.clear()
                await self.chat.changed.wait()

    def card(self) -> Posted | None:
        return next((posted for posted in reversed(self.chat.posted.values()) if posted.keyboard), None)


def voters(fake: FakeTelegram, count: int) -> list[Voter]:
    return [Voter(fake, chat) for chat in CHATS[:count]]


@contextlib.asynccontextmanager
async def serving(
    archive: bytes, commit_delay: float = 0, settings: str = ""
) -> AsyncIterator[tuple[FakeTelegram, BotProcess]]:
    """`watsonson serve` with pacing off and its engine loaded, on a copy of the archive."""
    with TemporaryDirectory() as folder:
        async with fake_telegram(per_second=None) as fake:
            bot = BotProcess(
                fake,
                Path(folder),
                f"messages_per_second = 10000\n{settings}",
                program=["benchmarks.speed.unpaced", str(commit_delay)],
            )
            bot.database.write_bytes(archive)
            async with bot:
                await bot.ready()
                await Voter(fake, CHATS[-1]).write(STORY)
                yield fake, bot
                await until(lambda: not fake.unanswered())
                assert await bot.end(signal.SIGTERM) == 0 and "ERROR" not in bot.output, bot.output[-3000:]
