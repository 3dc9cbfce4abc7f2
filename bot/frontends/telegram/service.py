"""The python-telegram-bot application around the inbox: its start, its source of updates and its end."""

import asyncio
import contextlib
import logging
import re
from collections.abc import AsyncIterator
from datetime import timedelta
from http import HTTPStatus
from urllib.parse import urlsplit

import httpx
from telegram import LinkPreviewOptions
from telegram.constants import ParseMode
from telegram.error import BadRequest, Conflict, InvalidToken, NetworkError, TelegramError
from telegram.ext import Application, ChatMemberHandler, Defaults, TypeHandler, Updater
from telegram.request import HTTPXRequest

from bot.errors import UserError
from bot.frontends.telegram.inbox import DurableQueue, Inbox
from bot.frontends.telegram.pacing import CONNECTIONS, Pacer
from bot.frontends.telegram.patience import Clock
from bot.frontends.telegram.settings import TelegramSettings, WebhookSettings
from bot.frontends.telegram.translation import ALLOWED_UPDATES
from bot.game import Event, GamePort

log = logging.getLogger(__name__)

LONG_POLL = timedelta(seconds=25)
PATIENCE = 15.0  # seconds for an answer; a send that times out is repeated, and may show twice
GRACE = 20.0  # seconds for the work in hand after a stop; the rest waits in the database


class Service:
    def __init__(
        self, game: GamePort, settings: TelegramSettings, token: str, clock: Clock | None = None
    ) -> None:
        self._game, self._settings, self._clock = game, settings, clock or Clock()
        self._stopping = asyncio.Event()
        self._deadline: asyncio.Timeout | None = None
        self._token_revoked = False
        self._tasks = asyncio.TaskGroup()
        server = settings.api_url.rstrip("/")
        self._application = (
            Application.builder()
            .token(token)
            .base_url(f"{server}/bot")
            .base_file_url(f"{server}/file/bot")
            .request(HTTPXRequest(CONNECTIONS, read_timeout=PATIENCE))
            .get_updates_request(HTTPXRequest(httpx_kwargs={"event_hooks": {"response": [self._watch_poll]}}))
            .defaults(Defaults(ParseMode.HTML, link_preview_options=LinkPreviewOptions(is_disabled=True)))
            .rate_limiter(Pacer(settings.messages_per_second, self._clock))
            .update_queue(DurableQueue(game, self._tasks, self._clock, settings.operators))
            .job_queue(None)
            .build()
        )
        self._inbox = Inbox(game, self._application.bot, self._tasks, self._clock)
        self._application.add_handler(TypeHandler(Event, self._inbox.on_event))
        self._application.add_handler(ChatMemberHandler(self._inbox.on_membership))

    def stop(self) -> None:
        """Take no more updates, and finish the work in hand."""
        if self._deadline and not self._stopping.is_set():
            self._deadline.reschedule(asyncio.get_running_loop().time() + GRACE)
        self._stopping.set()

    async def run(self) -> None:
        try:
            await self._run()
        except InvalidToken:
            raise UserError("Telegram rejected the token. Check it with @BotFather.") from None

    async def _run(self) -> None:
        try:
            async with asyncio.timeout(None) as self._deadline, self._connection(), self._tasks:
                await self._inbox.resume()
                async with self._updates():
                    log.info("@%s is running.", self._application.bot.username)
                    menus = self._tasks.create_task(self._publish_menus())
                    await self._stopping.wait()
                    menus.cancel()
        except TimeoutError:
            log.warning("Stopped with work unfinished. It is saved, and goes on at the next start.")
        except BaseExceptionGroup as failures:
            raise failures.exceptions[0] from None
        finally:
            self._deadline = None
        if self._token_revoked:
            raise InvalidToken

    @contextlib.asynccontextmanager
    async def _connection(self) -> AsyncIterator[None]:
        try:
            try:
                await self._application.initialize()
            except NetworkError as error:
                server = urlsplit(self._settings.api_url).hostname
                raise UserError(f"Cannot reach Telegram at {server}: {error.message[:120]}") from None
            yield
        finally:
            await self._application.shutdown()
            await self._application.bot.shutdown()  # the line above does nothing after a failed start

    @contextlib.asynccontextmanager
    async def _updates(self) -> AsyncIterator[None]:
        updater = self._application.updater
        assert updater is not None
        if webhook := self._settings.webhook:
            await _listen(updater, webhook)
        else:
            await updater.start_polling(
                timeout=LONG_POLL, allowed_updates=ALLOWED_UPDATES, error_callback=_report
            )
        await self._application.start()
        try:
            yield
        finally:
            with contextlib.suppress(InvalidToken):  # what ended the polling, if the token was revoked
                await updater.stop()
            await self._application.stop()

    async def _watch_poll(self, response: httpx.Response) -> None:
        """When the token is revoked, the library ends its polling and tells nobody."""
        if response.status_code in (HTTPStatus.UNAUTHORIZED, HTTPStatus.NOT_FOUND):
            self._token_revoked = True
            self.stop()

    async def _publish_menus(self) -> None:
        menus = {language: self._game.menu(language) for language in self._game.languages}
        fallback = menus.get("en") or self._game.menu(self._game.languages[0])
        for language, menu in [(None, fallback), *menus.items()]:
            try:
                await self._application.bot.set_my_commands(menu, language_code=language)
            except BadRequest as error:
                log.error(
                    "Telegram refused the command menu for %s: %s", language or "other languages", error
                )


async def _listen(updater: Updater, webhook: WebhookSettings) -> None:
    try:
        await updater.start_webhook(
            listen=webhook.listen,
            port=webhook.port,
            url_path=re.escape(urlsplit(webhook.url).path.strip("/")),
            webhook_url=webhook.url,
            secret_token=webhook.secret,
            allowed_updates=ALLOWED_UPDATES,
        )
    except BadRequest as error:
        raise UserError(f"Telegram refused the webhook: {error.message}") from None
    except OSError as error:
        raise UserError(f"Cannot listen on {webhook.listen}:{webhook.port}: {error.strerror}.") from None


def _report(error: TelegramError) -> None:
    if isinstance(error, Conflict):
        log.error("Another program is taking this bot's updates. Stop it, or revoke the token. (%s)", error)
    else:
        log.warning("Cannot get updates from Telegram, and will try again: %s", error)
