"""Adjudication: an expert decides a disputed pair, with its votes in view."""

import json
from collections import Counter
from collections.abc import Sequence

from bot.game.kinds import Answer, CaseKind, Move, Question
from bot.game.messages import Style
from bot.game.turn import Turn
from bot.labels import Verdict
from bot.store import items, judgments, rulings
from bot.store.items import Item
from engine.results import Label

# By the number of buttons. With three, ❌ does not say why a sentence is false, so no decision names a class.
_DECISIONS: dict[int, tuple[str, ...]] = {
    4: (Label.ENTAILMENT, Label.CONTRADICTION, Label.NEUTRAL, Verdict.NONSENSE),
    3: tuple(Verdict),
}


class RulingKind(CaseKind):
    name = rulings.KIND
    votes = 1
    worth = 0
    comparable = False
    command = "adjudicate"
    length = 10

    def is_open_to(self, turn: Turn) -> bool:
        return turn.event.operator or turn.is_expert

    def is_listed(self, turn: Turn) -> bool:
        """Everyone in a terminal is an operator, and most of them only want to play."""
        return turn.is_expert or self.command in turn.state.introduced

    async def gather(self, turn: Turn) -> Sequence[int]:
        disputed = await rulings.disputed(turn.db, turn.player.id, turn.pair_language, self.length)
        files = [await rulings.open_file(turn.db, pair, turn.now, turn.policy.stamp) for pair in disputed]
        return [item for item in files if item]

    async def ask(self, turn: Turn, item: Item, draft: str) -> Question:
        pair = await items.find(turn.db, json.loads(item.payload)["pair"])
        assert pair
        await items.mark_spoilt(turn.db, turn.player.id, pair, turn.now)
        cast = (await judgments.on_items(turn.db, [pair]))[pair]
        counts = Counter(vote.given for vote in cast).most_common()
        lines = [
            f"{turn.line('not-true' if given == Verdict.FALSE else f'button-{given}')}: {count}"
            for given, count in counts
        ]
        turn.show(Style.STORY, item.premise or "")
        turn.show(Style.CLAIM, self.subject(item))
        turn.show(Style.RECORD, "\n".join(lines))
        turn.say("ruling-ask")
        keys: dict[str, str] = {Label.NEUTRAL: "0"}  # as in the game
        offered = _DECISIONS[turn.settings.buttons]
        return Question([[turn.choice(f"ruling-{one}", one, keys.get(one, "")) for one in offered]])

    async def read(self, turn: Turn, item: Item, draft: str, move: Move) -> Answer | None:
        is_valid = (
            not move.typed and move.value in _DECISIONS[turn.settings.buttons] and self.is_open_to(turn)
        )
        return Answer(move.value) if is_valid else None

    def subject(self, item: Item) -> str:
        return str(json.loads(item.payload)["hypothesis"])

    def recap(self, turn: Turn, item: Item, answer: str) -> str:
        return f"{turn.line(f'button-ruling-{answer}').split()[0]} {self.subject(item)}"


KINDS = [RulingKind()]
