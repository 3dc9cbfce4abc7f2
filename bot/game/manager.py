"""The game behind `GamePort`: the inbox, each turn all or nothing, and the outbox."""

import asyncio
import logging
import random
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, Self
from weakref import WeakValueDictionary

from pydantic import TypeAdapter

from bot.errors import StoreError
from bot.game import outbox, upkeep
from bot.game.attachments import MakeFile
from bot.game.dialogue import commands, dispatch
from bot.game.kinds import kind_of
from bot.game.messages import Attachment, Event, EventKind, Exchange, Reply
from bot.game.policy import Policy
from bot.game.state import State
from bot.game.stories import seeding
from bot.game.turn import NeedsWorker, Turn
from bot.game.voting.refitting import Refitter
from bot.models.jobs import Job, WorkerError, Write
from bot.models.runner import Runner
from bot.models.workers import WorkerPool
from bot.players import accounts, browsers, logins
from bot.store import Database, Session, mailbox
from engine import LANGUAGES
from personas import Emotion, Persona

REMEMBER_EVENTS_SECONDS = 3 * 86_400  # Telegram delivers again for a day, and reuses ids after a week
PRUNE_EVERY_SECONDS = 3600

_EVENT = TypeAdapter(Event)
_log = logging.getLogger(__name__)


@dataclass
class _Attempt:
    """What a turn keeps when it is rolled back to wait for the engine."""

    seed: int
    readings: dict[Job | Write, asyncio.Task[Any]] = field(default_factory=dict)
    choices: dict[str, Any] = field(default_factory=dict)


class _Played(NamedTuple):
    turn: Turn
    replies: list[Reply]


class _Stranger(Exception):
    """Undoes the turns of a newcomer who has not consented."""

    def __init__(self, replies: list[Reply]) -> None:
        self.replies = replies


_Rules = Callable[[Turn], Awaitable[None]]


