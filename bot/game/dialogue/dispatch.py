"""What each event means: who may make a move, and where it goes."""

import re

from bot.game import tact
from bot.game.cases import course, names, summary
from bot.game.dialogue import buttons, cards, commands, operating, privacy, requests, small_talk, welcome
from bot.game.kinds import Move, host_of
from bot.game.messages import EventKind
from bot.game.stories import editing, own_models, remarks, sentences, telling, trust
from bot.game.turn import Turn
from bot.models.jobs import WorkerError
from personas import Emotion

_RIGHTS = ("mydata", "forget")  # these need no consent, and outlast a ban


async def play(turn: Turn) -> None:
    await turn.policy.recognise(turn)
    try:
        await (turn.policy.play_in_group(turn) if turn.event.group else _in_private(turn))
        await trust.review(turn)
    except WorkerError:
        turn.say("reading-failed", Emotion.SAD)
        if turn.event.group:
            turn.send()
        else:
            await cards.prompt(turn)


async def apologise(turn: Turn) -> None:
    """After a bug. It touches nothing of the case, where the bug may lie."""
    if turn.newcomer:
        await welcome.dismiss(turn)
    turn.say("fault", Emotion.SAD)
    turn.send([[turn.choice("start", "start"), turn.choice("old", "old")]], expects_text=True)


async def _in_private(turn: Turn) -> None:
    event, state, policy = turn.event, turn.state, turn.policy
    name, argument = _move(turn)
    pressed = event.kind is EventKind.BUTTON
    if event.kind is EventKind.EDIT and not await editing.is_edited(turn):
        if turn.newcomer:
            await welcome.dismiss(turn)
        editing.answer_other_edit(turn)
    elif not await _is_admitted(turn, name):
        await welcome.turn_away(turn)
    elif _is_written(turn, name, argument) and tact.answer_despair(turn, argument):
        if turn.newcomer:
            await welcome.dismiss(turn)
        turn.send([[turn.choice("back", "start")]], expects_text=True)  # no question follows it
    elif pressed and name == "erase" and state.awaiting == "forget":
        turn.in_place = True
        await privacy.forget(turn)
    elif event.operator and not pressed and name in operating.COMMANDS:
        await operating.command(turn, name, argument)
    elif event.operator and pressed and name in operating.DECISIONS and re.fullmatch("[0-9]{1,18}", argument):
        await operating.decide(turn, name, int(argument))
    elif event.operator and not pressed and name in policy.operator_commands:
        await policy.after_command(turn, name, argument)
    elif name in _RIGHTS and not pressed:
        await _right(turn, name)
    elif turn.player.banned_at is not None:
        state.awaiting = ""
        turn.say("banned", Emotion.SAD)
        turn.send(expects_text=True)
    elif await policy.lacks_consent(turn):
        state.awaiting = ""
        if await policy.ask_consent(turn, name, argument):
            await _go_on(turn)
    elif await _playing(turn, name, argument):
        tact.offer_help(turn, argument)
        await _go_on(turn)


def _is_written(turn: Turn, name: str, argument: str) -> bool:
    """Whether the argument is in the player's own words. An edit is not, until its old words have gone."""
    is_typed = turn.event.kind in (EventKind.TEXT, EventKind.COMMAND)
    return is_typed and bool(argument) and name not in (*_RIGHTS, "language")


async def _is_admitted(turn: Turn, name: str) -> bool:
    if await turn.policy.admits(turn):
        return True
    # Whoever played here before a study keeps their rights, and nothing else.
    kind = turn.event.kind
    uses_a_right = (kind is EventKind.COMMAND and name in _RIGHTS) or (
        kind is EventKind.BUTTON and name == "erase" and turn.state.awaiting == "forget"
    )
    if not uses_a_right:
        turn.state.awaiting = ""
    return uses_a_right and not turn.newcomer


def _move(turn: Turn) -> tuple[str, str]:
    """A command's or a button's name, and the rest. A plain message is a new story unless one is awaited."""
    kind, data = turn.event.kind, turn.event.data
    if kind is EventKind.BUTTON:
        name, _, argument = data.partition(":")
        return name, argument
    if kind is EventKind.COMMAND:
        name, argument, *_ = [*data.split(maxsplit=1), "", ""]
        return name.lower(), argument.strip()
    return "new", data


