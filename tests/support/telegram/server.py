"""HTTP on loopback, with faults on request."""

import asyncio
import contextlib
from collections import Counter
from collections.abc import AsyncIterator, Callable
from enum import Enum, auto

from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application, RequestHandler

from tests.support.telegram.api import BotApi, Form
from tests.support.telegram.clock import FakeClock
from tests.support.telegram.rules import ApiError, Json, too_many_requests

TOKEN = "4242:made-up_token-for-the-fake-Bot-API_0"


class Fault(Enum):
    FLOOD = auto()  # a 429 that the bot did not earn
    BAD_GATEWAY = auto()
    TIMEOUT = auto()  # no effect and no reply, until the bot gives up
    LOST_REPLY = auto()  # the call takes effect, and then the connection drops
    PORTAL = auto()  # a network's own page, with status 200
    NO_SUCH_PAGE = auto()  # a proxy's, with 404
    FILTERED = auto()  # a firewall's, with 403
    OTHER_JSON = auto()  # some other service's answer


_PAGES = {
    Fault.BAD_GATEWAY: (502, "<html><h1>502 Bad Gateway</h1></html>"),
    Fault.PORTAL: (200, "<html><h1>Please sign in</h1></html>"),
    Fault.NO_SUCH_PAGE: (404, "<html><h1>404 Not Found</h1></html>"),
    Fault.FILTERED: (403, "<html><h1>Access denied</h1></html>"),
    Fault.OTHER_JSON: (200, '{"status": "maintenance"}'),
}


class FakeTelegram(BotApi):
    url = ""

    def __init__(self, clock: FakeClock, per_second: int | None) -> None:
        super().__init__(clock, per_second)
        self.token = TOKEN
        self.calls: Counter[str] = Counter()
        self.refusals: Counter[tuple[int, str]] = Counter()  # those the bot earned; faults are not here
        self.injected: Counter[Fault] = Counter()
        self.choose_fault: Callable[[str], Fault | None] = lambda method: None
        self.on_call: Callable[[str, Form], None] = lambda method, form: None
        self.uploads_pass = asyncio.Event()  # while it is clear they hang; then they arrive, awaited or not
        self.uploads_pass.set()
        self._planned: dict[str, list[Fault]] = {}

    def fail_next(self, method: str, *faults: Fault) -> None:
        self._planned.setdefault(method, []).extend(faults)

    def fault_for(self, method: str) -> Fault | None:
        fault = self._planned[method].pop(0) if self._planned.get(method) else self.choose_fault(method)
        if fault:
            self.injected[fault] += 1
        return fault

    def refused(self, status: int) -> int:
        return sum(count for (code, _), count in self.refusals.items() if code == status)

    def unanswered(self) -> list[str]:
        return [name for name, press in self.presses.items() if press.delivered and not press.answered]


class Endpoint(RequestHandler):
    def initialize(self, fake: FakeTelegram) -> None:
        self.fake = fake
        self.hung_up = asyncio.Event()

    def on_connection_close(self) -> None:
        self.hung_up.set()

    async def post(self, token: str, method: str) -> None:
        self.fake.calls[method] += 1
        match self.fake.fault_for(method):
            case Fault.FLOOD:
                self.write(self._refuse(too_many_requests(1)))
            case fault if fault in _PAGES:
                self.set_status(_PAGES[fault][0])
                self.write(_PAGES[fault][1])
            case Fault.TIMEOUT:
                await self.hung_up.wait()
            case Fault.LOST_REPLY:
                await self._call(token, method)
                self.detach().close()
            case None:
                self.write(await self._call(token, method))

    async def _call(self, token: str, method: str) -> Json:
        form = {name: values[0].decode() for name, values in self.request.body_arguments.items()}
        for name, (upload,) in self.request.files.items():
            form[name] = f"file{len(self.fake.files)}"
            self.fake.files[form[name]] = upload.body
            await self.fake.uploads_pass.wait()
        self.fake.on_call(method, form)
        try:
            if token != self.fake.token:
                raise ApiError(401, "Unauthorized")
            if method.startswith("_") or method not in vars(BotApi):
                raise ApiError(404, "Not Found")
            return {"ok": True, "result": await getattr(self.fake, method)(form)}
        except ApiError as error:
            self.fake.refusals[error.status, error.description] += 1
            return self._refuse(error)

    def _refuse(self, error: ApiError) -> Json:
        self.set_status(error.status)
        body = {"ok": False, "error_code": error.status, "description": error.description}
        return body | ({"parameters": error.parameters} if error.parameters else {})


@contextlib.asynccontextmanager
async def fake_telegram(
    clock: FakeClock | None = None, per_second: int | None = 30
) -> AsyncIterator[FakeTelegram]:
    """Serves until the block ends, and then fails if a delivered press was left unanswered."""
    fake = FakeTelegram(clock or FakeClock(), per_second)
    # The access log is off because it would hold the token, and tests search the logs for it.
    routes = Application([(r"/bot([^/]*)/(\w+)", Endpoint, {"fake": fake})], log_function=lambda _: None)
    server, sockets = HTTPServer(routes), bind_sockets(0, "127.0.0.1")
    server.add_sockets(sockets)
    fake.url = f"http://127.0.0.1:{sockets[0].getsockname()[1]}"
    try:
        yield fake
    finally:
        fake.updates.close()
        fake.uploads_pass.set()
        server.stop()
        await server.close_all_connections()
    assert not fake.unanswered(), f"presses left unanswered: {fake.unanswered()}"
