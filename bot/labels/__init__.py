"""Votes to labels, with no database or clock. `estimation` is imported apart, as NumPy is slow to load."""

from bot.labels.dawid_skene import Ballot, Belief, ItemLabel, LabelModel, Role, Voter
from bot.labels.majority import average, majority
from bot.labels.scale import AS_ANSWER, CLASS_NAMES, PAIR_SCALE, THREE_WAY, Detail, Scale, Verdict, as_stored
from bot.labels.standing import Checks
from bot.labels.stopping import StoppingRule

__all__ = [
    "AS_ANSWER",
    "CLASS_NAMES",
    "PAIR_SCALE",
    "THREE_WAY",
    "Ballot",
    "Belief",
    "Checks",
    "Detail",
    "ItemLabel",
    "LabelModel",
    "Role",
    "Scale",
    "StoppingRule",
    "Verdict",
    "Voter",
    "as_stored",
    "average",
    "majority",
]
