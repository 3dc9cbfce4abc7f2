"""A round in a group: everyone judges the same question, and votes stay hidden until the reveal.

A vote gets only a toast, which its voter alone sees. That also spares the group's twenty messages a minute.
"""

import re
from collections import Counter
from collections.abc import Sequence

from bot.corpus import pairs
from bot.game import tact
from bot.game.cases import crowd, names, rewards
from bot.game.dialogue import bets, welcome
from bot.game.kinds import Move, kind_of
from bot.game.messages import EventKind, Style
from bot.game.state import Round
from bot.game.stories import archive, telling
from bot.game.turn import SECONDS_A_DAY, Choice, Turn
from bot.game.voting import agreement_points, votes
from bot.labels import PAIR_SCALE
from bot.store import items, judgments, label_cache, mailbox, pool, texts
from bot.store.items import Item
from bot.store.judgments import Judgment
from personas import Emotion

QUESTIONS = 5
QUORUM = 2
PATIENCE_SECONDS = 30  # after this, a question can be revealed without a quorum
# Nobody can tell who watched a reveal, so for this long nobody may vote on its pair.
REST_SECONDS = 7 * SECONDS_A_DAY
MOST_RESTING = 25  # open pairs with one player's vote; beyond that the counts stay secret, and no pair rests
_MINE = "round:mine"


async def play(turn: Turn) -> None:
    event = turn.event
    where = (turn.db, event.frontend, event.chat)
    round_ = Round.model_validate_json(await mailbox.round_of(*where))
    if round_.items and round_.language in turn.languages:
        turn.language = round_.language
    if event.kind is EventKind.BUTTON:
        await _button(turn, round_)
    elif event.kind is EventKind.COMMAND:
        name, _, argument = event.data.partition(" ")
        await _command(turn, round_, name.lower(), argument.strip())
    await mailbox.save_round(*where, round_.model_dump_json())
    if turn.newcomer and turn.player.consented_at is None:
        await welcome.dismiss(turn)


async def _command(turn: Turn, round_: Round, name: str, argument: str) -> None:
    if tact.answer_despair(turn, argument) or (name == "round" and tact.withhold(turn, argument)):
        tact.offer_help(turn, argument)
        turn.send([] if round_.items else [[turn.choice("round", "round")]])
    elif name in ("round", "start", "old") and turn.policy.offers("round"):
        await _start(turn, round_, argument if name == "round" else "")
    elif name == "top" and turn.policy.offers(name) and welcome.is_admitted(turn):
        await rewards.show_leaders(turn)
        turn.send()
    elif name == "stop" and round_.items and not _obstacle(turn):
        del round_.items[round_.position + 1 :]
        await _reveal(turn, round_)
    else:
        turn.say("group-help", Emotion.NEUTRAL)
        turn.send([[turn.choice("round", "round")]])


async def _button(turn: Turn, round_: Round) -> None:
    data = turn.event.data
    move = re.fullmatch(r"(answer|bet|reveal):([0-9]{1,18})(?::(.*))?", data)
    if not turn.policy.offers("round"):
        turn.toast = turn.line("kind-off")
    elif data == "join" and welcome.is_admitted(turn):
        turn.player.consented_at = turn.player.consented_at or turn.now
        turn.toast = turn.line("group-joined")
        if not round_.items:
            await _start(turn, round_)
    elif obstacle := _obstacle(turn):
        turn.toast = turn.line(obstacle)
        if data == "round":
            await _start(turn, round_)
    elif data == _MINE:
        await _bring_own(turn, round_)
    elif data == "round" and not round_.items:
        await _start(turn, round_)
    elif not move or round_.items[round_.position : round_.position + 1] != [int(move[2])]:
        turn.toast = turn.line("toast-stale")
    elif move[1] == "answer":
        await _vote(turn, round_, move[3] or "")
    elif move[1] == "bet":
        await _bet(turn, round_, move[3] or "")
    elif len(await _votes(turn, round_)) < QUORUM and turn.now - round_.asked_at < PATIENCE_SECONDS:
        turn.toast = turn.line("group-wait")
    else:
        turn.in_place = True
        await _reveal(turn, round_)


