"""The server's queue of updates, and the two ways in which they reach a bot."""

import asyncio
import contextlib
from collections.abc import Callable

import httpx

from tests.support.telegram.clock import FakeClock
from tests.support.telegram.rules import ApiError, Json

PRESS_LIFE, MESSAGE_LIFE = 150, 24 * 3600
SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"


class UpdateQueue:
    def __init__(self, clock: FakeClock, on_delivery: Callable[[Json], None]) -> None:
        self.next_id = 700_000_000  # set it, also lower, to play the restart after a quiet week
        self.allowed: list[str] = []  # empty allows all
        self.webhook_url = ""
        self._clock, self._on_delivery = clock, on_delivery
        self._waiting: list[tuple[float, Json]] = []
        self._changed = asyncio.Event()
        self._newest_poll = 0
        self._poster: asyncio.Task[None] | None = None

    def add(self, kind: str, body: Json) -> Json:
        update = {"update_id": self.next_id, kind: body}
        if not self.allowed or kind in self.allowed:
            self.next_id += 1
            life = PRESS_LIFE if kind == "callback_query" else MESSAGE_LIFE
            self._waiting.append((self._clock.now() + life, update))
            self._wake()
        return update

    def unconfirmed(self) -> list[Json]:
        now = self._clock.now()
        self._waiting = [(expiry, update) for expiry, update in self._waiting if expiry > now]
        return [update for _, update in self._waiting]

    def drop(self) -> None:
        self._waiting.clear()

    async def poll(self, offset: int, limit: int, timeout: float) -> list[Json]:
        self._newest_poll = this_poll = self._newest_poll + 1
        self._wake()
        if offset <= self.next_id + 10:  # an offset further ahead confirms nothing
            self._waiting = [entry for entry in self._waiting if entry[1]["update_id"] >= offset]
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(timeout):
                while not (self.unconfirmed() or self.webhook_url or this_poll != self._newest_poll):
                    await self._changed.wait()
        if self.webhook_url:
            raise ApiError(409, "Conflict: can't use getUpdates method while webhook is active")
        if this_poll != self._newest_poll:
            raise ApiError(409, "Conflict: terminated by other getUpdates request")
        batch = self.unconfirmed()[: min(max(limit, 1), 100)]
        for update in batch:
            self._on_delivery(update)
        return batch

    def set_webhook(self, url: str, secret: str | None = None) -> None:
        if self._poster:
            self._poster.cancel()
        self.webhook_url = url
        self._poster = asyncio.create_task(self._post(url, secret)) if url else None
        self._wake()

    def close(self) -> None:
        self._newest_poll += 1
        self.set_webhook("")

    async def _post(self, url: str, secret: str | None) -> None:
        assert httpx.URL(url).host == "127.0.0.1", "the fake posts to loopback only"
        headers = {SECRET_HEADER: secret} if secret else {}
        async with httpx.AsyncClient(headers=headers, trust_env=False, verify=False) as client:
            while True:
                while not self.unconfirmed():
                    await self._changed.wait()
                update = self.unconfirmed()[0]
                self._on_delivery(update)
                try:
                    (await client.post(url, json=update)).raise_for_status()
                except httpx.HTTPError:
                    await asyncio.sleep(0.05)
                else:
                    self._waiting = [entry for entry in self._waiting if entry[1] is not update]

    def _wake(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()
