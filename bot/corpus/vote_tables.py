"""Items of a bare table of votes: they have a name and no sentences, and nobody plays them."""

import json
from collections.abc import Collection

from bot.labels import PAIR_SCALE, Scale, Verdict
from bot.store.keys import content_key

KIND = "bare"
DEFAULT_SOURCE = "votes"
MOST_CLASSES = 20


def key(source: str, name: str) -> str:
    return content_key(KIND, source, name.encode().hex())  # names that differ only in letter case are two


def payload(source: str, name: str) -> str:
    return json.dumps({"source": source, "source_id": name}, ensure_ascii=False, separators=(",", ":"))


def scale(answers: Collection[str]) -> Scale:
    """The game's, unless the table has classes of its own."""
    return PAIR_SCALE if set(answers) <= set(Verdict) else Scale(tuple(sorted(answers)))
