"""The game in a terminal: a live screen, or plain lines when input or output is a pipe."""

import os
import sys

from bot.frontends.seat import Seat
from bot.game import GamePort

FRONTEND = "terminal"


async def play(
    game: GamePort, player: str, language: str | None = None, command: str = "", *, operator: bool = True
) -> None:
    """With a command, the game starts with that."""
    # Whoever can open the database file is its operator already.
    seat = Seat(game, FRONTEND, player, language or _locale_language(), operator=operator)
    opening = await seat.sit(language, command)
    if sys.stdin.isatty() and sys.stdout.isatty():
        from bot.frontends.terminal.screen import play_on_screen

        await play_on_screen(seat, opening)
    else:
        from bot.frontends.terminal.piped import play_by_lines

        await play_by_lines(seat, opening)


def _locale_language() -> str | None:
    """From the variables, since `locale` knows only the locales that are installed."""
    names = (os.environ.get(variable) for variable in ("LC_ALL", "LC_MESSAGES", "LANG"))
    return next((name[:2].lower() for name in names if name), None)
