"""What each event means: messages, commands and buttons."""

import re
from collections.abc import Awaitable, Callable

from bot.game import cases, stories
from bot.game.kinds.base import Move
from bot.game.messages import EventKind
from bot.game.turn import Choice, Turn
from bot.game.worker import ReadingError
from bot.store import items, judgments, players
from personas import Emotion

Action = Callable[[Turn, str], Awaitable[None]]


async def play(turn: Turn) -> None:
    try:
        await _dispatch(turn)
    except ReadingError:
        turn.say("reading-failed", Emotion.SAD)
        await cases.prompt(turn)


async def apologise(turn: Turn) -> None:
    """After a bug. It touches nothing of the case, where the bug may lie."""
    turn.say("fault", Emotion.SAD)
    cases.menu(turn)


async def _dispatch(turn: Turn) -> None:
    event = turn.event
    match event.kind:
        case EventKind.TEXT:
            await _message(turn, event.data)
        case EventKind.COMMAND:
            name, _, argument = event.data.strip().partition(" ")
            await COMMANDS.get(name.lower(), _unknown)(turn, argument.strip())
        case EventKind.BUTTON:
            await _button(turn, event.data)
        case EventKind.OTHER:
            stories.refuse(turn, "not-text")
            await cases.prompt(turn)


async def _message(turn: Turn, text: str) -> None:
    case, item = turn.state.case, await cases.current(turn)
    if case and case.correcting:
        await stories.correct(turn, case, text)
    elif not (item and await cases.answer(turn, item, Move(text, typed=True))):
        await stories.tell(turn, text)
    await cases.prompt(turn)


async def _button(turn: Turn, data: str) -> None:
    name, _, argument = data.partition(":")
    if name in _MENU_BUTTONS:
        await COMMANDS[name](turn, argument)
        return
    on_case = re.fullmatch(r"([a-z]+):([0-9]{1,18})(?::(.*))?", data)
    turn.in_place = True
    if on_case and await _case_button(turn, on_case[1], int(on_case[2]), on_case[3] or ""):
        turn.state.bad_inputs = 0
    else:
        turn.toast = turn.line("toast-stale")
        # A double tap needs no new picture, and in a group the message may be another player's.
        if turn.event.group or turn.card in (None, turn.event.message):
            return
        turn.in_place = False
        if not turn.state.case:
            turn.say("invite")
    await cases.prompt(turn)


async def _case_button(turn: Turn, name: str, row: int, value: str) -> bool:
    """False for a press that no longer means anything, or never did."""
    case = turn.state.case
    match name:
        case "answer" if item := await items.unanswered(turn.db, turn.player.id, row):
            if not await cases.answer(turn, item, Move(value, typed=False)):
                return False
            if not case:
                turn.say("invite")
        case "skip" if case and cases.is_current(turn, row):
            await cases.skip(turn, case)
        case "stop" if case and row in case.items:
            await cases.close(turn)
        case "correct" if case and case.text == row and case.correctable:
            case.correcting = True
            turn.say("ask-correction", Emotion.CURIOUS)
        case "keep" if case and case.text == row and case.correcting:
            case.correcting = False
        case _:
            return False
    return True


async def _start(turn: Turn, _: str) -> None:
    if await cases.current(turn):
        turn.say("resume", Emotion.CURIOUS)
    elif not turn.state.case:
        if turn.player.points:
            turn.say("welcome-back", Emotion.HAPPY)
            turn.say("invite")
        else:
            turn.say("greeting", Emotion.CURIOUS)
            turn.say("invite")
            turn.note("publicity")
    await cases.prompt(turn)


async def _new(turn: Turn, story: str) -> None:
    if story:
        await stories.tell(turn, story)
        await cases.prompt(turn)
        return
    await cases.close(turn, quietly=True)
    turn.say("ask-story", Emotion.CURIOUS)
    turn.send([[turn.choice("old", "old")._replace(key="2")]], expects_text=True)  # its key in the menu


async def _old(turn: Turn, _: str) -> None:
    await stories.reopen(turn)
    await cases.prompt(turn)


async def _skip(turn: Turn, _: str) -> None:
    if await cases.current(turn) and turn.state.case:
        await cases.skip(turn, turn.state.case)
    elif not turn.state.case:
        turn.say("no-case")
    await cases.prompt(turn)


async def _stop(turn: Turn, _: str) -> None:
    if not await cases.close(turn):
        turn.say("no-case")
    await cases.prompt(turn)


async def _score(turn: Turn, _: str) -> None:
    turn.say("score", points=turn.player.points, votes=await judgments.count(turn.db, turn.player.id))
    await cases.prompt(turn)


async def _language(turn: Turn, language: str) -> None:
    if language not in turn.languages:
        turn.say("choose-language", Emotion.CURIOUS)
        turn.send(
            [Choice(turn.persona.line(code, "language-name"), f"language:{code}")] for code in turn.languages
        )
        return
    if language != turn.player.language:
        if await cases.close(turn, quietly=True):
            turn.send()
        await players.set_language(turn.db, turn.player, language)
    await _start(turn, "")


async def _help(turn: Turn, _: str) -> None:
    turn.say("help", Emotion.NEUTRAL)
    turn.note("commands", commands=" ".join(f"/{name}" for name in offered_commands(len(turn.languages))))
    await cases.prompt(turn)


async def _unknown(turn: Turn, _: str) -> None:
    stories.refuse(turn, "command")
    await cases.prompt(turn)


COMMANDS: dict[str, Action] = {
    "start": _start,
    "new": _new,
    "old": _old,
    "skip": _skip,
    "stop": _stop,
    "score": _score,
    "language": _language,
    "help": _help,
}
_MENU_BUTTONS = {"new", "old", "language", "help"}  # these mean the same on any day


def offered_commands(languages: int) -> list[str]:
    return [name for name in COMMANDS if name != "language" or languages > 1]
