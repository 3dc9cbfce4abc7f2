"""Saves each update before Telegram is told that we have it, and plays it in its player's order."""

import asyncio
import contextlib
import logging
from collections.abc import Sequence
from functools import partial

from telegram import Bot, ChatMemberUpdated, Update
from telegram.constants import ChatAction, ChatMemberStatus
from telegram.error import TelegramError

from bot.frontends.telegram.addresses import Address
from bot.frontends.telegram.flood import FloodGuard
from bot.frontends.telegram.lanes import Lanes
from bot.frontends.telegram.outbox import Outbox
from bot.frontends.telegram.pacing import Slots
from bot.frontends.telegram.retry import Timer, until_saved
from bot.frontends.telegram.settings import TelegramSettings
from bot.frontends.telegram.translation import FRONTEND, to_event
from bot.game import Event, EventKind, GamePort, Part, Reply, Style

log = logging.getLogger(__name__)

TYPING_AFTER = 1.0  # seconds; a quicker answer is not worth the extra call
TICK_SECONDS = 300

Saving = asyncio.Task[list[Event]]


class Inbox:
    def __init__(
        self,
        game: GamePort,
        bot: Bot,
        tasks: asyncio.TaskGroup,
        clock: Timer,
        settings: TelegramSettings,
        slots: Slots,
    ) -> None:
        self._game, self._bot, self._tasks, self._clock = game, bot, tasks, clock
        self._operators = settings.operators
        self._players = Lanes(tasks)
        self._flood = FloodGuard(clock)
        self._outbox = Outbox(game, bot, tasks, clock, slots)

    async def resume(self) -> None:
        """Take up what the last run left, ahead of anything new."""
        for reply in await until_saved(partial(self._game.outbox, FRONTEND), self._clock):
            self._outbox.post(reply)
        for event in await until_saved(partial(self._game.unhandled, FRONTEND), self._clock):
            self._players.add(event.player, partial(self._play, event))

    async def keep_time(self) -> None:
        while True:
            try:
                for reply in await until_saved(partial(self._game.tick, FRONTEND), self._clock):
                    self._outbox.post(reply)
            except Exception:  # the game goes on without its reminders
                log.exception("The periodic work failed, and will be tried again")
            await asyncio.sleep(TICK_SECONDS)

    async def take(self, updates: Sequence[Update]) -> None:
        """Returns when the updates are on disk, and may be confirmed."""
        events = []
        for update in updates:
            if update.my_chat_member:
                self._note_membership(update.my_chat_member)
            elif event := to_event(update, self._bot.bot, self._operators):
                self._outbox.closed_chats.discard(Address.of(event.chat).chat)
                events.append(event)
        if events:
            # In a task of its own an error ends the bot, and a stop still plays whatever gets saved.
            saving = self._tasks.create_task(until_saved(partial(self._game.accept, *events), self._clock))
            for event in events:
                self._players.add(event.player, partial(self._play_in_time, event, saving))
            await asyncio.shield(saving)

    def _note_membership(self, change: ChatMemberUpdated) -> None:
        chat, status = str(change.chat.id), change.new_chat_member.status
        if status in (ChatMemberStatus.BANNED, ChatMemberStatus.LEFT):
            self._outbox.closed_chats.add(chat)
        else:
            self._outbox.closed_chats.discard(chat)

    async def _play_in_time(self, event: Event, saving: Saving) -> None:
        wait, flood_begins = self._flood.admit(event.player)
        if flood_begins and not event.group:
            plea = self._game.line("slow-down", await self._language_of(event))
            self._outbox.post(Reply(event.chat, (Part(Style.SPEECH, plea),)))
        if wait:
            await self._clock.sleep(wait)
        await self._play(event, saving)

    async def _play(self, event: Event, saving: Saving | None = None) -> None:
        typing = (
            self._tasks.create_task(self._show_typing(Address.of(event.chat)))
            if event.kind is EventKind.TEXT
            else None
        )
        # Asked for at once, the turn shares its commit with the saving, and the disk is waited for once.
        replies = await self._replies(event)
        if replies == [] and saving and event in await asyncio.shield(saving):
            replies = await self._replies(event)  # perhaps the saving had to be tried again
        if event.press and not replies:
            await self._outbox.answer(event.press)
        if typing:
            typing.cancel()
        for reply in replies or ():
            self._outbox.post(reply)

    async def _replies(self, event: Event) -> list[Reply] | None:
        try:
            return await until_saved(partial(self._game.handle, event), self._clock)
        except Exception:
            log.exception("Event %s failed, and stays in the inbox for the next start", event.id)
            return None

    async def _language_of(self, event: Event) -> str:
        return await until_saved(partial(self._game.language_of, event), self._clock)

    async def _show_typing(self, to: Address) -> None:
        await asyncio.sleep(TYPING_AFTER)
        with contextlib.suppress(TelegramError):
            await self._bot.send_chat_action(to.chat, ChatAction.TYPING, message_thread_id=to.topic)
