"""The paper's game: does this sentence follow from the story?"""

from collections.abc import Sequence

from bot.corpus import pairs
from bot.corpus.pairs import Pair
from bot.game.kinds.base import Answer, CaseKind, Move, Question
from bot.game.messages import Style
from bot.game.turn import Turn
from bot.labels import Verdict
from bot.store.items import Item, NewItem
from personas import Emotion

# For each verdict: the first feeling, the length of run that changes it, and the feeling then.
_FEELINGS: dict[str, tuple[Emotion, int, Emotion]] = {
    Verdict.TRUE: (Emotion.HAPPY, 3, Emotion.HAPPY),
    Verdict.FALSE: (Emotion.THINKING, 2, Emotion.SAD),
    Verdict.NONSENSE: (Emotion.THINKING_HARD, 2, Emotion.SAD),
}


class PairKind(CaseKind):
    name = pairs.KIND

    def ask(self, turn: Turn, item: Item, draft: str) -> Question:
        turn.show(Style.STORY, item.premise or "")
        turn.say("pair-ask")
        turn.show(Style.CLAIM, _pair(item).hypothesis)
        return Question([[turn.choice(verdict, verdict) for verdict in Verdict]])

    def read(self, item: Item, draft: str, move: Move) -> Answer | None:
        return Answer(move.value) if not move.typed and move.value in _FEELINGS else None

    async def answered(self, turn: Turn, item: Item, answer: str) -> Sequence[NewItem]:
        await pairs.tally(turn.db, item.language, _pair(item), answer)
        return ()

    def react(self, turn: Turn, answer: str, run: int) -> None:
        at_first, long_run, later = _FEELINGS[answer]
        if run < long_run:
            turn.say(f"after-{answer}", at_first)
        else:
            turn.say(f"after-{answer}-run", later)

    def recap(self, turn: Turn, item: Item, answer: str) -> str:
        mark = turn.line(f"button-{answer}").split()[0]
        return f"{mark} {_pair(item).hypothesis}"

    def pleases(self, answer: str) -> bool:
        return answer == Verdict.TRUE


def _pair(item: Item) -> Pair:
    return Pair.model_validate_json(item.payload)