async def _right(turn: Turn, name: str) -> None:
    if name == "forget":
        privacy.ask_to_forget(turn)
        return
    privacy.send_data(turn)
    if turn.player.banned_at is not None or not await turn.policy.admits(turn):
        return
    if await turn.policy.lacks_consent(turn):
        await turn.policy.ask_consent(turn, name, "")
    elif own_models.has_a_say(turn):
        await own_models.ask(turn)
    else:
        await cards.prompt(turn)


async def _playing(turn: Turn, name: str, argument: str) -> bool:
    """Returns whether the turn still needs its card."""
    kind = turn.event.kind
    if kind is EventKind.SLIP:  # even if that vote has just met a quota
        await course.unsay(turn, argument)
        return True
    if turn.policy.is_entry_code(turn):
        return await commands.run(turn, "start", "")
    if not turn.policy.allows_move(turn, name, argument):
        return True
    if kind is EventKind.BUTTON:
        return await buttons.press(turn, name, argument)
    turn.state.foreign = None
    if kind is EventKind.COMMAND:
        return await commands.run(turn, name, argument)
    if kind is EventKind.TEXT:
        await _message(turn, argument)
    elif kind is EventKind.EDIT:
        turn.state.awaiting = ""
        await editing.edit(turn, argument)
    elif kind is EventKind.FORWARD:
        turn.say("forwarded", Emotion.NOSY)
    else:
        telling.refuse(turn, "not-text")
    return True


async def _message(turn: Turn, text: str) -> None:
    state = turn.state
    shown = state.case.items[state.case.position :][:1] if state.case else []
    case, item = state.case, await course.current(turn)
    if item and [item.id] != shown:  # a message answers only the question on the screen
        item = None
    if state.awaiting == "alias":
        if await names.choose(turn, text):
            state.awaiting = ""
    elif state.awaiting == "sentence" and state.last:
        is_aside = tact.withhold(turn, text) or remarks.answer(turn, text, however_long=True)
        if not is_aside and await sentences.write(turn, state.last.item, text):
            state.awaiting, state.last.invites_sentence = "", False
            editing.note_written(turn, text)
    elif case and case.kind and shown and item is None:  # it has gone, and its answer is no story
        turn.say("question-gone")
    elif case and case.correcting:
        await editing.correct(turn, case, text)
    elif (
        await small_talk.answer(turn, text) or await _interrupts(turn, text) or await _kind_hears(turn, text)
    ):
        return
    elif item and await course.answer(turn, item, Move(text, typed=True)):
        editing.note_written(turn, text)
    elif not (
        small_talk.point_the_way(turn, text)
        or await requests.answer(turn, text)
        or remarks.answer(turn, text)
    ):
        if turn.policy.offers("new"):
            await telling.tell(turn, text)
        else:
            turn.say("no-stories")


async def _kind_hears(turn: Turn, text: str) -> bool:
    case, host = turn.state.case, host_of(turn.state.case)
    return bool(case and host and await host.hear(turn, case, text))


async def _interrupts(turn: Turn, text: str) -> bool:
    """Where a sentence is awaited, only what is plainly said to Watsonson is no answer."""
    is_writing = turn.state.case is not None and bool(turn.state.case.kind)
    is_remark = is_writing and (text.rstrip().endswith("?") or remarks.is_plainly_one(turn, text))
    return is_remark and await requests.answer(turn, text)


async def _go_on(turn: Turn) -> None:
    """Shows the player's place. Once practice is over, what they came with is taken up."""
    state = turn.state
    practising = state.case is not None and state.case.mode == "practice"
    if state.pending and not (practising and await course.current(turn)):
        name, _, argument = state.pending.partition(" ")
        state.pending = ""
        if practising or state.case is None:
            if await summary.close(turn):
                turn.send()
            await commands.run(turn, name, argument)
    await cards.prompt(turn)
