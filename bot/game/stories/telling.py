"""How a player's story becomes a case: told, corrected, edited or kept private."""

from bot.corpus import pairs
from bot.game.cases import course, routing
from bot.game.kinds import kind_of
from bot.game.state import Case, Wording
from bot.game.stories import generation, remarks
from bot.game.turn import SECONDS_A_DAY, Turn
from bot.game.voting import labelling
from bot.models.sources import Foreign, StoryReading
from bot.players import ledger, points, reports, screening, withdrawals
from bot.players.withdrawals import Kind
from bot.store import texts
from bot.store.keys import content_key, tidy
from bot.store.origins import Origin
from bot.store.texts import NewText, Text
from engine.results import Analysis, Problem
from personas import Emotion

THIN_BELOW = 8  # the story's score: about one short clause
RICH_FROM = 22  # about four clauses
PATIENCE = 2  # bad inputs in a row
EDITABLE = 10  # messages

PAID_A_DAY = 5
PAID_ON_TRUST = 3  # later stories are paid only if the player judges too
ANSWERS_A_STORY = 3
REMEMBERED_QUESTIONS = 300  # how far back a copied story is looked for


async def tell(turn: Turn, typed: str, *, private: bool = False, identify: bool = True) -> None:
    digest = _digest(typed)
    _note_message(turn, Wording(digest=digest, private=private))
    try:
        reading = await _read(turn, typed, restore=True, identify=identify)
    except Foreign as foreign:
        _offer_language(turn, foreign.language, typed, private)
        return
    if reading:
        correctable = reading.outcome.analysis.premise != tidy(typed)
        if text := await _open(turn, typed, reading, private, correctable=correctable):
            # By its words, since a story in another language is told by a button, some moves later.
            for message, wording in turn.state.wordings.items():
                if wording.digest == digest and turn.state.told[message] is None:
                    turn.state.told[message] = text.id


async def correct(turn: Turn, case: Case, corrected: str) -> None:
    """Puts the player's wording in place of the engine's. What they first typed is kept beside it."""
    wrong = None if case.text is None else await texts.get(turn.db, case.text)
    if wrong is None or wrong.visibility == "removed":
        case.correctable = case.correcting = False
        turn.say("story-removed" if wrong else "question-gone", Emotion.SAD)
    elif reading := await _read(turn, corrected, restore=False):
        await _replace(turn, wrong, wrong.typed, reading)


async def is_edited(turn: Turn) -> bool:
    """Telegram also calls a message edited when only its link preview, or a reaction to it, has changed."""
    message, typed = turn.event.message or "", turn.event.data
    if message not in turn.state.told:
        return False
    if wording := turn.state.wordings.get(message):
        return wording.digest != _digest(typed)
    text = await texts.get(turn.db, turn.state.told[message] or 0)  # told before wordings were kept
    return text is None or tidy(text.typed) != tidy(typed)


async def edit(turn: Turn, typed: str) -> None:
    """The player has edited one of the messages in `State.told`."""
    message = turn.event.message or ""
    text_id, before = turn.state.told[message], turn.state.wordings.get(message, Wording(digest=""))
    wrong = None if text_id is None else await texts.get(turn.db, text_id)
    if wrong is None:
        # Nothing tells whether a story that has gone was private.
        await tell(turn, typed, private=text_id is not None or before.private)
        return
    turn.state.wordings[message] = before.model_copy(update={"digest": _digest(typed)})
    if wrong.visibility == "removed":
        turn.say("story-removed", Emotion.SAD)
    elif await texts.has_votes(turn.db, wrong.id):
        turn.say("edit-too-late", Emotion.SAD)
    elif reading := await _read(turn, typed, restore=True):
        await _replace(turn, wrong, typed, reading)


async def set_private(turn: Turn, text_id: int | None, private: bool) -> bool:
    text = None if text_id is None else await texts.get(turn.db, text_id)
    if not (text and await texts.is_told_by(turn.db, text, turn.player.id)):
        return False
    if private:
        await _withdraw(turn, Kind.PRIVATE, text.key)
    elif text.visibility == "private":
        await _screen(turn, text)
        await withdrawals.lift(turn.db, text.key, Kind.PRIVATE, Kind.EDITED, by=turn.player.id)
    await _tell_visibility(turn, text.id)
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


