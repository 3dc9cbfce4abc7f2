"""Reminders of a study, for those who ask: after a day with no answer, and three in a row at most."""

from bot.game import outbox
from bot.game.digests import CANNOT_CALL
from bot.game.messages import Button, Part, Reply, Style
from bot.game.turn import SECONDS_A_DAY, Choice
from bot.store import Session
from bot.study import quota, reminder_queries
from bot.study.settings import StudySettings
from bot.study.turn import StudyTurn
from personas import Emotion, Persona

MOST_UNANSWERED = 3  # so they also end for someone who has blocked the bot


async def choices(turn: StudyTurn) -> list[Choice]:
    """The button that switches them, while there is anything to be reminded of."""
    if turn.place is None or turn.event.frontend in CANNOT_CALL or not quota.has_work_left(turn):
        return []
    wish = "off" if await reminder_queries.is_on(turn.db, turn.place.id) else "on"
    return [turn.choice(f"remind-{wish}", f"remind:{wish}", "+")]


async def switch(turn: StudyTurn, wish: str) -> None:
    """With no wish, the other way. Anything but "on" is taken as a no."""
    place, event = turn.place, turn.event
    offered = await choices(turn)
    if place and offered and (wish.lower() == "on" or (not wish and offered[0].data == "remind:on")):
        await reminder_queries.switch_on(turn.db, place.id, event.frontend, event.chat, turn.now)
        turn.say("reminders-on", Emotion.HAPPY)
        return
    if place:
        await reminder_queries.switch_off(turn.db, place.id)
    turn.say("reminders-not-here" if event.frontend in CANNOT_CALL else "reminders-off")


async def post(db: Session, study: StudySettings, persona: Persona, frontend: str, now: float) -> list[Reply]:
    posted = []
    for chat, language, unanswered, place in await reminder_queries.due(
        db, study.name, frontend, now - SECONDS_A_DAY, now
    ):
        parts = [Part(Style.SPEECH, persona.line(language, "reminder", votes=place.votes, quota=place.quota))]
        if place.deadline is not None:
            last_day = quota.last_day(study, place.deadline, language)
            parts.append(Part(Style.NOTE, persona.line(language, "progress-deadline", **last_day)))
        buttons = [Button(persona.line(language, "button-go-on"), "start", "1")]
        if unanswered + 1 < MOST_UNANSWERED:
            buttons.append(Button(persona.line(language, "button-remind-off"), "remind:off", "+"))
            await reminder_queries.note_sent(db, place.id, unanswered + 1, now)
        else:
            parts.append(Part(Style.NOTE, persona.line(language, "reminder-last")))
            await reminder_queries.switch_off(db, place.id)
        face = persona.face(Emotion.CURIOUS)
        reply = Reply(chat, tuple(parts), (tuple(buttons),), language, Emotion.CURIOUS, face)
        posted.append(await outbox.post(db, frontend, place.player, reply))
    return posted
