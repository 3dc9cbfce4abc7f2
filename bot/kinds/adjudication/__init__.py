"""An expert decides disputed pairs. Every export reads the decisions, from `bot/store/rulings.py`."""

from bot.registry import Manifest

MANIFEST = Manifest()
