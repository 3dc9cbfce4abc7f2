"""Timing processes side by side."""

import os
import pty
import select
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

STILL_SECONDS = 0.15
PATIENCE_SECONDS = 30


def watsonson(database: Path, *arguments: object) -> list[str]:
    return [sys.executable, "-m", "bot.cli", "--db", str(database), *map(str, arguments)]


def python(code: str, *arguments: object) -> list[str]:
    return [sys.executable, "-c", code, *map(str, arguments)]


def seconds(command: list[str]) -> float:
    start = time.perf_counter()
    done = subprocess.run(
        command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
    )
    if done.returncode:
        raise RuntimeError(f"{command}: {done.stderr.decode()}")
    return time.perf_counter() - start


def side_by_side(rounds: int, *runs: Callable[[], float]) -> list[float]:
    """The median of each. They take turns, so that a busy spell costs them all alike."""
    return [median(times) for times in zip(*([run() for run in runs] for _ in range(rounds)), strict=True)]


class Screen:
    """A program on a pseudo-terminal."""

    def __init__(self, descriptor: int) -> None:
        self._descriptor = descriptor

    def send(self, keys: str) -> None:
        os.write(self._descriptor, keys.encode())

    def wait_for(self, text: str) -> str:
        """Returns what was shown up to it."""
        shown = b""
        while text.encode() not in shown:
            if not select.select([self._descriptor], [], [], PATIENCE_SECONDS)[0]:
                raise TimeoutError(f"{text!r} did not come after {shown!r}")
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
    environment = os.environ | {"TERM": "xterm-256color"}
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=environment) as process:
        os.close(theirs)
        try:
            yield Screen(ours)
        finally:
            process.kill()
            os.close(ours)
