"""The door of a study: operators, experts and those who have given a personal code."""

import zlib

from bot.game.messages import EventKind, Style
from bot.game.study import codes, quota
from bot.game.study.settings import StudySettings
from bot.game.turn import Turn
from bot.store import participants
from bot.store.participants import Place
from personas import Emotion

MOST_WRONG_CODES = 5
GUESSING_SECONDS = 900
_BUCKETS = 4096


async def recognise(turn: Turn, study: StudySettings) -> None:
    """Finds the player's place, and keeps them to the languages that have a consent text."""
    texts = study.texts(turn.settings.language)
    turn.languages = [language for language in turn.languages if language in texts]
    if turn.language not in texts:
        turn.language = turn.player.language = turn.languages[0]
    turn.place = await participants.held_by(turn.db, turn.player.id, study.name)


async def admit(turn: Turn, study: StudySettings) -> bool:
    """A good code is only noted. It is used up by the consent, so that declining leaves it as it was."""
    state, given = turn.state, given_code(turn)
    if turn.place:
        state.code = ""
        if given and given != turn.place.code:
            turn.say("code-second")
        return True
    if given:
        await _try(turn, study, given)
    elif state.code and (fault := _fault(await participants.by_code(turn.db, state.code), study, turn.now)):
        state.code = ""  # someone else was quicker, or the deadline came
        turn.say(fault, Emotion.SAD)
    return bool(
        state.code
        or turn.event.operator
        or quota.is_expert(turn)
        or await participants.accepted(turn.db, turn.player.id, study.name)
    )


def given_code(turn: Turn) -> str | None:
    kind, data = turn.event.kind, turn.event.data
    if kind is EventKind.COMMAND and data[:6].lower() == "start ":
        return codes.read(data[6:])
    return codes.read(data) if kind is EventKind.TEXT else None


async def invite(turn: Turn, study: StudySettings, name: str) -> None:
    """The operator's /code: one more code, without a trip to the server."""
    cohort = codes.cohort(name or codes.DEFAULT_COHORT)
    deadline = study.end_of(study.deadline) if study.deadline else None
    if cohort is None or (deadline is not None and deadline <= turn.now):
        turn.say("code-refused")
    else:
        [place] = await codes.issue(turn.db, study.name, cohort, 1, study.quota, deadline, turn.now)
        turn.say("code-made", cohort=cohort, quota=place.quota)
        turn.show(Style.CLAIM, place.code)
        turn.invite(place.code)
    turn.send(status="")


async def _try(turn: Turn, study: StudySettings, code: str) -> None:
    bucket = zlib.crc32(f"{turn.event.frontend} {turn.event.player}".encode()) % _BUCKETS
    await participants.drop_guesses(turn.db, turn.now - GUESSING_SECONDS)
    if await participants.wrong_guesses(turn.db, bucket) >= MOST_WRONG_CODES:
        turn.say("code-wait", Emotion.ANNOYED)
    elif fault := _fault(await participants.by_code(turn.db, code), study, turn.now):
        await participants.note_wrong_guess(turn.db, bucket, turn.now)
        turn.say(fault, Emotion.NOSY)
    else:
        turn.state.code = code


def _fault(place: Place | None, study: StudySettings, now: float) -> str | None:
    if place is None or place.study != study.name or place.player or place.withdrawn:
        return "code-wrong"
    return "code-late" if place.is_late(now) else None
