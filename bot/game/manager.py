"""The game behind `GamePort`: the inbox, one transaction a turn, and the outbox."""

import asyncio
import logging
import random
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from pathlib import Path
from typing import Self
from weakref import WeakValueDictionary

from pydantic import TypeAdapter

from bot.errors import StoreError
from bot.game import dialogue
from bot.game.messages import Event, Reply
from bot.game.readers import Readers
from bot.game.settings import GameSettings
from bot.game.state import State
from bot.game.turn import NeedsReading, Turn
from bot.game.worker import Read, Reading, ReadingError
from bot.store import Database, Session, mailbox, players, texts
from bot.store.texts import NewText
from engine import LANGUAGES, old_cases
from personas import Persona

OLD_CASES_LICENCE = "MIT"  # they come with the code
REMEMBER_EVENTS_SECONDS = 3 * 86_400  # Telegram delivers again for a day, and reuses ids after a week
PRUNE_EVERY_SECONDS = 3600

_EVENT = TypeAdapter(Event)
_REPLY = TypeAdapter(Reply)
_log = logging.getLogger(__name__)

Readings = dict[Read, Reading | ReadingError]


class Game:
    """`GamePort` documents the methods."""

    def __init__(
        self,
        store: Database,
        settings: GameSettings,
        readers: Readers,
        clock: Callable[[], float],
        rng: random.Random,
    ) -> None:
        self.store = store
        self._settings = settings
        self._readers = readers
        self._clock = clock
        self._rng = rng
        self._persona = Persona(settings.persona)
        others = [code for code in self._persona.languages if code in LANGUAGES and code != settings.language]
        self._languages = (settings.language, *others)
        self._queues: WeakValueDictionary[tuple[str, str], asyncio.Lock] = WeakValueDictionary()
        self._prune_at = 0.0

    @classmethod
    @asynccontextmanager
    async def open(
        cls,
        database: Path,
        settings: GameSettings,
        readers: Readers,
        *,
        clock: Callable[[], float] = time.time,
        rng: random.Random | None = None,
    ) -> AsyncIterator[Self]:
        async with Database.open(database) as store:
            game = cls(store, settings, readers, clock, rng or random.Random())
            archive = [
                NewText(language, story, story, "old-case", None, OLD_CASES_LICENCE)
                for language in game.languages
                for story in old_cases(language)
            ]
            async with store.transaction() as db:
                await texts.add(db, archive, clock())
            yield game

    @property
    def database(self) -> Path:
        return self.store.path

    @property
    def languages(self) -> Sequence[str]:
        return self._languages

    def menu(self, language: str) -> list[tuple[str, str]]:
        names = dialogue.offered_commands(len(self.languages))
        return [(name, self.line(f"command-{name}", language)) for name in names]

    def line(self, key: str, language: str | None = None) -> str:
        return self._persona.line(self._spoken(language), key)

    async def accept(self, event: Event) -> bool:
        now = self._clock()
        async with self.store.transaction() as db:
            if now >= self._prune_at:
                await mailbox.prune(db, now - REMEMBER_EVENTS_SECONDS)
                self._prune_at = now + PRUNE_EVERY_SECONDS
            stored = _EVENT.dump_json(event).decode()
            return await mailbox.receive(db, event.frontend, event.id, event.player, stored, now)

    async def handle(self, event: Event) -> list[Reply]:
        # asyncio's locks are fair, and nothing is awaited before this one, so the calls' order holds.
        async with self._queues.setdefault((event.frontend, event.player), asyncio.Lock()):
            seed = self._rng.getrandbits(64)
            try:
                return await self._play(event, seed)
            except StoreError:
                raise
            except Exception:
                # Left waiting, the event would fail again at every start.
                _log.exception("Could not play event %s; it is kept in the inbox as failed", event.id)
                async with self.store.transaction() as db:
                    if not await mailbox.mark_failed(db, event.frontend, event.id):
                        return []
                    return await self._turn(db, event, dialogue.apologise, seed, {})

    async def unhandled(self, frontend: str) -> list[Event]:
        async with self.store.snapshot() as db:
            return [_EVENT.validate_json(event) for event in await mailbox.waiting(db, frontend)]

    async def outbox(self, frontend: str) -> list[Reply]:
        async with self.store.snapshot() as db:
            rows = await mailbox.unsent(db, frontend)
        return [replace(_REPLY.validate_json(reply), id=reply_id) for reply_id, reply in rows]

    async def mark_sent(self, reply: Reply, message: str | None = None) -> None:
        async with self.store.transaction(durable=False) as db:  # at worst, a reply is sent twice
            await mailbox.mark_sent(db, reply.id, message if reply.buttons else None)

    async def _play(self, event: Event, seed: int) -> list[Reply]:
        """A turn that needs the engine is rolled back, and played afresh when the reading is there."""
        readings: Readings = {}
        while True:
            try:
                async with self.store.transaction() as db:
                    if not await mailbox.mark_done(db, event.frontend, event.id):
                        return []
                    return await self._turn(db, event, dialogue.play, seed, readings)
            except NeedsReading as need:
                request = need.request
            try:
                readings[request] = await self._readers.read(request)
            except ReadingError as error:
                _log.error("The engine could not read a story: %s", error)
                readings[request] = error

    async def _turn(
        self,
        db: Session,
        event: Event,
        rules: Callable[[Turn], Awaitable[None]],
        seed: int,
        readings: Readings,
    ) -> list[Reply]:
        now = self._clock()
        player = await players.find(db, event.frontend, event.player) or await players.enrol(
            db, event.frontend, event.player, self._spoken(event.language), now
        )
        where = (player.id, event.frontend, event.chat)
        state, card = await mailbox.dialogue(db, *where)
        turn = Turn(
            db=db,
            event=event,
            player=player,
            state=State.model_validate_json(state),
            card=card,
            now=now,
            rng=random.Random(seed),
            settings=self._settings,
            persona=self._persona,
            languages=self.languages,
            readings=readings,
        )
        await rules(turn)
        await mailbox.save_dialogue(db, *where, turn.state.model_dump_json())
        posted = []
        for reply in turn.replies():
            stored = _REPLY.dump_json(reply).decode()
            posted.append(
                replace(reply, id=await mailbox.post(db, event.frontend, reply.chat, player.id, stored))
            )
        return posted

    def _spoken(self, wish: str | None) -> str:
        return wish if wish and wish in self.languages else self.languages[0]
