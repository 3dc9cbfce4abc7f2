"""Delivers the replies that the game has committed, in order within each chat."""

import asyncio
import contextlib
import logging
from functools import partial

from telegram import Bot, InlineKeyboardMarkup
from telegram.error import BadRequest, ChatMigrated, Forbidden
from telegram.helpers import create_deep_linked_url

from bot.frontends.telegram import rendering
from bot.frontends.telegram.addresses import Address
from bot.frontends.telegram.lanes import Lanes
from bot.frontends.telegram.media import Media
from bot.frontends.telegram.pacing import Slots
from bot.frontends.telegram.retry import Timer, until_saved
from bot.game import GamePort, Reply

log = logging.getLogger(__name__)


class Outbox:
    """A reply is marked sent only after Telegram has it, so a crash may repeat one but never loses one."""

    def __init__(
        self, game: GamePort, bot: Bot, tasks: asyncio.TaskGroup, clock: Timer, slots: Slots
    ) -> None:
        self.closed_chats: set[str] = set()  # those that blocked the bot or threw it out
        self._game, self._bot, self._tasks, self._clock = game, bot, tasks, clock
        self._chats = Lanes(tasks)
        self._slots = slots
        self._media = Media(game, bot, tasks, clock)
        self._commands = {f"/{name}" for language in game.languages for name, _ in game.menu(language)}

    def post(self, reply: Reply) -> None:
        # A press spins until it is answered, and an answer is no message: it skips the chat's queue.
        answer = (
            self._tasks.create_task(self.answer(reply.press, rendering.toast(reply))) if reply.press else None
        )
        self._chats.add(Address.of(reply.chat).chat, partial(self._deliver, reply, answer))

    async def answer(self, press: str, toast: str | None = None) -> None:
        try:
            await self._bot.answer_callback_query(press, toast)
        except (BadRequest, Forbidden) as error:  # too old, or answered before a crash
            log.debug("A press could not be answered: %s", error)

    async def _deliver(self, reply: Reply, answer: asyncio.Task[None] | None) -> None:
        to, message = Address.of(reply.chat), None
        try:
            if to.chat not in self.closed_chats:
                async with self._slots.hold() if reply.parts else contextlib.nullcontext():
                    if reply.picture:
                        await self._media.send_picture(to, reply.emotion)
                    message = await self._show(reply, to)
        except (Forbidden, ChatMigrated):
            self.closed_chats.add(to.chat)
        except BadRequest as error:
            log.error("Telegram refused reply %d, which is dropped: %s", reply.id, error)
        if answer:
            await answer
        if reply.file and to.chat not in self.closed_chats:
            await self._media.send_file(reply, reply.file, then=partial(self._mark_sent, reply, message))
        else:
            await self._mark_sent(reply, message)

    async def _mark_sent(self, reply: Reply, message: str | None) -> None:
        if reply.id:  # else it is the front end's own, and was never in the outbox
            await until_saved(partial(self._game.mark_sent, reply, message), self._clock)

    async def _show(self, reply: Reply, to: Address) -> str | None:
        """Returns the id of the message that carries the buttons."""
        pages = rendering.pages(reply, self._commands)
        buttons = rendering.keyboard(reply)
        if reply.invitation:
            link = create_deep_linked_url(self._bot.username, reply.invitation)
            pages[-1] += f"\n\n{link}"
            buttons = rendering.share_button(self._game.line("button-send-link", reply.language), link)
        message = None
        for number, page in enumerate(pages, 1):
            keyboard = buttons if number == len(pages) else None
            if number == 1 and reply.replaces and await self._edit(to.chat, reply.replaces, page, keyboard):
                message = reply.replaces
            else:
                sent = await self._bot.send_message(
                    to.chat, page, reply_markup=keyboard, message_thread_id=to.topic
                )
                message = str(sent.message_id)
        return message

    async def _edit(self, chat: str, message: str, page: str, keyboard: InlineKeyboardMarkup | None) -> bool:
        """Whether the message now shows the page. The player may have deleted it."""
        try:
            await self._bot.edit_message_text(page, chat, int(message), reply_markup=keyboard)
        except BadRequest as error:
            return "message is not modified" in error.message.lower()
        return True
