"""Puts the bot's pacing on the fake's clock, so that minutes of flood limits pass in seconds."""

import asyncio

from bot.frontends.telegram.patience import Clock
from tests.telegram.fake.clock import FakeClock


class HurriedClock(Clock):
    def __init__(self, clock: FakeClock) -> None:
        self._clock = clock

    def now(self) -> float:
        return self._clock.now()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds / self._clock.speed)
