"""One question to the model, and its answer as JSON. Nothing that the server says reaches an error."""

import asyncio
import json
import os
import re
import time
from collections.abc import Awaitable, Callable
from typing import Any

import httpx

from bot.errors import UserError
from bot.models.jobs import UnusableAnswerError, WorkerError
from bot.models.settings import ChatSettings

KEY_VARIABLE = "WATSONSON_CHAT_KEY"
MOST_BYTES = 200_000  # of an answer, which may hold the model's reasoning
ATTEMPTS = 3
PAUSE_SECONDS = 1.0  # before the second attempt, unless the server names its own; then it doubles
_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")
_REFUSED = 400, 422  # said of one story too: if it is too long for the model, or against the server's rules
_ADVICE = {
    **dict.fromkeys(_REFUSED, "it may not accept a JSON schema (response_format), or chat.temperature"),
    **dict.fromkeys((401, 403), f"check {KEY_VARIABLE}"),
    404: "check chat.url and chat.model",
    429: "its rate limit or your quota is reached",
}
_FENCED = re.compile(r"```(?:json)?\s*(\{[^`]*)```", re.IGNORECASE)


def key() -> str:
    found = os.environ.get(KEY_VARIABLE, "").strip()
    if not re.fullmatch("[!-~]*", found):
        raise UserError(f"{KEY_VARIABLE} holds a space, or a character that no key has.")
    return found


class ChatClient:
    def __init__(self, settings: ChatSettings, may_call: Callable[[], Awaitable[bool]]) -> None:
        self._settings, self._may_call = settings, may_call
        self._key = key()
        headers = {"Accept-Encoding": "identity"}  # so that the size which is read is the size which is kept
        self._http = httpx.AsyncClient(
            headers=headers | ({"Authorization": f"Bearer {self._key}"} if self._key else {}),
            timeout=None,  # `ask` has one limit for everything
            trust_env=settings.host not in _THIS_MACHINE,  # a proxy would take the stories off it
        )

    async def close(self) -> None:
        await self._http.aclose()

    async def ask(self, instructions: str, material: object, schema: dict[str, Any]) -> Any:
        """The material goes as JSON, in a message of its own, so no story can pass for the instructions."""
        settings = self._settings
        request = {
            "model": settings.model,
            "messages": [
                {"role": "system", "content": instructions},
                {"role": "user", "content": json.dumps(material, ensure_ascii=False)},
            ],
            "response_format": {
                "type": "json_schema",
                "json_schema": {"name": "answer", "strict": True, "schema": schema},
            },
        } | ({} if settings.temperature is None else {"temperature": settings.temperature})
        faults: list[WorkerError] = []
        try:
            async with asyncio.timeout(settings.time_limit):
                return self._content(await self._post(request, faults))
        except TimeoutError:
            silence = WorkerError(f"{settings.host} gave no answer in {settings.time_limit:g} s")
            raise faults[-1] if faults else silence from None
        except httpx.HTTPError as error:
            raise WorkerError(f"{settings.host} cannot be reached ({type(error).__name__})") from None

    async def _post(self, request: dict[str, Any], faults: list[WorkerError]) -> bytes:
        """Each failed attempt is added to `faults`, since the time may run out before the last."""
        settings = self._settings
        deadline = time.monotonic() + settings.time_limit
        while await self._may_call():
            async with self._http.stream("POST", f"{settings.url}/chat/completions", json=request) as reply:
                if reply.is_success:
                    return await _body(reply)
            status, wait = reply.status_code, reply.headers.get("Retry-After", "")
            pause = int(wait) if re.fullmatch("[0-9]{1,9}", wait) else PAUSE_SECONDS * 2 ** len(faults)
            said = f"{settings.host} answered with the status {status}", _ADVICE.get(status)
            faults.append(
                (UnusableAnswerError if status in _REFUSED else WorkerError)("; ".join(filter(None, said)))
            )
            may_pass = status == 429 or status >= 500
            if not may_pass or len(faults) == ATTEMPTS or time.monotonic() + pause >= deadline:
                raise faults[-1]
            await asyncio.sleep(pause)
        raise WorkerError(f"today's calls are used up (chat.calls_a_day is {settings.calls_a_day:,})")

    def _content(self, body: bytes) -> Any:
        try:
            content = json.loads(body)["choices"][0]["message"]["content"]
            answer = json.loads(_unwrapped(content))
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise UnusableAnswerError("the chat model refused, or its answer is not JSON") from None
        if len(self._key) >= 8 and self._key in content:
            raise UnusableAnswerError("the chat model's answer holds the key")
        return answer


def _unwrapped(content: str) -> str:
    """The JSON object, without the model's reasoning or remarks around it."""
    content = content.rpartition("</think>")[2]
    if fenced := _FENCED.search(content):
        return fenced[1]
    return content[content.index("{") : content.rindex("}") + 1]


async def _body(reply: httpx.Response) -> bytes:
    body = b""
    async for piece in reply.aiter_raw():
        if len(body := body + piece) > MOST_BYTES:
            raise UnusableAnswerError(f"the chat model's answer is longer than {MOST_BYTES:,} bytes")
    return body
