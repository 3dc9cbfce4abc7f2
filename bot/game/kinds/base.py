"""What a kind of case provides. Routing, points, progress, skipping and stale presses are shared."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from bot.game.turn import Choice, Turn
from bot.labels import majority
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

    @abstractmethod
    def ask(self, turn: Turn, item: Item, draft: str) -> Question:
        """Puts the question through `turn`, and returns the ways to answer it."""

    @abstractmethod
    def read(self, item: Item, draft: str, move: Move) -> Answer | None:
        """None if the move is no answer to this item."""

    @abstractmethod
    async def answered(self, turn: Turn, item: Item, answer: str) -> Sequence[NewItem]:
        """Learns from an answer that has just been stored, and names the items that follow from it."""

    @abstractmethod
    def react(self, turn: Turn, answer: str, run: int) -> None:
        """Watsonson's word on an answer that has now been given `run` times in a row."""

    @abstractmethod
    def recap(self, turn: Turn, item: Item, answer: str) -> str:
        """One line for the summary of the case."""

    def pleases(self, answer: str) -> bool:
        """Whether Watsonson takes this answer as his success."""
        return True

    def agrees(self, answer: str, earlier: Sequence[str]) -> bool | None:
        """None when the earlier answers give nothing to agree with."""
        crowd = majority(earlier)
        return None if crowd is None else answer == crowd
