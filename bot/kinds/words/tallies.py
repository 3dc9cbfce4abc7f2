"""What a low rating teaches the ranking of hypotheses."""

from bot.kinds.words import payloads
from bot.kinds.words.payloads import SYNONYM_STEPS, WordPair, rating_of
from engine.results import Tally

KIND = payloads.KIND
FIELDS = ()
LOW_BELOW = 5


def tallied(payload: str, answer: str, times: int) -> dict[str, Tally]:
    """A low rating counts against putting either word for the other. Antonyms get high ones too.

    It weighs as a vote of non-sense. As a failure, one slip among many raters would withdraw a synonym
    for good, since no high rating makes up for it.
    """
    rating = rating_of(answer)
    if rating is None or rating >= LOW_BELOW:
        return {}
    one, other = (word.replace(" ", "_") for word in WordPair.model_validate_json(payload).words)
    steps = (f"{kind}:{old}>{new}" for kind in SYNONYM_STEPS for old, new in ((one, other), (other, one)))
    return dict.fromkeys(steps, Tally(nonsense=times))
