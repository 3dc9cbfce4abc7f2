"""Pictures and files. An upload can take minutes, so no chat waits long for one."""

import asyncio
import contextlib
import hashlib
import html
import logging
from collections.abc import Awaitable, Callable
from functools import partial

from telegram import Bot
from telegram.error import BadRequest, ChatMigrated, Forbidden, NetworkError

from bot.frontends.telegram.addresses import Address
from bot.frontends.telegram.lanes import Lanes
from bot.frontends.telegram.retry import Timer, until_saved
from bot.game import Attachment, Emotion, GamePort, Reply

log = logging.getLogger(__name__)

LARGEST_FILE = 49_000_000  # a bot may upload 50 MB
IN_ORDER_SECONDS = 1.0  # after this, the chat's next message overtakes an upload


class Media:
    def __init__(self, game: GamePort, bot: Bot, tasks: asyncio.TaskGroup, clock: Timer) -> None:
        self._game, self._bot, self._tasks, self._clock = game, bot, tasks, clock
        self._handles: dict[Emotion, str] = {}
        self._firsts: dict[Emotion, asyncio.Task[None]] = {}
        self._files = Lanes(tasks)

    async def send_picture(self, to: Address, emotion: Emotion) -> None:
        """If it is refused or late, the words still go."""
        if emotion not in self._handles:
            is_first = emotion not in self._firsts
            if is_first:
                self._firsts[emotion] = self._tasks.create_task(self._send_first(to, emotion))
            await asyncio.wait([self._firsts[emotion]], timeout=IN_ORDER_SECONDS)
            if is_first:
                return
        if handle := self._handles.get(emotion):
            try:
                await self._send_photo(to, handle)
            except BadRequest as error:
                self._handles.pop(emotion, None)
                log.warning("Telegram refused a picture: %s", error)

    async def send_file(self, reply: Reply, file: Attachment, then: Callable[[], Awaitable[None]]) -> None:
        """`then` is called when the file has gone or was given up, which may be after this returns."""
        over = asyncio.Event()

        async def send() -> None:
            with contextlib.suppress(BadRequest, Forbidden, ChatMigrated):  # not even the excuse could go
                await self._upload(reply, file)
            over.set()
            await then()

        self._files.add(reply.chat, send)
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(over.wait(), IN_ORDER_SECONDS)

    async def _upload(self, reply: Reply, file: Attachment) -> None:
        chat, topic = Address.of(reply.chat)
        contents = await until_saved(partial(self._game.contents, file, LARGEST_FILE), self._clock)
        excuse = "file-failed" if contents is None else None
        if contents:  # Telegram refuses an empty file
            try:
                await self._bot.send_document(chat, contents, filename=file.name, message_thread_id=topic)
            except NetworkError as error:
                log.error("The upload of %s was given up: %s", file.name, error)
                excuse = "file-unsure"
        if excuse:
            words = html.escape(self._game.line(excuse, reply.language))
            await self._bot.send_message(chat, words, message_thread_id=topic)

    async def _send_first(self, to: Address, emotion: Emotion) -> None:
        """The first of this run: by the id from an earlier run or, failing that, as an upload."""
        picture = self._game.picture(emotion)
        key = f"telegram:{self._bot.id}:{hashlib.sha256(picture).hexdigest()}"  # a file's id is one bot's
        try:
            if handle := await until_saved(partial(self._game.uploaded, key), self._clock):
                with contextlib.suppress(BadRequest):  # Telegram no longer has it
                    await self._send_photo(to, handle)
                    self._handles[emotion] = handle
                    return
            if handle := await self._send_photo(to, picture):
                self._handles[emotion] = handle
                await until_saved(partial(self._game.uploaded, key, handle), self._clock)
        except (NetworkError, Forbidden, ChatMigrated) as error:
            log.warning("A picture was not sent: %s", error)
        finally:
            del self._firsts[emotion]

    async def _send_photo(self, to: Address, photo: str | bytes) -> str | None:
        """Returns Telegram's id of it."""
        sent = await self._bot.send_photo(
            to.chat, photo, disable_notification=True, message_thread_id=to.topic
        )
        return sent.photo[-1].file_id if sent.photo else None
