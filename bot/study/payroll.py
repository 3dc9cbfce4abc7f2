"""What the operator learns of each code, for pay or credit.

It holds no player's id and no time of day, by which a row could be found in the corpus.
"""

from typing import Any

from bot.corpus import pairs
from bot.game.kinds import kind_of
from bot.game.voting import labelling
from bot.store import Session
from bot.study import briefing, participants
from bot.study.participants import StudyPlace
from bot.study.policy import Study


async def row(db: Session, policy: Study, place: StudyPlace, now: float, answers: bool) -> dict[str, Any]:
    study, test = policy.study, await briefing.last_test(db, place.id, policy.materials)
    has_failed = test is not None and not (test.passed or place.is_full)
    tested = {"test_score": test and round(test.correct / test.answered, 2)}
    effort = await participants.effort(db, place, pairs.KIND)
    measured: dict[str, object] = {
        "uncounted_votes": effort.uncounted,
        "gold_asked": effort.gold_asked,
        "gold_accuracy": round(effort.gold_right / effort.gold_asked, 2) if effort.gold_asked else None,
        "active_minutes": round(effort.active_seconds / 60),
        "consent_version": effort.consent_version,
    }
    model = await labelling.model_for(db, kind_of(pairs.KIND), [place.player or ""])
    standing = model.voter(place.player).standing if place.player else None
    worker = {name: getattr(place, name) for name in ("prolific_pid", "prolific_study", "prolific_session")}
    personal = {"age_at_least": place.of_age or None, "native_language": place.native_language}
    return {
        "code": place.code,
        "cohort": place.cohort,
        "status": "banned" if effort.banned else "failed" if has_failed else _status(place, now),
        "completion_code": place.completion_code if place.is_completed else None,
        "quota": place.quota,
        "deadline": place.deadline and study.last_day(place.deadline),
        "votes": place.votes,
        **(measured if place.player else dict.fromkeys(measured)),
        **(personal if answers else {}),
        **(worker if study.prolific else {}),
        "standing": standing,
        **(tested if study.test_file else {}),
    }


def _status(place: StudyPlace, now: float) -> str:
    if place.withdrawn:
        return "withdrawn"
    if place.player is None:
        return "unused"
    if place.is_full:
        return "completed"
    return "late" if place.is_late(now) else "active"
