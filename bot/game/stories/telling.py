"""How a player's story becomes a case: told, corrected or edited."""

import re

from bot.corpus import pairs
from bot.game import tact
from bot.game.cases import course, moods, routing
from bot.game.cases.moods import Mood
from bot.game.kinds import kind_of
from bot.game.state import Case, Wording
from bot.game.stories import generation, own_models, remarks, sharing
from bot.game.tact import Concern
from bot.game.turn import SECONDS_A_DAY, Turn
from bot.game.voting import votes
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
EDITABLE = 50  # messages
_COMMAND = re.compile(r"\s*/(\S+)\s*")  # with which a message, as edited, may begin

PAID_A_DAY = 5
PAID_ON_TRUST = 3  # later stories are paid only if the player judges too
ANSWERS_A_STORY = 3
REMEMBERED_QUESTIONS = 300  # how far back a copied story is looked for


async def tell(turn: Turn, typed: str, *, private: bool = False, identify: bool = True) -> None:
    digest, turn.state.waiting = _digest(typed), ""
    _note_message(turn, Wording(digest=digest, private=private))
    try:
        reading = await _read(turn, typed, restore=True, identify=identify)
    except Foreign as foreign:
        _offer_language(turn, foreign.language, typed, private)
        return
    if reading and not private and await own_models.must_ask(turn):
        turn.state.waiting = typed
    elif reading:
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
        await _put_in_place(turn, await _take_away(turn, wrong), wrong.typed, reading)


async def is_edited(turn: Turn) -> bool:
    """Telegram also calls a message edited when only its link preview, or a reaction to it, has changed."""
    message, (typed, private) = turn.event.message or "", _as_story(turn.event.data)
    if message not in turn.state.told:
        return False
    if wording := turn.state.wordings.get(message):
        return wording.digest != _digest(typed) or private > wording.private
    text = await texts.get(turn.db, turn.state.told[message] or 0)  # told before wordings were kept
    return text is None or tidy(text.typed) != tidy(typed) or private


async def edit(turn: Turn, edited: str) -> None:
    """The player has edited one of the messages in `State.told`. Its old words go, whatever the new are."""
    message, (typed, private) = turn.event.message or "", _as_story(edited)
    text_id, now = turn.state.told[message], turn.state.wordings.setdefault(message, Wording(digest=""))
    wrong = None if text_id is None else await texts.get(turn.db, text_id)
    if wrong is None and not now.former:
        # Nothing tells whether a story that has gone was private.
        await tell(turn, typed, private=private or text_id is not None or now.private)
        return
    now.digest = _digest(typed)
    if wrong and wrong.visibility == "removed":
        turn.say("story-removed", Emotion.SAD)
        return
    if wrong:
        await _take_away(turn, wrong)
        turn.note("edit-withdrawn")
    now.private |= private or (wrong is None and text_id is not None)
    if reading := await _read(turn, typed, restore=True):
        await _put_in_place(turn, now, typed, reading)


def note_written(turn: Turn, typed: str) -> None:
    """Words that are kept and are no story, so that an edit of them does not pass in silence."""
    if message := turn.event.message:
        turn.state.written = dict([*turn.state.written.items(), (message, _digest(typed))][-EDITABLE:])


def answer_other_edit(turn: Turn) -> None:
    digest = _digest(turn.event.data)
    if turn.state.written.get(turn.event.message or "", digest) != digest:
        note_written(turn, turn.event.data)
        turn.say("edit-unfollowed")
        turn.send(status="")


def _as_story(edited: str) -> tuple[str, bool]:
    """The story in an edited message, and whether it is meant to be private."""
    if not (command := _COMMAND.match(edited)):
        return edited, False
    return edited[command.end() :] if command[1] in ("new", "private") else "", command[1] == "private"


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


async def _read(turn: Turn, typed: str, *, restore: bool, identify: bool = False) -> StoryReading | None:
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


def _offer_language(turn: Turn, language: str | None, typed: str, private: bool) -> None:
    turn.state.foreign = (language if language and language in turn.languages else "", typed, private)


