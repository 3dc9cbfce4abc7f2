"""The game asks one object what is allowed, and how. The open game is one such, and a study another."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, Generic, Literal, TypeVar

from bot.game.messages import Reply
from bot.game.settings import GameSettings
from bot.models.sources import StoryReading
from bot.store import Session
from bot.store.texts import Text
from personas import Persona

if TYPE_CHECKING:  # a turn holds its policy
    from bot.game.turn import Choice, Turn

T = TypeVar("T", bound="Turn")
Feature = Literal["points", "explanations", "agreement_points", "leaderboards", "crowds", "quotas"]

# Those that do not unlock with rank, in the order of the menu.
COMMANDS = (
    *("start", "next", "new", "old", "more", "undo", "why", "skip", "stop", "progress", "me", "top", "alias"),
    *("invite", "private", "report", "remind", "round", "language", "help", "mydata", "forget"),
)
_NEEDS: dict[str, Feature] = {
    "round": "crowds",
    "progress": "quotas",
    "why": "explanations",
    "me": "points",
    "top": "leaderboards",
    "alias": "leaderboards",
}


class Policy(ABC, Generic[T]):
    """Where a method has a body, that is what the open game does."""

    turn_type: type[T]  # a policy may keep more in a turn
    own_stories: Literal["on", "held", "off"] = "on"  # and players' own sentences
    # If so, nothing is taught, and no item is asked that was left over from an open game.
    frozen = False
    help_line = "help"
    operator_commands: Sequence[str] = ()  # of its own

    def __init__(self, settings: GameSettings) -> None:
        self.settings = settings

    # What there is

    def has(self, feature: Feature) -> bool:
        return feature != "quotas"

    def offers(self, command: str) -> bool:
        if self.settings.kinds.only and command in ("new", "private", "invite", "old", "round"):
            return False
        if command in ("new", "private", "invite"):
            return self.own_stories != "off"
        return command not in _NEEDS or self.has(_NEEDS[command])

    def languages(self, available: Sequence[str]) -> Sequence[str]:
        return available

    @property
    def stamp(self) -> str | None:
        """What is written on each item and vote."""
        return None

    @abstractmethod
    async def make_pairs(self, turn: T, text: Text, reading: StoryReading) -> None:
        """Freezes the premise and the hypotheses that every player of this story will judge."""

    # Who may play

    async def recognise(self, turn: T) -> None:
        """The first step of every turn."""
        return

    @abstractmethod
    async def admits(self, turn: T) -> bool: ...

    @abstractmethod
    def explain_refusal(self, turn: T) -> None:
        """To someone who is not admitted."""

    async def lacks_consent(self, turn: T) -> bool:
        return turn.player.consented_at is None

    @abstractmethod
    async def ask_consent(self, turn: T, name: str, argument: str) -> bool:
        """Plays a move while it is lacking. Returns whether it is now given, and the game goes on."""

    @abstractmethod
    async def play_in_group(self, turn: T) -> None: ...

    def is_entry_code(self, turn: T) -> bool:
        """Whether an admitted player's message is only their code again, and so no story."""
        return False

    # How much

    def is_over(self, turn: T) -> bool:
        """Whether the player may vote no more."""
        return False

    def allows_move(self, turn: T, name: str, argument: str) -> bool:
        return True

    async def vote_cast(self, turn: T, judgment: str, asked_at: float, *, counts: bool) -> None:
        return

    async def vote_retracted(self, turn: T, judgment: str) -> None:
        return

    # What it adds to the dialogue

    async def takes_card(self, turn: T) -> bool:
        """Before the card that ends a turn. Returns whether it has sent its own in place of that."""
        return False

    async def menu_row(self, turn: T) -> list["Choice"]:
        return []

    def aids(self, turn: T) -> list["Choice"]:
        """Under every question."""
        return []

    async def more_row(self, turn: T) -> list["Choice"]:
        return []

    async def after_command(self, turn: T, name: str, argument: str) -> None:
        """Its part of the answer to a command that it offers, the operator's included."""
        return

    def give_receipt(self, turn: T) -> None:
        """To a player who asks to be forgotten, and again once they are."""
        return

    # Between turns

    @abstractmethod
    async def start(self, db: Session, database: str, languages: Sequence[str], now: float) -> None:
        """Raises `UserError` if this database may not be played so."""

    async def check_database(self, db: Session) -> None:
        """Before this policy first writes there. Raises `UserError` if it is probably the wrong one."""

    async def note_retention(self, db: Session) -> None:
        """Before anything is erased for its age."""
        return

    async def remind(self, db: Session, persona: Persona, frontend: str, now: float) -> list[Reply]:
        """Returns what it has put in the outbox."""
        return []
