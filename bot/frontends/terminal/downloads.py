"""A reply's file, saved in the current folder."""

import os
import sys
from itertools import count
from pathlib import Path

from bot.frontends.seat import Seat
from bot.game import Reply
from bot.printing import printable


async def save(seat: Seat, reply: Reply) -> str:
    """Says where the file went; "" if there is none. It never replaces another."""
    if reply.file is None:
        return ""
    contents = await seat.game.contents(reply.file, sys.maxsize)
    if not contents:
        return seat.line("file-failed") if contents is None else ""
    wish = Path(reply.file.name).absolute()
    names = (wish.with_stem(f"{wish.stem}-{number}") if number > 1 else wish for number in count(1))
    path = next(name for name in names if not os.path.lexists(name))
    try:
        with open(path, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(contents)
    except OSError as error:
        return printable(f"✗ {path}: {error.strerror}")
    return printable(f"{seat.line('file-saved')} {path}")
