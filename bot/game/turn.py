"""One event being played: what the rules may read, and the replies that they compose."""

import random
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from typing import NamedTuple

from bot.game.messages import Button, Event, Part, Reply, Style
from bot.game.settings import GameSettings
from bot.game.state import State
from bot.game.worker import Read, Reading, ReadingError
from bot.store import Session, players
from bot.store.players import Player
from personas import Emotion, Persona


class NeedsReading(Exception):
    """Ends the transaction unsaved. The turn is played again once the engine has answered."""

    def __init__(self, request: Read) -> None:
        self.request = request


class Choice(NamedTuple):
    label: str
    data: str
    key: str = ""  # by default, its number among the buttons


@dataclass
class Turn:
    db: Session
    event: Event
    player: Player
    state: State
    card: str | None  # the message that holds this dialogue's latest buttons
    now: float
    rng: random.Random
    settings: GameSettings
    persona: Persona
    languages: Sequence[str]
    readings: Mapping[Read, Reading | ReadingError]

    emotion: Emotion = Emotion.NEUTRAL
    toast: str = ""
    in_place: bool = False  # the next reply replaces the message whose button was pressed
    _parts: list[Part] = field(default_factory=list)
    _replies: list[Reply] = field(default_factory=list)

    def read(self, text: str, *, restore: bool) -> Reading:
        """The engine's result, as if by a plain call, though no transaction is open while it works."""
        request = Read(self.player.language, text, restore)
        if request not in self.readings:
            raise NeedsReading(request)
        reading = self.readings[request]
        if isinstance(reading, ReadingError):
            raise reading
        return reading

    async def award(
        self, points: int, reason: str, *, judgment: str | None = None, text: int | None = None
    ) -> None:
        await players.award(self.db, self.player, points, reason, self.now, judgment=judgment, text=text)
        if self.state.case:
            self.state.case.points += points

    def line(self, key: str, **values: str | int) -> str:
        return self.persona.line(self.player.language, key, self.rng, self.state.last_said, **values)

    def say(self, key: str, emotion: Emotion | None = None, **values: str | int) -> None:
        self.emotion = emotion or self.emotion
        self.show(Style.SPEECH, self.line(key, **values))

    def note(self, key: str, **values: str | int) -> None:
        self.show(Style.NOTE, self.line(key, **values))

    def show(self, style: Style, text: str) -> None:
        self._parts.append(Part(style, text))

    def choice(self, label: str, data: str) -> Choice:
        return Choice(self.line(f"button-{label}"), data)

    def send(
        self, rows: Iterable[Iterable[Choice]] = (), *, expects_text: bool = False, draft: str = ""
    ) -> None:
        """Ends a message: all that was said and shown since the last one, over these buttons."""
        numbers = count(1)
        buttons = tuple(
            tuple(Button(choice.label, choice.data, choice.key or str(next(numbers))) for choice in row)
            for row in rows
        )
        self._replies.append(
            Reply(
                chat=self.event.chat,
                parts=tuple(self._parts),
                buttons=buttons,
                language=self.player.language,
                emotion=self.emotion,
                face=self.persona.face(self.emotion),
                status=self._status(),
                expects_text=expects_text,
                draft=draft,
                replaces=self.event.message if self.in_place else None,
            )
        )
        self._parts.clear()
        self.in_place = False

    def replies(self) -> list[Reply]:
        """A press is always answered, by the first reply."""
        if self.event.press is None and not self.toast:
            return self._replies
        first, *rest = self._replies or [Reply(self.event.chat)]
        return [replace(first, press=self.event.press, toast=self.toast), *rest]

    def _status(self) -> str:
        points, case = self.player.points, self.state.case
        if case:
            status = self.line(
                "status-in-case", points=points, number=case.position + 1, total=len(case.items)
            )
        else:
            status = self.line("status", points=points)
        return f"{self.event.name} · {status}" if self.event.group and self.event.name else status
