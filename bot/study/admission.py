"""Who may play in a study: operators, experts and those who have given a personal code."""

import zlib

from bot.game.messages import EventKind, Style
from bot.players import retention
from bot.study import codes, participants, prolific
from bot.study.participants import StudyPlace
from bot.study.settings import StudySettings
from bot.study.turn import StudyTurn
from personas import Emotion

MOST_WRONG_CODES = 5
_BUCKETS = 4096


async def admit(turn: StudyTurn, study: StudySettings) -> bool:
    """A good code is only noted. It is used up by the consent, so that declining leaves it as it was."""
    state, given = turn.state, given_code(turn)
    if turn.place:
        state.code = ""
        worker = turn.event.worker
        if (given and given != turn.place.code) or (worker and worker[0] != turn.place.prolific_pid):
            turn.say("code-second")
        return True
    if turn.event.worker and not state.code:
        await prolific.admit(turn, study)
    elif given:
        await _try(turn, study, given)
    elif state.code and (fault := _fault(await participants.by_code(turn.db, state.code), study, turn.now)):
        state.code = ""  # someone else was quicker, or the deadline came
        turn.say(fault, Emotion.SAD)
    return bool(
        state.code
        or turn.event.operator
        or turn.is_expert
        or await participants.accepted(turn.db, turn.player.id, study.name)
    )


def given_code(turn: StudyTurn) -> str | None:
    kind, data = turn.event.kind, turn.event.data
    if kind is EventKind.COMMAND and data[:6].lower() == "start ":
        return codes.read(data[6:])
    return codes.read(data) if kind is EventKind.TEXT else None


async def invite(turn: StudyTurn, study: StudySettings, name: str) -> None:
    """The operator's /code: one more code, without a trip to the server."""
    cohort = codes.cohort(name or codes.DEFAULT_COHORT)
    if cohort is None or study.is_closed(turn.now):
        turn.say("code-refused")
    else:
        [place] = await codes.issue(turn.db, study.name, cohort, 1, study.quota, study.ends_at, turn.now)
        turn.say("code-made", cohort=cohort, quota=place.quota)
        turn.show(Style.CLAIM, place.code)
        turn.invite(place.code)
    turn.send(status="")


async def _try(turn: StudyTurn, study: StudySettings, code: str) -> None:
    bucket = zlib.crc32(f"{turn.event.frontend} {turn.event.player}".encode()) % _BUCKETS
    await retention.drop_guesses(turn.db, turn.now)
    if await participants.wrong_guesses(turn.db, bucket) >= MOST_WRONG_CODES:
        turn.say("code-wait", Emotion.ANNOYED)
    elif fault := _fault(await participants.by_code(turn.db, code), study, turn.now):
        await participants.note_wrong_guess(turn.db, bucket, turn.now)
        turn.say(fault, Emotion.NOSY)
    else:
        turn.state.code = code


def _fault(place: StudyPlace | None, study: StudySettings, now: float) -> str | None:
    if place is None or place.study != study.name or place.is_used:
        return "code-wrong"
    return "code-late" if place.is_late(now) else None
