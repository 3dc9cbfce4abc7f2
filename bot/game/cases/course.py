"""The course of a case, whatever its kind: ask, take an answer or a skip, undo, explain."""

import re

from bot.game.cases import moods, summary
from bot.game.kinds import Move, by_command, host_of, kind_of
from bot.game.state import Case, LastVote
from bot.game.turn import Turn
from bot.game.voting import agreement_points, votes
from bot.store import items, judgments, label_cache, pool, texts
from bot.store.items import Item
from bot.store.origins import Origin
from personas import Emotion

SKIP = "skip"
LATE = "late"  # the mode of an answer on an old card, outside any case
BORING_SKIPS = 3


async def begin(turn: Turn, case: Case) -> None:
    """Opens a case in place of the one in hand, which gets its summary if anything in it was answered."""
    if await summary.close(turn, quietly=True):
        turn.send()
    if turn.state.last and not turn.state.last.revealed and not turn.state.answered:
        await agreement_points.settle(turn, [turn.state.last.item])
    turn.state.case, turn.state.last, turn.state.asked = case, None, ""
    if text := await texts.get(turn.db, case.text or 0):
        await texts.mark_opened(turn.db, text.id)
        case.mood = moods.of(turn, text.premise)
    if case.mood == moods.Mood.SOBER:  # no test question breaks in on it
        case.items = [item for item in case.items if case.mode == "consult" or item not in case.asides]


async def current(turn: Turn) -> Item | None:
    """The question in hand. It passes over any deleted, hidden, switched off or answered elsewhere."""
    case = turn.state.case
    while case and not case.stopped and case.position < len(case.items):
        item = await items.unanswered(turn.db, turn.player.id, case.items[case.position])
        if item and await _may_ask(turn, case, item):
            return item
        del case.items[case.position]
        case.draft, case.correcting = "", False
    return None


def is_current(turn: Turn, item: int) -> bool:
    case = turn.state.case
    return case is not None and case.items[case.position : case.position + 1] == [item]


def is_concealed(turn: Turn, item: int) -> bool:
    case, host = turn.state.case, host_of(turn.state.case)
    return bool(case and host and host.conceals and item in case.items)


async def answer(turn: Turn, item: Item, move: Move) -> bool:
    """Takes a move on the question in hand, or on one left unanswered earlier. False if it does nothing."""
    kind = kind_of(item.kind)
    case = turn.state.case if is_current(turn, item.id) else None
    if not _is_in_play(turn, case, item):
        turn.toast = turn.line("toast-stale")
        return case is not None  # whose next card passes over it
    given = await kind.read(turn, item, case.draft if case else "", move)
    if given is None:
        return False
    if not given.final:
        if case:
            case.draft = given.value
        return case is not None
    host, before = host_of(case), turn.player.points
    guided = bool(case and host and await host.guides(turn, case, item))
    if not await votes.cast(
        turn, item, given.value, (case.kind or case.mode) if case else LATE, guided=guided
    ):
        return False

    if turn.is_sober:
        turn.toast = ""
    more = case is not None and _pass_on(case, given.value)
    if turn.state.case:
        turn.state.case.correctable = turn.state.case.correcting = False
    if item.origin == Origin.PRACTICE:
        await _teach(turn, item, given.value)
        turn.toast = turn.line("toast-points", points=turn.player.points - before)
        return True
    turn.state.answered.append(item.id)
    # Perhaps by this very vote.
    is_shared = item.public or (item.text is not None and await texts.seems_public(turn.db, item.text))
    may_write = turn.policy.own_stories == "on" and is_shared and item.language == turn.language
    may_tell = not (host and host.conceals)
    turn.state.last = LastVote(
        item=item.id,
        kind=case.kind if case else kind.command,
        invites_sentence=kind.invites_sentence(given.value) and may_write and may_tell,
        explicable=kind.explains() and may_tell,
    )
    if not kind.undoable and (vote := await judgments.live(turn.db, turn.player.id, item.id)):
        await judgments.reveal(turn.db, [vote.id], turn.now)
        turn.state.last.revealed = True
    if votes.is_mashing(turn) and kind.worth:
        turn.say("mashing", Emotion.ANNOYED)
        turn.make_room_for_picture()
    elif case and more:
        kind.react(turn, given.value, case.position)
        moods.muse(turn, case)
    return True


async def skip(turn: Turn, case: Case) -> None:
    item = case.items[case.position]
    await items.mark_skipped(turn.db, turn.player.id, item, turn.now)
    await pool.lend(turn.db, [item], until=0)
    if _pass_on(case, SKIP) and case.run == BORING_SKIPS:
        turn.say("after-skip-run", Emotion.BORED)
        turn.make_room_for_picture()


