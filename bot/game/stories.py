"""How a player's story becomes a case: told, corrected, edited or kept private."""

from bot.corpus import pairs
from bot.game import archive, cases, labelling, offers, points, routing, screening
from bot.game.kinds import KINDS
from bot.game.lessons import verbs
from bot.game.state import Case
from bot.game.turn import SECONDS_A_DAY, Turn
from bot.game.worker import Foreign, Reading
from bot.store import ledger, texts
from bot.store.keys import tidy
from bot.store.origins import Origin
from bot.store.texts import NewText, Text
from engine.results import Analysis, Problem
from personas import Emotion

THIN_BELOW = 8  # the story's score: about one short clause
RICH_FROM = 22  # about four clauses
PATIENCE = 2  # bad inputs in a row
GRACE_SECONDS = 600  # nobody else gets a story until its case closes, or for this long
EDITABLE = 10  # messages

PAID_A_DAY = 5
PAID_ON_TRUST = 3  # later stories are paid only if the player judges too
ANSWERS_A_STORY = 3
REMEMBERED_QUESTIONS = 300  # how far back a copied story is looked for


async def tell(turn: Turn, typed: str, *, private: bool = False, identify: bool = True) -> None:
    _note_message(turn, None)
    try:
        reading = await _read(turn, typed, restore=True, identify=identify)
    except Foreign as foreign:
        _offer_language(turn, foreign.language, typed, private)
        return
    if reading:
        await _open(
            turn, typed, reading, private, correctable=reading.outcome.analysis.premise != tidy(typed)
        )


async def correct(turn: Turn, case: Case, corrected: str) -> None:
    """Puts the player's wording in place of the engine's. What they first typed is kept beside it."""
    if (reading := await _read(turn, corrected, restore=False)) and case.text is not None:
        wrong = await texts.get(turn.db, case.text)
        await _replace(turn, wrong, wrong.typed if wrong else corrected, reading)


async def edit(turn: Turn, typed: str) -> None:
    """The player has edited one of the messages in `State.told`."""
    text_id = turn.state.told[turn.event.message or ""]
    wrong = None if text_id is None else await texts.get(turn.db, text_id)
    if wrong is None:
        await tell(turn, typed)
    elif wrong.visibility == "removed" or await texts.has_votes(turn.db, wrong.id):
        turn.say("edit-too-late", Emotion.SAD)
    elif reading := await _read(turn, typed, restore=True):
        await _replace(turn, wrong, typed, reading)


async def set_private(turn: Turn, text_id: int | None, private: bool) -> bool:
    text = None if text_id is None else await texts.get(turn.db, text_id)
    if text is None or text.author != turn.player.id or text.visibility == "removed":
        return False
    visibility = _visibility(turn, text.typed, text.premise, private)
    await texts.set_visibility(turn.db, text.id, visibility, turn.now)
    _tell_visibility(turn, visibility)
    return True


def refuse(turn: Turn, problem: str, **values: int) -> None:
    """Says what is wrong with the input and what to do. The player's place is kept."""
    turn.state.bad_inputs += 1
    if turn.state.bad_inputs > PATIENCE:
        turn.say("problem-again", Emotion.ANNOYED)
    else:
        turn.emotion = Emotion.ANNOYED if problem == Problem.GIBBERISH else Emotion.CURIOUS
    turn.say(f"problem-{problem}", None, **values)
    if turn.state.case and not (turn.state.case.correcting or turn.state.awaiting):
        turn.note("use-buttons")


async def _read(turn: Turn, typed: str, *, restore: bool, identify: bool = False) -> Reading | None:
    """None, and the player told why, if nothing can be made of the text."""
    story, limit = tidy(typed), turn.settings.story_limit
    if not offers.is_offered(turn.settings, "new"):  # by an edit or a button from before the switch
        turn.say("no-stories")
    elif not story:
        refuse(turn, Problem.EMPTY)
    elif len(story) > limit:
        refuse(turn, "too-long", length=len(story), limit=limit)
    elif problem := (
        reading := turn.read(
            story, restore=restore, identify=identify, rules=await verbs.for_story(turn, story)
        )
    ).outcome.analysis.problem:
        refuse(turn, problem)
    elif not reading.outcome.hypotheses:
        turn.say("story-fruitless", Emotion.SAD)
    else:
        turn.state.bad_inputs = 0
        return reading
    return None


def _offer_language(turn: Turn, language: str | None, typed: str, private: bool) -> None:
    if language and language in turn.languages:
        turn.state.foreign = (language, typed, private)
    else:
        turn.say("problem-language", Emotion.SAD)


