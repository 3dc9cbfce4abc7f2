"""How a story becomes a case: told, corrected or taken from the archive."""

from bot.corpus import pairs
from bot.corpus.pairs import Pair
from bot.game import cases, points, routing
from bot.game.state import Case
from bot.game.turn import Turn
from bot.game.worker import Reading
from bot.store import items, players, texts
from bot.store.keys import tidy
from bot.store.texts import NewText, Text
from engine.results import Analysis, Problem
from personas import Emotion

THIN_BELOW = 8  # the story's score: about one short clause
RICH_FROM = 22  # about four clauses
PATIENCE = 2  # bad inputs in a row


async def tell(turn: Turn, typed: str) -> None:
    if reading := _read(turn, typed, restore=True):
        premise = reading.outcome.analysis.premise
        await _open(turn, typed, reading, correctable=premise != tidy(typed))


async def correct(turn: Turn, case: Case, corrected: str) -> None:
    """Puts the player's wording in place of the engine's. What they first typed is kept beside it."""
    reading = _read(turn, corrected, restore=False)
    if reading is None:
        return
    typed = corrected
    if case.text is not None and (wrong := await texts.get(turn.db, case.text)):
        typed = wrong.typed
        await turn.award(-await players.points_for_text(turn.db, wrong.id), "correction", text=wrong.id)
        await texts.withdraw(turn.db, wrong.id, turn.player.id)
    turn.state.case = None
    turn.say("corrected")
    await _open(turn, typed, reading, correctable=False)


async def reopen(turn: Turn) -> None:
    while text := await routing.old_case(turn):
        if text.pack is None:
            await _make_pairs(turn, text, turn.read(text.premise, restore=False))
        if questions := await routing.questions(turn, text):
            await cases.begin(turn, Case(text=text.id, items=questions))
            turn.say("old-case", Emotion.CURIOUS)
            return
    turn.say("no-old-case", Emotion.SAD)


def refuse(turn: Turn, problem: str, **values: int) -> None:
    """Says what is wrong with the input and what to do. The player's place is kept."""
    turn.state.bad_inputs += 1
    if turn.state.bad_inputs > PATIENCE:
        turn.say("problem-again", Emotion.ANNOYED)
    else:
        turn.emotion = Emotion.ANNOYED if problem == Problem.GIBBERISH else Emotion.CURIOUS
    turn.say(f"problem-{problem}", None, **values)
    if turn.state.case and not turn.state.case.correcting:
        turn.note("use-buttons")


def _read(turn: Turn, typed: str, *, restore: bool) -> Reading | None:
    """None, and the player told why, if nothing can be made of the text."""
    story, limit = tidy(typed), turn.settings.story_limit
    if not story:
        refuse(turn, Problem.EMPTY)
    elif len(story) > limit:
        refuse(turn, "too-long", length=len(story), limit=limit)
    elif problem := (reading := turn.read(story, restore=restore)).outcome.analysis.problem:
        refuse(turn, problem)
    elif not reading.outcome.hypotheses:
        turn.say("story-fruitless", Emotion.SAD)
    else:
        turn.state.bad_inputs = 0
        return reading
    return None


async def _open(turn: Turn, typed: str, reading: Reading, *, correctable: bool) -> None:
    analysis = reading.outcome.analysis
    story = NewText(
        turn.player.language, typed, analysis.premise, "player", turn.player.id, turn.settings.licence
    )
    known = await texts.find(turn.db, story.key)
    await texts.add(turn.db, [story], turn.now)
    text = await texts.find(turn.db, story.key)
    assert text
    if text.pack is None:
        await _make_pairs(turn, text, reading)

    questions = await routing.questions(turn, text)
    if not questions:
        turn.say("story-exhausted" if known else "story-fruitless", Emotion.BORED)
    elif known:
        if not (turn.state.case and turn.state.case.text == text.id):
            await cases.begin(turn, Case(text=text.id, items=questions))
        turn.say("story-known", Emotion.NOSY)
    else:
        await cases.begin(turn, Case(text=text.id, items=questions, correctable=correctable))
        await _appraise(turn, text, analysis)
        if correctable:
            turn.note("story-restored")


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
    await turn.award(score, "story", text=text.id)
    turn.note(
        "story-points", clauses=len(analysis.clauses), phrases=points.phrase_count(analysis), points=score
    )


async def _make_pairs(turn: Turn, text: Text, reading: Reading) -> None:
    """Freezes the premise and the hypotheses that every player of this case will judge."""
    level = points.level(turn.player.points)
    chosen = await pairs.choose(
        turn.db, text.language, reading.outcome.hypotheses, level, turn.rng, turn.settings.questions
    )
    await texts.mark_read(turn.db, text.id, reading.outcome.analysis.premise or text.premise, reading.pack)
    await items.add(
        turn.db, [Pair.generated(one, reading.pack).item(text, "engine") for one in chosen], turn.now
    )
