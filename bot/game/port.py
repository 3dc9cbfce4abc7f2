"""The game as a front end sees it."""

from collections.abc import Sequence
from typing import Protocol

from bot.game.messages import Attachment, Event, Exchange, Reply
from bot.players.browsers import Admission
from personas import Emotion

GROUP_COMMANDS = ("round", "stop", "top", "help")  # those of the menu that mean something in a group


class GamePort(Protocol):
    """At start, send the `outbox` and `handle` the `unhandled`. Then, for each new event:

        if await game.accept(event):                  # only now may the sender be told "got it"
            for reply in await game.handle(event):
                await game.mark_sent(reply, await send(reply))

    A front end whose player waits for the answer, and repeats a move that got none, needs only `converse`.

    Any coroutine here may raise `StoreError` (a full disk, a locked database). It has then changed
    nothing, and may be tried again.
    """

    @property
    def languages(self) -> Sequence[str]:
        """The languages that can be played, the default first."""

    def menu(self, language: str) -> list[tuple[str, str]]:
        """The commands for players, with no slash, each with its description."""

    def line(self, key: str, language: str | None = None) -> str:
        """A persona's line for a front end's own use, such as `slow-down` or `thinking`.

        Where players tell no stories, `KEY-no-stories` takes its place, if there is one.
        """

    async def language_of(self, event: Event) -> str:
        """The language in which this event's player plays."""

    @property
    def has_pictures(self) -> bool: ...

    def picture(self, emotion: Emotion) -> bytes:
        """The persona's face as a PNG."""

    async def uploaded(self, key: str, handle: str | None = None) -> str | None:
        """What the front end calls a picture that it has sent before. Given `handle`, notes that."""

    async def contents(self, file: Attachment, limit: int) -> bytes | None:
        """None if the file would have more than `limit` bytes, or could not be made."""

    async def idle(self) -> None:
        """Wait for the work that goes on between turns. Only a front end that must be repeatable needs it."""

    async def tick(self, frontend: str) -> list[Reply]:
        """What the passing of time brings: erasures, and reminders to send. Call it every few minutes."""

    async def accept(self, *events: Event) -> list[Event]:
        """Put the events in the inbox, on disk when this returns. Returns those whose ids are new."""

    async def handle(self, event: Event) -> list[Reply]:
        """Play an accepted event. Its effects, its done mark and the replies are committed together.

        Calls may overlap. One player's events are played in the order of the calls, and a player who
        waits for the engine delays nobody else. An event that is done, or not accepted, gives no replies.
        A call need not wait for `accept` to return: made right after it, the two share one commit.
        """

    async def unhandled(self, frontend: str) -> list[Event]:
        """The events accepted but not done, in order of arrival."""

    async def outbox(self, frontend: str) -> list[Reply]:
        """The replies committed but not marked sent, oldest first."""

    async def mark_sent(self, reply: Reply, message: str | None = None) -> None:
        """Take a reply out of the outbox, delivered or given up on.

        `message` is the front end's id of the message that now shows it, by which the game can later
        replace that message.
        """

    async def converse(self, *events: Event) -> Exchange:
        """Play one player's events in one commit, with no wait in the inbox or the outbox.

        An id that was played before is passed over. Nothing is kept of a newcomer who has not consented
        by the last event, so the front end gives all their moves again with each new one.
        """

    async def make_link(self, browser: str, link: str) -> None:
        """Let one more browser into this one's game. Both are named by the hashes of their secrets."""

    async def has_link(self, link: str) -> bool: ...

    async def follow_link(self, link: str, browser: str) -> bool:
        """False if the link is used up, replaced or unknown."""

    async def admissions(self, browser: str) -> list[Admission]: ...

    async def sign_out(self, browser: str) -> None: ...

    async def secret(self, purpose: str) -> str:
        """One that nobody can guess, and that stays the same for this database and its backups."""
