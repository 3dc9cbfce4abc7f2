"""Lists of word pairs, as WordSim353 and its translations have them."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from bot.corpus.kinds.base import Collection, Wanted
from bot.corpus.kinds.words import figures, loading, reading, sheets, writing
from bot.corpus.reading import Source, Wishes
from bot.corpus.sheets import Sheet
from bot.corpus.staging import Terms
from bot.store import Database, Session


class WordLists(Collection):
    name = "words"
    imports = exports = ("wordsim",)

    def recognises(self, source: Source, wishes: Wishes) -> bool:
        """A column that the user calls the premise is one, unless `--format` says otherwise."""
        return "premise" not in wishes.columns.values() and reading.has_header(source, wishes)

    async def load(self, store: Database, source: Source, wishes: Wishes, terms: Terms) -> Sequence[str]:
        return await loading.load(store, source, wishes, terms)

    async def export(self, db: Session, file_format: str, out: Path, wanted: Wanted) -> Sequence[str]:
        return await writing.export(db, out, wanted)

    async def figures(self, db: Session, wanted: Wanted) -> dict[str, Any] | None:
        return await figures.measure(db, wanted)

    def sheets(self, figures: dict[str, Any]) -> Sequence[Sheet]:
        return sheets.sheets(figures)


COLLECTION = WordLists()
