"""Does a crowd make the bot earn a 429, and does its memory grow?

    python -m benchmarks.telegram_load [--players 1000] [--updates 100000] [--speed 4]

It runs `watsonson serve` against the fake Bot API on loopback, with the bot's pacing and the fake's limits
on a clock `--speed` times faster than real time. The 429 count says something only if the busiest second
reached the limit of 30; on a machine that cannot keep up, lower the speed. Memory is read from /proc, so
this needs Linux, and is that of the bot's own process, without the engine's workers.
"""

import argparse
import asyncio
import signal
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.telegram.clock import FakeClock
from tests.support.telegram.crowd import audit, crowd
from tests.support.telegram.people import until
from tests.support.telegram.process import BotProcess
from tests.support.telegram.server import fake_telegram

SAMPLES = 10
FLAT_MEGABYTES = 2  # in the second half, when SQLite's page cache is full: 40 bytes an update at full size
MESSAGES = ("sendMessage", "editMessageText", "sendChatAction", "sendPhoto")


def resident_megabytes(process: int) -> float:
    status = Path(f"/proc/{process}/status").read_text()
    return int(status.partition("VmRSS:")[2].split()[0]) / 1024


async def run(folder: Path, size: int, updates: int, speed: float) -> bool:
    """Returns whether there was no 429 and memory was flat."""
    memory: list[float] = []
    async with fake_telegram(FakeClock(speed)) as fake, BotProcess(fake, folder) as bot:
        await bot.ready()
        first_id, started = fake.updates.next_id, fake.clock.now()

        async def after_updates(count: int) -> None:
            await until(lambda: bot.alive() and fake.updates.next_id - first_id >= count, 3600, every=0.1)

        async with crowd(fake, size, seed=0, patience=60 + size) as players:
            print("  updates  memory, MB")
            for sample in range(1, SAMPLES + 1):
                await after_updates(updates * sample // SAMPLES)
                memory.append(resident_megabytes(bot.process.pid))
                print(f"{fake.updates.next_id - first_id:9,}{memory[-1]:12.1f}", flush=True)
            rate = sum(fake.calls[method] for method in MESSAGES) / (fake.clock.now() - started)
        await until(lambda: not fake.updates.unconfirmed())
        assert await bot.end(signal.SIGTERM) == 0, bot.output[-3000:]

    print(f"messages a simulated second {rate:.1f} on average, {fake.flood.busiest_second} at most")
    print(f"429s                        {fake.refused(429)}")
    growth = memory[-1] - memory[SAMPLES // 2 - 1]
    print(f"growth in the second half   {growth:.1f} MB")
    votes = audit(bot.database, fake, players)["votes"]
    print(f"votes, all audited          {votes:,}")
    print(f"messages and edits a vote   {sum(fake.calls[method] for method in MESSAGES) / votes:.2f}")
    return not fake.refused(429) and growth <= FLAT_MEGABYTES


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--players", type=int, default=1000)
    parser.add_argument("--updates", type=int, default=100_000)
    parser.add_argument("--speed", type=float, default=4)
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        passed = asyncio.run(run(Path(folder), options.players, options.updates, options.speed))
    sys.exit(0 if passed else 1)


if __name__ == "__main__":
    main()
