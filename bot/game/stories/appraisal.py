"""What Watsonson says of a new story, and what he pays for it."""

from bot.corpus import pairs
from bot.game import tact
from bot.game.cases import moods
from bot.game.cases.moods import Mood
from bot.game.kinds import kind_of
from bot.game.tact import Concern
from bot.game.turn import SECONDS_A_DAY, Turn
from bot.game.voting import votes
from bot.players import ledger, points, screening
from bot.store import texts
from bot.store.texts import Text
from engine.results import Analysis
from personas import Emotion

THIN_BELOW = 8  # the story's score: about one short clause
RICH_FROM = 22  # about four clauses

PAID_A_DAY = 5
PAID_ON_TRUST = 3  # later stories are paid only if the player judges too
ANSWERS_A_STORY = 3
REMEMBERED_QUESTIONS = 300  # how far back a copied story is looked for


async def appraise(turn: Turn, text: Text, analysis: Analysis) -> None:
    score = points.story_score(analysis)
    mood = moods.of(turn, text.premise)
    if mood is Mood.SOBER:  # its points are given without a word
        turn.say("story-grave" if tact.concern(turn, text.premise) is Concern.GRAVE else "story-delicate")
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
