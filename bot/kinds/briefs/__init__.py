"""Zeller and Padó's (2013) three steps: sum up a text, reword the summary unseen, and rate the result."""

from bot.registry import Manifest

MANIFEST = Manifest(commands=("briefs",), imports=("briefs",), exports=("search-jsonl", "search-rte"))
