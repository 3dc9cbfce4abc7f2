"""Votes to labels. Pure functions: no database, no clock."""

from bot.labels.dawid_skene import ItemLabel, LabelModel
from bot.labels.estimation import fit
from bot.labels.majority import average, majority
from bot.labels.stopping import StoppingRule
from bot.labels.three_way import Doubt, settled_doubt, three_way
from bot.labels.verdict import Verdict

__all__ = [
    "Doubt",
    "ItemLabel",
    "LabelModel",
    "StoppingRule",
    "Verdict",
    "average",
    "fit",
    "majority",
    "settled_doubt",
    "three_way",
]
