"""Lists of word pairs, as WordSim353 and its translations have them."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from bot.corpus.kinds.base import Collection, Wanted
from bot.corpus.reading import Source, Wishes
from bot.corpus.staging import Terms
from bot.store import Database, Session

if TYPE_CHECKING:
    from bot.corpus.sheets import Sheet


class WordLists(Collection):
    name = "words"
    imports = exports = ("wordsim",)

    def recognises(self, source: Source, wishes: Wishes) -> bool:
        """A column that the user calls the premise is one, unless `--format` says otherwise."""
        from bot.corpus.kinds.words import reading

        return "premise" not in wishes.columns.values() and reading.has_header(source, wishes)

    async def load(self, store: Database, source: Source, wishes: Wishes, terms: Terms) -> Sequence[str]:
        from bot.corpus.kinds.words import loading

        return await loading.load(store, source, wishes, terms)

    async def export(self, db: Session, file_format: str, out: Path, wanted: Wanted) -> Sequence[str]:
        from bot.corpus.kinds.words import writing

        return await writing.export(db, out, wanted)

    async def figures(self, db: Session, wanted: Wanted) -> dict[str, Any] | None:
        from bot.corpus.kinds.words import figures

        return await figures.measure(db, wanted)

    def sheets(self, figures: dict[str, Any]) -> Sequence["Sheet"]:
        from bot.corpus.kinds.words import sheets

        return sheets.sheets(figures)


COLLECTION = WordLists()
