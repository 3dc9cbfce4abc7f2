"""Fool Watsonson: players write sentences that the judge gets wrong, as in ANLI (Nie et al., 2020)."""

from bot.registry import Manifest

MANIFEST = Manifest(commands=("fool",))
