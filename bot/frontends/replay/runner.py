"""Plays a script's steps, prints the transcript, and stops at the first unmet expectation."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import takewhile

from bot.errors import UserError
from bot.frontends.replay.script import Script, ScriptLine
from bot.frontends.seat import Chat, Seat, buttons, plain
from bot.game import EventKind, GamePort, Reply, Style
from bot.printing import printable
from bot.store.keys import tidy

FRONTEND = "replay"
GROUP = "the group"  # no player's name has a space
SECONDS_A_MOVE = 5
LARGEST_FILE = 10_000_000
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
    runner = _Runner(clock)
    steps = iter(script.steps)
    for _ in range(1 + sum(step.verb == "restart" for step in script.steps)):
        async with open_game() as game:
            await game.idle()
            runner.seat_at(game)
            for step in takewhile(lambda step: step.verb != "restart", steps):
                await runner.play(step)


class _Runner:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._pace = SECONDS_A_MOVE
        self._group = Chat(GROUP, group=True)
        self._private: dict[str, Chat] = {}
        self._invitation = ""
        self._files: dict[str, str] = {}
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

    async def play(self, step: ScriptLine) -> None:
        if step.verb == "wait":
            self._clock.now += int(step.argument[:-1]) * _UNITS[step.argument[-1]]
            print(f"-- {step.argument} later\n")
            await self._deliver(await self._game.tick(FRONTEND))
            return
        if step.verb == "pace":
            self._pace = int(step.argument)
            return
        seat = self._seats.get(step.player) or await self._new_seat(step)
        match step.verb:
            case "is-new":
                pass
            case "is-operator":
                seat.operator = True
            case "enters-group":
                seat.chat = self._group
            case "leaves-group":
                seat.chat = self._private[step.player]
            case "says":
                await self._record(step, step.argument, await seat.write(step.argument))
            case "edits":
                await self._record(
                    step, f"[edited] {step.argument}", await seat.move(EventKind.EDIT, step.argument)
                )
            case "follows-invitation":
                command = f"/start {self._invitation}"
                await self._record(step, command, await seat.write(command))
            case "sends-sticker":
                await self._record(step, "[sticker]", await seat.move(EventKind.OTHER))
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

    async def _deliver(self, due: list[Reply]) -> None:
        """What came unasked, such as a reminder, counts as a player's latest replies."""
        for name, seat in self._seats.items():
            if replies := [reply for reply in due if reply.chat == name]:
                await seat.take(replies)
                self._latest[name], self._files[name] = replies, ""
                print(f"to {printable(name)}:", *map(plain, replies), sep="\n", end="\n\n")

    async def _new_seat(self, step: ScriptLine) -> Seat:
        """A player is past the welcome, unless their first step says that they are new."""
        is_new = step.verb == "is-new"
        seat = self._seats[step.player] = Seat(
            self._game, FRONTEND, step.player, step.argument if is_new else None
        )
        self._private[step.player] = seat.chat
        if not is_new:
            await seat.join()
        return seat

    async def _press(self, step: ScriptLine, seat: Seat) -> None:
        button = seat.button(step.argument)
        if button is None:
            there = ", ".join(button.label for button in buttons(seat.card)) or "none"
            raise UserError(f"{step.where}: {step.player} has no button {step.argument!r}, only: {there}.")
        await self._record(step, f"[{button.label}]", await seat.press(button))

    async def _record(self, step: ScriptLine, move: str, replies: list[Reply]) -> None:
        await self._game.idle()
        self._clock.now += self._pace
        self._latest[step.player] = replies
        print(printable(f"{step.player}: {move}"), *map(plain, replies), sep="\n", end="\n\n")
        self._files[step.player] = ""
        for reply in replies:
            self._invitation = reply.invitation or self._invitation
            if reply.file:
                contents = await self._game.contents(reply.file, LARGEST_FILE)
                self._files[step.player] = (contents or b"").decode()
                print(f"   [{reply.file.name}]\n")

    def _check(self, step: ScriptLine) -> None:
        replies = self._latest.get(step.player)
        if not replies:
            raise UserError(f"{step.where}: {step.player} has had no reply yet.")
        shown = tidy(" ".join(f"{plain(reply)} {reply.toast}" for reply in replies))
        shown += tidy(self._files[step.player])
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
