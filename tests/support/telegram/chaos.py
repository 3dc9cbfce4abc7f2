"""A crowd plays while the bot is killed again and again, and the fake fails at random."""

import asyncio
import random
import signal
from pathlib import Path

from tests.support.telegram.crowd import audit, crowd
from tests.support.telegram.people import until
from tests.support.telegram.process import BotProcess
from tests.support.telegram.server import Fault, fake_telegram

FAULTS = (Fault.FLOOD, Fault.BAD_GATEWAY, Fault.LOST_REPLY)


async def run_chaos(folder: Path, size: int, kills: int, seed: int, fault_rate: float) -> dict[str, int]:
    """Fails if anything was lost, doubled or stuck. The seed fixes the choices, though not the timing."""
    moments, faults = random.Random(seed), random.Random(seed)
    async with fake_telegram() as fake, BotProcess(fake, folder) as bot:
        fake.choose_fault = lambda method: faults.choice(FAULTS) if faults.random() < fault_rate else None
        for method, fault in zip(
            ("sendMessage", "answerCallbackQuery", "editMessageText"), FAULTS, strict=True
        ):
            fake.fail_next(method, fault)  # so that even a short run meets each

        async def after_moves(count: int) -> None:
            goal = sum(player.moves for player in players) + count
            await until(lambda: bot.alive() and sum(player.moves for player in players) >= goal)

        async with crowd(fake, size, seed, patience=300 + size) as players:
            await until(lambda: bot.alive() and any(player.votes for player in players))
            for _ in range(kills):
                if moments.random() < 0.2:  # while it starts, or replays
                    await asyncio.sleep(moments.uniform(0, 2))
                else:  # counted in moves, so that it is busy at that moment on a machine of any speed
                    await after_moves(moments.randint(1, size))
                    await asyncio.sleep(moments.uniform(0, 0.02))
                assert await bot.end(signal.SIGKILL) == -signal.SIGKILL, bot.output[-3000:]
                await bot.start()
            await bot.ready()
            fake.choose_fault = lambda method: None
        await until(lambda: not fake.updates.unconfirmed())
        assert await bot.end(signal.SIGTERM) == 0, bot.output[-3000:]
    assert "Traceback" not in bot.output, bot.output[-3000:]
    injected = {f"injected {fault.name.lower()}": fake.injected[fault] for fault in FAULTS}
    return {"players": size, "kills": kills} | audit(bot.database, fake, players) | injected
