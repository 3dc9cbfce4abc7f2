"""Stories, pairs and votes from a file in any import format. Nothing here needs a database.

>>> for entry in read(Source.open(path), Wishes()):
...     if isinstance(entry, Entry):
...         print(entry.premise, entry.hypothesis, entry.label)
"""

from bot.corpus.reading.entries import Entry, Vote, read
from bot.corpus.reading.source import Refusal, Source, Wishes

__all__ = ["Entry", "Refusal", "Source", "Vote", "Wishes", "read"]