def _obstacle(turn: Turn) -> str | None:
    if not welcome.is_admitted(turn):
        return "group-closed"
    if turn.player.banned_at is not None:
        return "group-banned"
    return "group-join-first" if turn.player.consented_at is None else None


async def _start(turn: Turn, round_: Round, story: str = "") -> None:
    obstacle = _obstacle(turn)
    if obstacle == "group-join-first":
        turn.say("group-help", Emotion.CURIOUS)
        turn.note("group-consent", licence=turn.settings.licence)
        turn.send([[turn.choice("join", "join")]])
    elif obstacle:
        turn.say(obstacle, Emotion.SAD)
        turn.send()
    elif round_.items:
        await _ask(turn, round_)
    elif story:
        await _tell(turn, round_, story)
    elif found := await archive.old_case(turn):
        await _begin(turn, round_, found[0].id, found[1], told=False)
    else:
        turn.say("no-old-case", Emotion.SAD)
        turn.send()


async def _tell(turn: Turn, round_: Round, story: str) -> None:
    """It is screened and stored like any other, and the teller's case becomes the group's."""
    await telling.tell(turn, story)
    case, turn.state.case = turn.state.case, None
    if turn.state.foreign:
        turn.state.foreign = None
        turn.say("problem-language", Emotion.SAD)
    if case and case.text and not await texts.is_withheld(turn.db, case.text):
        own = [item for item in case.items if item not in case.asides]
        await _begin(turn, round_, case.text, own, told=True)
    else:
        turn.send([[turn.choice("round", "round")]])


async def _bring_own(turn: Turn, round_: Round) -> None:
    """Only its teller can put a story to a group, which then knows whose it is."""
    if round_.items and (round_.position or round_.told or await _votes(turn, round_)):
        turn.toast = turn.line("group-under-way")
    elif found := await pool.own_for_a_group(turn.db, turn.player.id, turn.language, pairs.KIND):
        await _begin(turn, round_, *found, told=True)
    else:
        turn.toast = turn.line("group-no-story")


async def _begin(turn: Turn, round_: Round, story: int, questions: list[int], *, told: bool) -> None:
    """The terms go in a message of their own, which stays above all the questions."""
    round_.language, round_.items, round_.position = turn.language, questions[:QUESTIONS], 0
    round_.asked_at, round_.told, round_.majorities = turn.now, told, {}
    await texts.mark_opened(turn.db, story)
    turn.say("group-start-told" if told else "group-start", Emotion.HAPPY)
    turn.say("group-rules")
    turn.note("group-consent", licence=turn.settings.licence)
    turn.send()
    await _ask(turn, round_)


async def _current(turn: Turn, round_: Round) -> Item | None:
    """None if it was deleted or hidden since the round began."""
    item = await items.get(turn.db, round_.items[round_.position])
    # A member's own story is not public until its first vote.
    is_told = round_.told and item and not await texts.is_withheld(turn.db, item.text or 0)
    return item if item and (item.public or is_told) else None


async def _ask(turn: Turn, round_: Round) -> None:
    if round_.position >= len(round_.items) or not (item := await _current(turn, round_)):
        round_.items = []
        turn.say("group-end", Emotion.HAPPY)
        await bets.podium(turn, round_)
        turn.send([[turn.choice("round", "round"), turn.choice("mine", _MINE)]])
        return
    await items.mark_asked(turn.db, turn.player.id, item.id, turn.now)  # so that the next round is another
    question = await kind_of(item.kind).ask(turn, item, "")
    rows = [[own._replace(data=f"answer:{item.id}:{own.data}") for own in row] for row in question.choices]
    wagers = [
        Choice(f"🎲{crowd.mark(turn, own.data)}", f"bet:{item.id}:{own.data}", key)
        for own, key in zip(question.choices[0], "abcd", strict=False)
    ]
    moves = [turn.choice("reveal", f"reveal:{item.id}"), turn.choice("join", "join")]
    mine = [] if round_.position or round_.told else [turn.choice("mine", _MINE)]
    status = turn.line("group-status", number=round_.position + 1, total=len(round_.items))
    turn.send([*rows, wagers, moves, mine], status=status)


