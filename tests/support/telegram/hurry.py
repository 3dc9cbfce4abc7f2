"""Puts the bot's pacing on the fake's clock, so that minutes of flood limits pass in seconds.

`python -m tests.support.telegram.hurry SPEED ARGUMENT...` is `watsonson ARGUMENT...` on such a clock.
"""

import asyncio
import sys
from unittest import mock

from bot.cli import main
from bot.frontends.telegram.retry import Timer
from tests.support.telegram.clock import FakeClock


class HurriedClock(Timer):
    def __init__(self, clock: FakeClock) -> None:
        self._clock = clock

    def now(self) -> float:
        return self._clock.now()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds / self._clock.speed)


if __name__ == "__main__":
    hurried = HurriedClock(FakeClock(speed=float(sys.argv.pop(1))))
    # On a busy machine, the engine takes longer to load than a stop would wait, and pictures lag.
    with (
        mock.patch.multiple("bot.frontends.telegram.service", Timer=lambda: hurried, GRACE=240),
        mock.patch("bot.frontends.telegram.media.IN_ORDER_SECONDS", 240),
    ):
        main()
