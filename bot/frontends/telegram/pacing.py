"""Keeps within Telegram's flood limits, and repeats the calls that failed on the way.

The library's AIORateLimiter has no limit for a private chat, and ends its pause after a 429 early.
"""

import asyncio
import contextlib
import logging
import math
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable, Coroutine
from datetime import timedelta
from typing import Any

from telegram.constants import FloodLimit
from telegram.error import BadRequest, NetworkError, RetryAfter
from telegram.ext import BaseRateLimiter

from bot.frontends.telegram.patience import Clock, growing_delays

log = logging.getLogger(__name__)
Answer = bool | dict[str, Any] | list[dict[str, Any]]

CHAT_BURST = 4  # messages that a chat gets at once; after them, one a second on average
FIRST_CONTACT_TRIES = 5


def asked_pause(error: RetryAfter) -> float:
    asked = error.retry_after
    return asked.total_seconds() if isinstance(asked, timedelta) else asked


class Window:
    """At most `limit` calls in any `seconds`, however the network delays them.

    Telegram counts a call somewhere between its start and its answer. So each call holds one of `limit`
    tickets from its start until `seconds` after its answer.
    """

    def __init__(self, limit: int, seconds: float, clock: Clock) -> None:
        self._seconds, self._clock = seconds, clock
        self._queue = asyncio.Lock()  # first come, first served; asyncio.Queue alone lets newcomers in first
        self._tickets: asyncio.Queue[float] = asyncio.Queue(limit)  # each is the time from which it is good
        self._all_good_at = -math.inf
        for _ in range(limit):
            self._tickets.put_nowait(-math.inf)

    @property
    def rested(self) -> bool:
        return self._tickets.full() and self._all_good_at <= self._clock.now()

    @contextlib.asynccontextmanager
    async def ticket(self) -> AsyncIterator[None]:
        async with self._queue:
            good_at = await self._tickets.get()
        try:
            while (wait := good_at - self._clock.now()) > 0:
                await self._clock.sleep(wait)
            yield
        finally:
            self._all_good_at = self._clock.now() + self._seconds
            self._tickets.put_nowait(self._all_good_at)


class Pacer(BaseRateLimiter[None]):
    """Every call but getUpdates passes through here. Those that name a chat count as messages."""

    def __init__(self, messages_per_second: float, clock: Clock) -> None:
        self._clock = clock
        limit = math.ceil(messages_per_second)
        self._overall = Window(limit, limit / messages_per_second, clock)
        self._chats: OrderedDict[int, list[Window]] = OrderedDict()  # the longest unused first
        self._paused_until = -math.inf

    async def initialize(self) -> None: ...

    async def shutdown(self) -> None: ...

    async def process_request(
        self,
        callback: Callable[..., Coroutine[Any, Any, Answer]],
        args: Any,
        kwargs: dict[str, Any],
        endpoint: str,
        data: dict[str, Any],
        rate_limit_args: None,
    ) -> Answer:
        chat = int(data["chat_id"]) if "chat_id" in data else None
        delays, failures = growing_delays(), 0
        while True:
            try:
                async with self._turn(chat):
                    return await callback(*args, **kwargs)
            except RetryAfter as error:
                wait = asked_pause(error)
                log.warning("Telegram asked for a pause of %g s after %s.", wait, endpoint)
                # A 429 names no limit. A group has a low one of its own; otherwise assume the overall one.
                if chat is not None and chat > 0:
                    self._paused_until = max(self._paused_until, self._clock.now() + wait)
            except BadRequest:  # a subclass of NetworkError, and the same call would fail again
                raise
            except NetworkError as error:
                failures += 1
                if endpoint == "getMe" and failures == FIRST_CONTACT_TRIES:
                    raise
                wait = next(delays)
                log.warning("%s failed, and will be tried again: %s", endpoint, error)
            await self._clock.sleep(wait)

    @contextlib.asynccontextmanager
    async def _turn(self, chat: int | None) -> AsyncIterator[None]:
        async with contextlib.AsyncExitStack() as held:
            if chat is not None:
                # The chat's windows first, so that a busy chat holds no overall ticket while it waits.
                for window in (*self._windows_of(chat), self._overall):
                    await held.enter_async_context(window.ticket())
                while (wait := self._paused_until - self._clock.now()) > 0:
                    await self._clock.sleep(wait)
            yield

    def _windows_of(self, chat: int) -> list[Window]:
        while self._chats and all(window.rested for window in next(iter(self._chats.values()))):
            self._chats.popitem(last=False)
        if chat not in self._chats:
            self._chats[chat] = [Window(CHAT_BURST, CHAT_BURST, self._clock)]
            if chat < 0:
                self._chats[chat].insert(0, Window(FloodLimit.MESSAGES_PER_MINUTE_PER_GROUP, 60, self._clock))
        self._chats.move_to_end(chat)
        return self._chats[chat]
