"""What people ask of Watsonson himself: who he is, a joke, a mystery, an idea for a story.

A topic's patterns, in `personas/common/xx.requests.ftl`, count only in a message that is addressed to him,
so that "My dad told a joke" stays a story.
"""

from bot.game import hearing, tact
from bot.game.cases import course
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
    "alias": Emotion.NEUTRAL,
    "length": Emotion.NEUTRAL,
    "joke": Emotion.HAPPY,
    "mystery": Emotion.CURIOUS,
    "fool": Emotion.CURIOUS,
    "who": Emotion.HAPPY,
    "purpose": Emotion.NEUTRAL,
    "bored": Emotion.THINKING,
    "insult": Emotion.SAD,
    "wrong": Emotion.THINKING,
    "praise": Emotion.HAPPY,
    "again": Emotion.CURIOUS,
    "another": Emotion.CURIOUS,
    "help": Emotion.NEUTRAL,
}
_REPEATABLE = ("joke", "stuck")


async def answer(turn: Turn, text: str) -> bool:
    """Whether it was such a request, of which nothing is then kept."""
    if (asked := topic(turn, text)) is None:
        return False
    turn.state.bad_inputs = 0
    if asked == "again":
        asked = turn.state.asked if turn.state.asked in _REPEATABLE else "another"
    turn.state.asked, case = asked, turn.state.case
    is_busy = await course.current(turn) is not None
    if asked == "mystery":
        daily = by_command()["daily"]
        await commands.run(turn, "daily" if await daily.has_questions(turn) else "mystery", "")
    elif asked in ("fool", "alias", "help"):
        await commands.run(turn, asked, "")
    elif asked == "stuck" and case and turn.persona.knows(turn.language, f"hint-{case.kind}"):
        turn.say(f"hint-{case.kind}", TOPICS[asked])
    elif asked == "length":
        turn.say("reply-length", TOPICS[asked])
        if turn.policy.has("quotas"):
            await commands.run(turn, "progress", "")
    elif asked == "another" and not is_busy:
        await commands.run(turn, "next", "")
    elif asked == "bored":
        turn.say("reply-bored", TOPICS[asked])
        instead = await menus.change(turn, besides=case.kind if case else turn.state.closed)
        turn.note(
            "reply-instead" if instead else "reply-another" if is_busy else "reply-rest", command=instead
        )
    else:
        rank = points.rank(turn.player.points)
        turn.say(f"reply-{asked}", TOPICS[asked], points=turn.player.points, rank=turn.line(f"rank-{rank}"))
        if asked == "points" and turn.policy.offers("top"):
            turn.note("reply-top")
    return True


def topic(turn: Turn, text: str) -> str | None:
    if len(text.split()) > LONGEST or remarks.asks_for_erasure(turn, text):
        return None
    if tact.concern(turn, text) >= tact.Concern.DELICATE:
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
