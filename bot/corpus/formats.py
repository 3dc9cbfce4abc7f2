"""What a kind of case provides for `import`, `export` and `stats`."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from bot import registry
from bot.corpus.inputs import ImportOptions, InputFile
from bot.corpus.intake.staging import Terms
from bot.labels import StoppingRule
from bot.store import Database, Session
from bot.store.collected import Window

if TYPE_CHECKING:
    from bot.corpus.figures.sheets import Sheet


@dataclass(frozen=True)
class ExportOptions:
    """The options of `export` and `stats`."""

    window: Window
    source: str | None = None  # one imported set or list
    compare: Sequence[str] = ()  # other lists, or files of scores
    closest: bool = False
    semicolons: bool = False
    database: Path | None = None  # for `write_text`
    rule: StoppingRule = field(default_factory=StoppingRule)


class Formats(ABC):
    """Every `import` and `export` loads them all, so each method imports what it needs."""

    def recognises(self, source: InputFile, options: ImportOptions) -> bool:
        """Whether a file given with no `--format` is surely in this kind's. It reads only the top."""
        return False

    @abstractmethod
    async def load(
        self, store: Database, source: InputFile, options: ImportOptions, terms: Terms
    ) -> Sequence[str]:
        """Saves all of the file or, with `UserError`, nothing. Returns the lines that say what was done."""

    @abstractmethod
    async def export(self, db: Session, file_format: str, out: Path, options: ExportOptions) -> Sequence[str]:
        """Returns remarks for standard error."""

    @abstractmethod
    async def figures(self, db: Session, options: ExportOptions) -> dict[str, Any] | None:
        """As JSON; None if nothing of the kind is there."""

    @abstractmethod
    def sheets(self, figures: dict[str, Any]) -> Sequence["Sheet"]: ...


def of_kinds() -> dict[str, Formats]:
    """Those of every kind but the pairs, by its folder's name."""
    return {name: module.FORMATS for name, module in registry.parts("formats").items()}