async def _take_away(turn: Turn, wrong: Text) -> Wording:
    """A wording with votes is kept, hidden, and any other is deleted. Returns what the next one inherits."""
    db, state = turn.db, turn.state
    left = Wording(digest="", private=wrong.visibility == "private", former=wrong.key)
    await turn.award(-await ledger.for_story(db, turn.player.id, wrong.id), "correction", text=wrong.id)
    await sharing.withdraw(turn, Kind.EDITED, wrong.key)
    if wrong.author == turn.player.id and not await texts.has_votes(db, wrong.id):
        await texts.withdraw(db, wrong.id)
    elif state.case and state.case.text == wrong.id:
        state.case.stopped = True
    for message in [message for message, text in state.told.items() if text == wrong.id]:
        state.told[message] = None
        if kept := state.wordings.get(message):
            kept.private, kept.former = left.private, left.former
    return left


async def _put_in_place(turn: Turn, old: Wording, typed: str, reading: StoryReading) -> None:
    turn.say("corrected")
    if not (made := await _open(turn, typed, reading, old.private, correctable=False, former=old.former)):
        return
    await reports.carry_over(turn.db, old.former, made.key)
    for message, kept in turn.state.wordings.items():
        if kept.former == old.former and turn.state.told[message] is None:
            turn.state.told[message], kept.private = made.id, old.private


async def _open(
    turn: Turn, typed: str, reading: StoryReading, private: bool, *, correctable: bool, former: str = ""
) -> Text | None:
    """Returns the story, if it is stored as the player's own. `former` is the key of the one it replaces."""
    analysis = reading.outcome.analysis
    story = NewText(
        turn.language, typed, analysis.premise, Origin.PLAYER, turn.player.id, turn.settings.licence
    )
    is_grave = tact.hush(turn, typed) or tact.hush(turn, analysis.premise)
    doubtful = not (private or is_grave) and remarks.may_be_one(turn, analysis.premise)
    # Whoever tells it to a group has asked for it to be played.
    is_of_kin = not (private or turn.event.group) and tact.concern(turn, analysis.premise) is Concern.KIN
    if known := await sharing.same_story(turn, story, editing=bool(former)):
        if former:
            await withdrawals.lift(turn.db, known.key, Kind.EDITED, by=turn.player.id)
        own = await _reopen(turn, known, story, reading, private or doubtful or is_grave or is_of_kin)
        if private and not own:
            turn.note("story-told-too")
        return own
    inherited = await sharing.inherited(turn, story, former)
    if Kind.REMOVED in inherited:
        turn.say("story-removed", Emotion.SAD)
        return None
    if Origin.RETOLD in inherited:  # it is played like any other, since they must not learn why
        story = story._replace(origin=Origin.RETOLD)
    private |= doubtful or is_grave or is_of_kin or bool(inherited - {Origin.RETOLD})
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
    await _appraise(turn, text, analysis)
    if is_of_kin:
        turn.note("story-of-kin")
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
            await _appraise(turn, text, reading.outcome.analysis)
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


def _digest(typed: str) -> str:
    return content_key(tidy(typed).encode().hex())  # in which capitals and the final stop count


async def _appraise(turn: Turn, text: Text, analysis: Analysis) -> None:
    score = points.story_score(analysis)
    mood = moods.of(turn, text.premise)
    if mood is Mood.SOBER:  # its points are given without a word
        turn.say("story-grave" if tact.concern(turn, text.premise) >= Concern.GRAVE else "story-delicate")
        if not await _why_unpaid(turn, text):
            await turn.award(score, "story", text=text.id)
        return
    if mood is not Mood.PLAIN:
        turn.say(f"story-{mood}", moods.FACES[mood])
    elif analysis.unresolved:
        turn.say("story-unresolved", Emotion.NOSY, word=analysis.unresolved[0])
    elif score < THIN_BELOW and turn.models.has_pack(text.language):  # with none, no phrase is counted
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
    is_shaky = await votes.is_shaky(turn, kind_of(pairs.KIND))
    if is_shaky or await ledger.deeds(db, player, "answer", up_to=owed) < owed:
        return "unjudged"
    # Last, since it is the costly one, and one who only tells stories has seen the most of them.
    if screening.is_copy(text.premise, await texts.lately_seen(db, player, REMEMBERED_QUESTIONS)):
        return "copy"
    return None
