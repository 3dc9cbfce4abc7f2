"""Participants from Prolific. One link serves them all, and each gets a place of their own."""

from urllib.parse import urlencode

from bot.study import codes, participants
from bot.study.settings import StudySettings
from bot.study.turn import StudyTurn
from personas import Emotion

COHORT = "prolific"
COMPLETION = "https://app.prolific.com/submissions/complete"


async def admit(turn: StudyTurn, study: StudySettings) -> None:
    """Makes a code for the worker, as if they had typed it. Without their consent, the game undoes this.

    An id that has a place already opens nothing, since anyone may know it.
    """
    worker = turn.event.worker
    taken, is_known = await participants.from_prolific(turn.db, study.name, worker[0], COHORT)
    if is_known:
        turn.say("prolific-elsewhere", Emotion.NOSY)
    elif not study.prolific or taken >= study.prolific.places or study.is_closed(turn.now):
        turn.say("prolific-full", Emotion.SAD)
    else:
        [place] = await codes.issue(turn.db, study.name, COHORT, 1, study.quota, study.ends_at, turn.now)
        await participants.set_worker(turn.db, place.id, study.prolific.completion_code, worker)
        turn.state.code = place.code


def completion_link(code: str) -> str:
    return f"{COMPLETION}?{urlencode({'cc': code})}"
