"""Buttons in a private chat. Their data is checked against the state and the database, never trusted."""

import re

from bot.game.cases import course, news
from bot.game.dialogue import commands, privacy, welcome
from bot.game.kinds import Move, by_command
from bot.game.stories import archive, own_models, sharing, telling
from bot.game.turn import Turn
from bot.store import items
from personas import Emotion

# These mean the same on any day.
_WITH_ARGUMENT = ("language", "remind")
_COMMANDS = (
    "start",
    "next",
    "new",
    "old",
    "consult",
    "more",
    "top",
    "me",
    "help",
    "progress",
    *_WITH_ARGUMENT,
)


async def press(turn: Turn, name: str, argument: str) -> bool:
    """Returns whether the turn still needs its card."""
    if name in _COMMANDS or name in by_command():
        return await commands.run(turn, name, argument if name in _WITH_ARGUMENT else "")
    state = turn.state
    before = state.awaiting, state.foreign
    state.awaiting, state.foreign = "", None
    turn.in_place = True
    if name == "cancel":
        return True
    if name == "sending" and await own_models.take_answer(turn, argument):
        if state.waiting:
            await telling.tell(turn, state.waiting, identify=False)
        return True
    if name == "retell" and before[1] and argument in turn.languages:
        _, story, private = before[1]
        await welcome.switch_language(turn, argument)
        await telling.tell(turn, story, private=private, identify=False)
        return True
    if on_row := re.fullmatch(r"([0-9]{1,18})(?::(.*))?", argument):
        row = int(on_row[1])
        on_screen = course.is_current(turn, row)
        if name == "report" and await privacy.ask_to_report(turn, row):
            return False
        if await _on_row(turn, name, row, on_row[2] or ""):
            state.bad_inputs = 0
            return True
        if on_screen and not await items.unanswered(turn.db, turn.player.id, row):  # erased meanwhile
            turn.toast = turn.line("toast-stale")
            return True

    state.awaiting, state.foreign = before
    turn.toast = turn.line("toast-stale")
    turn.in_place = False
    return turn.card not in (None, turn.event.message)  # a double tap needs no new card


async def _on_row(turn: Turn, name: str, row: int, value: str) -> bool:
    """False for a press that no longer means anything, or never did."""
    case, last = turn.state.case, turn.state.last
    match name:
        case "answer" if item := await items.unanswered(turn.db, turn.player.id, row):
            return await course.answer(turn, item, Move(value, typed=False))
        case "laugh" if (item := await course.current(turn)) and item.id == row:
            if await news.may_laugh(turn, item):
                await news.note(turn, news.LAUGHED, item.text or 0)
                turn.toast = turn.line("toast-laughed")
        case "why":
            return await course.explain(turn, row)
        case "reported":
            return await privacy.report(turn, row)
        case "hide" | "share":
            return await sharing.set_private(turn, row, private=name == "hide")
        case "undo" if last and last.item == row:
            await course.undo(turn)
        case "write" if last and last.item == row and last.invites_sentence:
            turn.state.awaiting, turn.emotion = "sentence", Emotion.CURIOUS
        case "invite":
            turn.in_place = False
            await archive.invite(turn, row)
        case "skip" if case and course.is_current(turn, row):
            await course.skip(turn, case)
        case "stop" if case and row in case.items:
            case.stopped = True
        case "correct" if case and case.text == row and case.correctable:
            case.correcting = True
            turn.say("ask-correction", Emotion.CURIOUS)
        case "keep" if case and case.text == row and case.correcting:
            case.correcting = False
        case _:
            return False
    return True
