"""What a kind of case provides. Routing, points, progress, skipping and stale presses are shared."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from bot.game.turn import Choice, Turn
from bot.labels import majority
from bot.store import Session
from bot.store.items import Item, NewItem


class Move(NamedTuple):
    value: str  # the data of one of the kind's own choices, or a message; check either
    typed: bool


class Answer(NamedTuple):
    value: str
    final: bool = True  # if not, it is kept as the draft and the question is asked again


class Question(NamedTuple):
    choices: Sequence[Sequence[Choice]]  # in rows; their data is at most 40 ASCII characters
    expects_text: bool = False


class CaseKind(ABC):
    name: ClassVar[str]  # `items.kind`
    answers: ClassVar[Sequence[str]]  # those that the label model chooses between
    details: ClassVar[Sequence[str]] = ()  # the answers to its follow-up question

    @abstractmethod
    def ask(self, turn: Turn, item: Item, draft: str) -> Question:
        """Puts the question through `turn`, and returns the ways to answer it."""

    @abstractmethod
    def read(self, item: Item, draft: str, move: Move) -> Answer | None:
        """None if the move is no answer to this item."""

    @abstractmethod
    def react(self, turn: Turn, answer: str, run: int) -> None:
        """Watsonson's word on an answer that has now been given `run` times in a row."""

    @abstractmethod
    def subject(self, item: Item) -> str:
        """What is asked about, in one line."""

    @abstractmethod
    def recap(self, turn: Turn, item: Item, answer: str) -> str:
        """One line for the summary of the case."""

    async def count(self, db: Session, language: str, payload: str, answer: str, times: int) -> None:
        """Learns from an answer. Negative `times` takes that back, after an undo or a ban."""
        return

    def next_items(self, item: Item, answer: str) -> Sequence[NewItem]:
        """The items that follow from an answer."""
        return ()

    def wants_detail(self, answer: str) -> bool:
        """Whether this answer is followed by one more question, while `lacks_detail`."""
        return False

    def lacks_detail(self, details: Sequence[str | None]) -> bool:
        return False

    def ask_detail(self, turn: Turn, item: Item) -> None:
        raise NotImplementedError

    def explain(self, turn: Turn, item: Item) -> None:
        """Answers "Why?"."""
        turn.say("why-not-mine")

    def invites_sentence(self, answer: str) -> bool:
        """Whether the player may now write a sentence of their own."""
        return False

    def pleases(self, answer: str) -> bool:
        """Whether Watsonson takes this answer as his success."""
        return True

    def agrees(self, answer: str, others: Sequence[str]) -> bool | None:
        """None when the others' answers give nothing to agree with."""
        crowd = majority(others)
        return None if crowd is None else answer == crowd