async def _replace(turn: Turn, wrong: Text | None, typed: str, reading: Reading) -> None:
    if wrong and wrong.visibility != "removed":
        await turn.award(
            -await ledger.for_story(turn.db, turn.player.id, wrong.id), "correction", text=wrong.id
        )
        if not await texts.has_votes(turn.db, wrong.id):
            await texts.withdraw(turn.db, wrong.id)
    turn.say("corrected")
    latest = turn.state.story
    await _open(turn, typed, reading, wrong is not None and wrong.visibility == "private", correctable=False)
    made = turn.state.story if turn.state.story != latest else None
    for message, text in turn.state.told.items():
        if wrong and text == wrong.id:
            turn.state.told[message] = made


async def _open(turn: Turn, typed: str, reading: Reading, private: bool, *, correctable: bool) -> None:
    analysis = reading.outcome.analysis
    story = NewText(
        turn.language, typed, analysis.premise, Origin.PLAYER, turn.player.id, turn.settings.licence
    )
    if known := await texts.find(turn.db, story.key):
        await _reopen(turn, known, reading, private)
        return
    await texts.add(turn.db, [story], turn.now)
    text = await texts.find(turn.db, story.key)
    assert text
    visibility = _visibility(turn, typed, analysis.premise, private)
    await texts.set_visibility(turn.db, text.id, visibility, turn.now)
    await texts.share_from(turn.db, text.id, turn.now + GRACE_SECONDS)
    await archive.make_pairs(turn, text, reading)
    questions = await routing.questions(turn, text)
    if not questions:
        await texts.withdraw(turn.db, text.id)
        turn.say("story-fruitless", Emotion.BORED)
        return

    case = await routing.weave(turn, text, questions, "told")
    case.correctable = correctable
    await cases.begin(turn, case)
    turn.state.story = text.id
    _note_message(turn, text.id)
    await _appraise(turn, text, analysis)
    if visibility != "public":
        _tell_visibility(turn, visibility)
    elif not turn.state.reminded:
        turn.state.reminded = True
        turn.note("invent-people")
    if correctable:
        turn.note("story-restored")


async def _reopen(turn: Turn, text: Text, reading: Reading, private: bool) -> None:
    if private:
        await set_private(turn, text.id, private=True)
    if text.pack is None:
        await archive.make_pairs(turn, text, reading)
    if text.visibility == "removed":
        turn.say("story-removed", Emotion.SAD)
    elif not (questions := await routing.questions(turn, text, needed_first=False)):
        turn.say("story-exhausted", Emotion.BORED)
    else:
        if not (turn.state.case and turn.state.case.text == text.id):
            await cases.begin(turn, await routing.weave(turn, text, questions, "told"))
        turn.say("story-known", Emotion.NOSY)


def _visibility(turn: Turn, typed: str, premise: str, private: bool) -> str:
    if private:
        return "private"
    suspect = screening.must_be_held(f"{typed} | {premise}", turn.settings.held_words)
    return "held" if suspect or turn.settings.own_stories != "on" else "public"


def _tell_visibility(turn: Turn, visibility: str) -> None:
    all_are_held = visibility == "held" and turn.settings.own_stories != "on"
    turn.note("story-awaits-approval" if all_are_held else f"story-{visibility}")


def _note_message(turn: Turn, text: int | None) -> None:
    if turn.event.message and turn.event.press is None:
        turn.state.told = dict([*(turn.state.told | {turn.event.message: text}).items()][-EDITABLE:])


async def _appraise(turn: Turn, text: Text, analysis: Analysis) -> None:
    score = points.story_score(analysis)
    if analysis.unresolved:
        turn.say("story-unresolved", Emotion.NOSY, word=analysis.unresolved[0])
    elif score < THIN_BELOW:
        turn.say("story-thin", Emotion.BORED)
    elif score < RICH_FROM:
        turn.say("story-fair", Emotion.THINKING)
    else:
        turn.say("story-rich", Emotion.THINKING_HARD)
    if reason := await _why_unpaid(turn, text):
        turn.note(f"unpaid-{reason}")
        return
    await turn.award(score, "story", text=text.id)
    turn.note(
        "story-points", clauses=len(analysis.clauses), phrases=points.phrase_count(analysis), points=score
    )


async def _why_unpaid(turn: Turn, text: Text) -> str | None:
    db, player = turn.db, turn.player.id
    if await ledger.deeds(db, player, "story", since=turn.day * SECONDS_A_DAY) >= PAID_A_DAY:
        return "today"
    owed = max(ANSWERS_A_STORY * (await ledger.deeds(db, player, "story") + 1 - PAID_ON_TRUST), 0)
    if await ledger.deeds(db, player, "answer", up_to=owed) < owed or labelling.is_doubted(
        await labelling.model_for(db, KINDS[pairs.KIND], [player]), player
    ):
        return "unjudged"
    # Last, since it is the costly one, and one who only tells stories has seen the most of them.
    if screening.is_copy(text.premise, await texts.lately_seen(db, player, REMEMBERED_QUESTIONS)):
        return "copy"
    return None
