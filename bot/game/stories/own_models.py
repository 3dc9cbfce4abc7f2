"""The operator's own models in play: what they add to a story, and the player's consent to sending it."""

from contextlib import suppress
from typing import Any

from bot.game.turn import Turn
from bot.models import completing
from bot.models.chat import permissions
from bot.models.jobs import Job, WorkerError, Write
from bot.models.sources import StoryReading
from bot.players import screening
from bot.store.keys import content_key
from bot.store.origins import Origin
from bot.store.texts import NewText, Text
from personas import Emotion


async def on_new(turn: Turn, story: NewText, reading: StoryReading, *, private: bool) -> StoryReading | None:
    """For a story that is not stored yet. None, and the player told why, if it has no sentence."""
    may_send = (
        await has_permission(turn)
        and not private
        and story.origin == Origin.PLAYER
        and turn.policy.own_stories == "on"
        and not screening.must_be_held(f"{story.typed} | {story.premise}", turn.settings.held_words)
    )
    reading = await _completed(turn, reading, may_send)
    if reading.outcome.hypotheses:
        return reading
    if turn.models.has_pack(turn.language):
        turn.say("story-fruitless", Emotion.SAD)
    else:
        turn.say("model-failed" if may_send else "model-unsent", Emotion.SAD)
    return None


async def on_stored(turn: Turn, text: Text, reading: StoryReading, *, private: bool = False) -> StoryReading:
    """Raises `WorkerError` where only the chat model writes and it has not, so the story is left unread."""
    reading = await _completed(turn, reading, not private and await may_send_story(turn, text))
    if not (reading.outcome.hypotheses or turn.models.has_pack(text.language)):
        raise WorkerError("the chat model wrote nothing")
    return reading


async def _completed(turn: Turn, reading: StoryReading, may_send: bool) -> StoryReading:
    """A model that fails adds nothing, and the case goes on without it."""
    models, settings = turn.models, turn.settings

    async def run(job: Job | Write) -> Any:
        return turn.consult(job)

    if may_send and models.chat and models.chat.writes:
        with suppress(WorkerError):
            reading = await completing.with_chat(
                reading, turn.language, models.chat, settings.held_words, run
            )
    if models.steers(turn.language) and (may_send or not models.judge_is_remote):
        with suppress(WorkerError):
            reading = await completing.with_judge(
                reading, turn.language, models.judging, settings.questions, run
            )
    return reading


async def may_send_story(turn: Turn, text: Text) -> bool:
    chat = turn.models.chat
    return chat is not None and await permissions.allows_story(chat.host, text.id, turn.db)


async def has_permission(turn: Turn) -> bool:
    return bool(await _answer(turn))


async def _answer(turn: Turn) -> bool | None:
    chat = turn.models.chat
    return await permissions.answer_of(turn.db, chat.host, turn.player.id) if chat else None


def has_a_say(turn: Turn) -> bool:
    """Only where players write."""
    return turn.models.chat is not None and turn.policy.own_stories != "off" and not turn.policy.is_over(turn)


async def must_ask(turn: Turn) -> bool:
    """Once for each host."""
    return has_a_say(turn) and await _answer(turn) is None


async def ask(turn: Turn) -> None:
    """The buttons name the host, so that an old one agrees to no other."""
    chat = turn.models.chat
    assert chat
    if (granted := await _answer(turn)) is None:
        turn.say("sending-ask", Emotion.NOSY)
    else:
        turn.note("sending-granted" if granted else "sending-refused", host=chat.host)
    turn.note("sending-terms", host=chat.host, model=chat.model)
    choices = [turn.choice(f"sending-{word}", f"sending:{_button(turn, word)}") for word in ("yes", "no")]
    turn.send([choices], expects_text=True)


async def take_answer(turn: Turn, pressed: str) -> bool:
    """False for a button that means nothing now."""
    chat = turn.models.chat
    if chat is None or pressed not in (_button(turn, "yes"), _button(turn, "no")):
        return False
    granted = pressed == _button(turn, "yes")
    await permissions.save(turn.db, chat.host, turn.player.id, granted, turn.now)
    turn.note("sending-granted" if granted else "sending-refused", host=chat.host)
    return True


def _button(turn: Turn, word: str) -> str:
    return f"{word}:{content_key(turn.models.chat.host if turn.models.chat else '')}"
