"""Closing a case. Until now, neither a line nor the score has told how others voted."""

from collections.abc import Sequence

from bot.corpus import pairs
from bot.game.cases import moods, news, reveal, rewards
from bot.game.cases.moods import Mood
from bot.game.kinds import host_of, kind_of
from bot.game.state import Case
from bot.game.turn import Turn
from bot.game.voting import agreement_points, votes
from bot.labels import Verdict
from bot.players import accounts, ledger, points
from bot.store import pool
from personas import Emotion

REMEMBERED = 30  # stories, which are not offered again for so long


async def close(turn: Turn, *, quietly: bool = False) -> bool:
    """Returns whether anything was said: `quietly`, a case with no answers closes without a word."""
    state, case = turn.state, turn.state.case
    if case is None:
        return False
    await pool.lend(turn.db, case.items[case.position :], until=0)
    if case.mode == "practice":
        return await _end_practice(turn, case, quietly)
    _remember(turn, case)
    turn.hushed |= case.mood == Mood.SOBER and not quietly  # to the end of this turn
    if quietly and not state.answered:
        state.case = None
        return False

    host = host_of(case) or kind_of(pairs.KIND)
    if (cast := await host.conclude(turn, case)) is None:
        cast = await _sum_up(turn, case)
    else:
        state.answered = [one for one in state.answered if one not in case.items]
        state.last = state.last if state.last and state.last.revealed else None  # nothing is left to undo
    if cast:
        is_doubted = await votes.is_doubted(turn, host)
        if case.mood != Mood.SOBER:  # nobody is scolded after telling of their grief
            if is_doubted:
                turn.say("doubted", Emotion.ANNOYED)
            elif await votes.is_shaky(turn, host):
                turn.note("shaky", points=points.SHAKY_ANSWER)
        if not is_doubted:
            await rewards.reward_case(turn, case, cast)
        if case.points and case.mood != Mood.SOBER:
            earned = (await ledger.for_judgments(turn.db, cast)).values()
            answers = sum(one.get("answer", 0) + one.get("opinion", 0) for one in earned)
            line = "summary-points-mixed" if 0 < answers < case.points else "summary-points"
            turn.note(line, points=case.points, answers=answers)
    if case.mood != Mood.SOBER and not (quietly and not cast):  # good news can wait for the next case
        await news.tell(turn)
        await rewards.honour(turn)
    state.case = None
    return True


def _remember(turn: Turn, case: Case) -> None:
    state = turn.state
    state.closed_before = state.closed
    state.closed = case.mood if case.mood == Mood.SOBER else case.kind or case.mode
    state.closed_on = turn.day
    for story in filter(None, (case.text, case.shown)):
        state.recent = [*(one for one in state.recent if one != story), story][-REMEMBERED:]


async def _sum_up(turn: Turn, case: Case) -> list[str]:
    """Returns the votes that it has covered."""
    state, last = turn.state, turn.state.last
    spare = last.item if last and not reveal.tells_all(turn, case) else None
    results = await agreement_points.settle(turn, state.answered, spare=spare)
    state.answered = []
    if last and any(one.item.id == last.item and (one.agrees is not None or not spare) for one in results):
        last.revealed = True
    if not results:
        turn.say("closed-empty", Emotion.BORED)
        return []
    for story in {one.item.text for one in results if one.item.narrator not in (None, turn.player.id)}:
        await news.note(turn, news.PLAYED, story or 0)
        if case.mode == "invited" and story == case.text:
            await news.note(turn, news.INVITED, story or 0)
    found = await reveal.find(turn, case, results)
    _take_stock(turn, case, found)
    if case.mood != Mood.SOBER:
        reveal.recap(turn, case, found)
        reveal.comment(turn, case, found)
    return [result.vote.id for result in results]


def _take_stock(turn: Turn, case: Case, found: Sequence[reveal.Finding]) -> None:
    """What he feels about the case as a whole."""
    babble = sum(one.result.vote.given == Verdict.NONSENSE for one in found)
    trails = [one for one in found if one.is_trail]
    if case.mood in (Mood.SOBER, Mood.SAD):
        turn.say(f"closed-{case.mood}", moods.FACES[Mood(case.mood)])
    elif 2 * babble > len(found):
        turn.say("closed-badly", Emotion.SAD)
    elif case.position < len(case.items):
        turn.say("closed-early", Emotion.NEUTRAL)
    elif case.kind:
        turn.say("closed-special", Emotion.HAPPY)
    elif any(one.was_followed for one in trails):
        turn.say("closed-tricked", Emotion.NOSY)
    elif any(one.answer and not one.is_right for one in found):
        turn.say("closed-differing", Emotion.CURIOUS)
    else:
        turn.say("closed-sharp" if trails else "closed-well", Emotion.HAPPY)


async def _end_practice(turn: Turn, case: Case, quietly: bool) -> bool:
    turn.state.case = None
    storyless = "" if turn.policy.offers("new") else "practice-over-no-stories"
    if case.position >= len(case.items) and case.points:
        is_correcting = turn.emotion is Emotion.THINKING  # the last answer, in this same message
        turn.say(storyless or "practice-done", None if is_correcting else Emotion.HAPPY)
        if turn.policy.has("points"):
            await accounts.add_badge(turn.db, turn.player.id, "apprentice", turn.now)
            turn.note("new-badge", badge=turn.line("badge-apprentice"))
        return True
    if not quietly:
        turn.say(storyless or "practice-skipped", Emotion.CURIOUS)
    return not quietly
