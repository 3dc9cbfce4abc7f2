"""Zeller and Padó's (2013) search task: texts in, and pairs out."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from bot.corpus.kinds.base import Collection, Wanted
from bot.corpus.reading import Source, Wishes
from bot.corpus.staging import Terms
from bot.store import Database, Session

if TYPE_CHECKING:
    from bot.corpus.sheets import Sheet


class Briefs(Collection):
    """No file is taken for briefs without `--format`, since long texts look just like stories."""

    name = "briefs"
    imports = ("briefs",)
    exports = ("search-jsonl", "search-rte")

    async def load(self, store: Database, source: Source, wishes: Wishes, terms: Terms) -> Sequence[str]:
        from bot.corpus.kinds.briefs import loading

        return await loading.load(store, source, wishes, terms)

    async def export(self, db: Session, file_format: str, out: Path, wanted: Wanted) -> Sequence[str]:
        from bot.corpus.kinds.briefs import writing

        return await writing.export(db, file_format, out, wanted)

    async def figures(self, db: Session, wanted: Wanted) -> dict[str, Any] | None:
        from bot.corpus.kinds.briefs import figures

        return await figures.measure(db, wanted)

    def sheets(self, figures: dict[str, Any]) -> Sequence["Sheet"]:
        from bot.corpus.kinds.briefs.figures import sheets

        return sheets(figures)


COLLECTION = Briefs()
