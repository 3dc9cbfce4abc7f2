"""What people ask of Watsonson himself: who he is, a joke, a mystery, an idea for a story.

A topic's patterns, in `personas/common/xx.requests.ftl`, count only in a message that is addressed to him,
so that "My dad told a joke" stays a story.
"""

from bot.game import hearing
from bot.game.cases import course, moods
from bot.game.dialogue import commands, menus
from bot.game.kinds import by_command
from bot.game.stories import remarks
from bot.game.turn import Turn
from bot.players import points
from personas import Emotion

LONGEST = 16  # words
CURT = 2  # words; too few for a story

# In the order in which they are tried.
TOPICS = {
    "robot": Emotion.THINKING,
    "stuck": Emotion.CURIOUS,
    "points": Emotion.NEUTRAL,
    "joke": Emotion.HAPPY,
    "mystery": Emotion.CURIOUS,
    "fool": Emotion.CURIOUS,
    "who": Emotion.HAPPY,
    "purpose": Emotion.NEUTRAL,
    "bored": Emotion.THINKING,
    "insult": Emotion.SAD,
    "wrong": Emotion.THINKING,
    "praise": Emotion.HAPPY,
    "another": Emotion.CURIOUS,
}


async def answer(turn: Turn, text: str) -> bool:
    """Whether it was such a request, of which nothing is then kept."""
    if (asked := topic(turn, text)) is None:
        return False
    turn.state.bad_inputs = 0
    is_busy = await course.current(turn) is not None
    if asked == "mystery":
        daily = by_command()["daily"]
        await commands.run(turn, "daily" if await daily.has_questions(turn) else "mystery", "")
    elif asked == "fool":
        await commands.run(turn, "fool", "")
    elif asked == "another" and not is_busy:
        await commands.run(turn, "next", "")
    elif asked == "bored":
        turn.say("reply-bored", TOPICS[asked])
        if (instead := await _livelier(turn)) or is_busy:
            turn.note("reply-instead" if instead else "reply-another", command=instead)
    else:
        rank = points.rank(turn.player.points)
        turn.say(f"reply-{asked}", TOPICS[asked], points=turn.player.points, rank=turn.line(f"rank-{rank}"))
    return True


def topic(turn: Turn, text: str) -> str | None:
    if len(text.split()) > LONGEST or remarks.asks_for_erasure(turn, text):
        return None
    if moods.of(turn, text) is moods.Mood.SOBER:
        return None
    words = hearing.plain(text)

    def says(sort: str) -> bool:
        return bool(hearing.any_of(turn.line(f"heard-{sort}")).search(words))

    is_addressed = (
        len(words.split()) <= CURT
        or text.rstrip().endswith("?")
        or says("request")
        or remarks.is_plainly_one(turn, text, however_long=True)
    )
    return next((name for name in TOPICS if says(f"topic-{name}")), None) if is_addressed else None


async def _livelier(turn: Turn) -> str:
    """The command of something other than what they are bored with."""
    playing = turn.state.case.kind if turn.state.case else turn.state.closed
    for kind in menus.in_rota(turn):
        if kind.command != playing and await kind.has_questions(turn):
            return kind.command
    return ""
