"""One player's chat with a game in the same process. The terminal and replay both sit here."""

import uuid
from collections.abc import Sequence
from dataclasses import dataclass

from bot.game import Button, Event, EventKind, GamePort, Reply, Style
from bot.printing import printable
from bot.store.keys import tidy


def plain(reply: Reply) -> str:
    """A reply for a pipe or a transcript."""
    margins = {Style.STORY: "   │ ", Style.CLAIM: "   ▶ "}
    lines = [
        margins.get(style, "   ") + line
        for style, text in reply.parts
        for line in printable(text).splitlines()
    ]
    if not lines:
        return f"   ({reply.toast})"
    lines[0] = f"{reply.face} {lines[0].lstrip()}"
    if reply.invitation:
        lines.append(f"   /start {reply.invitation}")
    if reply.buttons:
        lines.append("   " + "  ".join(map(caption, buttons(reply))))
    if reply.status:
        lines.append(f"   ({reply.status})")
    return "\n".join(line.rstrip() for line in lines)


def caption(button: Button) -> str:
    return f"[{button.key}]" if button.key == button.label else f"[{button.key}] {button.label}"


def buttons(reply: Reply) -> list[Button]:
    return [button for row in reply.buttons for button in row]


_NOTHING = Reply("")


@dataclass
class Chat:
    id: str
    group: bool = False
    card: Reply = _NOTHING  # the latest reply that can be answered
    message: str | None = None  # that shows it


class Seat:
    def __init__(
        self, game: GamePort, frontend: str, player: str, language: str | None = None, operator: bool = False
    ) -> None:
        """`language` is suggested to a new player."""
        self.game = game
        self.operator = operator
        self.chat = Chat(player)
        self._frontend = frontend
        self._player = player
        self._suggested = language
        self._written: str | None = None  # the player's last message

    @property
    def card(self) -> Reply:
        return self.chat.card

    def line(self, key: str) -> str:
        return self.game.line(key, self.card.language)

    def commands(self) -> list[str]:
        return [f"/{name}" for name, _ in self.game.menu(self.card.language or self.game.languages[0])]

    async def sit(self, language: str | None = None, command: str = "") -> list[Reply]:
        """Plays what a killed game had accepted, then greets or resumes: in `language`, if one is given."""
        for event in await self.game.unhandled(self._frontend):
            if event.chat == self._player:
                await self.game.handle(event)
        owed = [reply for reply in await self.game.outbox(self._frontend) if reply.chat == self._player]
        await self.take(owed)
        if command:
            await self.join()
            return await self.move(EventKind.COMMAND, command)
        return await self.move(EventKind.COMMAND, f"language {language}" if language else "start")

    async def join(self) -> None:
        """Passes a newcomer through the welcome: the suggested language, consent, and no practice."""
        operator, self.operator = self.operator, True  # who needs no invitation code
        await self.move(EventKind.COMMAND, f"language {self._suggested or self.game.languages[0]}")
        if agree := next((one for one in buttons(self.card) if one.data.partition(":")[0] == "agree"), None):
            await self.press(agree)
            await self.move(EventKind.COMMAND, "stop")
        self.operator = operator

    def button(self, name: str) -> Button | None:
        """The button with this key or label. Of "✅ True", the emoji or the word will do."""
        name = tidy(name).casefold()
        for button in buttons(self.card) if name else ():
            label = button.label.casefold()
            emoji, _, words = label.partition(" ")
            is_marked = not any(map(str.isalpha, emoji))
            if name in (button.key, label) or (is_marked and name in (emoji, words)):
                return button
        return None

    async def press(self, button: Button) -> list[Reply]:
        return await self.move(EventKind.BUTTON, button.data)

    async def write(self, text: str) -> list[Reply]:
        """A message or a /command."""
        if text.lstrip().startswith("/"):
            return await self.move(EventKind.COMMAND, text.lstrip()[1:])
        return await self.move(EventKind.TEXT, text)

    async def enter(self, line: str) -> list[Reply]:
        """A typed line: the name of a button, or else a message."""
        button = self.button(line)
        return await (self.press(button) if button else self.write(line))

    async def move(self, kind: EventKind, data: str = "") -> list[Reply]:
        event_id = uuid.uuid4().hex
        pressed = kind is EventKind.BUTTON
        if kind is EventKind.TEXT:
            self._written = event_id
        messages = {EventKind.BUTTON: self.chat.message, EventKind.COMMAND: None, EventKind.OTHER: None}
        event = Event(
            frontend=self._frontend,
            id=event_id,
            chat=self.chat.id,
            player=self._player,
            kind=kind,
            data=data,
            language=self._suggested,
            message=messages.get(kind, self._written),
            press=event_id if pressed else None,
            group=self.chat.group,
            operator=self.operator,
        )
        await self.game.accept(event)
        replies = await self.game.handle(event)
        await self.take(replies)
        return replies

    async def take(self, replies: Sequence[Reply]) -> None:
        for reply in replies:
            message = reply.replaces or str(reply.id)
            if reply.buttons:
                self.chat.card, self.chat.message = reply, message
            await self.game.mark_sent(reply, message)
