"""Models in worker processes: UDPipe holds the interpreter lock, and only a process can be timed out."""

import asyncio
import os
import signal
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, CancelledError, Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from queue import LifoQueue
from typing import Any, Self

import pebble

from bot.errors import UserError
from bot.models.jobs import Chore, Job, JudgeJob, JudgeSentences, Read, WorkerError
from bot.models.loader import Models
from bot.models.settings import EngineSettings
from engine import PackError
from engine.processes import start_pool

LOAD_LIMIT_SECONDS = 1800  # a user's own models may be far larger than ours, and still to be downloaded
JUDGE_LIMIT_SECONDS = 600  # a player stops waiting long before
CHORE_LIMIT_SECONDS = 1800
CLERK_STAYS_SECONDS = 120  # after its last chore; then its memory is given back
NICENESS = 5  # so that a button goes before a story

pebble.CONSTS.term_timeout = 0  # workers ignore SIGTERM, so Pebble would wait for them in vain

_models: Models  # in a worker


class WorkerPool:
    """A second worker starts only when two jobs wait at once.

    Chores have a process of their own, the clerk, which loads no model. So no story waits for an export.
    Nor does it wait for an NLI model, which has a process too.
    """

    def __init__(self, settings: EngineSettings, models: Models) -> None:
        self.time_limit = settings.time_limit
        self.models, self.packs = models, models.packs
        self._workers = [_Worker(models) for _ in range(settings.workers)]
        self._idle: LifoQueue[_Worker] = LifoQueue()
        for worker in self._workers:
            self._idle.put(worker)
        self._threads = ThreadPoolExecutor(settings.workers, "worker")
        self._clerk, self._clerks_thread = _Worker(models), ThreadPoolExecutor(1, "clerk")
        self._judge, self._judges_thread = _Worker(models), ThreadPoolExecutor(1, "judge")
        self._dismissal: threading.Timer | None = None
        self._warmed: set[str] = set()
        self._warming: Future[Any] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for worker in (*self._workers, self._clerk, self._judge):
            worker.end(for_good=True)
        for threads in (self._threads, self._clerks_thread, self._judges_thread):
            threads.shutdown(cancel_futures=True)
        self._call_off_dismissal()

    @property
    def process_ids(self) -> list[int]:
        """Of the workers that have loaded a model."""
        return [pid for worker in self._workers for pid in {*worker.loaded.values()}]

    def warm(self, language: str) -> None:
        """Starts loading the source in the background, once. If that fails, the first `run` says why."""
        if language not in self._warmed:
            self._warmed.add(language)
            self._warming = self._threads.submit(self._work, Read(language, "", False), only_load=True)

    async def run(self, job: Job) -> Any:
        """Raises `WorkerError`."""
        if isinstance(job, JudgeJob) and self.models.judging.is_nli_model:
            return await asyncio.wrap_future(
                self._judges_thread.submit(self._judge.do, job, JUDGE_LIMIT_SECONDS)
            )
        if self._warming and not self._warming.done():
            with suppress(WorkerError):  # waiting is quicker than loading the pack in a second process
                await asyncio.shield(asyncio.wrap_future(self._warming))
        return await asyncio.wrap_future(self._threads.submit(self._work, job))

    async def load_judge(self, language: str) -> None:
        """Ahead of play, if it is an NLI model: its faults are for the operator to see, not a player."""
        if self.models.judging.is_nli_model:
            try:
                await self.run(JudgeSentences(language, "", ()))
            except WorkerError as error:
                raise UserError(f"{error.reason}.") from None

    async def chore(self, chore: Chore) -> Any:
        return await asyncio.wrap_future(self._clerks_thread.submit(self._do_chore, chore))

    def _work(self, job: Job, *, only_load: bool = False) -> Any:
        worker = self._idle.get()
        try:
            return worker.load(job) if only_load else worker.do(job, self.time_limit)
        finally:
            self._idle.put(worker)

    def _do_chore(self, chore: Chore) -> Any:
        self._call_off_dismissal()
        try:
            return self._clerk.call(_run_chore, chore, CHORE_LIMIT_SECONDS)
        finally:
            self._dismissal = threading.Timer(CLERK_STAYS_SECONDS, self._clerk.end)
            self._dismissal.daemon = True
            self._dismissal.start()

    def _call_off_dismissal(self) -> None:
        if self._dismissal:
            self._dismissal.cancel()
            self._dismissal.join()  # it may have just begun


class _Worker:
    """A Pebble pool of one process, so that we know what it has loaded. It starts on first use."""

    def __init__(self, models: Models) -> None:
        self.loaded: dict[tuple[type, str], int] = {}  # the process's id, by the job's type and language
        self._models = models
        self._pool: pebble.ProcessPool | None = None
        self._future: Future[Any] = Future()
        self._lock = threading.RLock()
        self._closed = False

    @property
    def is_alive(self) -> bool:
        with self._lock:
            return self._pool is not None and self._pool.active

    def load(self, job: Job) -> None:
        need = type(job), job.language
        if not self.is_alive or need not in self.loaded:
            self.loaded[need] = self.call(_load, job, LOAD_LIMIT_SECONDS)

    def do(self, job: Job, seconds: float) -> Any:
        self.load(job)
        return self.call(_run_job, job, seconds)

    def call(self, function: Callable[[Any], Any], work: Job | Chore, seconds: float) -> Any:
        try:
            with self._lock:
                if self._closed:
                    raise WorkerError("the game is closing")
                if not self.is_alive:
                    self.end()
                self._pool = self._pool or start_pool(1, partial(_prepare, self._models))
                self._future = self._pool.schedule(_guarded, [function, work], timeout=seconds)
            return self._future.result()
        except (TimeoutError, pebble.ProcessExpired, BrokenExecutor, CancelledError):
            self.end()
            raise WorkerError(f"the model's process died, or needed more than {seconds:g} s") from None

    def end(self, *, for_good: bool = False) -> None:
        """From any thread."""
        with self._lock:
            self._closed |= for_good
            if self._pool:
                self._future.cancel()
                self._pool.stop()
                self._pool.join()
            self._pool = None
            self.loaded.clear()


def _prepare(models: Models) -> None:
    global _models
    _models = models
    # SIGTERM is for the game, which finishes the work in hand and then ends its workers.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    for stream in (1, 2):  # nothing that a library prints may garble the player's terminal
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
    if hasattr(os, "nice"):
        os.nice(NICENESS)


def _guarded(function: Callable[[Any], Any], work: Job | Chore) -> Any:
    try:
        return function(work)
    except (PackError, UserError) as error:
        raise WorkerError(str(error)) from None
    except Exception:
        raise WorkerError(traceback.format_exc()) from None


def _load(job: Job) -> int:
    job.model(_models)
    return os.getpid()


def _run_job(job: Job) -> Any:
    return job.run(job.model(_models))


def _run_chore(chore: Chore) -> Any:
    return asyncio.run(chore.run())
