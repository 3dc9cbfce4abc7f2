"""The commands of a player in a private chat."""

from collections.abc import Sequence
from typing import Any

from bot.game import tact
from bot.game.cases import course, names, news, rewards, specials, summary
from bot.game.dialogue import menus, operating, privacy, welcome
from bot.game.kinds import Move, by_command
from bot.game.policy import COMMANDS, Policy
from bot.game.stories import archive, sharing, telling
from bot.game.turn import Turn
from personas import Emotion

# Mid-case, these get a message of their own: on the card they would bury the question, and go with it.
_PAGES = ("help", "me", "top")


def for_everyone(policy: Policy[Any], languages: Sequence[str]) -> list[str]:
    """The commands that everyone has, so none that unlocks with rank."""
    first, *rest = filter(policy.offers, COMMANDS)
    kinds = [
        name
        for name, kind in by_command().items()
        if policy.settings.kinds.switch(name) in ("on", "only", "rank" if kind.rank == 0 else "")
    ]
    has_choice = len(policy.languages(languages)) > 1
    return [name for name in (first, *kinds, *rest) if name != "language" or has_choice]


async def run(turn: Turn, name: str, argument: str) -> bool:
    """Returns whether the turn still needs its card."""
    state = turn.state
    state.awaiting, state.foreign = "", None
    if (name in COMMANDS or name in by_command()) and not argument:
        state.bad_inputs = 0
    if name == "next":
        name = "start" if await course.current(turn) else await menus.upcoming(turn)
    if name == "me" and not turn.policy.offers(name):
        name = "progress"
    menus.note_choice(turn, name)
    match name:
        case _ if name in by_command():
            await specials.begin(turn, by_command()[name])
            if by_command()[name].takes_argument and argument and state.case and state.case.kind == name:
                await _answer_at_once(turn, argument)
        case _ if name in COMMANDS and not turn.policy.offers(name):
            turn.say("kind-off")
        case "start" if argument.startswith(archive.INVITATION) and not specials.only(turn):
            await archive.accept_invitation(turn, argument)
        case "start":
            await _start(turn)
        case "new" | "private" if argument:
            await telling.tell(turn, argument, private=name == "private")
        case "new":
            await summary.close(turn, quietly=True)
            turn.say("ask-story", Emotion.CURIOUS)
            welcome.say_who_sees_stories(turn)
            turn.send([[turn.choice("old", "old", "2")]], expects_text=True)
            return False
        case "private" if state.waiting:
            await telling.tell(turn, state.waiting, private=True, identify=False)
        case "private":
            if not await sharing.set_private(turn, state.story, private=True):
                turn.say("no-story")
        case "old":
            await archive.reopen(turn)
            await turn.policy.after_command(turn, name, argument)
        case menus.CONSULT if turn.policy.offers("old"):
            await archive.consult(turn)
        case "more":
            await menus.more(turn)
            return False
        case "invite":
            await archive.invite(turn, state.story)
        case "undo":
            await course.undo(turn)
        case "why" if state.last and course.is_concealed(turn, state.last.item):
            turn.say("why-concealed", Emotion.NOSY)
        case "why" if state.last and not state.last.explicable:
            turn.say("why-no-steps")
        case "why":
            if not (state.last and await course.explain(turn, state.last.item)):
                turn.say("why-too-early", Emotion.NOSY)
        case "skip" | "stop" | "report":
            return await _on_the_question(turn, name)
        case "me":
            await news.tell(turn)
            await rewards.show_player(turn)
            await turn.policy.after_command(turn, name, argument)
        case "progress" | "remind":
            await turn.policy.after_command(turn, name, argument)
        case "top":
            await rewards.show_leaders(turn)
        case "alias":
            if not (argument and await names.choose(turn, argument)):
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
            await turn.policy.after_command(turn, name, argument)
        case _:
            telling.refuse(turn, "command")
    if name in _PAGES and turn.has_spoken and await course.current(turn):
        turn.send(status="")
    return True


async def _answer_at_once(turn: Turn, typed: str) -> None:
    if (item := await course.current(turn)) and not tact.withhold(turn, typed):
        await course.answer(turn, item, Move(typed, typed=True))


async def _start(turn: Turn) -> None:
    if turn.has_spoken or turn.policy.is_over(turn):
        return
    if not turn.state.language_chosen:  # they have only played in a group
        turn.state.language_chosen = True
        turn.say("greeting")
        await welcome.practise(turn)
    elif await course.current(turn):
        turn.say("resume", Emotion.CURIOUS)
        if not turn.is_sober:
            await news.tell(turn)
    elif not turn.state.case:
        turn.say("welcome-back", Emotion.HAPPY)
        await news.tell(turn)
        turn.say("invite" if turn.policy.offers("new") else "invite-special")
        welcome.say_who_sees_stories(turn)


async def _on_the_question(turn: Turn, name: str) -> bool:
    case, item = turn.state.case, await course.current(turn)
    if case is None:
        turn.say("no-case")
    elif name == "stop":
        case.stopped = True
    elif item and name == "skip":
        await course.skip(turn, case)
    elif item:
        return not await privacy.ask_to_report(turn, item.id)
    return True


def _help(turn: Turn) -> None:
    special = turn.state.case.kind if turn.state.case else turn.settings.kinds.only
    turn.say(
        f"help-{special}" if special else turn.policy.help_line,
        Emotion.NEUTRAL,
        buttons=turn.settings.buttons,
    )
    names = [
        *for_everyone(turn.policy, turn.languages),
        *(kind.command for kind in specials.open_to(turn)),
        *(operating.COMMANDS if turn.event.operator else ()),
        *(turn.policy.operator_commands if turn.event.operator else ()),
    ]
    turn.note("commands", commands=" ".join(f"/{name}" for name in dict.fromkeys(names)))
