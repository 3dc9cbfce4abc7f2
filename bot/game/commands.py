"""The commands of a player in a private chat."""

from bot.game import (
    agreement,
    archive,
    cases,
    offers,
    operating,
    privacy,
    progress,
    specials,
    stories,
    summary,
    welcome,
)
from bot.game.kinds import BY_COMMAND
from bot.game.kinds.base import Move
from bot.game.study import quota, reminders
from bot.game.turn import Turn
from personas import Emotion

# Mid-case, these get a message of their own: on the card they would bury the question, and go with it.
_PAGES = ("help", "me", "top")


async def run(turn: Turn, name: str, argument: str) -> bool:
    """Returns whether the turn still needs its card."""
    state = turn.state
    state.awaiting, state.foreign = "", None
    if (name in offers.NAMES or name in BY_COMMAND) and not argument:
        state.bad_inputs = 0
    match name:
        case _ if name in BY_COMMAND:
            await specials.begin(turn, BY_COMMAND[name])
            if name == "teach" and argument and state.case and state.case.kind == name:
                await _answer_at_once(turn, argument)
        case _ if name in offers.NAMES and not offers.is_offered(turn.settings, name):
            turn.say("kind-off")
        case "start" if argument.startswith(archive.INVITATION) and not specials.only(turn):
            await archive.accept_invitation(turn, argument)
        case "start":
            await _start(turn)
        case "new" | "private" if argument:
            await stories.tell(turn, argument, private=name == "private")
        case "new":
            await summary.close(turn, quietly=True)
            turn.say("ask-story", Emotion.CURIOUS)
            welcome.say_who_sees_stories(turn)
            turn.send([[turn.choice("old", "old", "2")]], expects_text=True)
            return False
        case "private":
            if not await stories.set_private(turn, state.story, private=True):
                turn.say("no-story")
        case "old":
            await archive.reopen(turn)
            if turn.settings.study and quota.has_work_left(turn) and not state.case:
                turn.note("study-no-work", contact=turn.settings.study.contact)
        case "daily":
            await archive.open_todays(turn)
        case "invite":
            await archive.invite(turn, state.story)
        case "undo":
            await cases.undo(turn)
        case "why" if state.last and not state.last.explicable:
            turn.say("why-no-steps")
        case "why":
            if not (state.last and await cases.explain(turn, state.last.item)):
                turn.say("why-too-early", Emotion.NOSY)
        case "skip" | "stop" | "report":
            return await _on_the_question(turn, name)
        case "me":
            await agreement.tell_news(turn)
            await progress.show_player(turn)
            if quota.has_work_left(turn):
                await quota.show(turn)
        case "progress":
            if not quota.is_over(turn) or quota.is_finishing(turn):  # or else the card says it
                await quota.show(turn)
        case "remind":
            await reminders.switch(turn, argument)
        case "top":
            await progress.show_leaders(turn)
        case "alias":
            if not (argument and await progress.set_alias(turn, argument)):
                state.awaiting = "alias"
        case "language" if argument in turn.languages:
            await welcome.switch_language(turn, argument)
            await _start(turn)
        case "language":
            welcome.ask_language(turn)
            return False
        case "round":
            turn.say("group-how", Emotion.CURIOUS)
        case "help":
            _help(turn)
        case _:
            stories.refuse(turn, "command")
    if name in _PAGES and turn.has_spoken and await cases.current(turn):
        turn.send(status="")
    return True


async def _answer_at_once(turn: Turn, typed: str) -> None:
    if item := await cases.current(turn):
        await cases.answer(turn, item, Move(typed, typed=True))


async def _start(turn: Turn) -> None:
    if turn.has_spoken or quota.is_over(turn):
        return
    if not turn.state.language_chosen:  # they have only played in a group
        turn.state.language_chosen = True
        turn.say("greeting")
        await welcome.practise(turn)
    elif await cases.current(turn) or turn.state.follow_up:
        turn.say("resume", Emotion.CURIOUS)
    elif not turn.state.case:
        turn.say("welcome-back", Emotion.HAPPY)
        await agreement.tell_news(turn)
        turn.say("invite" if offers.is_offered(turn.settings, "new") else "invite-special")


async def _on_the_question(turn: Turn, name: str) -> bool:
    case, item = turn.state.case, await cases.current(turn)
    if name == "skip" and turn.state.follow_up:
        turn.state.follow_up = None
    elif case is None:
        turn.say("no-case")
    elif name == "stop":
        cases.stop(turn, case)
    elif item and name == "skip":
        await cases.skip(turn, case)
    elif item:
        return not await privacy.ask_to_report(turn, item.id)
    return True


def _help(turn: Turn) -> None:
    special = turn.state.case.kind if turn.state.case else turn.settings.kinds.only
    general = "help-study" if turn.settings.study else "help"
    turn.say(f"help-{special}" if special else general, Emotion.NEUTRAL)
    names = [
        *offers.commands(turn.settings, len(turn.languages)),
        *(kind.command for kind in specials.open_to(turn)),
        *(operating.COMMANDS if turn.event.operator else ()),
        *(["code"] if turn.event.operator and turn.settings.study else ()),
    ]
    turn.note("commands", commands=" ".join(f"/{name}" for name in dict.fromkeys(names)))
