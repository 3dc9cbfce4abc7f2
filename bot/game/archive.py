"""Cases on stories that are already there: an old one, the day's, or a friend's."""

import logging

from bot.corpus import pairs
from bot.errors import UserError
from bot.game import cases, points, progress, routing
from bot.game.lessons import verbs
from bot.game.state import Case
from bot.game.study import instrument
from bot.game.turn import Turn
from bot.game.worker import Reading, ReadingError
from bot.store import pool, texts
from bot.store.texts import Text
from personas import Emotion

INVITATION = "case-"  # and the text's key

_log = logging.getLogger(__name__)


async def old_case(turn: Turn) -> tuple[Text, list[int]] | None:
    tried = set()
    while (text := await routing.old_case(turn)) and text.id not in tried:
        tried.add(text.id)
        turn.choices["old case"] = text.id
        questions = await _questions(turn, text, needed_first=not turn.event.group)
        del turn.choices["old case"]
        if questions:
            return text, questions
    return None


async def reopen(turn: Turn) -> None:
    if found := await old_case(turn):
        await cases.begin(turn, await routing.weave(turn, *found, "plain"))
        turn.say("old-case", Emotion.CURIOUS)
    else:
        turn.say("no-old-case", Emotion.SAD)


async def open_todays(turn: Turn) -> None:
    """The same questions for everyone, so nothing is woven in."""
    if turn.state.case and turn.state.case.mode == "daily" and await cases.current(turn):
        turn.say("resume", Emotion.CURIOUS)
        return
    while text := await pool.case_of_the_day(turn.db, turn.language, turn.day, pairs.KIND):
        questions = await _questions(turn, text, needed_first=False)
        if questions and not await progress.solved_today(turn):
            await cases.begin(turn, Case(text=text.id, items=questions, mode="daily"))
            turn.say("daily", Emotion.CURIOUS, points=points.CASE_OF_THE_DAY)
            return
        if questions or text.pack is not None:  # else it has just proved fruitless, and another is chosen
            break
    turn.say("daily-done", Emotion.HAPPY)


async def invite(turn: Turn, text_id: int | None) -> None:
    text = None if text_id is None else await texts.get(turn.db, text_id)
    if text is None or text.author != turn.player.id:
        turn.say("no-story")
    elif not await texts.is_public(turn.db, text.id):
        turn.say("invitation-hidden")
    else:
        turn.say("invitation", Emotion.HAPPY)
        turn.invite(INVITATION + text.key)
        turn.send(status="")


async def accept_invitation(turn: Turn, code: str) -> None:
    text = await texts.find(turn.db, code.removeprefix(INVITATION))
    if text is None or not await texts.is_public(turn.db, text.id):
        turn.say("invited-gone", Emotion.SAD)
    elif questions := await routing.questions(turn, text, needed_first=False):
        await cases.begin(turn, await routing.weave(turn, text, questions, "plain"))
        turn.say("invited", Emotion.NOSY)
    else:
        turn.say("story-exhausted", Emotion.BORED)


async def make_pairs(turn: Turn, text: Text, reading: Reading) -> None:
    """Freezes the premise and the hypotheses that every player of this case will judge."""
    if turn.settings.study:
        try:
            await instrument.Stocker(turn.settings, text.language).add(turn.db, text, reading, turn.now)
        except UserError as error:
            _log.error("%s", error)
            raise ReadingError from error
        return
    level = points.level(turn.player.points)
    teachers = await verbs.teachers(turn, reading.outcome.hypotheses)
    chosen = await pairs.choose(turn.db, text.language, [*teachers], level, turn.rng, turn.settings.questions)
    made = [verbs.item_of(one, reading.pack, text, teachers[one]) for one in chosen]
    await pairs.freeze(turn.db, text, reading.outcome.analysis.premise, reading.pack, made, turn.now)


async def _questions(turn: Turn, text: Text, *, needed_first: bool) -> list[int]:
    questions = await routing.questions(turn, text, needed_first=needed_first)
    if text.pack is None and not await texts.has_items(turn.db, text.id):
        taught = await verbs.for_story(turn, text.premise)
        await make_pairs(turn, text, turn.read(text.premise, restore=False, rules=taught))
        questions = await routing.questions(turn, text)
    return questions
