"""The engine in worker processes: UDPipe holds the interpreter lock, and only a process can be timed out."""

import asyncio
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
                start_new_session=True,  # out of the reach of Ctrl-C
            )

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
    """A pool of engines. A second process starts only when two stories wait at once."""

    def __init__(self, settings: EngineSettings, packs: Mapping[str, PackFiles]) -> None:
        self.time_limit = settings.time_limit
        self.packs = packs
        self._workers = [_Worker() for _ in range(settings.workers)]
        self._idle: LifoQueue[_Worker] = LifoQueue()
        for worker in self._workers:
            self._idle.put(worker)
        self._threads = ThreadPoolExecutor(settings.workers, "reader")
        self._starting = threading.Lock()
        self._closed = False
        self._warmed: set[str] = set()
        self._warming: Future[Any] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._starting:
            self._closed = True
        for worker in self._workers:
            worker.kill()
        self._threads.shutdown(cancel_futures=True)
        for worker in self._workers:
            worker.reap()

    @property
    def process_ids(self) -> list[int]:
        return [process.pid for worker in self._workers if (process := worker.process)]

    def warm(self, language: str) -> None:
        """Starts loading a pack in the background, once. If that fails, the first `read` says why."""
        if language not in self._warmed:
            self._warmed.add(language)
            self._warming = self._threads.submit(self._work, language, None)

    async def read(self, request: Request) -> Any:
        """Raises `ReadingError`; the next request then gets a new process."""
        return await self._ask(request.language, request)

    async def chore(self, request: Refit | MakeFile) -> Any:
        return await self._ask(None, request)

    async def _ask(self, language: str | None, request: Request | Refit | MakeFile) -> Any:
        if self._warming and not self._warming.done():
            with suppress(ReadingError):  # waiting is quicker than loading the pack in a second process
                await asyncio.shield(asyncio.wrap_future(self._warming))
        return await asyncio.wrap_future(self._threads.submit(self._work, language, request))

    def _work(self, language: str | None, request: Request | Refit | MakeFile | None) -> Any:
        worker = self._idle.get()
        try:
            with self._starting:
                if self._closed:
                    raise ReadingError("the game is closing")
                worker.start_if_dead()
            if language and language not in worker.languages:
                worker.ask(Load(language, self.packs), LOAD_LIMIT_SECONDS)
                worker.languages.add(language)
            return request and worker.ask(request, self.time_limit if language else CHORE_LIMIT_SECONDS)
        finally:
            self._idle.put(worker)
