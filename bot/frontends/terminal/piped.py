"""A move a line: a button's number or label, a /command, or a story."""

import asyncio
import os
import sys
import threading
from collections.abc import Iterable
from contextlib import suppress
from typing import BinaryIO

from bot.files import decode
from bot.frontends.seat import Seat, plain
from bot.frontends.terminal import downloads
from bot.game import Reply

QUIT = ("/quit", "/exit")


async def play_by_lines(seat: Seat, opening: Iterable[Reply]) -> None:
    # Not `sys.stdin`: a thread blocked in that holds a lock which Python needs in order to exit.
    stdin = os.fdopen(sys.stdin.fileno(), "rb", closefd=False)
    await _show(seat, opening)
    while (line := await _next_line(stdin)) and line.strip() not in QUIT:
        await _show(seat, await seat.enter(line.strip()))
    print(seat.line("goodbye"))


async def _show(seat: Seat, replies: Iterable[Reply]) -> None:
    for reply in replies:
        print(plain(reply), end="\n\n", flush=True)
        if saved := await downloads.save(seat, reply):
            print(f"   {saved}", end="\n\n", flush=True)


async def _next_line(stdin: BinaryIO) -> str:
    """Reads in a daemon thread, so that Ctrl-C need not wait for a line that may never come."""
    loop = asyncio.get_running_loop()
    lines: asyncio.Queue[bytes] = asyncio.Queue()

    def read() -> None:
        line = stdin.readline()
        with suppress(RuntimeError):  # the game has ended meanwhile
            loop.call_soon_threadsafe(lines.put_nowait, line)

    threading.Thread(target=read, daemon=True).start()
    return decode(await lines.get(), "standard input")
