"""Keeps within Telegram's flood limits, and repeats the calls that failed on the way.

The library's AIORateLimiter has no limit for a private chat, and ends its pause after a 429 early.
"""

import asyncio
import contextlib
import logging
import math
from collections import OrderedDict
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from telegram import InputFile
from telegram.constants import FloodLimit
from telegram.error import BadRequest, NetworkError, RetryAfter, TimedOut
from telegram.ext import BaseRateLimiter

from bot.frontends.telegram.retry import Timer, growing_delays

log = logging.getLogger(__name__)
Answer = bool | dict[str, Any] | list[dict[str, Any]]

CHAT_BURST = 4  # messages that a chat gets at once; after them, one a second on average
FIRST_CONTACT_TRIES = 5
UPLOAD_TRIES = 3
UPLOADS_AT_ONCE = 4  # each holds a connection and an overall ticket, perhaps for minutes
# Only so many seconds' worth of replies are rendered and wait in the pacer, where each takes five times the
# memory. Even a group is sent a message every three seconds, so busy chats cannot keep the others waiting
# longer than the overall limit would.
SECONDS_QUEUED = 4


def asked_pause(error: RetryAfter) -> float:
    asked = error.retry_after
    return asked.total_seconds() if isinstance(asked, timedelta) else asked


class RateWindow:
    """At most `limit` calls in any `seconds`, however the network delays them.

    Telegram counts a call somewhere between its start and its answer. So each call holds one of `limit`
    tickets from its start until `seconds` after its answer.
    """

    def __init__(self, limit: int, seconds: float, clock: Timer) -> None:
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


class Slots:
    """Limits the replies that are being sent. One that has to wait for long frees its slot meanwhile."""

    def __init__(self, size: int) -> None:
        self._free = asyncio.Semaphore(size)
        self._holders: set[asyncio.Task[Any] | None] = set()

    @contextlib.asynccontextmanager
    async def hold(self) -> AsyncIterator[None]:
        await self._take()
        try:
            yield
        finally:
            self._let_go()

    async def free_during(self, waiting: Awaitable[None]) -> None:
        held = self._let_go()
        await waiting
        if held:
            await self._take()

    async def _take(self) -> None:
        await self._free.acquire()
        self._holders.add(asyncio.current_task())

    def _let_go(self) -> bool:
        if held := asyncio.current_task() in self._holders:
            self._holders.remove(asyncio.current_task())
            self._free.release()
        return held


@dataclass
class _Chat:
    windows: list[RateWindow]
    paused_until: float = -math.inf


class Pacer(BaseRateLimiter[None]):
    """Every call but getUpdates passes through here. Those that name a chat count as messages."""

    def __init__(self, messages_per_second: float, clock: Timer) -> None:
        self.slots = Slots(math.ceil(SECONDS_QUEUED * messages_per_second))
        self._clock = clock
        limit = math.ceil(messages_per_second)
        self._overall = RateWindow(limit, limit / messages_per_second, clock)
        self._uploads = asyncio.Semaphore(UPLOADS_AT_ONCE)
        self._chats: OrderedDict[int, _Chat] = OrderedDict()  # the longest unused first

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
        is_upload = any(isinstance(value, InputFile) for value in data.values())
        tries = UPLOAD_TRIES if is_upload else FIRST_CONTACT_TRIES if endpoint == "getMe" else math.inf
        delays, failures = growing_delays(), 0
        while True:
            try:
                async with contextlib.nullcontext() if chat is None else self._turn(chat, is_upload):
                    return await callback(*args, **kwargs)
            except RetryAfter as error:
                wait = asked_pause(error)
                log.warning("Telegram asked for a pause of %g s after %s.", wait, endpoint)
                if chat is not None:  # it says nothing of the other chats
                    self._chat(chat).paused_until = self._clock.now() + wait
            except BadRequest:  # a subclass of NetworkError, and the same call would fail again
                raise
            except NetworkError as error:
                failures += 1
                if failures == tries or (is_upload and isinstance(error, TimedOut)):  # it may yet arrive
                    raise
                wait = next(delays)
                log.warning("%s failed, and will be tried again: %s", endpoint, error)
            await self.slots.free_during(self._clock.sleep(wait))

    @contextlib.asynccontextmanager
    async def _turn(self, chat: int, is_upload: bool) -> AsyncIterator[None]:
        """The chat's own limits come first, so that it holds nothing of the others' while it waits."""
        while (wait := self._chat(chat).paused_until - self._clock.now()) > 0:
            await self.slots.free_during(self._clock.sleep(wait))
        async with contextlib.AsyncExitStack() as held:
            for window in self._chat(chat).windows:
                await held.enter_async_context(window.ticket())
            if is_upload:
                await held.enter_async_context(self._uploads)
            await held.enter_async_context(self._overall.ticket())
            yield

    def _chat(self, chat: int) -> _Chat:
        while self._chats and self._is_rested(next(iter(self._chats.values()))):
            self._chats.popitem(last=False)
        if chat not in self._chats:
            in_a_group = (
                [RateWindow(FloodLimit.MESSAGES_PER_MINUTE_PER_GROUP, 60, self._clock)] if chat < 0 else []
            )
            self._chats[chat] = _Chat([*in_a_group, RateWindow(CHAT_BURST, CHAT_BURST, self._clock)])
        self._chats.move_to_end(chat)
        return self._chats[chat]

    def _is_rested(self, chat: _Chat) -> bool:
        return chat.paused_until <= self._clock.now() and all(window.rested for window in chat.windows)
