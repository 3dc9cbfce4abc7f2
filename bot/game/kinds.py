"""What a kind of case provides. Routing, points, gold, undo, bans and stale presses are shared."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cache
from typing import ClassVar, NamedTuple

from bot import registry
from bot.game import tact
from bot.game.messages import Style
from bot.game.state import Case
from bot.game.turn import Choice, Turn
from bot.labels import Scale, majority
from bot.models.sources import Rules
from bot.players import points
from bot.store import Session, pool
from bot.store.items import Item, NewItem
from bot.store.judgments import Judgment
from engine import Hypothesis

Teachers = dict[Hypothesis, str | None]  # each with the author of the rule that made it, if one did


class Move(NamedTuple):
    value: str  # the data of one of the kind's own choices, or a message; check either
    typed: bool


class Answer(NamedTuple):
    value: str
    final: bool = True  # if not, it is kept as the draft and the question is asked again


class Question(NamedTuple):
    choices: Sequence[Sequence[Choice]]  # in rows; their data is at most 40 ASCII characters
    expects_text: bool = False


class News(NamedTuple):
    line: str
    values: dict[str, str | int]


class CaseKind(ABC):
    name: ClassVar[str]  # `items.kind`

    # With a `scale`, the label model chooses between its classes and says when an item has had enough votes.
    # Without, an answer may be anything, and an item gets `votes` of them.
    scale: ClassVar[Scale | None] = None
    votes: ClassVar[int] = 3
    undoable: ClassVar[bool] = True
    worth: ClassVar[int] = points.ANSWER
    skippable: ClassVar[bool] = True
    comparable: ClassVar[bool] = True  # one player's answer can agree with another's

    # A kind with a command has cases of its own, which the lines `command-`, `button-`, `intro-`, `help-`
    # and `none-` + command present. One without is a step in another kind's cases.
    command: ClassVar[str] = ""
    rank: ClassVar[int] = 0  # that unlocks it
    length: ClassVar[int] = 5  # questions in a case
    takes_argument: ClassVar[bool] = False  # what follows the command answers the first question
    # Its place among the cases that "next" goes round, where old cases have 1. With 0, it comes first
    # whenever it has questions.
    rota: ClassVar[int | None] = None
    debuts: ClassVar[bool] = False  # once it is unlocked, "next" gives it once in place of an old case
    conceals: ClassVar[bool] = False  # nothing may be learnt of a vote in its cases until they end

    @abstractmethod
    async def ask(self, turn: Turn, item: Item, draft: str) -> Question:
        """Puts the question through `turn`, and returns the ways to answer it."""

    @abstractmethod
    async def read(self, turn: Turn, item: Item, draft: str, move: Move) -> Answer | None:
        """None if the move is no answer to this item; a typed one is then taken for a new story."""

    @abstractmethod
    def subject(self, item: Item) -> str:
        """What is asked about, in one line."""

    @abstractmethod
    def recap(self, turn: Turn, item: Item, answer: str) -> str:
        """One line for the summary of the case."""

    def is_open_to(self, turn: Turn) -> bool:
        switch = turn.settings.kinds.switch(self.command)
        return points.rank(turn.player.points) >= self.rank if switch == "rank" else switch != "off"

    def is_listed(self, turn: Turn) -> bool:
        """Whether the menu has its button, and the help its command."""
        return self.is_open_to(turn)

    async def gather(self, turn: Turn) -> Sequence[int]:
        """The items of a new case, which may be of any kinds. This is the place to make items on demand."""
        where = turn.db, turn.player.id, turn.language, turn.now
        waiting = await pool.open_items(*where, self.name, frozen=turn.policy.frozen)
        return waiting[: self.length]

    async def has_questions(self, turn: Turn) -> bool:
        """By default it gathers a case, and takes back whatever that has stored."""
        await turn.db.change("SAVEPOINT peek")
        try:
            return bool(await self.gather(turn))
        finally:
            await turn.db.change("ROLLBACK TO peek")
            await turn.db.change("RELEASE peek")

    async def lead_in(self, turn: Turn, case: Case, item: Item) -> None:
        """What comes before the sentence of a pair in one of its cases."""
        turn.show(Style.STORY, item.premise or "")
        if case.position == 0:
            turn.say("pair-ask")

    async def hear(self, turn: Turn, case: Case, text: str) -> bool:
        """Whether it has dealt with a message typed in one of its cases, before any question reads it."""
        return tact.withhold(turn, text)

    async def guides(self, turn: Turn, case: Case, item: Item) -> bool:
        """Whether, in one of its cases, elimination could lead the player to their answer."""
        return False

    async def conclude(self, turn: Turn, case: Case) -> Sequence[str] | None:
        """Ends one of its cases, and returns the votes made final. None leaves it to the usual summary."""
        return None

    async def news(self, db: Session, player: str, now: float) -> list[News]:
        """Pays the player whatever others' votes have lately earned them, and says so."""
        return []

    def context(self, item: Item) -> str:
        """What the player was given to read, for a report."""
        return item.premise or ""

    def react(self, turn: Turn, answer: str, number: int) -> None:
        """Watsonson's word, if he has one, on the answer to the case's question with this number."""
        return

    async def count(self, db: Session, language: str, payload: str, answer: str, times: int) -> None:
        """Learns from an answer. Negative `times` takes that back, after an undo or a ban."""
        return

    async def next_items(self, db: Session, item: Item, cast: Sequence[Judgment]) -> Sequence[NewItem]:
        """The items that follow from these votes. It changes nothing: an undo asks again, to remove them."""
        return ()

    def stored(self, answer: str) -> tuple[str, str | None]:
        """A vote's `answer` and `detail`."""
        return answer, None

    def explains(self) -> bool:
        """Whether "Why?" has an answer."""
        return False

    def explain(self, turn: Turn, item: Item) -> None:
        turn.say("why-not-mine")

    def reasons(self, turn: Turn, item: Item) -> list[str]:
        """The same in brief, a step each."""
        return []

    def invites_sentence(self, answer: str) -> bool:
        """Whether the player may now write a sentence of their own."""
        return False

    def agrees(self, answer: str, others: Sequence[str]) -> bool | None:
        """None when the others' answers give nothing to agree with. A gold answer comes as the only other."""
        crowd = majority(others) if self.comparable else None
        return None if crowd is None else answer == crowd

    # A kind may teach the generator. Every kind is asked these, about every story and vote.

    async def rules_for(self, turn: Turn, story: str) -> Rules:
        """Taught rules with which the story is to be read."""
        return ()

    async def vet(self, turn: Turn, hypotheses: Teachers) -> Teachers:
        """Leaves out those of its rules' hypotheses that may not be asked, and names the others' teachers."""
        return hypotheses

    async def after_final_vote(self, turn: Turn, item: Item) -> None:
        """On an item of any kind."""
        return


@cache
def all_kinds() -> dict[str, CaseKind]:
    """By `items.kind`."""
    return {kind.name: kind for play in registry.parts("play").values() for kind in play.KINDS}


def kind_of(name: str) -> CaseKind:
    return all_kinds()[name]


def host_of(case: Case | None) -> CaseKind | None:
    """The kind whose command opened the case. A case of pairs has none."""
    return by_command().get(case.kind) if case else None


@cache
def by_command() -> dict[str, CaseKind]:
    """Those that have cases of their own, in the order in which they unlock."""
    ranked = sorted(all_kinds().values(), key=lambda kind: kind.rank)
    return {kind.command: kind for kind in ranked if kind.command}
