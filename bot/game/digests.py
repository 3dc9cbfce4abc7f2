"""A player's news once a day, if they have asked for it and there is any."""

from bot.game import outbox
from bot.game.cases import news
from bot.game.messages import Button, Part, Reply, Style
from bot.game.turn import SECONDS_A_DAY, Choice, Turn
from bot.store import Session
from personas import Emotion, Persona

CANNOT_CALL = ("terminal", "web")  # they reach a player only while the player is there
AT_ONCE = 200
_WISH = "json_extract(state, '$.digest_at')"  # as in the index


def choices(turn: Turn) -> list[Choice]:
    if turn.event.frontend in CANNOT_CALL:
        return []
    wish = "on" if turn.state.digest_at is None else "off"
    return [turn.choice(f"digest-{wish}", f"remind:{wish}", "+")]


def switch(turn: Turn, wish: str) -> None:
    """With no wish, the other way. Anything but "on" is taken as a no."""
    if turn.event.frontend in CANNOT_CALL:
        turn.say("digest-not-here")
        return
    is_on = wish.lower() == "on" or (not wish and turn.state.digest_at is None)
    turn.state.digest_at = turn.now if is_on else None
    turn.say("digest-on" if is_on else "digest-off", Emotion.HAPPY if is_on else Emotion.NEUTRAL)


async def post(db: Session, persona: Persona, frontend: str, now: float) -> list[Reply]:
    due = await db.rows(
        f"""SELECT player, chat, language, banned_at FROM dialogues JOIN players ON id = player
        WHERE frontend = ? AND {_WISH} IS NOT NULL AND {_WISH} <= ? LIMIT ?""",
        *(frontend, now - SECONDS_A_DAY, AT_ONCE),
    )
    posted = []
    for player, chat, language, banned_at in due:
        await db.change(
            """UPDATE dialogues SET state = json_set(state, '$.digest_at', ?)
            WHERE player = ? AND frontend = ? AND chat = ?""",
            *(now, player, frontend, chat),
        )
        if banned_at is None and (found := await news.collect(db, player, now)):
            parts = [Part(Style.SPEECH, persona.line(language, "digest"))]
            parts += [Part(Style.RECORD, persona.line(language, line, **values)) for line, values in found]
            buttons = (
                Button(persona.line(language, "button-go-on"), "next", "1"),
                Button(persona.line(language, "button-digest-off"), "remind:off", "+"),
            )
            reply = Reply(
                chat, tuple(parts), (buttons,), language, Emotion.HAPPY, persona.face(Emotion.HAPPY)
            )
            posted.append(await outbox.post(db, frontend, player, reply))
    return posted
