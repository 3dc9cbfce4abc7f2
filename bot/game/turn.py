"""One event being played: what the rules may read, and the replies that they compose."""

import random
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any, NamedTuple

from bot.game.messages import Attachment, Button, Event, Part, Reply, Style
from bot.game.policy import Policy
from bot.game.settings import GameSettings
from bot.game.state import State
from bot.models.jobs import Job, Read, Write
from bot.models.loader import Models
from bot.models.sources import Rules, StoryReading
from bot.players import ledger
from bot.players.accounts import Player
from bot.players.ledger import Award
from bot.store import Session
from bot.store.items import Item
from personas import Emotion, Persona

SECONDS_A_DAY = 86_400
PICTURE_GAP_SECONDS = 90
SOBER = "sober"
UNSCORED = "unscored"  # a line's wording where there are no points; an empty one is left unsaid
SOBER_FACE = "💬"  # even a neutral face may be smiling


class NeedsWorker(Exception):
    """Ends the transaction unsaved. The turn is played again once the engine has answered."""

    def __init__(self, request: Job | Write) -> None:
        self.request = request


class Choice(NamedTuple):
    label: str
    data: str
    key: str = ""  # by default, its number among the buttons
    word: tuple[Style, int, int] | None = None  # as in `Button`


@dataclass
class Turn:
    db: Session
    event: Event
    player: Player
    state: State
    card: str | None  # the message that holds this dialogue's latest buttons
    now: float
    rng: random.Random
    policy: Policy[Any]
    persona: Persona
    languages: Sequence[str]
    models: Models  # only to know which there are: `consult` runs them
    readings: Mapping[Job | Write, Any]  # or the exception in its place
    choices: dict[str, Any]  # outlasts a replay, so that the turn goes on with the story that was read
    language: str  # the player's, or their group's
    newcomer: bool  # nothing was known of the player before this event

    emotion: Emotion = Emotion.NEUTRAL
    toast: str = ""
    hushed: bool = False  # the player has just told of their own grief
    in_place: bool = False  # the next reply replaces the message whose button was pressed
    unknown: bool = False  # the player's rows are deleted, and nothing of this turn is to be kept
    forgotten: bool = False  # and deleted on request, so no trace may stay in the files
    withdrew: bool = False  # something was hidden or erased, which the tombstone file must learn at once
    _parts: list[Part] = field(default_factory=list)
    _extras: dict[str, Any] = field(default_factory=dict)
    _replies: list[Reply] = field(default_factory=list)

    @property
    def settings(self) -> GameSettings:
        return self.policy.settings

    @property
    def pair_language(self) -> str:
        """That of the stored pairs which are asked. It needs no pack."""
        return self.settings.pair_language or self.language

    @property
    def is_expert(self) -> bool:
        return self.player.id.startswith(self.settings.experts)

    @property
    def day(self) -> int:
        return int(self.now // SECONDS_A_DAY)

    @property
    def has_spoken(self) -> bool:
        """Whether the message in hand holds anything yet."""
        return bool(self._parts)

    @property
    def is_sober(self) -> bool:
        """If so, a line gives way to its `-sober` wording, and his face is calm."""
        return self.hushed or (self.state.case is not None and self.state.case.mood == SOBER)

    def may_see(self, item: Item) -> bool:
        """A story that is not public is shown only to those who have typed it."""
        case = self.state.case
        retold = case is not None and case.mode == "told" and item.text == case.text
        return item.public or item.narrator == self.player.id or retold

    def read(self, text: str, *, restore: bool, identify: bool = False, rules: Rules = ()) -> StoryReading:
        """The source's result, as if by a plain call, though no transaction is open while it works.

        With `identify`, a text in another language raises `Foreign`.
        """
        reading: StoryReading = self.consult(Read(self.language, text, restore, identify, rules))
        return reading

    def consult(self, request: Job | Write) -> Any:
        """The turn is played again when the result is there, so it must then ask for an equal request."""
        if request not in self.readings:
            raise NeedsWorker(request)
        reading = self.readings[request]
        if isinstance(reading, Exception):
            raise reading
        return reading

    async def award(
        self, points: int, reason: str, *, judgment: str | None = None, text: int | None = None
    ) -> None:
        await ledger.add(self.db, Award(self.player.id, points, reason, judgment, text), self.now)
        self.player.points += points
        if self.state.case:
            self.state.case.points += points

    def line(self, key: str, **values: str | int) -> str:
        if self.is_sober and self.persona.knows(self.language, f"{key}-{SOBER}"):
            key = f"{key}-{SOBER}"
        if not self.policy.has("points") and self.persona.knows(self.language, f"{key}-{UNSCORED}"):
            key = f"{key}-{UNSCORED}"
        return self.persona.line(self.language, key, self.rng, self.state.last_said, **values)

    def say(self, key: str, emotion: Emotion | None = None, **values: str | int) -> None:
        if emotion is not None:
            self.emotion = emotion
        self.show(Style.SPEECH, self.line(key, **values))

    def note(self, key: str, **values: str | int) -> None:
        if text := self.line(key, **values):
            self.show(Style.NOTE, text)

    def show(self, style: Style, text: str) -> None:
        self._parts.append(Part(style, text))

    def quote_in(self, language: str) -> None:
        self._extras["pair_language"] = language

    def attach(self, file: Attachment) -> None:
        self._extras["file"] = file

    def invite(self, code: str) -> None:
        self._extras["invitation"] = code

    def offer_to_share(self, result: str) -> None:
        self.show(Style.RECORD, result)
        self._extras["share"] = result

    def lead_to(self, link: str) -> None:
        self._extras["link"] = link

    def choice(self, label: str, data: str, key: str = "") -> Choice:
        return Choice(self.line(f"button-{label}"), data, key)

    def make_room_for_picture(self) -> None:
        """A picture can only come before a new message, so what was said so far takes the old one's place."""
        if self.in_place and self._picture_is_due():
            self.send()

    def send(
        self,
        rows: Iterable[Sequence[Choice]] = (),
        *,
        expects_text: bool = False,
        draft: str = "",
        status: str | None = None,
    ) -> None:
        """Ends a message: all that was said and shown since the last one, over these buttons."""
        numbers = count(1)
        if self.is_sober:
            self.emotion = Emotion.NEUTRAL
        buttons = tuple(
            tuple(Button(one.label, one.data, one.key or str(next(numbers)), one.word) for one in row)
            for row in rows
            if row
        )
        if picture := not self.in_place and self._picture_is_due():
            self.state.pictured, self.state.pictured_at = self.emotion, self.now
        self._replies.append(
            Reply(
                chat=self.event.chat,
                parts=tuple(self._parts),
                buttons=buttons,
                language=self.language,
                emotion=self.emotion,
                face=SOBER_FACE if self.is_sober else self.persona.face(self.emotion),
                art="" if self.is_sober else self.persona.art(self.emotion),
                sober=self.is_sober,
                picture=picture,
                status=self.status() if status is None else status,
                progress=self.progress(),
                expects_text=expects_text or any(len(button.key) > 1 for row in buttons for button in row),
                draft=draft,
                replaces=self.event.message if self.in_place else None,
                **self._extras,
            )
        )
        self._parts.clear()
        self._extras.clear()
        self.in_place = False

    def replies(self) -> list[Reply]:
        """A press is always answered, by the first reply."""
        if self.event.press is None and not self.toast:
            return self._replies
        first, *rest = self._replies or [Reply(self.event.chat)]
        return [replace(first, press=self.event.press, toast=self.toast), *rest]

    def _picture_is_due(self) -> bool:
        return (
            self.persona.has_pictures
            and not self.is_sober
            and not (self.event.group or self.unknown)
            and self.emotion not in (self.state.pictured, Emotion.NEUTRAL)
            and self.now - self.state.pictured_at >= PICTURE_GAP_SECONDS
        )

    def progress(self) -> tuple[int, int] | None:
        case = self.state.case
        return (case.position, len(case.items)) if case and not self.unknown else None

    def status(self) -> str:
        points, case = self.player.points, self.state.case
        if self.event.group or self.unknown or self.player.consented_at is None:
            return ""
        score = self.line("status", points=points)
        if case is None:
            return score
        # As two lines, each is nearly always one that has been formatted before.
        total = len(case.items)
        place = self.line("status-in-case", number=min(case.position + 1, total), total=total)
        return f"{score} · {place}" if score else place
