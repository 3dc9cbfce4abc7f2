"""Calls to the Bot API: the library's own, with time for uploads, and wary of a proxy's answers."""

import json
from typing import Any

import httpx
from telegram.error import NetworkError
from telegram.request import HTTPXRequest, RequestData

from bot.errors import UserError

CONNECTIONS = 32  # so that slow uploads leave room for messages
UPLOAD_PATIENCE = 600.0  # seconds; enough for the largest file at a megabit a second


class Connections(HTTPXRequest):
    def __init__(self, read_timeout: float, count: int = CONNECTIONS) -> None:
        try:
            super().__init__(count, read_timeout, pool_timeout=None)
        except (ValueError, httpx.InvalidURL):  # whose own words may quote a password
            raise UserError(
                "Cannot use the proxy that HTTPS_PROXY, HTTP_PROXY, ALL_PROXY or NO_PROXY describes. "
                "Give it as http://HOST:PORT or socks5://HOST:PORT."
            ) from None

    async def do_request(  # type: ignore[override]  # the library passes its time limits by name
        self, url: str, method: str, request_data: RequestData | None = None, **timeouts: Any
    ) -> tuple[int, bytes]:
        if request_data and request_data.contains_files:
            timeouts |= {"read_timeout": UPLOAD_PATIENCE, "write_timeout": UPLOAD_PATIENCE}
        status, body = await super().do_request(url, method, request_data, **timeouts)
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
