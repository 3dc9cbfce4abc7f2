"""One visit to each feature of the game, in moves that every interface can make."""

import sqlite3
from collections.abc import Awaitable, Callable
from contextlib import closing
from pathlib import Path
from typing import NamedTuple, Protocol

from bot.frontends.seat import Chat, Seat, buttons
from bot.game import GamePort
from bot.models.settings import EngineSettings

ENGINE = EngineSettings(time_limit=300)  # a busy machine must fail nothing
KINDS = dict.fromkeys(("words", "evidence", "briefs", "lesson"), "on")
_THINGS = ("kolo", "kapra", "klobouk", "knihu", "koberec", "lampu", "housle", "deštník", "skříň", "žebřík")
_PEOPLE = ("Soused", "Učitel", "Řidič", "Doktor")
ROUNDS = len(_THINGS) * len(_PEOPLE)  # after which the texts repeat


class Visitor(Protocol):
    """Each move returns when its answer is on the screen."""

    async def write(self, text: str) -> object: ...

    async def press(self, label: str) -> object: ...

    def labels(self) -> list[str]: ...


class Feature(NamedTuple):
    name: str
    opening: str
    text: str = ""  # the answer, if it is written
    marks: tuple[str, ...] = ()  # how the buttons of its answers begin; "" is the first button
    ending: str = ""  # if given, the last mark is pressed until this button comes, which ends the case
    in_group: bool = False


FEATURES = (
    Feature("a story", "{who} koupil na trhu {what} a odnesl nákup domů.", marks=("✅",)),
    Feature("/old", "/old", marks=("✅",)),
    Feature("/daily", "/daily", marks=("✅",)),
    Feature("/mystery", "/mystery", marks=("✅",), ending="👉"),
    Feature("/round", "/round", marks=("✅",), in_group=True),
    Feature("/fool", "/fool", "{who} tam včera zapomněl {what}."),
    Feature("/words", "/words", marks=("7",)),
    Feature("/evidence", "/evidence", marks=("✔",)),
    Feature("/briefs", "/briefs", "{who} má problém a potřebuje, aby mu někdo poradil a půjčil {what}."),
    Feature("/teach", "/teach", "Kdo kýchá, ten má {what}."),
    Feature("/lesson", "/lesson", marks=("", "")),  # a clue, and the label with which it is tried
    Feature("/adjudicate", "/adjudicate", marks=("❌",)),
    *(Feature(name, name) for name in ("/more", "/top", "/me", "/stats")),
    Feature("/alias", "/alias {who} {what}"),
)
Timer = Callable[[str, Awaitable[object]], Awaitable[None]]  # makes a move, and notes its time by that name


async def visit(visitor: Visitor, feature: Feature, number: int, timed: Timer) -> None:
    """Opens it, answers, and closes it. It fails if there is nothing to answer."""
    words = {"who": _PEOPLE[number // len(_THINGS)], "what": _THINGS[number % len(_THINGS)]}
    await timed("opening", visitor.write(feature.opening.format(**words)))
    if feature.text:
        await timed("an answer", visitor.write(feature.text.format(**words)))

    def labelled(mark: str) -> str:
        return next((label for label in visitor.labels() if label.startswith(mark)), "")

    async def press(step: str, mark: str) -> None:
        assert labelled(mark), f"{feature.name} offers only {visitor.labels()}"
        await timed(step, visitor.press(labelled(mark)))

    for step, mark in zip(("an answer", "a second answer"), feature.marks, strict=False):
        await press(step, mark)
    if feature.ending:
        while not labelled(feature.ending):
            await press("an answer", feature.marks[-1])
        await press("closing", feature.ending)
    elif feature.text or feature.marks:
        await timed("closing", visitor.write("/stop"))


class InPython:
    def __init__(self, game: GamePort, player: int, group: int | None = None) -> None:
        seat = Seat(game, "telegram", str(player), operator=True)
        if group is not None:
            seat.chat = Chat(f"group {group}", group=True)
        self.write, self.press, self._seat = seat.write, seat.enter, seat

    def labels(self) -> list[str]:
        return [button.label for button in buttons(self._seat.card)]


def change(database: Path, sql: str, *values: object) -> list[tuple[str, ...]]:
    with closing(sqlite3.connect(database, timeout=60)) as connection, connection:
        return connection.execute(sql, values).fetchall()
