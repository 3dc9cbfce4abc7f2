"""Refits the label model as votes gather: computed in a worker, and stored between turns."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from bot.corpus import aggregation
from bot.corpus.intake import journal
from bot.errors import StoreError, UserError
from bot.game.kinds import CaseKind, all_kinds, kind_of
from bot.game.voting import labelling
from bot.labels import LabelModel, StoppingRule
from bot.models.jobs import Chore, WorkerError
from bot.models.workers import WorkerPool
from bot.store import Database, Session, items, label_cache
from bot.store.collected import ItemGroup
from bot.store.label_cache import Voted

LOOK_EVERY_TURNS = 25
REST_SECONDS = 5  # or a crowd on a young database would keep the worker, which also reads stories, refitting
FEWEST_NEW_VOTES = 50
GROWTH = 0.05  # so that all refits together cost a fixed multiple of the last
BATCH = 50  # rows stored in one transaction, for which players wait

_log = logging.getLogger(__name__)
T = TypeVar("T")


class Fitted(NamedTuple):
    model: LabelModel
    arrival: int
    changed: list[int]  # the items whose cached label no longer holds


async def learn(db: Session, kind: CaseKind) -> tuple[LabelModel, list[Voted]]:
    """The model afresh from all votes that count, and those votes."""
    voted = [row async for row in label_cache.ballots(db, kind.name)]
    if kind.scale:
        return await aggregation.fitted(db, ItemGroup(kind.name), kind.scale), voted
    return labelling.learn_from_gold(kind, voted), voted


@dataclass(frozen=True)
class Refit(Chore):
    database: Path
    kind: str
    rule: StoppingRule

    async def run(self) -> Fitted:
        kind = kind_of(self.kind)
        async with Database.open(self.database, create=False) as store, store.snapshot() as db:
            arrival = await label_cache.last_arrival(db)
            model, voted = await learn(db, kind)
        changed = [
            item
            for item, gold, needs, cached, votes in voted
            if not gold and cached != labelling.judge(kind, model, self.rule, votes, needs)
        ]
        return Fitted(replace(model), arrival, changed)  # a copy, without what it has worked out


class Refitter:
    def __init__(self, store: Database, workers: WorkerPool, rule: StoppingRule) -> None:
        self._store, self._workers, self._rule = store, workers, rule
        self._turns, self._looked_at = 0, 0.0
        self._is_behind = True  # there may be votes that no fit has seen
        self._searched: dict[str, int] = {}  # for each kind, the last judgment known to be labelled
        self._task: asyncio.Task[None] | None = None

    def after_turn(self, now: float) -> None:
        self._turns += 1
        self._is_behind = True
        if self._turns >= LOOK_EVERY_TURNS and abs(now - self._looked_at) >= REST_SECONDS:
            self._looked_at = now
            self.start()

    def finish_intake(self) -> None:
        """That of a dead process. Its folder may hold what a player has since erased."""
        if journal.folder_of(self._store.path).exists():
            self.start()

    def at_rest(self) -> None:
        """Nobody is playing, so no more votes may come to make a refit due."""
        if self._is_behind:
            self._is_behind = False
            self.start(fewest=1)

    def start(self, fewest: int = FEWEST_NEW_VOTES) -> None:
        if self._task is None or self._task.done():
            self._turns = 0
            self._task = asyncio.create_task(self._refit_what_is_due(fewest))

    async def catch_up(self, kind: CaseKind) -> None:
        """Due or not, so that the cache says what an export would."""
        await self.idle()
        await self._refit(kind)

    async def idle(self) -> None:
        if self._task:
            await asyncio.shield(self._task)

    async def stop(self) -> None:
        if self._task:
            self._task.cancel()
            with suppress(asyncio.CancelledError):
                await self._task

    async def _refit_what_is_due(self, fewest: int) -> None:
        try:
            await journal.finish(self._store.path)
        except (UserError, OSError) as error:
            _log.error("%s", error)
        try:
            due = await self._between_turns(self._due, fewest)
        except StoreError:  # the turns report it
            return
        for kind in due:
            try:
                await self._refit(kind)
            except (StoreError, WorkerError) as error:
                _log.error("The labels could not be refitted, and will be later: %s", error)

    async def _between_turns(self, work: Callable[..., Coroutine[Any, Any, T]], *values: object) -> T:
        """In the turns' own batches. A transaction of its own would hold them up for each trip to SQLite."""
        return await self._store.run(lambda db: work(db, *values), durable=False)

    async def _due(self, db: Session, fewest: int) -> list[CaseKind]:
        return [kind for kind in all_kinds().values() if await self._is_due(db, kind, fewest)]

    async def _is_due(self, db: Session, kind: CaseKind, fewest: int) -> bool:
        if not await items.exist(db, kind.name):
            return False
        if await label_cache.has_other_rule(db, kind.name, repr(self._rule)):
            return True
        fitted = await label_cache.fitted_through(db, kind.name)
        last = await label_cache.last_arrival(db)
        if last - fitted >= max(fewest, GROWTH * fitted):
            return True
        if await label_cache.has_unlabelled(db, kind.name, max(fitted, self._searched.get(kind.name, 0))):
            return True
        self._searched[kind.name] = last
        return False

    async def _refit(self, kind: CaseKind) -> None:
        model, arrival, changed = await self._workers.chore(Refit(self._store.path, kind.name, self._rule))
        store, records = self._between_turns, list(model.voters.items())
        for start in range(0, len(records), BATCH):
            await store(label_cache.save_records, kind.name, dict(records[start : start + BATCH]))
        await store(label_cache.save_crowd, kind.name, model.shares, "", 0)
        # From the votes as they are now, since more may have come while the worker was busy.
        for start in range(0, len(changed), BATCH):
            await store(labelling.update, kind, self._rule, changed[start : start + BATCH])
        # Last, so that a kill leaves it due.
        await store(label_cache.save_crowd, kind.name, model.shares, repr(self._rule), arrival)
