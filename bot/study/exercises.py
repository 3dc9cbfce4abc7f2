"""The researcher's practice items and qualifying test, read from a file in any import format."""

from pathlib import Path
from typing import NamedTuple

from bot.errors import UserError

MOST = 100  # in one file
_EXPLANATION = ("explanation", "why", "reason", "rationale", "feedback")


class Exercise(NamedTuple):
    premise: str
    hypothesis: str
    answer: str  # as a vote
    explanation: str


def read(path: Path, language: str, *, explained: bool) -> list[Exercise]:
    from bot.corpus.examples import pairs_in
    from bot.corpus.inputs import ImportOptions, InputFile, aliases
    from bot.labels import AS_ANSWER

    source, found = InputFile.open(path), []
    for entry in pairs_in(source, ImportOptions(language=language)):
        if not entry.label:
            raise UserError(f"{path}, {entry.where}: the label is missing.")
        verdict, detail = AS_ANSWER.get(entry.label, (entry.label, None))
        said = (str(cell) for heading, cell in entry.meta.items() if aliases.fold(heading) in _EXPLANATION)
        found.append(Exercise(entry.premise, entry.hypothesis, detail or verdict, next(said, "") * explained))
    if not 0 < len(found) <= MOST:
        raise UserError(f"{path} has {len(found):,} pairs, and needs 1 to {MOST}.")
    if explained and not any(one.explanation for one in found):
        raise UserError(f"{path} has no explanations. Put them in a column called explanation.")
    return found