async def undo(turn: Turn) -> None:
    """Takes back the last vote, and asks its question again."""
    state, last = turn.state, turn.state.last
    vote = await judgments.live(turn.db, turn.player.id, last.item) if last else None
    item = await items.get(turn.db, vote.item) if vote else None
    if last is None or vote is None or item is None:
        turn.say("undo-nothing")
        return
    if vote.revealed_at is not None or not await votes.retract(turn, item, vote):
        turn.say("undo-too-late", Emotion.NOSY)
        return
    state.answered = [other for other in state.answered if other != item.id]
    earlier = await judgments.live(turn.db, turn.player.id, state.answered[-1]) if state.answered else None
    state.last = earlier and LastVote(
        item=earlier.item,
        revealed=earlier.revealed_at is not None,
        kind=last.kind,
        explicable=last.explicable,
    )
    turn.say("undone", Emotion.CURIOUS)
    if state.case and state.case.kind and item.id not in state.case.items:
        return  # it was given on an older card, and has no place among this kind's own questions
    case = state.case = state.case or Case(text=item.text, items=[], kind=last.kind)
    before, after = (
        [other for other in part if other != item.id]
        for part in (case.items[: case.position], case.items[case.position :])
    )
    case.items, case.position = [*before, item.id, *after], len(before)
    case.asides = [other for other in case.asides if other != item.id]  # it is asked even if now settled
    case.shown, case.draft, case.run = item.text, "", 0


async def unsay(turn: Turn, pressed: str) -> None:
    """Takes back what a key that was no answer has said, even if the vote was final at once."""
    move = re.match(r"answer:([0-9]{1,18}):", pressed)
    vote = move and await judgments.live(turn.db, turn.player.id, int(move[1]))
    item = vote and await items.get(turn.db, vote.item)
    if not (vote and item):
        return
    state = turn.state
    if vote.revealed_at is None and state.last and state.last.item == item.id:
        await undo(turn)
    if await judgments.live(turn.db, turn.player.id, item.id):
        await votes.annul(turn, item, vote)
        await items.mark_spoilt(turn.db, turn.player.id, item.id, turn.now)  # they have seen what it brought
        state.answered = [other for other in state.answered if other != item.id]
        state.last = None


async def explain(turn: Turn, item_id: int) -> bool:
    """Only after the vote, which it makes final."""
    vote = await judgments.live(turn.db, turn.player.id, item_id)
    item = vote and await items.get(turn.db, item_id)
    if vote is None or item is None or not turn.policy.has("explanations") or is_concealed(turn, item_id):
        return False
    if (last := turn.state.last) and last.item == item_id:
        if not last.revealed and item_id not in turn.state.answered:  # its case has closed without it
            await agreement_points.settle(turn, [item_id])
        last.revealed = True
    await judgments.reveal(turn.db, [vote.id], turn.now)
    if turn.may_see(item):
        kind_of(item.kind).explain(turn, item)
    else:
        turn.say("question-gone")
    turn.send(status="")
    return True


async def _may_ask(turn: Turn, case: Case, item: Item) -> bool:
    if not turn.may_see(item) or not _is_in_play(turn, case, item):
        return False
    if item.id in case.asides and item.text != case.shown:
        label = await label_cache.get(turn.db, item.id)
        return label is None or bool(label.open)
    return True


def _is_in_play(turn: Turn, case: Case | None, item: Item) -> bool:
    """The config may have changed since it was asked.

    A story that was hidden meanwhile still takes the vote, which counts if it is shared again.
    """
    if turn.policy.frozen and item.left_over:
        return False
    return _is_on(turn, kind_of(item.kind).command or (case.kind if case else ""))


def _is_on(turn: Turn, command: str) -> bool:
    """A case that was unlocked stays so, though an undo may take the rank away again."""
    kind = by_command().get(command)
    return kind is None or turn.settings.kinds.switch(command) == "rank" or kind.is_open_to(turn)


async def _teach(turn: Turn, item: Item, given: str) -> None:
    await agreement_points.settle(turn, [item.id])
    right = kind_of(item.kind).agrees(given, [item.gold or ""])
    turn.say("practice-right" if right else "practice-wrong", Emotion.HAPPY if right else Emotion.THINKING)
    taught = item.gold if turn.settings.buttons == 4 else kind_of(item.kind).stored(item.gold or "")[0]
    # The next sentence is already on the screen, so he names the one that he means.
    turn.say(
        "practice-about", sentence=kind_of(item.kind).subject(item), why=turn.line(f"practice-why-{taught}")
    )


def _pass_on(case: Case, given: str) -> bool:
    """Returns whether a question is left."""
    case.run = case.run + 1 if given == case.last_answer else 1
    case.last_answer = given
    case.position += 1
    case.draft, case.correcting = "", False
    return case.position < len(case.items)
