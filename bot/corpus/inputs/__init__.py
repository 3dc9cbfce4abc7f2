"""Stories, pairs and votes from a file in any import format. Nothing here needs a database.

>>> for entry in read(InputFile.open(path), ImportOptions()):
...     if isinstance(entry, Entry):
...         print(entry.premise, entry.hypothesis, entry.label)
"""

from bot.corpus.inputs.file import BadRow, ImportOptions, InputFile
from bot.corpus.inputs.parsing import Entry, ImportedVote, read

__all__ = ["BadRow", "Entry", "ImportOptions", "ImportedVote", "InputFile", "read"]
