"""Word links in and out in the MSR format, and the tables of Brockett (2007)."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from bot.corpus.formats import ExportOptions, Formats
from bot.corpus.inputs import ImportOptions, InputFile
from bot.corpus.intake.staging import Terms
from bot.store import Database, Session

if TYPE_CHECKING:
    from bot.corpus.figures.sheets import Sheet


class EvidenceFormats(Formats):
    def recognises(self, source: InputFile, options: ImportOptions) -> bool:
        from bot.kinds.evidence import msr

        return msr.is_msr(source)

    async def load(
        self, store: Database, source: InputFile, options: ImportOptions, terms: Terms
    ) -> Sequence[str]:
        from bot.kinds.evidence import importing

        return await importing.load(store, source, options, terms)

    async def export(self, db: Session, file_format: str, out: Path, options: ExportOptions) -> Sequence[str]:
        from bot.kinds.evidence import exporting, sets

        found = await sets.read(db, options.window, options.source)
        if str(out) != "-" and out.is_dir():
            return exporting.by_annotator(found, await sets.imported_names(db), out)
        return exporting.by_majority(found, out)

    async def figures(self, db: Session, options: ExportOptions) -> dict[str, Any] | None:
        from bot.kinds.evidence import figures as tables
        from bot.kinds.evidence import sets

        names = await sets.imported_names(db)
        found = await sets.read(db, options.window, options.source)
        return {name: tables.measure(pairs, names) for name, pairs in found.items()} or None

    def sheets(self, figures: dict[str, Any]) -> Sequence["Sheet"]:
        from bot.kinds.evidence import figures as tables

        return tables.sheets(figures)


FORMATS = EvidenceFormats()
