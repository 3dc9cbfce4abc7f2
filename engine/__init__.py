"""A story in, ranked hypotheses out.

>>> from engine import Engine
>>> for hypothesis in Engine("cs").generate(story):
...     print(hypothesis.intended, hypothesis.text, hypothesis.signature)
"""

from engine.analysis.text import clean
from engine.challenge.balance import Balance
from engine.errors import PackError
from engine.identification import identify
from engine.pack import HOME, LANGUAGES, PackFiles, old_cases
from engine.pipeline import Engine
from engine.ranking.selection import select, shortlist
from engine.ranking.votes import tally_keys
from engine.results import (
    Analysis,
    ChallengePair,
    Group,
    Hypothesis,
    Label,
    Outcome,
    Phenomenon,
    Problem,
    Tally,
)

__all__ = [
    "HOME",
    "LANGUAGES",
    "Analysis",
    "Balance",
    "ChallengePair",
    "Engine",
    "Group",
    "Hypothesis",
    "Label",
    "Outcome",
    "PackError",
    "PackFiles",
    "Phenomenon",
    "Problem",
    "Tally",
    "clean",
    "identify",
    "old_cases",
    "select",
    "shortlist",
    "tally_keys",
]
