"""A player's own sentence, offered after ❌ or 🤪. It becomes a pair for others to judge."""

from bot.corpus.pairs import Pair
from bot.game.messages import Style
from bot.game.stories import telling
from bot.game.turn import Turn
from bot.game.voting import votes
from bot.models.sources import Foreign
from bot.players import points, screening
from bot.store import items, texts
from bot.store.keys import tidy
from bot.store.origins import Origin
from bot.store.texts import Text
from engine.results import Problem
from personas import Emotion


async def write(turn: Turn, parent: int, typed: str) -> bool:
    """False, and the player told why, if they should try again."""
    judged = await items.get(turn.db, parent)
    text = await texts.get(turn.db, judged.text) if judged and judged.text else None
    if text is None or turn.policy.own_stories != "on":  # since the offer was made
        turn.say("question-gone")
        return True
    if (sentence := read(turn, tidy(typed))) is None:
        return False
    item = Pair(hypothesis=sentence).item(text, Origin.PLAYER)._replace(author=turn.player.id, parent=parent)
    if await is_known(turn, text, sentence):
        turn.say("sentence-known", Emotion.BORED)
        return False
    await votes.put_to_players(turn, [item])
    turn.show(Style.RECORD, f"✏️ {sentence}")
    turn.say("sentence-taken", Emotion.HAPPY, points=points.SENTENCE)
    return True


async def is_known(turn: Turn, text: Text, sentence: str) -> bool:
    """Whether it is copied from the story, or is one of its pairs already."""
    copied = screening.is_quoted(sentence, text.premise)
    return copied or bool(await items.find(turn.db, Pair(hypothesis=sentence).item(text, Origin.PLAYER).key))


def read(turn: Turn, typed: str) -> str | None:
    """As it is to be shown to others. None, and the player told why, if it cannot be."""
    if not typed:
        telling.refuse(turn, Problem.EMPTY)
    elif len(typed) > screening.LONGEST_SENTENCE:
        telling.refuse(turn, "too-long", length=len(typed), limit=screening.LONGEST_SENTENCE)
    elif screening.must_be_held(typed, turn.settings.held_words):
        turn.say("sentence-refused", Emotion.SAD)
    else:
        try:
            analysis = turn.read(typed, restore=True, identify=True).outcome.analysis
        except Foreign:
            telling.refuse(turn, Problem.GIBBERISH)
            return None
        # A missed verb is too often the parser's slip, and players will judge the sentence anyway.
        if analysis.problem in (None, Problem.NO_VERB):
            return analysis.premise
        telling.refuse(turn, analysis.problem or "")
    return None
