"""What a vote on a pair teaches the ranking of hypotheses."""

import json

from bot.corpus import pairs
from bot.labels import Verdict
from engine import Label, Tally, tally_keys

KIND = pairs.KIND
FIELDS = "intended", "signature"


def tallied(payload: str, answer: str, times: int) -> dict[str, Tally]:
    """A vote counts for or against each step that made the pair."""
    pair = json.loads(payload)
    if answer == Verdict.NONSENSE:
        effect = Tally(nonsense=times)
    elif (answer == Verdict.TRUE) == (pair.get("intended") == Label.ENTAILMENT):
        effect = Tally(successes=times)
    else:
        effect = Tally(failures=times)
    return dict.fromkeys(tally_keys(pair.get("signature") or ()), effect)
