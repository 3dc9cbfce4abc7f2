"""A hello, a thank-you, a "yes" or a stray key. None is a failed story, so none is scolded as one."""

from bot.game.dialogue import commands
from bot.game.turn import Turn
from bot.players import screening
from personas import Emotion

LONGEST = 40  # characters; anything longer is meant
STRAY_KEYS = 3


async def answer(turn: Turn, text: str) -> bool:
    """Whether it was a courtesy or a cry for help. These come before a kind of case reads the text."""
    if set(text.strip()) == {"?"} or _is(turn, text, "help"):
        await commands.run(turn, "help", "")
        return True
    for courtesy in ("hello", "thanks", "bye"):
        if _is(turn, text, courtesy):
            turn.say(f"reply-{courtesy}", Emotion.HAPPY)
            return True
    return False


def point_the_way(turn: Turn, text: str) -> bool:
    """Whether it was typed in place of a button. This comes after, since "7" may be a case's answer."""
    text = text.strip()
    is_stray = 0 < len(text) <= STRAY_KEYS and not any(map(str.isalpha, text))
    if not (is_stray or _is(turn, text, "answer")):
        return False
    if turn.state.awaiting == "forget":  # a typed "yes" must not be believed to have erased anything
        turn.say("forget-not-done", Emotion.NEUTRAL)
    elif turn.state.case or not turn.policy.offers("new"):
        turn.say("use-buttons", Emotion.CURIOUS)
    else:
        turn.say("story-or-button", Emotion.CURIOUS)
    return True


def _is(turn: Turn, text: str, sort: str) -> bool:
    """With or without accents, punctuation and his name."""
    if len(text) > LONGEST:
        return False
    names = screening.words(turn.line("heard-name")).split()
    said = " ".join(word for word in screening.words(text).split() if word not in names)
    return said in map(screening.words, turn.line(f"heard-{sort}").split(","))
