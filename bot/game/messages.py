"""What passes between a front end and the game: events in, replies out."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from personas import Emotion


class EventKind(StrEnum):
    TEXT = "text"  # data: the message
    EDIT = "edit"  # data: the new text of the player's earlier `message`
    BUTTON = "button"  # data: the `Button.data` that was pressed
    SLIP = "slip"  # data: that of a button whose key, just pressed, has turned out to begin a text
    COMMAND = "command"  # data: the command and its argument, with no slash: "start", "start abc"
    FORWARD = "forward"  # a forwarded message. Its writer never consented, so its words are left out
    OTHER = "other"  # a sticker, a photo: anything with no text


@dataclass(frozen=True, slots=True)
class Event:
    """One move of one player. `id`, `chat` and `player` need only be unique within their front end."""

    frontend: str  # "telegram", "web", "terminal" or "replay"
    id: str
    chat: str
    player: str
    kind: EventKind
    data: str = ""
    language: str | None = None  # a two-letter wish, suggested to a new player if the game speaks it
    message: str | None = None  # the front end's id of the message typed, edited, or under the button
    press: str | None = None  # the front end's id of a button press; comes back in `Reply.press`
    group: bool = False  # other people read this chat
    operator: bool = False  # the front end vouches that this player runs the game
    worker: tuple[str, ...] = ()  # it vouches that they came by Prolific's link: their id, study and session

    def __post_init__(self) -> None:
        # A terminal or a JSON document can deliver half a surrogate pair, which no database can hold.
        object.__setattr__(self, "data", self.data.encode(errors="replace").decode())


class Style(StrEnum):
    SPEECH = "speech"  # Watsonson talks
    STORY = "story"  # the text of the case, to be set off as a quotation
    CLAIM = "claim"  # the sentence to judge; the most prominent thing on the screen
    RECORD = "record"  # lines of a list that quotes players: a summary, a derivation, a leaderboard
    NOTE = "note"  # small print: points, hints


class Part(NamedTuple):
    """A paragraph of plain text, never markup. It may hold what players typed, so escape it."""

    style: Style
    text: str


class Button(NamedTuple):
    label: str
    data: str  # ASCII, at most 64 bytes; the game checks it against the database
    key: str  # what presses it on a keyboard: one character, unless the reply expects text
    word: tuple[Style, int, int] | None = None  # it stands for this stretch of the story or the claim


class Attachment(NamedTuple):
    """A file by name only. `GamePort.contents` makes it when it is sent, so the outbox stays small."""

    name: str
    player: str | None = None  # whose data it holds; None for the corpus


@dataclass(frozen=True, slots=True)
class Reply:
    """One message to a chat.

    Every button event gets exactly one reply that carries its `press`, and that reply comes first.
    A reply with no parts only answers the press.
    """

    chat: str
    parts: tuple[Part, ...] = ()
    buttons: tuple[tuple[Button, ...], ...] = ()  # in rows
    language: str | None = None  # the player's, for `GamePort.line`
    emotion: Emotion = Emotion.NEUTRAL
    face: str = ""  # the emotion as one emoji
    art: str = ""  # the emotion in a few lines of text
    sober: bool = False  # show no portrait, since even the neutral one smiles
    picture: bool = False  # the mood has changed: show `GamePort.picture` before the message
    file: Attachment | None = None  # send it after the message
    invitation: str = ""  # what a friend gives to /start; show it as a link where there are links
    share: str = ""  # a result that gives nothing away, for the player to pass on
    link: str = ""  # where a participant who has finished goes on to
    status: str = ""  # score and progress in a few words, for a status bar or a footer
    progress: tuple[int, int] | None = None  # questions answered, and how many there are
    expects_text: bool = False  # typing is the likely answer, so a key alone should press no button
    draft: str = ""  # a text for the player to edit, where the front end can offer that
    replaces: str | None = None  # edit this message; if that cannot be done, send a new one
    press: str | None = None  # answer this press, showing `toast`
    toast: str = ""  # at most 200 characters; may be empty
    id: int = 0  # its place in the outbox; send a chat's replies in this order
    pair_language: str = ""  # that of the story and the claim, where it is known


class Exchange(NamedTuple):
    """What `GamePort.converse` gives back."""

    replies: list[Reply]  # to the last event; none if it was played before
    known: bool  # the player has consented, and is stored
