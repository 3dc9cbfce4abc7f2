"""What both ways of teaching share: a case whose answer takes several moves, and is final."""

from bot.game.kinds import CaseKind
from bot.game.turn import Turn
from bot.store.items import Item


class Teaching(CaseKind):
    rank = 3
    votes = 1
    worth = 0  # the rule is paid for, and not the answer
    undoable = False
    comparable = False

    async def has_questions(self, turn: Turn) -> bool:
        """Finding out would take a lesson's whole work."""
        return True

    def recap(self, turn: Turn, item: Item, answer: str) -> str:
        return f"📌 {answer}"
