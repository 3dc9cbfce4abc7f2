"""Pictures and files."""

import asyncio
import hashlib
import html
import logging
from collections import defaultdict
from functools import partial

from telegram import Bot
from telegram.error import BadRequest

from bot.frontends.telegram.patience import Clock, until_saved
from bot.game import Attachment, Emotion, GamePort, Reply

log = logging.getLogger(__name__)

LARGEST_FILE = 49_000_000  # a bot may upload 50 MB


class Media:
    def __init__(self, game: GamePort, bot: Bot, clock: Clock) -> None:
        self._game, self._bot, self._clock = game, bot, clock
        self._handles: dict[Emotion, str] = {}
        self._uploading: dict[Emotion, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def send_picture(self, chat: str, emotion: Emotion) -> None:
        """A picture is a grace note: if Telegram refuses it, the words still go."""
        try:
            if emotion not in self._handles:
                async with self._uploading[emotion]:
                    if emotion not in self._handles:
                        await self._send_first(chat, emotion)
                        return
            await self._bot.send_photo(chat, self._handles[emotion], disable_notification=True)
        except BadRequest as error:
            self._handles.pop(emotion, None)
            log.warning("Telegram refused a picture: %s", error)

    async def send_file(self, reply: Reply, file: Attachment) -> None:
        contents = await until_saved(partial(self._game.contents, file, LARGEST_FILE), self._clock)
        if contents is None:
            excuse = self._game.line("file-failed", reply.language)
            await self._bot.send_message(reply.chat, html.escape(excuse))
        elif contents:  # Telegram refuses an empty file
            await self._bot.send_document(reply.chat, contents, filename=file.name)

    async def _send_first(self, chat: str, emotion: Emotion) -> None:
        """The first of this run: by the id from an earlier run or, failing that, as an upload."""
        picture = self._game.picture(emotion)
        key = f"telegram:{self._bot.id}:{hashlib.sha256(picture).hexdigest()}"  # a file's id is one bot's
        if handle := await until_saved(partial(self._game.uploaded, key), self._clock):
            try:
                await self._bot.send_photo(chat, handle, disable_notification=True)
                self._handles[emotion] = handle
                return
            except BadRequest as error:
                log.info("Telegram no longer has a picture, which is uploaded again: %s", error)
        message = await self._bot.send_photo(chat, picture, disable_notification=True)
        if message.photo:
            self._handles[emotion] = message.photo[-1].file_id
            await until_saved(partial(self._game.uploaded, key, self._handles[emotion]), self._clock)
