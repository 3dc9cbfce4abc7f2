"""What a kind of case provides for `import`, `export` and `stats`."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from bot.corpus.reading import Source, Wishes
from bot.corpus.staging import Terms
from bot.store import Database, Session
from bot.store.collected import Window

if TYPE_CHECKING:
    from bot.corpus.sheets import Sheet


@dataclass(frozen=True)
class Wanted:
    """The options of `export` and `stats`."""

    window: Window
    source: str | None = None  # one imported set or list
    compare: Sequence[str] = ()  # other lists, or files of scores
    closest: bool = False
    semicolons: bool = False
    database: Path | None = None  # for `write_text`


class Collection(ABC):
    """Every `import` and `export` loads them all, so each method imports what it needs."""

    name: ClassVar[str]  # for `stats --kind`: the kind's command in the game
    imports: ClassVar[Sequence[str]] = ()  # its values of `--format`
    exports: ClassVar[Sequence[str]] = ()

    def recognises(self, source: Source, wishes: Wishes) -> bool:
        """Whether a file given with no `--format` is surely in this kind's. It reads only the top."""
        return False

    @abstractmethod
    async def load(self, store: Database, source: Source, wishes: Wishes, terms: Terms) -> Sequence[str]:
        """Saves all of the file or, with `UserError`, nothing. Returns the lines that say what was done."""

    @abstractmethod
    async def export(self, db: Session, file_format: str, out: Path, wanted: Wanted) -> Sequence[str]:
        """Returns remarks for standard error."""

    @abstractmethod
    async def figures(self, db: Session, wanted: Wanted) -> dict[str, Any] | None:
        """As JSON; None if nothing of the kind is there."""

    @abstractmethod
    def sheets(self, figures: dict[str, Any]) -> Sequence["Sheet"]: ...
