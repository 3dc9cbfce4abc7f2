"""A participant's progress: what counts towards the quota, and when the work is over."""

from bot.game.messages import EventKind, Style
from bot.study import participants
from bot.study.settings import StudySettings
from bot.study.turn import StudyTurn
from personas import Emotion

_ADJUDICATE = "adjudicate"
_VIEWS = {"me", "more", "top", "help", "progress", "cancel"}
_SETTINGS = {"alias", "language", "remind", "hide", "share"}


async def credit(turn: StudyTurn, judgment: str, asked_at: float, *, counts: bool) -> None:
    if place := turn.place:
        await participants.add_work(turn.db, place.id, judgment, counts, asked_at, turn.now)
        place.votes += counts
        await participants.save(turn.db, place, turn.now)


async def take_back(turn: StudyTurn, judgment: str) -> None:
    if (place := turn.place) and await participants.discount(turn.db, place.id, judgment):
        place.votes -= 1
        await participants.save(turn.db, place, turn.now)


def has_work_left(turn: StudyTurn) -> bool:
    return turn.place is not None and not (turn.place.is_full or turn.place.is_late(turn.now))


def is_over(turn: StudyTurn) -> bool:
    """Whether the player may vote no more. Experts go on, since adjudication comes at the end."""
    if turn.place is None or has_work_left(turn) or turn.is_expert:
        return False
    return not (turn.event.operator and turn.state.case and turn.state.case.kind == _ADJUDICATE)


def still_allows(turn: StudyTurn, name: str, argument: str) -> bool:
    """Once it is over: the moves that add nothing to the corpus."""
    if turn.event.kind is EventKind.TEXT:
        return turn.state.awaiting == "alias"
    return name in (*_VIEWS, *_SETTINGS, _ADJUDICATE) or (name in ("start", "private") and not argument)


async def complete(turn: StudyTurn) -> bool:
    """Notes that the quota is met, if that is news."""
    place = turn.place
    if place is None or not place.is_full or place.completed_at is not None:
        return False
    place.completed_at = turn.now
    await participants.save(turn.db, place, turn.now)
    return True


async def show(turn: StudyTurn, study: StudySettings) -> None:
    """Progress, or how it ended and the completion code."""
    place = turn.place
    if place is None:
        turn.say("progress-none")
        return
    if place.is_full:
        turn.say("quota-met" if is_over(turn) else "quota-met-expert", Emotion.HAPPY, quota=place.quota)
    elif place.is_late(turn.now) and is_over(turn):
        turn.say("deadline-passed", Emotion.SAD, votes=place.votes, quota=place.quota)
    else:
        turn.say("progress", votes=place.votes, quota=place.quota)
    await complete(turn)
    if place.completed_at is not None:
        turn.say("completion-code")
        turn.show(Style.CLAIM, place.completion_code)
    if place.deadline is not None and not place.is_full:
        turn.note("progress-deadline", **last_day(study, place.deadline, turn.language))
    turn.note("study-contact", contact=study.contact)


def last_day(study: StudySettings, deadline: float, language: str) -> dict[str, str]:
    """The values of the line `progress-deadline`."""
    from babel import dates, localedata

    day = study.last_day(deadline)
    spelt = dates.format_date(day, "long", language) if localedata.exists(language) else day.isoformat()
    return {"day": spelt, "zone": study.timezone}
