"""Word links in and out in the MSR format, and the tables of Brockett (2007)."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from bot.corpus.kinds.base import Collection, Wanted
from bot.corpus.reading import Source, Wishes
from bot.corpus.staging import Terms
from bot.store import Database, Session

if TYPE_CHECKING:
    from bot.corpus.sheets import Sheet


class EvidenceCollection(Collection):
    name = "evidence"
    imports = exports = ("msr",)

    def recognises(self, source: Source, wishes: Wishes) -> bool:
        from bot.corpus import msr

        return msr.is_msr(source)

    async def load(self, store: Database, source: Source, wishes: Wishes, terms: Terms) -> Sequence[str]:
        from bot.corpus.kinds.evidence import loading

        return await loading.load(store, source, wishes, terms)

    async def export(self, db: Session, file_format: str, out: Path, wanted: Wanted) -> Sequence[str]:
        from bot.corpus.kinds.evidence import sets, writing

        found = await sets.read(db, wanted.window, wanted.source)
        if str(out) != "-" and out.is_dir():
            return writing.by_annotator(found, await sets.imported_names(db), out)
        return writing.by_majority(found, out)

    async def figures(self, db: Session, wanted: Wanted) -> dict[str, Any] | None:
        from bot.corpus.kinds.evidence import sets, tables

        names = await sets.imported_names(db)
        found = await sets.read(db, wanted.window, wanted.source)
        return {name: tables.measure(pairs, names) for name, pairs in found.items()} or None

    def sheets(self, figures: dict[str, Any]) -> Sequence["Sheet"]:
        from bot.corpus.kinds.evidence import tables

        return tables.sheets(figures)


COLLECTION = EvidenceCollection()
