"""Connections to the Bot API, each in a client of its own.

httpx's pool looks at every connection for every call, and gives one free connection to all the calls that
wait, of which all but one must ask again. Under load that took a third of the bot's time.
"""

import asyncio
import json
from typing import Any

import httpx
from telegram.error import NetworkError
from telegram.request import BaseRequest, HTTPXRequest, RequestData

from bot.errors import UserError

CONNECTIONS = 32
UPLOAD_PATIENCE = 600.0  # seconds; enough for the largest file at a megabit a second


class Connections(BaseRequest):
    def __init__(self, read_timeout: float, count: int = CONNECTIONS) -> None:
        shared = {"verify": httpx.create_ssl_context()}  # the certificates are slow to load
        try:
            self._all = [HTTPXRequest(1, read_timeout, httpx_kwargs=shared) for _ in range(count)]
        except (ValueError, httpx.InvalidURL):  # whose own words may quote a password
            raise UserError(
                "Cannot use the proxy that HTTPS_PROXY, HTTP_PROXY, ALL_PROXY or NO_PROXY describes. "
                "Give it as http://HOST:PORT or socks5://HOST:PORT."
            ) from None
        self._free = self._all.copy()  # the last one used comes first, as it is still open
        self._room = asyncio.Semaphore(count)

    @property
    def read_timeout(self) -> float | None:
        return self._all[0].read_timeout

    async def initialize(self) -> None:
        for connection in self._all:
            await connection.initialize()

    async def shutdown(self) -> None:
        for connection in self._all:
            await connection.shutdown()

    async def do_request(  # type: ignore[override]  # the library passes its time limits by name
        self, url: str, method: str, request_data: RequestData | None = None, **timeouts: Any
    ) -> tuple[int, bytes]:
        if request_data and request_data.contains_files:
            timeouts |= {"read_timeout": UPLOAD_PATIENCE, "write_timeout": UPLOAD_PATIENCE}
        async with self._room:
            connection = self._free.pop()
            try:
                status, body = await connection.do_request(url, method, request_data, **timeouts)
            finally:
                self._free.append(connection)
        if not _is_from_the_bot_api(body):
            # By the status alone, the library would take a proxy's 404 for a revoked token.
            raise NetworkError(f"The answer, with status {status}, is not the Bot API's")
        return status, body


def _is_from_the_bot_api(body: bytes) -> bool:
    try:
        answer = json.loads(body.decode(errors="replace"))
    except ValueError:
        return False
    return isinstance(answer, dict) and ("result" if answer.get("ok") else "error_code") in answer
