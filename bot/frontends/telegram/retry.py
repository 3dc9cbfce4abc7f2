"""Waiting out trouble: a clock that tests can replace, growing delays, and retries of the database."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterator
from typing import TypeVar

from bot.errors import StoreError

log = logging.getLogger(__name__)
T = TypeVar("T")


class Timer:
    def now(self) -> float:
        return time.monotonic()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)


def growing_delays() -> Iterator[float]:
    delay = 0.25
    while True:
        yield delay
        delay = min(2 * delay, 15)


async def until_saved(write: Callable[[], Awaitable[T]], clock: Timer) -> T:
    """Try until the disk has room or the lock is gone. Meanwhile nothing is acknowledged to anyone."""
    delays = growing_delays()
    while True:
        try:
            return await write()
        except StoreError as error:
            log.error("%s Trying again.", error)
            await clock.sleep(next(delays))
