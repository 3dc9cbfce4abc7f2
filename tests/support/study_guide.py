"""docs/guide/study.md, followed to the letter, with simulated participants in place of `serve`."""

import asyncio
import csv
import heapq
import random
import re
import time
from collections.abc import AsyncIterator, Callable, Iterable, Iterator
from datetime import date, timedelta
from pathlib import Path
from typing import NamedTuple

from bot.cli import config
from bot.frontends.replay import Clock
from bot.frontends.seat import buttons
from bot.game.manager import Game
from bot.models.workers import WorkerPool
from tests.support.manual import blocks, commands
from tests.support.simulated_players import Player

PAGE = "docs/guide/study.md"
DAYS = 28
DECISIONS = "✅\n❌\n🤷\n" * 3


class Step(NamedTuple):
    command: str
    output: str
    seconds: float
    shown: str  # the output on the page


def follow(
    folder: Path,
    stories: Iterable[tuple[str, str, str]],
    run: Callable[[str, str], str],
    workers: WorkerPool,
    **instead: int,
) -> Iterator[Step]:
    """`run` takes a command and what is typed to it. `instead` changes `target`, `quota` or the `count`."""
    (settings,) = blocks(PAGE, "toml")
    for key, value in {**instead, "deadline": date.today() + timedelta(DAYS + 4)}.items():
        settings = re.sub(rf"(?m)^{key} = .*", f"{key} = {value}", settings)
    (folder / "study.toml").write_text(settings, "utf-8")
    (folder / "consent.txt").write_text("Simulovaná studie. Vaše odpovědi zveřejníme beze jména.", "utf-8")
    with (folder / "stories.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("story", "source", "licence"), *stories])

    for line, shown in commands(PAGE):
        if "count" in instead:
            line = re.sub(r"--count \d+", f"--count {instead['count']}", line)
        start = time.perf_counter()
        output = asyncio.run(_serve(folder, workers)) if line.endswith(" serve") else run(line, DECISIONS)
        seconds = time.perf_counter() - start
        yield Step(line.removeprefix("watsonson --config study.toml "), output, seconds, shown)


async def _serve(folder: Path, workers: WorkerPool) -> str:
    settings, clock, rng = config.load(folder / "study.toml"), Clock(), random.Random(0)
    with (folder / "codes.csv").open(encoding="utf-8-sig", newline="") as file:
        codes = [row["link"].partition("start=")[2] for row in csv.DictReader(file)]
    assert settings.study
    clock.now = (time.time() // 86_400 + 1) * 86_400  # midnight, so that days fall alike in every run
    sittings = max(settings.study.quota // 100, 1)
    async with Game.open(settings.database, settings.policy(), workers, clock=clock, rng=rng) as game:
        lives = []
        for number, code in enumerate(codes):
            kind = "careless" if number % 10 == 9 else "careful"
            player = Player(f"p{number}", kind, rng.uniform(0.05, 0.2), game, random.Random(number), tells=0)
            lives.append(_take_part(player, code, DAYS * 86_400 / (sittings + 4)))
        due = [(clock.now, number) for number in range(len(lives))]
        while due:
            clock.now, number = heapq.heappop(due)
            if (seconds := await anext(lives[number], None)) is not None:
                heapq.heappush(due, (clock.now + seconds, number))
            await game.idle()
    return f"{len(codes)} participants"


async def _take_part(player: Player, code: str, pause: float) -> AsyncIterator[float]:
    """Yields the seconds before each move. A sitting is about 100 answers."""
    seat = player.seat
    yield player.rng.uniform(0, pause)
    await seat.write(f"/start {code}")
    while not any(button.data.startswith("answer:") for button in buttons(seat.card)):
        await seat.press(buttons(seat.card)[0])  # the age, and the consent
    answered = 1
    while answered:
        answered = 0
        for _ in range(100):  # towards the end of a study, a case may have a single question
            before = answered
            async for seconds in player.play_a_case():
                answered += 1
                yield seconds
            if answered >= 100 or answered == before:
                break
        yield player.rng.uniform(0.5, 1) * pause
