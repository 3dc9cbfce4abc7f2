"""What each event means: who may make a move, and where it goes."""

import re

from bot.game import (
    buttons,
    cards,
    cases,
    commands,
    offers,
    operating,
    privacy,
    progress,
    remarks,
    rounds,
    sentences,
    small_talk,
    stories,
    summary,
    welcome,
)
from bot.game.kinds.base import Move
from bot.game.messages import EventKind
from bot.game.study import admission, consent, quota
from bot.game.turn import Turn
from bot.game.worker import ReadingError
from personas import Emotion

_RIGHTS = ("mydata", "forget")  # these need no consent, and outlast a ban


async def play(turn: Turn) -> None:
    if turn.settings.study:
        await admission.recognise(turn, turn.settings.study)
    try:
        await (rounds.play(turn) if turn.event.group else _in_private(turn))
    except ReadingError:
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
    event, state, study = turn.event, turn.state, turn.settings.study
    name, argument = _move(turn)
    pressed = event.kind is EventKind.BUTTON
    if event.kind is EventKind.EDIT and not await stories.is_edited(turn):
        if turn.newcomer:
            await welcome.dismiss(turn)
    elif not await _is_admitted(turn, name):
        await welcome.turn_away(turn)
    elif pressed and name == "erase" and state.awaiting == "forget":
        turn.in_place = True
        await privacy.forget(turn)
    elif event.operator and not pressed and name in operating.COMMANDS:
        await operating.command(turn, name, argument)
    elif event.operator and pressed and name in operating.DECISIONS and re.fullmatch("[0-9]{1,18}", argument):
        await operating.decide(turn, name, int(argument))
    elif event.operator and not pressed and name == "code" and study:
        await admission.invite(turn, study, argument)
    elif name in _RIGHTS and not pressed:
        await _right(turn, name)
    elif turn.player.banned_at is not None:
        state.awaiting = ""
        turn.say("banned", Emotion.SAD)
        turn.send(expects_text=True)
    elif study and await consent.is_due(turn, study):
        if turn.place and name in ("progress", "remind"):  # these wait for no new terms
            await commands.run(turn, name, argument)
            turn.send([[turn.choice("go-on", "start")]], expects_text=True)
        elif await consent.ask(turn, study, name, argument):
            await _go_on(turn)
    elif turn.player.consented_at is None:
        state.awaiting = ""
        if await welcome.greet(turn, name, argument):
            await _go_on(turn)
    elif await _playing(turn, name, argument):
        await _go_on(turn)


async def _is_admitted(turn: Turn, name: str) -> bool:
    if turn.settings.study is None:
        return welcome.is_admitted(turn)
    if await admission.admit(turn, turn.settings.study):
        return True
    # Whoever played here before the study keeps their rights, and nothing else.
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
    if turn.player.banned_at is not None:
        return
    if (study := turn.settings.study) and not await admission.admit(turn, study):
        return
    if study and await consent.is_due(turn, study):
        await consent.ask(turn, study, name, "")
    elif turn.player.consented_at is None:
        await welcome.greet(turn, name, "")
    else:
        await cards.prompt(turn)


async def _playing(turn: Turn, name: str, argument: str) -> bool:
    """Returns whether the turn still needs its card."""
    kind = turn.event.kind
    if kind is EventKind.SLIP:  # even if that vote has just met a quota
        await cases.unsay(turn, argument)
        return True
    if turn.settings.study and admission.given_code(turn):  # their link again, and never a story
        return await commands.run(turn, "start", "")
    if quota.is_over(turn) and not quota.still_allows(turn, name, argument):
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
        await stories.edit(turn, argument)
    elif kind is EventKind.FORWARD:
        turn.say("forwarded", Emotion.NOSY)
    else:
        stories.refuse(turn, "not-text")
    return True


async def _message(turn: Turn, text: str) -> None:
    state = turn.state
    shown = state.case.items[state.case.position :][:1] if state.case and not state.follow_up else []
    case, item = state.case, await cases.current(turn)
    if item and [item.id] != shown:  # a message answers only the question on the screen
        item = None
    if state.awaiting == "alias":
        if await progress.set_alias(turn, text):
            state.awaiting = ""
    elif state.awaiting == "sentence" and state.last:
        if not remarks.answer(turn, text, however_long=True) and await sentences.write(
            turn, state.last.item, text
        ):
            state.awaiting, state.last.invites_sentence = "", False
    elif case and case.kind and shown and item is None:  # it has gone, and its answer is no story
        turn.say("question-gone")
    elif case and case.correcting:
        await stories.correct(turn, case, text)
    elif await small_talk.answer(turn, text) or (
        item and await cases.answer(turn, item, Move(text, typed=True))
    ):
        return
    elif not (small_talk.point_the_way(turn, text) or remarks.answer(turn, text)):
        if offers.is_offered(turn.settings, "new"):
            await stories.tell(turn, text)
        else:
            turn.say("no-stories")


async def _go_on(turn: Turn) -> None:
    """Shows the player's place. Once practice is over, what they came with is taken up."""
    state = turn.state
    practising = state.case is not None and state.case.mode == "practice"
    if state.pending and not (practising and await cases.current(turn)):
        name, _, argument = state.pending.partition(" ")
        state.pending = ""
        if practising or state.case is None:
            if await summary.close(turn):
                turn.send()
            await commands.run(turn, name, argument)
    await cards.prompt(turn)
