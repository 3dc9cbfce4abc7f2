"""Zeller and Padó's (2013) search task: texts in, and pairs out."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from bot.corpus.formats import ExportOptions, Formats
from bot.corpus.inputs import ImportOptions, InputFile
from bot.corpus.intake.staging import Terms
from bot.store import Database, Session

if TYPE_CHECKING:
    from bot.corpus.figures.sheets import Sheet


class BriefFormats(Formats):
    """No file is taken for briefs without `--format`, since long texts look just like stories."""

    async def load(
        self, store: Database, source: InputFile, options: ImportOptions, terms: Terms
    ) -> Sequence[str]:
        from bot.kinds.briefs import importing

        return await importing.load(store, source, options, terms)

    async def export(self, db: Session, file_format: str, out: Path, options: ExportOptions) -> Sequence[str]:
        from bot.kinds.briefs import exporting

        return await exporting.export(db, file_format, out, options)

    async def figures(self, db: Session, options: ExportOptions) -> dict[str, Any] | None:
        from bot.kinds.briefs import figures

        return await figures.measure(db, options)

    def sheets(self, figures: dict[str, Any]) -> Sequence["Sheet"]:
        from bot.kinds.briefs.figures import sheets

        return sheets(figures)


FORMATS = BriefFormats()
