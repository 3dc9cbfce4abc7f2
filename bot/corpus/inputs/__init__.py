"""Stories, pairs and votes from a file in any import format. Nothing here needs a database.

>>> for entry in read(Source.open(path), Wishes()):
...     if isinstance(entry, Entry):
...         print(entry.premise, entry.hypothesis, entry.label)
"""

from bot.corpus.inputs.entries import Entry, ImportedVote, read
from bot.corpus.inputs.file import ImportOptions, InputFile, Refusal

__all__ = ["Entry", "ImportOptions", "ImportedVote", "InputFile", "Refusal", "read"]
