"""Closing a case. Until now, neither a line nor the score has told how others voted."""

from bot.corpus import pairs
from bot.game.cases import rewards
from bot.game.kinds import by_command, kind_of
from bot.game.messages import Style
from bot.game.state import Case
from bot.game.turn import Turn
from bot.game.voting import agreement_points, votes
from bot.game.voting.agreement_points import Result
from bot.players import accounts
from bot.store import pool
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
    results = await agreement_points.settle(turn, state.answered, spare=last.item if last else None)
    state.answered = []
    if last and any(result.item.id == last.item and result.agrees is not None for result in results):
        last.revealed = True
    if not results:
        state.case = None
        if not quietly:
            turn.say("closed-empty", Emotion.BORED)
        return not quietly

    if 2 * sum(kind_of(item.kind).pleases(vote.answer) for item, vote, *_ in results) < len(results):
        turn.say("closed-badly", Emotion.SAD)
    elif case.position < len(case.items):
        turn.say("closed-early", Emotion.HAPPY)
    else:
        turn.say("closed-special" if case.kind else "closed-well", Emotion.HAPPY)
    await _recap(turn, case, results)
    if await votes.is_doubted(turn, by_command().get(case.kind, kind_of(pairs.KIND))):
        turn.say("doubted", Emotion.ANNOYED)
    else:
        await rewards.reward_case(turn, case, [result.vote.id for result in results])
    if case.points or not case.kind:
        turn.say("summary-points", points=case.points)
    await agreement_points.tell_news(turn)
    await rewards.honour(turn)
    state.case = None
    return True


async def _recap(turn: Turn, case: Case, results: list[Result]) -> None:
    seen = [result for result in results if turn.may_see(result.item)]
    own = [result for result in seen if case.kind or result.item.text == case.text]
    others = [result for result in seen if result not in own]
    if own and not case.kind:
        turn.show(Style.STORY, kind_of(own[0].item.kind).context(own[0].item))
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
    recap = kind_of(result.item.kind).recap(turn, result.item, result.vote.given)
    return f"{recap} {turn.line('agreed-mark')}" if result.agrees else recap


async def _end_practice(turn: Turn, case: Case, quietly: bool) -> bool:
    turn.state.case = None
    storyless = "" if turn.policy.offers("new") else "practice-over-no-stories"
    if case.position >= len(case.items) and case.points:
        await accounts.add_badge(turn.db, turn.player.id, "apprentice", turn.now)
        turn.say(storyless or "practice-done", Emotion.HAPPY)
        turn.note("new-badge", badge=turn.line("badge-apprentice"))
        return True
    if not quietly:
        turn.say(storyless or "practice-skipped", Emotion.CURIOUS)
    return not quietly
