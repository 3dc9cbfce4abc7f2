"""The python-telegram-bot client around the inbox: its start, its source of updates and its end."""

import asyncio
import contextlib
import logging
import re
from collections.abc import AsyncIterator
from urllib.parse import urlsplit

from telegram import BotCommandScopeAllGroupChats, LinkPreviewOptions, Update
from telegram.constants import ParseMode
from telegram.error import BadRequest, InvalidToken, NetworkError
from telegram.ext import Defaults, ExtBot, Updater

from bot.errors import UserError
from bot.frontends.telegram.connections import Connections
from bot.frontends.telegram.inbox import Inbox
from bot.frontends.telegram.pacing import Pacer
from bot.frontends.telegram.polling import poll
from bot.frontends.telegram.retry import Timer
from bot.frontends.telegram.settings import TelegramSettings, WebhookSettings
from bot.frontends.telegram.translation import ALLOWED_UPDATES
from bot.game import GROUP_COMMANDS, GamePort

log = logging.getLogger(__name__)

PATIENCE = 15.0  # seconds for an answer; a send that times out is repeated, and may show twice
GRACE = 20.0  # seconds for the work in hand after a stop; the rest waits in the database


class _UpdateQueue(asyncio.Queue[object]):
    """What the library's webhook takes for its queue. It confirms an update as soon as `put` returns."""

    def __init__(self, inbox: Inbox) -> None:
        super().__init__()
        self._inbox = inbox

    async def put(self, item: object) -> None:
        assert isinstance(item, Update)
        await self._inbox.take([item])


class Service:
    def __init__(
        self, game: GamePort, settings: TelegramSettings, token: str, clock: Timer | None = None
    ) -> None:
        self._game, self._settings, self._clock = game, settings, clock or Timer()
        self._stopping = asyncio.Event()
        self._deadline: asyncio.Timeout | None = None
        self._tasks = asyncio.TaskGroup()
        server = settings.api_url.rstrip("/")
        pacer = Pacer(settings.messages_per_second, self._clock)
        self._bot = ExtBot(
            token,
            base_url=f"{server}/bot",
            base_file_url=f"{server}/file/bot",
            request=Connections(PATIENCE),
            get_updates_request=Connections(PATIENCE, count=1),
            defaults=Defaults(ParseMode.HTML, link_preview_options=LinkPreviewOptions(is_disabled=True)),
            rate_limiter=pacer,
        )
        self._inbox = Inbox(game, self._bot, self._tasks, self._clock, settings, pacer.slots)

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
                    log.info("@%s is running.", self._bot.username)
                    menus = self._tasks.create_task(self._publish_menus())
                    ticks = self._tasks.create_task(self._inbox.keep_time())
                    await self._stopping.wait()
                    menus.cancel()
                    ticks.cancel()
        except TimeoutError:
            log.warning("Stopped with work unfinished. It is saved, and goes on at the next start.")
        except BaseExceptionGroup as failures:
            raise failures.exceptions[0] from None
        finally:
            self._deadline = None

    @contextlib.asynccontextmanager
    async def _connection(self) -> AsyncIterator[None]:
        try:
            try:
                await self._bot.initialize()
            except NetworkError as error:
                server = urlsplit(self._settings.api_url).hostname
                raise UserError(f"Cannot reach Telegram at {server}: {error.message[:120]}") from None
            yield
        finally:
            await self._bot.shutdown()

    @contextlib.asynccontextmanager
    async def _updates(self) -> AsyncIterator[None]:
        if webhook := self._settings.webhook:
            updater = Updater(self._bot, _UpdateQueue(self._inbox))
            await updater.initialize()  # its shutdown would close the bot, which still has work in hand
            await _listen(updater, webhook)
            try:
                yield
            finally:
                await updater.stop()
        else:
            polling = self._tasks.create_task(poll(self._bot, self._inbox.take, self._clock))
            yield
            polling.cancel()

    async def _publish_menus(self) -> None:
        menus = {language: self._game.menu(language) for language in self._game.languages}
        fallback = menus.get("en") or self._game.menu(self._game.languages[0])
        for language, menu in [(None, fallback), *menus.items()]:
            try:
                await self._bot.set_my_commands(menu, language_code=language)
                in_groups = [(name, words) for name, words in menu if name in GROUP_COMMANDS]
                await self._bot.set_my_commands(in_groups, BotCommandScopeAllGroupChats(), language)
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
