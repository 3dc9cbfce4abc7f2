"""A mystery is a case of ordinary pairs, the statements, whose last item takes the accusation."""

from abc import abstractmethod
from collections.abc import Sequence

from bot.corpus import pairs
from bot.game import tact
from bot.game.cases import crowd, reveal
from bot.game.dialogue import requests
from bot.game.kinds import Answer, CaseKind, Move, Question
from bot.game.messages import Style
from bot.game.state import Case
from bot.game.turn import Choice, Turn
from bot.game.voting import agreement_points
from bot.kinds.mystery import casting, naming, queries, solution
from bot.kinds.mystery.lineup import ACCUSATIONS, LETTERS, MOST_LIARS, NOBODY, SUSPECTS, Lineup, accused
from bot.store import items, judgments
from bot.store.items import Item
from personas import Emotion


class _Mystery(CaseKind):
    votes = 1
    worth = 0  # the win is paid for, and not the accusation
    skippable = False
    undoable = False
    comparable = False
    conceals = True

    @abstractmethod
    async def accusation(self, turn: Turn) -> int | None: ...

    async def gather(self, turn: Turn) -> Sequence[int]:
        item = await items.unanswered(turn.db, turn.player.id, await self.accusation(turn) or 0)
        if item is None:
            return []
        heard = await solution.hearing(turn, _lineup(item))
        return [*(one.item.id for one in heard if one.vote is None), item.id]

    async def lead_in(self, turn: Turn, case: Case, item: Item) -> None:
        if not (lineup := await _in_hand(turn, case)):
            await super().lead_in(turn, case, item)
            return
        place = next(at for at, said in enumerate(lineup.statements) if said.pair == item.key)
        suspect = lineup.statements[place].suspect
        goes_on = case.position > 0 and place > 0 and lineup.statements[place - 1].suspect == suspect
        turn.note("mystery-title", title=lineup.title or turn.line("rumour-title"))
        if not lineup.title and case.position == 0:
            turn.say("rumour-frame")
        turn.show(Style.STORY, item.premise or "")
        turn.say("mystery-adds" if goes_on else "mystery-states", Emotion.NOSY, name=lineup.suspects[suspect])

    async def hear(self, turn: Turn, case: Case, text: str) -> bool:
        """Talk of the suspects is no story: as one, it would give the solution away to other players."""
        lineup = await _in_hand(turn, case)
        if lineup is None or tact.concern(turn, text) >= tact.Concern.GRAVE:
            return False
        accusation = naming.accusation(turn, lineup, text)
        if case.position == len(case.items) - 1:
            case.draft = accusation or ""
            if accusation is None and not await requests.answer(turn, text):
                turn.say("mystery-point", Emotion.CURIOUS)
            return True
        if is_early := accusation not in (None, NOBODY) or tact.says(turn, text, "accusing"):
            turn.say("mystery-not-yet", Emotion.NOSY)
        return is_early

    async def guides(self, turn: Turn, case: Case, item: Item) -> bool:
        """With two suspects caught, the third is known to be no liar."""
        lineup = await _in_hand(turn, case)
        heard = await solution.hearing(turn, lineup) if lineup else []
        caught = {
            one.suspect
            for one in heard
            if await queries.ever_said(turn.db, turn.player.id, one.item.id, solution.RULED_OUT)
        }
        return len(caught - {one.suspect for one in heard if one.item.id == item.id}) >= MOST_LIARS

    async def ask(self, turn: Turn, item: Item, draft: str) -> Question:
        lineup = _lineup(item)
        heard = await solution.hearing(turn, lineup)
        lines = []
        for suspect, name in enumerate(lineup.suspects):
            lines.append(f"{LETTERS[suspect]} · {name}")
            for one in (one for one in heard if one.suspect == suspect):
                lines.append(f"{crowd.mark(turn, one.vote.given) if one.vote else '➖'} {one.sentence}")
        turn.show(Style.STORY, item.premise or "")
        turn.show(Style.RECORD, "\n".join(lines))
        if draft:  # it was typed, and may have been misread
            turn.say("mystery-confirm", Emotion.NOSY, names=solution.names(turn, lineup, accused(draft)))
        else:
            turn.say("mystery-accuse", Emotion.THINKING_HARD)
        order = sorted(ACCUSATIONS, key=lambda one: one != draft)
        choices = [Choice(f"👉 {_label(turn, lineup, one)}", one) for one in order]
        return Question([choices[:SUSPECTS], choices[SUSPECTS:]])

    async def read(self, turn: Turn, item: Item, draft: str, move: Move) -> Answer | None:
        case = turn.state.case
        is_due = case is not None and case.items[case.position :] == [item.id]  # an old card reveals nothing
        return Answer(move.value) if is_due and not move.typed and move.value in ACCUSATIONS else None

    async def conclude(self, turn: Turn, case: Case) -> Sequence[str] | None:
        item = await items.get(turn.db, case.items[-1]) if case.items else None
        accusation = item and await judgments.live(turn.db, turn.player.id, item.id)
        if not (item and accusation and item.kind == self.name):
            turn.say("mystery-paused", Emotion.NEUTRAL)
            return []
        lineup = _lineup(item)
        heard = await solution.hearing(turn, lineup)
        results = await agreement_points.settle(turn, [one.item.id for one in heard])
        for one in heard:  # a skipped one too, since its answer is about to be shown
            await items.mark_spoilt(turn.db, turn.player.id, one.item.id, turn.now)
        await solution.reveal(turn, item, lineup, heard, accusation.answer, reveal.agreement(turn, results))
        return [result.vote.id for result in results if result.item.kind == pairs.KIND]

    def subject(self, item: Item) -> str:
        return _lineup(item).title

    def recap(self, turn: Turn, item: Item, answer: str) -> str:
        return f"👉 {solution.names(turn, _lineup(item), accused(answer))}"


class DailyKind(_Mystery):
    name = command = casting.DAILY
    rota = 0

    async def accusation(self, turn: Turn) -> int | None:
        return await casting.todays(turn)

    async def has_questions(self, turn: Turn) -> bool:
        text = await queries.of_the_day(turn.db, turn.language, turn.day)
        return text is None or not await queries.is_played(turn.db, turn.player.id, text.key, casting.KINDS)


class MysteryKind(_Mystery):
    name = command = casting.ANY_TIME
    rota = 2

    async def accusation(self, turn: Turn) -> int | None:
        return await casting.another(turn)

    async def has_questions(self, turn: Turn) -> bool:
        return await casting.has_a_solvable_one(turn)


KINDS = [DailyKind(), MysteryKind()]


def _lineup(item: Item) -> Lineup:
    return Lineup.model_validate_json(item.payload)


async def _in_hand(turn: Turn, case: Case) -> Lineup | None:
    item = await items.get(turn.db, case.items[-1])
    return _lineup(item) if item and item.kind in casting.KINDS else None


def _label(turn: Turn, lineup: Lineup, accusation: str) -> str:
    """Two names would not fit on a phone's button."""
    if accusation == NOBODY or len(accusation) == 1:
        return solution.names(turn, lineup, accused(accusation))
    return " + ".join(LETTERS[one] for one in sorted(accused(accusation)))
