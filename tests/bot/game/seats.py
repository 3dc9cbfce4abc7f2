"""Seats whose moves go through the real front ends, all on one game."""

import asyncio
import io
from contextlib import asynccontextmanager, suppress
from itertools import count

from prompt_toolkit.application import create_app_session
from prompt_toolkit.data_structures import Size
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output.vt100 import Vt100_Output

from bot.errors import StoreError
from bot.frontends.seat import Seat, buttons
from bot.frontends.telegram.service import Service
from bot.frontends.telegram.settings import TelegramSettings
from bot.frontends.terminal.screen import play_on_screen
from bot.frontends.web import tokens
from bot.frontends.web.server import serving
from bot.frontends.web.settings import WebSettings
from bot.game import EventKind
from tests.support.telegram.clock import FakeClock
from tests.support.telegram.hurry import HurriedClock
from tests.support.telegram.people import Person, until
from tests.support.telegram.server import TOKEN
from tests.support.web.forms import Client

CLEAR_LINE, CTRL_D = "\x15", "\x04"


class Tap:
    """The game, which notes its replies and any fault of its disk on their way to a front end."""

    def __init__(self, game):
        self._game, self.replies, self.fault, self.card_in = game, [], None, {}

    def __getattr__(self, name):
        return getattr(self._game, name)

    async def accept(self, *events):
        return await self._watched(self._game.accept(*events))

    async def handle(self, event):
        self.replies += (replies := await self._watched(self._game.handle(event)))
        return replies

    async def converse(self, *events):
        self.replies += (exchange := await self._game.converse(*events)).replies
        return exchange

    async def mark_sent(self, reply, message=None):
        if reply.buttons:
            self.card_in[reply.chat] = message
        await self._watched(self._game.mark_sent(reply, message))

    async def uploaded(self, *values):
        return await self._watched(self._game.uploaded(*values))

    async def _watched(self, call):
        try:
            return await call
        except StoreError as error:
            self.fault = error
            raise


@asynccontextmanager
async def front_ends(tap, fake):
    """Gives the site's address. The bot ends as in a kill, with its work in hand unfinished."""
    bot = Service(tap, TelegramSettings(api_url=fake.url), TOKEN, HurriedClock(FakeClock(speed=10**6)))
    polls, running = fake.calls["getUpdates"], asyncio.create_task(bot.run())
    try:
        await until(lambda: fake.calls["getUpdates"] > polls or running.done())
        async with serving(tap, WebSettings(port=0)) as address:
            yield address
    finally:
        running.cancel()
        with suppress(asyncio.CancelledError):
            await running


class Direct(Seat):
    """With no front end, so it can make any move at all."""

    frontend, has_groups = "test", True

    def __init__(self, name, operator=False):
        super().__init__(None, self.frontend, name, "en", operator)

    @property
    def account(self):
        return self._player

    async def move(self, kind, data=""):
        self.game.replies, self.game.fault = [], None
        await self._make(kind, data)
        return self._note_card()

    async def recover(self):
        """After a full disk or a kill."""
        await self._resume()
        self._note_card()

    async def _make(self, kind, data):
        await Seat.move(self, kind, data)

    async def _resume(self):
        for event in await self.game.unhandled(self.frontend):
            await self.game.handle(event)
        await self.take(await self.game.outbox(self.frontend))

    def _note_card(self):
        self.chat.card = next((one for one in reversed(self.game.replies) if one.buttons), self.card)
        return self.game.replies


class InTerminal(Direct):
    frontend = "terminal"

    def __init__(self, name):
        super().__init__(name)
        self._moves = count()

    async def _make(self, kind, data):
        typed = {EventKind.TEXT: data, EventKind.COMMAND: f"/{data}"}.get(kind)
        keys = typed and f"\x1b[200~{typed}\x1b[201~"
        if kind is EventKind.BUTTON:
            keys = next((one.key for one in buttons(self.card) if one.data == data), None)
        # A screen takes long to draw, so two moves in three go round it, as do those that no key makes.
        if not keys or self.chat.group or next(self._moves) % 3:
            await super()._make(kind, data)
            return
        seat = Seat(self.game, self.frontend, self.account, "en", self.operator)
        seat.chat, size = self.chat, Size(rows=500, columns=30 + len(data) % 70)
        screen = Vt100_Output(io.StringIO(), lambda: size, enable_cpr=False)
        with create_pipe_input() as keyboard, create_app_session(keyboard, screen):
            keyboard.send_text(f"{CLEAR_LINE}{keys}\r{CLEAR_LINE}{CTRL_D}")
            await play_on_screen(seat, [])


class InBrowser(Direct):
    frontend, has_groups = "web", False

    def __init__(self, name):
        super().__init__(name)
        self.client = Client("", **{"X-Script": "1"})

    @property
    def account(self):
        return next((tokens.digest(cookie.value) for cookie in self.client.session.cookie_jar), "nobody")

    async def _make(self, kind, data):
        page = self.client.page or await self.client.open()
        self._form = {
            name: value
            for control in page.controls
            for name, value in control.fields.items()
            if name in ("ticket", "question", "visitor", "trail")
        } | {{EventKind.BUTTON: "press", EventKind.COMMAND: "command"}.get(kind, "text"): data}
        await self._resume()

    async def _resume(self):
        """The page's script sends a move again, whether or not it was saved."""
        page = await self.client.ask("POST", "/", data=self._form)
        if page.status == 503:
            raise StoreError(page.text)
        assert page.status == 200, (self._form, page.text)
        offered = {control.fields.get("press") for control in page.controls}
        assert all({one.data for one in buttons(last)} <= offered for last in self.game.replies[-1:])


class OnTelegram(Direct):
    frontend = "telegram"

    def __init__(self, fake, user):
        super().__init__(str(user))
        self._fake, self._said = fake, None
        self._in = {group: Person(fake, user, language="en", group=-5 * group) for group in (False, True)}

    async def _make(self, kind, data):
        person = self._in[self.chat.group]
        if kind is EventKind.BUTTON:
            card = person.chat.posted.get(int(self.game.card_in.get(str(person.chat_id)) or 0))
            person.press(card or person.sees[-1], data)
        elif kind is EventKind.COMMAND:
            name, space, rest = data.partition(" ")
            person.say(f"/{name}@watsonson_test_bot{space}{rest}")
        elif kind is EventKind.OTHER or not data:
            person.send_sticker()
        elif kind is EventKind.EDIT and self._said:
            person.edit(self._said, data)
        else:
            self._said = person.say(data)
        while not self.game.fault and await self._is_busy():
            await asyncio.sleep(0.03)
        if self.game.fault:
            raise self.game.fault

    async def _resume(self):
        """The bot tries again by itself."""
        while await self._is_busy():
            await asyncio.sleep(0.03)

    async def _is_busy(self):
        unsaved, game = self._fake.updates.unconfirmed(), self.game
        return unsaved or await game.unhandled(self.frontend) or await game.outbox(self.frontend)