async def _bet(turn: Turn, round_: Round, value: str) -> None:
    """After the vote, so that guessing at the others does not colour one's own answer."""
    item = round_.items[round_.position]
    if value not in PAIR_SCALE.covers:
        turn.toast = turn.line("toast-stale")
    elif await items.unanswered(turn.db, turn.player.id, item):
        turn.toast = turn.line("group-vote-first")
    else:
        bets.place(turn, round_, value)
        turn.toast = turn.line("group-bet", mark=crowd.mark(turn, value), name=await names.own(turn))


async def _votes(turn: Turn, round_: Round) -> list[Judgment]:
    """Those that this chat's players have cast since the question was put."""
    item = round_.items[round_.position]
    members = await mailbox.members(turn.db, turn.event.frontend, turn.event.chat) | {turn.player.id}
    cast = (await judgments.on_items(turn.db, [item]))[item]
    return [vote for vote in cast if vote.player in members and vote.answered_at >= round_.asked_at]


async def _vote(turn: Turn, round_: Round, value: str) -> None:
    item = await _current(turn, round_)
    given = item and await kind_of(item.kind).read(turn, item, "", Move(value, typed=False))
    if item is None or given is None:
        turn.toast = turn.line("toast-stale")
        return
    earlier = await judgments.live(turn.db, turn.player.id, item.id)
    may_change = earlier and earlier.revealed_at is None and not await pool.is_resting(turn.db, item.id)
    if earlier and may_change and earlier.given != given.value:
        await votes.retract(turn, item, earlier)
    if await items.unanswered(turn.db, turn.player.id, item.id):
        await items.mark_asked(turn.db, turn.player.id, item.id, round_.asked_at)
        await votes.cast(turn, item, given.value, "round")
        turn.toast = turn.line("group-voted", count=len(await _votes(turn, round_)))
    else:
        turn.toast = turn.line("group-judged")


async def _reveal(turn: Turn, round_: Round) -> None:
    if item := await _current(turn, round_):
        kind, cast = kind_of(item.kind), await _votes(turn, round_)
        is_shown = bool(cast) and await _may_rest(turn, item, cast)
        if cast:
            await _make_final(turn, item)
        if is_shown:
            await pool.rest(turn.db, item.id, turn.now + REST_SECONDS)
            bets.note_majority(round_, item.id, cast)
        outcome = "revealed" if is_shown else "secret" if cast else "no-votes"
        turn.say(f"group-{outcome}", Emotion.THINKING)
        turn.show(Style.STORY, item.premise or "")
        turn.show(Style.CLAIM, kind.subject(item))
        for answer, count in Counter(vote.given for vote in cast if is_shown).most_common():
            turn.show(Style.RECORD, f"{turn.line(f'button-{answer}')}: {count}")
        turn.send()
    round_.position, round_.asked_at = round_.position + 1, turn.now
    await _ask(turn, round_)


async def _may_rest(turn: Turn, item: Item, cast: Sequence[Judgment]) -> bool:
    """Or else a few accounts could reveal one pair after another, and leave nothing for the others."""
    label = await label_cache.get(turn.db, item.id)
    if label and not label.open:
        return True
    return all([await pool.open_and_resting(turn.db, vote.player) < MOST_RESTING for vote in cast])


async def _make_final(turn: Turn, item: Item) -> None:
    where = (turn.db, turn.event.frontend, turn.event.chat)
    await mailbox.save_dialogue(turn.db, turn.player.id, *where[1:], "{}")  # a member from this move on
    await items.mark_shown_to_chat(*where, item.id, turn.now)
    members = await mailbox.members(*where)
    cast = (await judgments.on_items(turn.db, [item.id]))[item.id]
    await judgments.reveal(turn.db, (vote.id for vote in cast if vote.player in members), turn.now)
    cast = (await judgments.on_items(turn.db, [item.id]))[item.id]
    await agreement_points.confirm(turn, item, await agreement_points.Jury.of(turn, item, cast), cast)
