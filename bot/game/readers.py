"""The engine in worker processes: UDPipe holds the interpreter lock, and only a process can be timed out."""

import asyncio
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from queue import LifoQueue
from typing import Any, Self

from bot.game.settings import EngineSettings
from bot.game.worker import Load, MakeFile, ReadingError, Refit, Request
from engine import PackFiles

LOAD_LIMIT_SECONDS = 300  # a user's own models may be far larger than ours
CHORE_LIMIT_SECONDS = 1800  # for a refit or an export
CLERK_STAYS_SECONDS = 120  # after its last chore; then its memory is given back
NICENESS = 5  # so that a button goes before a story

# SIGTERM is for the game, which finishes the work in hand and then ends its workers.
_WORKER = (
    "import signal; signal.signal(signal.SIGTERM, signal.SIG_IGN); import bot.game.worker as w; w.serve()"
)


class _Worker:
    """One process, started on first use. All calls but `kill` block, and come from one thread at a time."""

    def __init__(self) -> None:
        self.process: subprocess.Popen[bytes] | None = None
        self.languages: set[str] = set()

    def start_if_dead(self) -> None:
        if self.process is None or self.process.poll() is not None:
            self.reap()
            self.process = subprocess.Popen(
                [sys.executable, "-P", "-c", _WORKER],  # -P: import nothing from the current folder
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                # Out of the reach of Ctrl-C. In a session of its own, Linux would ignore its niceness.
                process_group=0,
            )
            if sys.platform != "win32":
                niceness = os.getpriority(os.PRIO_PROCESS, 0) + NICENESS
                os.setpriority(os.PRIO_PROCESS, self.process.pid, niceness)

    def ask(self, request: Load | Request | Refit | MakeFile, seconds: float) -> Any:
        process = self.process
        assert process and process.stdin and process.stdout
        alarm = threading.Timer(seconds, process.kill)
        alarm.start()
        try:
            pickle.dump(request, process.stdin)
            process.stdin.flush()
            answer = pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            self.reap()
            raise ReadingError(f"the engine's process died, or needed more than {seconds:g} s") from None
        finally:
            alarm.cancel()
        if isinstance(answer, ReadingError):
            raise answer
        return answer

    def kill(self) -> None:
        if process := self.process:
            process.kill()

    def reap(self) -> None:
        if process := self.process:
            self.process = None
            self.languages.clear()
            with suppress(OSError), process:
                process.kill()


class Readers:
    """A pool of engines, in which a second starts only when two stories wait at once.

    Chores have a process of their own, the clerk, which loads no pack. So no story waits for an export.
    """

    def __init__(self, settings: EngineSettings, packs: Mapping[str, PackFiles]) -> None:
        self.time_limit = settings.time_limit
        self.packs = packs
        self._workers = [_Worker() for _ in range(settings.workers)]
        self._idle: LifoQueue[_Worker] = LifoQueue()
        for worker in self._workers:
            self._idle.put(worker)
        self._threads = ThreadPoolExecutor(settings.workers, "reader")
        self._clerk, self._clerks_thread = _Worker(), ThreadPoolExecutor(1, "clerk")
        self._dismissal: threading.Timer | None = None
        self._starting = threading.Lock()
        self._closed = False
        self._warmed: set[str] = set()
        self._warming: Future[Any] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._starting:
            self._closed = True
        for worker in (*self._workers, self._clerk):
            worker.kill()
        for threads in (self._threads, self._clerks_thread):
            threads.shutdown(cancel_futures=True)
        self._call_off_dismissal()
        for worker in (*self._workers, self._clerk):
            worker.reap()

    @property
    def process_ids(self) -> list[int]:
        """Those of the engines."""
        return [process.pid for worker in self._workers if (process := worker.process)]

    def warm(self, language: str) -> None:
        """Starts loading a pack in the background, once. If that fails, the first `read` says why."""
        if language not in self._warmed:
            self._warmed.add(language)
            self._warming = self._threads.submit(self._work, language, None)

    async def read(self, request: Request) -> Any:
        """Raises `ReadingError`; the next request then gets a new process."""
        if self._warming and not self._warming.done():
            with suppress(ReadingError):  # waiting is quicker than loading the pack in a second process
                await asyncio.shield(asyncio.wrap_future(self._warming))
        return await asyncio.wrap_future(self._threads.submit(self._work, request.language, request))

    async def chore(self, request: Refit | MakeFile) -> Any:
        return await asyncio.wrap_future(self._clerks_thread.submit(self._do_chore, request))

    def _work(self, language: str, request: Request | None) -> Any:
        worker = self._idle.get()
        try:
            self._start(worker)
            if language not in worker.languages:
                worker.ask(Load(language, self.packs), LOAD_LIMIT_SECONDS)
                worker.languages.add(language)
            return request and worker.ask(request, self.time_limit)
        finally:
            self._idle.put(worker)

    def _do_chore(self, request: Refit | MakeFile) -> Any:
        self._call_off_dismissal()
        self._start(self._clerk)
        try:
            return self._clerk.ask(request, CHORE_LIMIT_SECONDS)
        finally:
            self._dismissal = threading.Timer(CLERK_STAYS_SECONDS, self._clerk.reap)
            self._dismissal.daemon = True
            self._dismissal.start()

    def _call_off_dismissal(self) -> None:
        if self._dismissal:
            self._dismissal.cancel()
            self._dismissal.join()  # it may have just begun

    def _start(self, worker: _Worker) -> None:
        with self._starting:
            if self._closed:
                raise ReadingError("the game is closing")
            worker.start_if_dead()
