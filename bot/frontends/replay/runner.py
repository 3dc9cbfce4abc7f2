"""Plays a script's steps, prints the transcript, and stops at the first unmet expectation."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import takewhile

from bot.errors import UserError
from bot.frontends.replay.script import Script, Step
from bot.frontends.seat import Seat, buttons, plain
from bot.game import EventKind, GamePort, Reply, Style
from bot.printing import printable
from bot.store.keys import tidy

FRONTEND = "replay"
SECONDS_A_MOVE = 5
MOST_PRESSES = 100
_UNITS = {"s": 1, "m": 60, "h": 3600, "d": 86_400}


@dataclass
class Clock:
    now: float = datetime(2025, 1, 6, 9, tzinfo=UTC).timestamp()

    def __call__(self) -> float:
        return self.now


async def run(
    script: Script, open_game: Callable[[], AbstractAsyncContextManager[GamePort]], clock: Clock
) -> None:
    """Raises `UserError`, with file and line, for an expectation that is not met."""
    table = _Table(clock)
    steps = iter(script.steps)
    for _ in range(1 + sum(step.verb == "restart" for step in script.steps)):
        async with open_game() as game:
            table.seat_at(game)
            for step in takewhile(lambda step: step.verb != "restart", steps):
                await table.play(step)


class _Table:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._seats: dict[str, Seat] = {}
        self._latest: dict[str, list[Reply]] = {}
        self._remembered: dict[str, list[str]] = {}

    def seat_at(self, game: GamePort) -> None:
        """Players keep the buttons that they have, as they would in a chat."""
        self._game = game
        if self._seats:
            print("-- restart\n")
        for seat in self._seats.values():
            seat.game = game

    async def play(self, step: Step) -> None:
        if step.verb == "wait":
            self._clock.now += int(step.argument[:-1]) * _UNITS[step.argument[-1]]
            print(f"-- {step.argument} later\n")
            return
        seat = self._seats.setdefault(step.player, Seat(self._game, FRONTEND, step.player))
        match step.verb:
            case "says":
                self._record(step, step.argument, await seat.write(step.argument))
            case "sends-sticker":
                self._record(step, "[sticker]", await seat.move(EventKind.OTHER))
            case "presses":
                await self._press(step, seat)
            case "keeps-pressing":
                for _ in range(MOST_PRESSES):
                    await self._press(step, seat)
                    if not seat.button(step.argument):
                        return
                raise UserError(f"{step.where}: the button is still there after {MOST_PRESSES} presses.")
            case "remembers":
                self._remembered[step.player] = _question(seat.card)
            case _:
                self._check(step)

    async def _press(self, step: Step, seat: Seat) -> None:
        button = seat.button(step.argument)
        if button is None:
            there = ", ".join(button.label for button in buttons(seat.card)) or "none"
            raise UserError(f"{step.where}: {step.player} has no button {step.argument!r}, only: {there}.")
        self._record(step, f"[{button.label}]", await seat.press(button))

    def _record(self, step: Step, move: str, replies: list[Reply]) -> None:
        self._clock.now += SECONDS_A_MOVE
        self._latest[step.player] = replies
        print(printable(f"{step.player}: {move}"), *map(plain, replies), sep="\n", end="\n\n")

    def _check(self, step: Step) -> None:
        replies = self._latest.get(step.player)
        if not replies:
            raise UserError(f"{step.where}: {step.player} has had no reply yet.")
        shown = tidy(" ".join(f"{plain(reply)} {reply.toast}" for reply in replies))
        remembered = self._remembered.get(step.player)
        met = {
            "sees": step.argument in shown,
            "does-not-see": step.argument not in shown,
            "meets": replies[-1].emotion == step.argument,
            "sees-the-same": bool(remembered) and remembered == _question(replies[-1]),
        }
        if not met[step.verb]:
            expected = f"{step.player} {step.verb} {step.argument}".strip()
            raise UserError(f"{step.where}: not so: {printable(expected)}")


def _question(reply: Reply) -> list[str]:
    return [text for style, text in reply.parts if style in (Style.STORY, Style.CLAIM)]