async def _read(turn: Turn, typed: str, *, restore: bool, identify: bool = False) -> StoryReading | None:
    """None, and the player told why, if nothing can be made of the text."""
    story, limit = tidy(typed), turn.settings.story_limit
    if not turn.policy.offers("new"):  # by an edit or a button from before the switch
        turn.say("no-stories")
    elif not story:
        refuse(turn, Problem.EMPTY)
    elif len(story) > limit:
        refuse(turn, "too-long", length=len(story), limit=limit)
    elif problem := (
        reading := turn.read(
            story, restore=restore, identify=identify, rules=await generation.taught_rules(turn, story)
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
    turn.state.foreign = (language if language and language in turn.languages else "", typed, private)


async def _replace(turn: Turn, wrong: Text, typed: str, reading: StoryReading) -> None:
    await turn.award(-await ledger.for_story(turn.db, turn.player.id, wrong.id), "correction", text=wrong.id)
    await _withdraw(turn, Kind.EDITED, wrong.key)
    if wrong.author == turn.player.id and not await texts.has_votes(turn.db, wrong.id):
        await texts.withdraw(turn.db, wrong.id)
    turn.say("corrected")
    private = wrong.visibility == "private"
    made = await _open(turn, typed, reading, private, correctable=False)
    if made:
        await reports.carry_over(turn.db, wrong.key, made.key)
    for message, text in turn.state.told.items():
        if text == wrong.id:
            turn.state.told[message] = made.id if made else None
            if wording := turn.state.wordings.get(message):
                wording.private = private


async def _open(
    turn: Turn, typed: str, reading: StoryReading, private: bool, *, correctable: bool
) -> Text | None:
    """Returns the story, if it is stored as the player's own."""
    analysis = reading.outcome.analysis
    doubtful = not private and remarks.may_be_one(turn, analysis.premise)
    private |= doubtful
    story = NewText(
        turn.language, typed, analysis.premise, Origin.PLAYER, turn.player.id, turn.settings.licence
    )
    if known := await texts.find(turn.db, story.key):
        return await _reopen(turn, known, story, reading, private)
    if await withdrawals.stands(turn.db, story.key, Kind.REMOVED):  # and since erased
        turn.say("story-removed", Emotion.SAD)
        return None
    await withdrawals.lift(turn.db, story.key, Kind.EDITED)
    await texts.add(turn.db, [story], turn.now)
    text = await texts.find(turn.db, story.key)
    assert text
    await turn.policy.make_pairs(turn, text, reading)
    questions = await routing.questions(turn, text)
    if not questions:
        await texts.withdraw(turn.db, text.id)
        turn.say("story-fruitless", Emotion.BORED)
        return None

    await (_withdraw(turn, Kind.PRIVATE, text.key) if private else _screen(turn, text))
    case = await routing.weave(turn, text, questions, "told")
    case.correctable = correctable
    await course.begin(turn, case)
    turn.state.story = text.id
    await _appraise(turn, text, analysis)
    if doubtful:
        turn.note("story-for-me")
    await _tell_visibility(turn, text.id, unless_public=True)
    if correctable:
        turn.note("story-restored")
    return text


async def _reopen(
    turn: Turn, text: Text, story: NewText, reading: StoryReading, private: bool
) -> Text | None:
    db = turn.db
    turn.state.story = text.id
    is_unseen = not (await texts.is_public(db, text.id) or await texts.is_played(db, text.id))
    if is_unseen and text.author not in (None, story.author):  # so it is no copy, and this player's too
        await texts.add_teller(db, text.id, story, turn.now)
    is_own = await texts.is_told_by(db, text, turn.player.id)
    if is_own and private:
        await _withdraw(turn, Kind.PRIVATE, text.key)
    if text.pack is None:
        await turn.policy.make_pairs(turn, text, reading)
    if text.visibility == "removed":
        turn.say("story-removed", Emotion.SAD)
        return text if is_own else None
    if not (questions := await routing.questions(turn, text, needed_first=False)):
        turn.say("story-exhausted", Emotion.BORED)
    else:
        if not (turn.state.case and turn.state.case.text == text.id):
            await course.begin(turn, await routing.weave(turn, text, questions, "told"))
        turn.say("story-known", Emotion.NOSY)
    if not is_own:
        return None
    await _tell_visibility(turn, text.id, unless_public=True)
    return text


async def _withdraw(turn: Turn, kind: Kind, key: str) -> None:
    await withdrawals.add(turn.db, kind, key, turn.now, turn.player.id)
    turn.withdrew = True


async def _screen(turn: Turn, text: Text) -> None:
    suspect = screening.must_be_held(f"{text.typed} | {text.premise}", turn.settings.held_words)
    if suspect or turn.policy.own_stories != "on":
        await withdrawals.add(turn.db, Kind.HELD, text.key, turn.now)


async def _tell_visibility(turn: Turn, text_id: int, *, unless_public: bool = False) -> None:
    """As it is stored, so that he never claims what is not so."""
    text = await texts.get(turn.db, text_id)
    if text and not (unless_public and text.visibility == "public"):
        all_are_held = text.visibility == "held" and turn.policy.own_stories != "on"
        turn.note("story-awaits-approval" if all_are_held else f"story-{text.visibility}")


def _note_message(turn: Turn, wording: Wording) -> None:
    state, message = turn.state, turn.event.message
    if message and turn.event.press is None:
        state.told = dict([*(state.told | {message: None}).items()][-EDITABLE:])
        state.wordings[message] = wording
        state.wordings = {one: kept for one, kept in state.wordings.items() if one in state.told}


def _digest(typed: str) -> str:
    return content_key(tidy(typed).encode().hex())  # in which capitals and the final stop count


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
        await labelling.model_for(db, kind_of(pairs.KIND), [player]), player
    ):
        return "unjudged"
    # Last, since it is the costly one, and one who only tells stories has seen the most of them.
    if screening.is_copy(text.premise, await texts.lately_seen(db, player, REMEMBERED_QUESTIONS)):
        return "copy"
    return None
