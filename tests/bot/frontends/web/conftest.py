from contextlib import AsyncExitStack

import pytest

from bot.frontends.web.server import serving
from bot.frontends.web.settings import WebSettings
from tests.support.study import study  # noqa: F401
from tests.support.web.forms import Client


class Host:
    """A server on loopback and its clients, all closed after the test."""

    def __init__(self, stack):
        self._stack = stack

    async def start(self, opened, trial=None, **settings):
        self._server = await self._stack.enter_async_context(AsyncExitStack())
        self.game = await self._server.enter_async_context(opened)
        port = int(self.address.rpartition(":")[2]) if hasattr(self, "address") else 0
        self.address = await self._server.enter_async_context(
            serving(self.game, WebSettings(port=port, **settings), trial)
        )
        return self

    async def stop(self):
        await self._server.aclose()

    def client(self, **headers):
        client = Client(self.address, **headers)
        self._stack.push_async_callback(client.session.close)
        return client

    async def player(self):
        return await self.client().join()


@pytest.fixture
async def host():
    async with AsyncExitStack() as stack:
        yield Host(stack)


@pytest.fixture
async def site(host, open_game):
    return await host.start(open_game())
