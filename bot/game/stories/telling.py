"""How a player's story becomes a case."""

from bot.game import tact
from bot.game.cases import course, routing
from bot.game.cases.moods import Mood
from bot.game.state import Wording
from bot.game.stories import appraisal, generation, own_models, remarks, sharing
from bot.game.tact import Concern
from bot.game.turn import Turn
from bot.models.sources import Foreign, StoryReading
from bot.players import withdrawals
from bot.players.withdrawals import Kind
from bot.store import texts
from bot.store.keys import content_key, tidy
from bot.store.origins import Origin
from bot.store.texts import NewText, Text
from engine.results import Problem
from personas import Emotion

PATIENCE = 2  # bad inputs in a row
EDITABLE = 50  # messages


async def tell(turn: Turn, typed: str, *, private: bool = False, identify: bool = True) -> None:
    digest, turn.state.waiting = digest_of(typed), ""
    _note_message(turn, Wording(digest=digest, private=private))
    try:
        reading = await read(turn, typed, restore=True, identify=identify)
    except Foreign as foreign:
        spoken = foreign.language if foreign.language in turn.languages else None
        turn.state.foreign = spoken or "", typed, private
        return
    # In a group nobody can be asked in private, so the story is played without the chat model.
    if reading and not (private or turn.event.group) and await own_models.must_ask(turn):
        turn.state.waiting = typed
    elif reading:
        correctable = reading.outcome.analysis.premise != tidy(typed)
        if text := await open_case(turn, typed, reading, private, correctable=correctable):
            # By its words, since a story in another language is told by a button, some moves later.
            for message, wording in turn.state.wordings.items():
                if wording.digest == digest and turn.state.told[message] is None:
                    turn.state.told[message] = text.id


def refuse(turn: Turn, problem: str, **values: int) -> None:
    """Says what is wrong with the input and what to do. The player's place is kept."""
    if turn.hushed:  # whatever it is, it is nothing to be scolded for
        turn.say("story-fruitless")
        return
    turn.state.bad_inputs += 1
    if turn.state.bad_inputs > PATIENCE:
        turn.say("problem-again", Emotion.ANNOYED)
    else:
        turn.emotion = Emotion.ANNOYED if problem == Problem.GIBBERISH else Emotion.CURIOUS
    turn.say(f"problem-{problem}", None, **values)
    if (case := turn.state.case) and not (case.kind or case.correcting or turn.state.awaiting):
        turn.note("use-buttons")


async def read(turn: Turn, typed: str, *, restore: bool, identify: bool = False) -> StoryReading | None:
    """None, and the player told why, if nothing can be made of the text."""
    story, limit = tidy(typed), turn.settings.story_limit
    if tact.answer_despair(turn, story):
        return None
    tact.hush(turn, story)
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
    elif not (reading.outcome.hypotheses or (turn.models.chat and turn.models.chat.writes)):
        turn.say("story-fruitless", Emotion.SAD)
    else:
        turn.state.bad_inputs = 0
        return reading
    return None


async def open_case(
    turn: Turn, typed: str, reading: StoryReading, private: bool, *, correctable: bool, former: str = ""
) -> Text | None:
    """Returns the story, if it is stored as the player's own. `former` is the key of the one it replaces."""
    analysis = reading.outcome.analysis
    story = NewText(
        turn.language, typed, analysis.premise, Origin.PLAYER, turn.player.id, turn.settings.licence
    )
    is_grave = tact.hush(turn, typed) or tact.hush(turn, analysis.premise)
    doubtful = not (private or is_grave) and remarks.may_be_one(turn, analysis.premise)
    is_personal = not (private or is_grave) and tact.concern(turn, analysis.premise) is Concern.PRIVATE
    if known := await sharing.same_story(turn, story, editing=bool(former)):
        if former:
            await withdrawals.lift(turn.db, known.key, Kind.EDITED, by=turn.player.id)
        own = await _reopen(turn, known, story, reading, private or doubtful or is_grave or is_personal)
        if private and not own:
            turn.note("story-told-too")
        return own
    inherited = await sharing.inherited(turn, story, former)
    if Kind.REMOVED in inherited:
        turn.say("story-removed", Emotion.SAD)
        return None
    if Origin.RETOLD in inherited:  # it is played like any other, since they must not learn why
        story = story._replace(origin=Origin.RETOLD)
    private |= doubtful or is_grave or is_personal or bool(inherited - {Origin.RETOLD})
    if not (completed := await own_models.on_new(turn, story, reading, private=private)):
        return None
    await withdrawals.lift(turn.db, story.key, Kind.EDITED, by=turn.player.id)
    await texts.add(turn.db, [story], turn.now)
    text = await texts.find(turn.db, story.key)
    assert text
    await turn.policy.make_pairs(turn, text, completed)
    questions = await routing.questions(turn, text)
    if not questions:
        await texts.withdraw(turn.db, text.id)
        turn.say("story-fruitless", Emotion.BORED)
        return None

    await (sharing.withdraw(turn, Kind.PRIVATE, text.key) if private else sharing.screen(turn, text))
    case = await routing.weave(turn, text, questions, "told")
    case.correctable = correctable
    await course.begin(turn, case)
    turn.state.story = text.id
    await appraisal.appraise(turn, text, analysis)
    if is_personal and not turn.event.group:
        turn.note("story-may-be-personal")
    else:
        if doubtful and not turn.event.group:
            turn.note("story-for-me")
        await sharing.tell_visibility(turn, text.id, unless_public=True)
        if case.mood == Mood.PERSONAL and not (turn.event.group or await texts.is_withheld(turn.db, text.id)):
            turn.note("story-of-own")
    if correctable:
        turn.note("story-restored")
    return text


async def _reopen(
    turn: Turn, text: Text, story: NewText, reading: StoryReading, private: bool
) -> Text | None:
    db = turn.db
    turn.state.story = text.id
    is_own = await texts.is_told_by(db, text, turn.player.id)
    if is_new := not (is_own or await texts.is_public(db, text.id)):  # unseen, so it is this player's too
        await texts.add_teller(db, text.id, story, turn.now)
    is_own |= is_new
    if is_own and private:
        await sharing.withdraw(turn, Kind.PRIVATE, text.key)
    if text.pack is None and text.language == turn.language:
        as_stored = reading if text.key == story.key else turn.read(text.premise, restore=False)
        await turn.policy.make_pairs(
            turn, text, await own_models.on_stored(turn, text, as_stored, private=private)
        )
    if text.visibility == "removed":
        turn.say("story-removed", Emotion.SAD)
        return text
    if not (questions := await routing.questions(turn, text, needed_first=False)):
        turn.say("story-exhausted", Emotion.BORED)
    else:
        if not (turn.state.case and turn.state.case.text == text.id and not turn.state.case.stopped):
            await course.begin(turn, await routing.weave(turn, text, questions, "told"))
        if is_new:
            await appraisal.appraise(turn, text, reading.outcome.analysis)
        else:
            turn.say("story-known", Emotion.NOSY)
    if not is_own:
        return None
    await sharing.tell_visibility(turn, text.id, unless_public=True)
    return text


def _note_message(turn: Turn, wording: Wording) -> None:
    state, message = turn.state, turn.event.message
    if message and turn.event.press is None:
        state.told = dict([*(state.told | {message: None}).items()][-EDITABLE:])
        state.wordings[message] = wording
        state.wordings = {one: kept for one, kept in state.wordings.items() if one in state.told}


def digest_of(typed: str) -> str:
    return content_key(tidy(typed).encode().hex())  # in which capitals and the final stop count
