"""Closing a case. Until now, neither a line nor the score has told how others voted."""

from bot.corpus import pairs
from bot.game import agreement, offers, progress, votes
from bot.game.agreement import Result
from bot.game.kinds import BY_COMMAND, KINDS
from bot.game.messages import Style
from bot.game.state import Case
from bot.game.turn import Turn
from bot.store import players, pool
from personas import Emotion


async def close(turn: Turn, *, quietly: bool = False) -> bool:
    """Returns whether anything was said: `quietly`, a case with no answers closes without a word."""
    state, case = turn.state, turn.state.case
    if case is None:
        return False
    await pool.lend(turn.db, case.items[case.position :], until=0)
    if case.mode == "practice":
        return await _end_practice(turn, case, quietly)

    last = state.last
    results = await agreement.settle(turn, state.answered, spare=last.item if last else None)
    state.answered, state.follow_up = [], None
    if last and any(result.item.id == last.item and result.agrees is not None for result in results):
        last.revealed = True
    if not results:
        state.case = None
        if not quietly:
            turn.say("closed-empty", Emotion.BORED)
        return not quietly

    if 2 * sum(KINDS[item.kind].pleases(vote.answer) for item, vote, *_ in results) < len(results):
        turn.say("closed-badly", Emotion.SAD)
    elif case.position < len(case.items):
        turn.say("closed-early", Emotion.HAPPY)
    else:
        turn.say("closed-special" if case.kind else "closed-well", Emotion.HAPPY)
    await _recap(turn, case, results)
    if await votes.is_doubted(turn, BY_COMMAND.get(case.kind, KINDS[pairs.KIND])):
        turn.say("doubted", Emotion.ANNOYED)
    else:
        await progress.reward_case(turn, case, [result.vote.id for result in results])
    if case.points or not case.kind:
        turn.say("summary-points", points=case.points)
    await agreement.tell_news(turn)
    await progress.honour(turn)
    state.case = None
    return True


async def _recap(turn: Turn, case: Case, results: list[Result]) -> None:
    seen = [result for result in results if turn.may_see(result.item)]
    own = [result for result in seen if case.kind or result.item.text == case.text]
    others = [result for result in seen if result not in own]
    if own and not case.kind:
        turn.show(Style.STORY, KINDS[own[0].item.kind].context(own[0].item))
    if own:
        turn.show(Style.RECORD, "\n".join(_line(turn, result) for result in own))
    if others:
        turn.show(
            Style.RECORD, "\n".join([turn.line("summary-asides"), *(_line(turn, one) for one in others)])
        )
    if compared := [result.agrees for result in results if result.agrees is not None]:
        earned = sum(result.points for result in results)
        turn.note("summary-agreement", agreed=sum(compared), compared=len(compared), points=earned)


def _line(turn: Turn, result: Result) -> str:
    recap = KINDS[result.item.kind].recap(turn, result.item, result.vote.answer)
    return f"{recap} {turn.line('agreed-mark')}" if result.agrees else recap


async def _end_practice(turn: Turn, case: Case, quietly: bool) -> bool:
    turn.state.case = None
    storyless = "" if offers.is_offered(turn.settings, "new") else "practice-over-no-stories"
    if case.position >= len(case.items) and case.points:
        await players.add_badge(turn.db, turn.player.id, "apprentice", turn.now)
        turn.say(storyless or "practice-done", Emotion.HAPPY)
        turn.note("new-badge", badge=turn.line("badge-apprentice"))
        return True
    if not quietly:
        turn.say(storyless or "practice-skipped", Emotion.CURIOUS)
    return not quietly
