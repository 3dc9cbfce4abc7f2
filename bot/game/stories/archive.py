"""Cases on stories that are already there: an old one, one that waits for an opinion, or a friend's."""

from bot.game.cases import course, routing
from bot.game.stories import generation, own_models
from bot.game.turn import Turn
from bot.store import texts
from bot.store.texts import Text
from personas import Emotion

FEWEST_QUESTIONS = 3
INVITATION = "case-"  # and the text's key


async def old_case(turn: Turn) -> tuple[Text, list[int]] | None:
    tried = set()
    while (text := await routing.old_case(turn)) and text.id not in tried:
        tried.add(text.id)
        turn.choices["old case"] = text.id
        await prepare(turn, text)
        questions = await routing.questions(turn, text, needed_first=not turn.event.group)
        del turn.choices["old case"]
        if questions:
            return text, questions
    return None


async def reopen(turn: Turn) -> None:
    case = None
    if found := await old_case(turn):
        # Too few for a case, such as a taught rule's one pair, so other stories that wait come with it.
        is_scrap = len(found[1]) < min(FEWEST_QUESTIONS, turn.settings.questions) and not turn.policy.frozen
        case = await routing.consultation(turn) if is_scrap else None
        case = case or await routing.weave(turn, *found, "plain")
    if case:
        await course.begin(turn, case)
        turn.say("old-case", Emotion.CURIOUS)
    else:
        turn.say("no-old-case", Emotion.SAD)


async def consult(turn: Turn) -> None:
    if case := await routing.consultation(turn):
        await course.begin(turn, case)
        turn.say("consult", Emotion.CURIOUS)
    else:  # others have been quicker
        await reopen(turn)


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
        await course.begin(turn, await routing.weave(turn, text, questions, "invited"))
        turn.say("invited", Emotion.NOSY)
    else:
        turn.say("story-exhausted", Emotion.BORED)


async def prepare(turn: Turn, text: Text) -> None:
    """Makes the pairs of a story that nobody has opened yet."""
    if text.pack is None and not await texts.has_items(turn.db, text.id):
        taught = await generation.taught_rules(turn, text.premise)
        reading = turn.read(text.premise, restore=False, rules=taught)
        await turn.policy.make_pairs(turn, text, await own_models.on_stored(turn, text, reading))
