"""What a vote on a pair teaches the ranking of hypotheses."""

from bot.corpus import pairs
from bot.corpus.pairs import Pair
from bot.labels import Verdict
from engine import Label, Tally, tally_keys

KIND = pairs.KIND


def tallied(payload: str, answer: str, times: int) -> dict[str, Tally]:
    """A vote counts for or against each step that made the pair."""
    pair = Pair.model_validate_json(payload)
    if answer == Verdict.NONSENSE:
        effect = Tally(nonsense=times)
    elif (answer == Verdict.TRUE) == (pair.intended is Label.ENTAILMENT):
        effect = Tally(successes=times)
    else:
        effect = Tally(failures=times)
    return dict.fromkeys(tally_keys(pair.signature), effect)
