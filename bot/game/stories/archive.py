"""Cases on stories that are already there: an old one, the day's, or a friend's."""

from bot.corpus import pairs
from bot.game.cases import course, rewards, routing
from bot.game.state import Case
from bot.game.stories import generation
from bot.game.turn import Turn
from bot.players import points
from bot.store import pool, texts
from bot.store.texts import Text
from personas import Emotion

INVITATION = "case-"  # and the text's key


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
        await course.begin(turn, await routing.weave(turn, *found, "plain"))
        turn.say("old-case", Emotion.CURIOUS)
    else:
        turn.say("no-old-case", Emotion.SAD)


async def open_todays(turn: Turn) -> None:
    """The same questions for everyone, so nothing is woven in."""
    if turn.state.case and turn.state.case.mode == "daily" and await course.current(turn):
        turn.say("resume", Emotion.CURIOUS)
        return
    while text := await pool.case_of_the_day(turn.db, turn.language, turn.day, pairs.KIND):
        questions = await _questions(turn, text, needed_first=False)
        if questions and not await rewards.solved_today(turn):
            await course.begin(turn, Case(text=text.id, items=questions, mode="daily"))
            turn.say("daily", Emotion.CURIOUS, points=points.CASE_OF_THE_DAY)
            return
        if questions or text.pack is not None:  # else it has just proved fruitless, and another is chosen
            break
    turn.say("daily-done", Emotion.HAPPY)


async def invite(turn: Turn, text_id: int | None) -> None:
    text = None if text_id is None else await texts.get(turn.db, text_id)
    if text is None or text.author != turn.player.id:
        turn.say("no-story")
    elif not await texts.seems_public(turn.db, text.id):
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
        await course.begin(turn, await routing.weave(turn, text, questions, "plain"))
        turn.say("invited", Emotion.NOSY)
    else:
        turn.say("story-exhausted", Emotion.BORED)


async def _questions(turn: Turn, text: Text, *, needed_first: bool) -> list[int]:
    questions = await routing.questions(turn, text, needed_first=needed_first)
    if text.pack is None and not await texts.has_items(turn.db, text.id):
        taught = await generation.taught_rules(turn, text.premise)
        await turn.policy.make_pairs(turn, text, turn.read(text.premise, restore=False, rules=taught))
        questions = await routing.questions(turn, text)
    return questions
