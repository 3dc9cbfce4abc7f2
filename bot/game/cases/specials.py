"""The kinds of case that have a command of their own: who may open one, and how it starts."""

from bot.game.cases import course, routing
from bot.game.kinds import CaseKind, by_command
from bot.game.turn import Turn
from bot.players import points
from personas import Emotion


def open_to(turn: Turn) -> list[CaseKind]:
    return [kind for kind in by_command().values() if kind.is_open_to(turn) and kind.is_listed(turn)]


def only(turn: Turn) -> CaseKind | None:
    """The kind that the operator has made the only one."""
    return by_command().get(turn.settings.kinds.only)


async def begin(turn: Turn, kind: CaseKind) -> None:
    command, state = kind.command, turn.state
    if not kind.is_open_to(turn):
        if turn.settings.kinds.switch(command) == "rank":
            missing = points.RANKS_FROM[kind.rank] - turn.player.points
            turn.say("kind-locked", Emotion.NOSY, rank=turn.line(f"rank-{kind.rank}"), points=missing)
        else:
            turn.say("kind-off", Emotion.SAD)
    elif state.case and state.case.kind == command and await course.current(turn):
        turn.say("resume", Emotion.CURIOUS)
    elif case := await routing.special_case(turn, kind):
        await course.begin(turn, case)
        turn.say(f"intro-{command}", Emotion.CURIOUS)
        if command not in state.introduced:
            told = {turn.line(f"help-{one}") for one in state.introduced if one in by_command()}
            state.introduced.append(command)
            if turn.line(f"help-{command}") not in told:
                turn.note(f"help-{command}")
                turn.send(status="")  # on the card, the first answer would wipe the rules out
    else:
        turn.say(f"none-{command}", Emotion.SAD)
