"""The game in a terminal: a live screen, or plain lines when input or output is a pipe."""

import sys

from bot.frontends.seat import Seat
from bot.game import GamePort

FRONTEND = "terminal"


async def play(game: GamePort, player: str, language: str | None = None) -> None:
    seat = Seat(game, FRONTEND, player, language)
    if sys.stdin.isatty() and sys.stdout.isatty():
        from bot.frontends.terminal.screen import play_on_screen

        await play_on_screen(seat)
    else:
        from bot.frontends.terminal.lines import play_by_lines

        await play_by_lines(seat)