class Game:
    """`GamePort` documents the methods."""

    def __init__(
        self,
        store: Database,
        policy: Policy[Any],
        workers: WorkerPool,
        runner: Runner,
        clock: Callable[[], float],
        rng: random.Random,
    ) -> None:
        self.store = store
        self._policy, settings = policy, policy.settings
        self._workers, self._runner = workers, runner
        self._clock = clock
        self._rng = rng
        self._persona = Persona(settings.persona)
        others = [code for code in self._persona.languages if code in LANGUAGES]
        self._languages = tuple(dict.fromkeys((settings.language, *others, *workers.models.added_languages)))
        self._queues: WeakValueDictionary[tuple[str, str], asyncio.Lock] = WeakValueDictionary()
        self._prune_at = 0.0
        # A reading is shared for as long as any turn holds it, so players who ask at once cost one.
        self._readings: WeakValueDictionary[Job | Write, asyncio.Task[Any]] = WeakValueDictionary()
        self._refitter = Refitter(store, workers, settings.stopping_rule)
        self._scrubber = upkeep.Scrubber(store)
        self._is_quiet = False  # nobody has moved since the last tick
        self._farewells: set[int] = set()

    @classmethod
    @asynccontextmanager
    async def open(
        cls,
        database: Path,
        policy: Policy[Any],
        workers: WorkerPool,
        *,
        clock: Callable[[], float] = time.time,
        rng: random.Random | None = None,
    ) -> AsyncIterator[Self]:
        async with (
            Database.open(database, small_work=True) as store,
            Runner.open(store, workers, clock) as runner,
        ):
            game = cls(store, policy, workers, runner, clock, rng or random.Random())
            await upkeep.start(store, policy, game.languages, clock())
            async with store.transaction() as db:
                for language in filter(workers.models.has_pack, game.languages):
                    await seeding.supply(
                        db, language, clock(), workers.packs.get(language), policy.settings.licence
                    )
            await game._scrubber.scrub(unhurried=True)  # the last run may have left it undone
            game._refitter.start()
            try:
                yield game
            finally:
                await game._refitter.stop()
                await game._scrubber.stop()
                await upkeep.note_erasures(store)

    @property
    def languages(self) -> Sequence[str]:
        return self._languages

    def menu(self, language: str) -> list[tuple[str, str]]:
        names = commands.for_everyone(self._policy, self.languages)
        return [(name, self.line(f"command-{name}", language)) for name in names]

    def line(self, key: str, language: str | None = None) -> str:
        language, storyless = self._spoken(language), f"{key}-no-stories"
        has_none = not self._policy.offers("new") and self._persona.knows(language, storyless)
        return self._persona.line(language, storyless if has_none else key)

    async def language_of(self, event: Event) -> str:
        async with self.store.snapshot() as db:
            player = await accounts.find(db, event.frontend, event.player)
        return self._spoken(player.language if player else event.language)

    @property
    def has_pictures(self) -> bool:
        return self._persona.has_pictures

    def picture(self, emotion: Emotion) -> bytes:
        return self._persona.picture(emotion)

    async def uploaded(self, key: str, handle: str | None = None) -> str | None:
        async with self.store.transaction(durable=False) if handle else self.store.snapshot() as db:
            if handle:
                await mailbox.save_upload(db, key, handle)
            return await mailbox.upload(db, key)

    async def contents(self, file: Attachment, limit: int) -> bytes | None:
        chore = MakeFile(self.store.path, file, limit, self._policy.settings.stopping_rule)
        try:
            contents: bytes | None = await self._workers.chore(chore)
        except WorkerError as error:
            _log.error("Could not make %s: %s", file.name, error)
            return None
        return contents

    async def idle(self) -> None:
        await self._refitter.idle()

    async def relabel(self, kind: str) -> None:
        await self._refitter.catch_up(kind_of(kind))

    async def tick(self, frontend: str) -> list[Reply]:
        self._refitter.finish_intake()
        replies = await upkeep.tick(self.store, self._policy, self._persona, frontend, self._clock())
        # Always, as a command may have erased something and found a reader.
        await self._scrubber.scrub(unhurried=self._is_quiet)
        if self._is_quiet:
            self._refitter.at_rest()
        self._is_quiet = True
        return replies

    async def accept(self, *events: Event) -> list[Event]:
        return await self.store.run(partial(self._receive, events))

    async def handle(self, event: Event) -> list[Reply]:
        # asyncio's locks are fair, and nothing is awaited before this one, so the calls' order holds.
        async with self._queues.setdefault((event.frontend, event.player), asyncio.Lock()):
            seed = self._rng.getrandbits(64)
            try:
                played = await self._play(partial(self._deliver, event, mailbox.mark_done), _Attempt(seed))
            except StoreError:
                raise
            except Exception:
                # Left waiting, the event would fail again at every start.
                _log.exception("Could not play event %s; it is kept in the inbox as failed", event.id)
                failed = partial(self._deliver, event, mailbox.mark_failed, dispatch.apologise)
                played = await self.store.run(partial(failed, _Attempt(seed)))
            if played and played.turn.forgotten:
                self._farewells.add(played.replies[-1].id)
            return played.replies if played else []

    async def converse(self, *events: Event) -> Exchange:
        async with self._queues.setdefault((events[0].frontend, events[0].player), asyncio.Lock()):
            seed, work = self._rng.getrandbits(64), partial(self._converse, events)
            try:
                try:
                    played = await self._play(work, _Attempt(seed))
                except (StoreError, _Stranger):
                    raise
                except Exception:
                    _log.exception("Could not play event %s", events[-1].id)
                    played = await self.store.run(partial(work, dispatch.apologise, _Attempt(seed)))
            except _Stranger as stranger:
                return Exchange(stranger.replies, known=False)
        if played is None:
            return Exchange([], known=True)
        if played.turn.forgotten:
            await self._scrubber.scrub()
        return Exchange(played.replies, known=not played.turn.unknown)

    async def make_link(self, browser: str, link: str) -> None:
        await self.store.run(lambda db: browsers.make_link(db, browser, link))

    async def has_link(self, link: str) -> bool:
        async with self.store.snapshot() as db:
            return await browsers.has_link(db, link)

    async def follow_link(self, link: str, browser: str) -> bool:
        return await self.store.run(lambda db: browsers.follow_link(db, link, browser))

    async def admissions(self, browser: str) -> list[browsers.Admission]:
        async with self.store.snapshot() as db:
            return await browsers.admissions(db, browser)

    async def sign_out(self, browser: str) -> None:
        await self.store.run(lambda db: browsers.sign_out(db, browser))

    async def secret(self, purpose: str) -> str:
        async with self.store.snapshot() as db:
            return await logins.secret(db, purpose)

    async def unhandled(self, frontend: str) -> list[Event]:
        async with self.store.snapshot() as db:
            return [_EVENT.validate_json(event) for event in await mailbox.waiting(db, frontend)]

    async def outbox(self, frontend: str) -> list[Reply]:
        async with self.store.snapshot() as db:
            return await outbox.unsent(db, frontend)

    async def mark_sent(self, reply: Reply, message: str | None = None) -> None:
        card = message if reply.buttons else None
        # After a power cut a reply is at worst sent twice.
        await self.store.run(lambda db: mailbox.mark_sent(db, reply.id, card), durable=False)
        if reply.id in self._farewells:  # it named the chat of a player who is now forgotten
            await self._scrubber.scrub()
            self._farewells.discard(reply.id)

    async def _receive(self, events: Sequence[Event], db: Session) -> list[Event]:
        now = await self._prune(db)
        return [
            event
            for event in events
            if await mailbox.receive(
                db, event.frontend, event.id, event.player, _EVENT.dump_json(event).decode(), now
            )
        ]

    async def _prune(self, db: Session) -> float:
        """Returns the time."""
        now = self._clock()
        if now >= self._prune_at:
            await mailbox.prune(db, now - REMEMBER_EVENTS_SECONDS)
            self._prune_at = now + PRUNE_EVERY_SECONDS
        return now

    async def _play(
        self,
        work: Callable[[_Rules, _Attempt, Session], Coroutine[Any, Any, _Played | None]],
        attempt: _Attempt,
    ) -> _Played | None:
        """A turn that needs the engine is rolled back, and played afresh when the reading is there."""
        while True:
            try:
                played = await self.store.run(partial(work, dispatch.play, attempt))
                break
            except NeedsWorker as need:
                request = need.request
                need.__traceback__ = None  # a cycle, which would keep the whole batch's turns in memory
            reading = self._readings.get(request)
            if reading is None or (reading.done() and isinstance(reading.result(), WorkerError)):
                reading = self._readings[request] = asyncio.create_task(self._read(request))
            attempt.readings[request] = reading
            await asyncio.shield(reading)
        if played is None:
            return None
        turn = played.turn
        self._is_quiet = False
        if turn.forgotten:
            self._refitter.finish_intake()
        if turn.withdrew:
            await upkeep.note_erasures(self.store)
        if not turn.forgotten and turn.player.consented_at is not None:
            self._workers.warm(turn.language)
        self._refitter.after_turn(turn.now)
        return played

    async def _read(self, request: Job | Write) -> Any:
        try:
            return await self._runner.run_in_play(request)
        except WorkerError as error:
            _log.error("A model could not read a story: %s", error)
            return error

    async def _deliver(
        self,
        event: Event,
        mark: Callable[[Session, str, str], Awaitable[bool]],
        rules: _Rules,
        attempt: _Attempt,
        db: Session,
    ) -> _Played | None:
        """Runs on the database's thread. None if the event is no longer waiting."""
        if not await mark(db, event.frontend, event.id):
            return None
        turn = await self._turn(event, rules, attempt, db)
        owner = None if turn.unknown else turn.player.id
        return _Played(turn, [await outbox.post(db, event.frontend, owner, one) for one in turn.replies()])

    async def _converse(
        self, events: Sequence[Event], rules: _Rules, attempt: _Attempt, db: Session
    ) -> _Played | None:
        """Likewise. None if all were played before."""
        now = await self._prune(db)
        turns: list[Turn] = []
        for event in events:
            if turns and turns[-1].unknown and event.kind is EventKind.BUTTON:
                break  # they are turned away this time, and should hear why
            if await mailbox.note_played(db, event.frontend, event.id, now):
                turns.append(await self._turn(event, rules, attempt, db))
        if not turns:
            return None
        last = turns[-1]
        if turns[0].newcomer and (last.unknown or last.player.consented_at is None):
            raise _Stranger(last.replies())
        return _Played(last, last.replies())

    async def _turn(self, event: Event, rules: _Rules, attempt: _Attempt, db: Session) -> Turn:
        now = self._clock()
        known = await accounts.find(db, event.frontend, event.player)
        player = known or await accounts.enrol(
            db, event.frontend, event.player, self._spoken(event.language), now
        )
        before, where = replace(player), (player.id, event.frontend, event.chat)
        state, card = await mailbox.dialogue(db, *where)
        turn: Turn = self._policy.turn_type(
            db=db,
            event=event,
            player=player,
            state=State.model_validate_json(state),
            card=card,
            now=now,
            rng=random.Random(attempt.seed),
            policy=self._policy,
            persona=self._persona,
            languages=self.languages,
            models=self._workers.models,
            readings={request: reading.result() for request, reading in attempt.readings.items()},
            choices=attempt.choices,
            language=self._spoken(player.language),
            newcomer=known is None,
        )
        await rules(turn)
        if not turn.unknown:
            await mailbox.save_dialogue(db, *where, turn.state.model_dump_json(exclude_defaults=True))
            if player != replace(before, points=player.points):
                await accounts.save(db, player)
        return turn

    def _spoken(self, wish: str | None) -> str:
        return wish if wish and wish in self.languages else self.languages[0]
