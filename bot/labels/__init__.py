"""Votes to labels. Pure functions: no database, no clock."""

from bot.labels.dawid_skene import ItemLabel, LabelModel
from bot.labels.estimation import fit
from bot.labels.majority import average, majority
from bot.labels.scale import PAIR_SCALE, Detail, Verdict, as_stored
from bot.labels.stopping import StoppingRule
from bot.labels.three_way import three_way

__all__ = [
    "PAIR_SCALE",
    "Detail",
    "ItemLabel",
    "LabelModel",
    "StoppingRule",
    "Verdict",
    "as_stored",
    "average",
    "fit",
    "majority",
    "three_way",
]
