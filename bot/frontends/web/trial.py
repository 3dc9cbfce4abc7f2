"""The trial link: the study as a participant sees it, on a game that is thrown away."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack

from aiohttp import web

from bot.frontends.web import tokens
from bot.frontends.web.site import Shared, Site
from bot.game import GamePort

ROOT = "/trial/"
STALE_SECONDS = 600  # with no move for so long, the next trial starts from the study as it is then

# Gives the game, and a function that makes a personal code for it.
OpenTrial = Callable[[], AbstractAsyncContextManager[tuple[GamePort, Callable[[], Awaitable[str]]]]]


class Trial:
    def __init__(self, opener: OpenTrial, shared: Shared, key: str) -> None:
        self._opener, self._shared, self._key = opener, shared, key
        self._stack, self._lock = AsyncExitStack(), asyncio.Lock()
        self._open: tuple[Site, Callable[[], Awaitable[str]]] | None = None
        self._used_at = 0.0

    def site(self) -> Site:
        if self._open is None:
            raise web.HTTPNotFound
        self._used_at = time.monotonic()
        return self._open[0]

    async def offer(self, request: web.Request) -> web.Response:
        self._check(request)
        renderer = self._shared.renderer
        return web.Response(
            text=renderer.html("trial.html", renderer.language(request)), content_type="text/html"
        )

    async def begin(self, request: web.Request) -> web.Response:
        self._check(request)
        async with self._lock:
            if self._open is None or time.monotonic() - self._used_at > STALE_SECONDS:
                await self.close()
                game, new_code = await self._stack.enter_async_context(self._opener())
                self._open = await Site.open(game, self._shared, ROOT), new_code
            return self.site().afresh(request, await self._open[1]())

    async def close(self) -> None:
        self._open = None
        await self._stack.aclose()

    def _check(self, request: web.Request) -> None:
        if not tokens.same(request.match_info["key"], self._key):
            raise web.HTTPNotFound
