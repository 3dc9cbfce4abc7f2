"""Timing processes side by side, in CPU time, which a busy machine changes least. It needs Linux."""

import os
import pty
import resource
import select
import signal
import subprocess
import sys
import termios
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median

from bot.frontends.terminal.screen import PROMPT

_NEW_PROMPT = b"\x1b[?2004h"  # pasting is switched on. The last prompt is drawn once more as it ends.
STILL_SECONDS = 0.15
PATIENCE_SECONDS = 600


def watsonson(database: Path, *arguments: object) -> list[str]:
    return [sys.executable, "-m", "bot.cli", "--db", str(database), *map(str, arguments)]


def python(code: str, *arguments: object) -> list[str]:
    return [sys.executable, "-c", code, *map(str, arguments)]


def seconds(command: list[str]) -> float:
    before = _ended_seconds()
    done = subprocess.run(
        command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
    )
    if done.returncode:
        raise RuntimeError(f"{command}: {done.stderr.decode()}")
    return _ended_seconds() - before


def _ended_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def cpu_seconds(process: int) -> float:
    """So far, of a running process and its workers."""
    own = time.clock_gettime(~process << 3 | 2)  # the clock that clock_getcpuclockid(3) would name
    return own + sum(map(cpu_seconds, children(process)))


def megabytes(process: int, field: str) -> float:
    """Of the process and its workers: `VmRSS`, its peak `VmHWM`, or `Pss`, which counts shared pages once."""
    figures = Path(f"/proc/{process}", "smaps_rollup" if field == "Pss" else "status").read_text()
    own = int(figures.partition(f"\n{field}:")[2].split()[0]) / 1024
    return own + sum(megabytes(child, field) for child in children(process))


def children(process: int) -> list[int]:
    found: list[int] = []
    for file in Path(f"/proc/{process}/task").glob("*/children"):
        with suppress(FileNotFoundError, ProcessLookupError):  # the thread has ended meanwhile
            found += map(int, file.read_text().split())
    return found


def side_by_side(rounds: int, *runs: Callable[[], float]) -> list[float]:
    """The median of each. They take turns, so that a busy spell costs them all alike."""
    return [median(times) for times in zip(*([run() for run in runs] for _ in range(rounds)), strict=True)]


class Screen:
    """A program on a pseudo-terminal."""

    def __init__(self, descriptor: int, process: int) -> None:
        self._descriptor, self.process = descriptor, process

    def send(self, keys: str) -> None:
        os.write(self._descriptor, keys.encode())

    def next_prompt(self) -> str:
        """Returns what was shown up to it."""
        shown = b""
        while PROMPT.strip().encode() not in shown.partition(_NEW_PROMPT)[2]:
            if not select.select([self._descriptor], [], [], PATIENCE_SECONDS)[0]:
                raise TimeoutError(f"No prompt came after {shown!r}")
            shown += self._read()
        return shown.decode(errors="replace")

    def drain(self) -> str:
        """What is shown until it has been still for a moment."""
        shown = b""
        while select.select([self._descriptor], [], [], STILL_SECONDS)[0]:
            shown += self._read()
        return shown.decode(errors="replace")

    def _read(self) -> bytes:
        chunk = os.read(self._descriptor, 65536)
        if b"\x1b[6n" in chunk:  # it asks where the cursor is
            self.send("\x1b[1;1R")
        return chunk


@contextmanager
def on_screen(command: list[str]) -> Iterator[Screen]:
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (60, 100))
    environment = os.environ | {"TERM": "xterm-256color"}
    with subprocess.Popen(
        command, stdin=theirs, stdout=theirs, stderr=theirs, env=environment, process_group=0
    ) as process:
        os.close(theirs)
        try:
            yield Screen(ours, process.pid)
        finally:
            os.killpg(process.pid, signal.SIGKILL)  # with its workers
            os.close(ours)
