"""What both ways of teaching share: a case whose answer takes several moves, and is final."""

from collections.abc import Sequence

from bot.game.kinds import CaseKind
from bot.game.turn import Turn
from bot.store.items import Item


class Teaching(CaseKind):
    rank = 3
    votes = 1
    worth = 0  # the rule is paid for, and not the answer
    undoable = False

    async def has_questions(self, turn: Turn) -> bool:
        """Finding out would take a lesson's whole work."""
        return True

    def agrees(self, answer: str, others: Sequence[str]) -> bool | None:
        return None

    def recap(self, turn: Turn, item: Item, answer: str) -> str:
        return f"📌 {answer}"


def in_hand(turn: Turn, item: Item) -> bool:
    """An old button must not use up a try."""
    case = turn.state.case
    return case is not None and case.items[case.position : case.position + 1] == [item.id]
