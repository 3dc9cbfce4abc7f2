"""Connections to the Bot API, each in a client of its own.

httpx's pool looks at every connection for every call, and gives one free connection to all the calls that
wait, of which all but one must ask again. Under load that took a third of the bot's time.
"""

import asyncio
from typing import Any

import httpx
from telegram.request import BaseRequest, HTTPXRequest

CONNECTIONS = 32


class Connections(BaseRequest):
    def __init__(self, read_timeout: float) -> None:
        shared = {"verify": httpx.create_ssl_context()}  # the certificates are slow to load
        self._all = [HTTPXRequest(1, read_timeout, httpx_kwargs=shared) for _ in range(CONNECTIONS)]
        self._free = self._all.copy()  # the last one used comes first, as it is still open
        self._room = asyncio.Semaphore(CONNECTIONS)

    @property
    def read_timeout(self) -> float | None:
        return self._all[0].read_timeout

    async def initialize(self) -> None:
        for connection in self._all:
            await connection.initialize()

    async def shutdown(self) -> None:
        for connection in self._all:
            await connection.shutdown()

    async def do_request(self, *args: Any, **kwargs: Any) -> tuple[int, bytes]:
        async with self._room:
            connection = self._free.pop()
            try:
                return await connection.do_request(*args, **kwargs)
            finally:
                self._free.append(connection)
