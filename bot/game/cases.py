"""The course of a case, whatever its kind: ask, take an answer or a skip, close with a summary."""

from bot.game import points
from bot.game.kinds import KINDS
from bot.game.kinds.base import Move
from bot.game.messages import Style
from bot.game.state import Case
from bot.game.turn import Turn
from bot.store import items, judgments, texts
from bot.store.items import Item
from personas import Emotion

SKIP = "skip"
BORING_SKIPS = 3


async def prompt(turn: Turn) -> None:
    """Ends the reply with the player's place, so that there is always a way on."""
    case, item = turn.state.case, await current(turn)
    if case is None or item is None:
        await close(turn)
        menu(turn)
    elif case.correcting:
        turn.show(Style.STORY, item.premise or "")
        turn.send([[turn.choice("keep", f"keep:{case.text}")]], expects_text=True, draft=item.premise or "")
    else:
        await _ask(turn, case, item)


def menu(turn: Turn) -> None:
    turn.send(
        [[turn.choice("new", "new"), turn.choice("old", "old")], [turn.choice("help", "help")]],
        expects_text=True,
    )


async def current(turn: Turn) -> Item | None:
    """The question in hand. It passes over any that was deleted, or answered from another chat."""
    case = turn.state.case
    while case and case.position < len(case.items):
        if item := await items.unanswered(turn.db, turn.player.id, case.items[case.position]):
            return item
        _advance(case)
    return None


def is_current(turn: Turn, item: int) -> bool:
    case = turn.state.case
    return case is not None and case.items[case.position : case.position + 1] == [item]


async def answer(turn: Turn, item: Item, move: Move) -> bool:
    """Takes a move on the question in hand, or on one left unanswered earlier. False if it does nothing."""
    kind = KINDS[item.kind]
    case = turn.state.case if is_current(turn, item.id) else None
    given = kind.read(item, case.draft if case else "", move)
    if given is None:
        return False
    if not given.final:
        if case:
            case.draft = given.value
        return case is not None

    judgment = await judgments.add(turn.db, turn.player.id, item.id, given.value, turn.now)
    if judgment is None:
        return False
    await turn.award(points.ANSWER, "answer", judgment=judgment)
    turn.toast = turn.line("toast-points", points=points.ANSWER)
    if follow_ups := await kind.answered(turn, item, given.value):
        await items.add(turn.db, follow_ups, turn.now)
    if case:
        case.correctable = False
        if _pass_on(case, given.value):
            kind.react(turn, given.value, case.run)
    return True


async def skip(turn: Turn, case: Case) -> None:
    await items.mark_skipped(turn.db, turn.player.id, case.items[case.position], turn.now)
    if _pass_on(case, SKIP):
        if case.run < BORING_SKIPS:
            turn.say("after-skip", Emotion.NEUTRAL)
        else:
            turn.say("after-skip-run", Emotion.BORED)


async def begin(turn: Turn, case: Case) -> None:
    """Opens a case in place of the one in hand, which gets its summary if anything in it was answered."""
    if await close(turn, quietly=True):
        turn.send()
    turn.state.case = case
    if case.text is not None:
        await texts.mark_opened(turn.db, case.text)


async def close(turn: Turn, *, quietly: bool = False) -> bool:
    """Pays for agreement and sums up; until now, neither a line nor the score has told how others voted.

    Returns whether anything was said: `quietly`, a case with no answers closes without a word.
    """
    case = turn.state.case
    if case is None:
        return False
    answers = await judgments.reveal(turn.db, turn.player.id, turn.now)
    recap, agreements, pleased = [], [], 0
    for judgment, given, earlier, item in answers:
        kind = KINDS[item.kind]
        agrees = kind.agrees(given, earlier)
        if agrees is not None:
            agreements.append(agrees)
        if agrees:
            await turn.award(points.AGREEMENT, "agreement", judgment=judgment)
        pleased += kind.pleases(given)
        recap.append(kind.recap(turn, item, given) + (f" {turn.line('agreed-mark')}" if agrees else ""))
    turn.state.case = None

    if not answers:
        if not quietly:
            turn.say("closed-empty", Emotion.BORED)
        return not quietly
    if 2 * pleased >= len(answers):
        turn.say("closed-well", Emotion.HAPPY)
    else:
        turn.say("closed-badly", Emotion.SAD)
    if case.text is not None and (text := await texts.get(turn.db, case.text)):
        turn.show(Style.STORY, text.premise)
    turn.show(Style.NOTE, "\n".join(recap))
    if agreements:
        agreed = sum(agreements)
        turn.say(
            "summary-agreement", agreed=agreed, compared=len(agreements), points=agreed * points.AGREEMENT
        )
    turn.say("summary-points", points=case.points)
    return True


async def _ask(turn: Turn, case: Case, item: Item) -> None:
    await items.mark_asked(turn.db, turn.player.id, item.id, turn.now)
    question = KINDS[item.kind].ask(turn, item, case.draft)
    rows = [[own._replace(data=f"answer:{item.id}:{own.data}") for own in row] for row in question.choices]
    rows.append([turn.choice("skip", f"skip:{item.id}"), turn.choice("stop", f"stop:{item.id}")])
    if case.correctable:
        rows.append([turn.choice("correct", f"correct:{case.text}")])
    turn.send(rows, expects_text=question.expects_text)


def _pass_on(case: Case, given: str) -> bool:
    """Returns whether a question is left."""
    case.run = case.run + 1 if given == case.last_answer else 1
    case.last_answer = given
    _advance(case)
    return case.position < len(case.items)


def _advance(case: Case) -> None:
    case.position += 1
    case.draft = ""
    case.correcting = False
