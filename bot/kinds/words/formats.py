"""Lists of word pairs, as WordSim353 and its translations have them."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from bot.corpus.formats import ExportOptions, Formats
from bot.corpus.inputs import ImportOptions, InputFile
from bot.corpus.intake.staging import Terms
from bot.store import Database, Session

if TYPE_CHECKING:
    from bot.corpus.figures.sheets import Sheet


class WordFormats(Formats):
    def recognises(self, source: InputFile, options: ImportOptions) -> bool:
        """A column that the user calls the premise is one, unless `--format` says otherwise."""
        from bot.kinds.words import list_files

        return "premise" not in options.columns.values() and list_files.has_header(source, options)

    async def load(
        self, store: Database, source: InputFile, options: ImportOptions, terms: Terms
    ) -> Sequence[str]:
        from bot.kinds.words import importing

        return await importing.load(store, source, options, terms)

    async def export(self, db: Session, file_format: str, out: Path, options: ExportOptions) -> Sequence[str]:
        from bot.kinds.words import exporting

        return await exporting.export(db, out, options)

    async def figures(self, db: Session, options: ExportOptions) -> dict[str, Any] | None:
        from bot.kinds.words import figures

        return await figures.measure(db, options)

    def sheets(self, figures: dict[str, Any]) -> Sequence["Sheet"]:
        from bot.kinds.words import sheets

        return sheets.sheets(figures)


FORMATS = WordFormats()
