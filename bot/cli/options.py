"""What the commands share."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.errors import UserError
from bot.printing import printable

if TYPE_CHECKING:
    from bot.cli.config import Settings
    from bot.models.workers import WorkerPool
    from engine import Engine

Language = Annotated[
    str | None,
    typer.Option(
        "--lang", metavar="L", help="The language, such as cs. By default, a file's or the config's."
    ),
]
Semicolons = Annotated[
    bool, typer.Option("--semicolons", help="CSV with ; and decimal commas, as Czech Excel expects.")
]


@dataclass
class Options:
    """The options before the subcommand; a command finds them in `context.obj`."""

    config: Path | None
    db: Path | None

    @cached_property
    def settings(self) -> "Settings":
        from bot.cli import config

        settings = config.load(self.config)
        return settings.model_copy(update={"database": self.database}) if self.db else settings

    @property
    def database(self) -> Path:
        return self.db.expanduser() if self.db else self.settings.database

    def check_output(self, out: Path) -> None:
        """Refuses to write over what cannot be made again. Call it before the database is opened."""
        if str(out) == "-" or not out.is_file():
            return
        from bot.corpus.intake import restoring
        from bot.players import tombstone_file

        database = self.database.resolve()
        if database.exists() and out.samefile(database):
            problem = "is the database itself"
        elif out.resolve() in (tombstone_file.beside(database), Path(f"{database}-wal")):
            problem = "belongs to the database"
        elif self.config and self.config.exists() and out.samefile(self.config):
            problem = "is the config"
        elif restoring.is_database(out):
            problem = "is a database"
        else:
            return
        raise UserError(f"{out} {problem}. Name another file.")

    def say_if_default(self) -> None:
        """A forgotten --config, or a study's `database`, would otherwise fill another one unnoticed."""
        if not (self.db or self.config) or (self.settings.study and not self.settings.names_database):
            print(printable(f"Database: the default, {self.database}. --config or --db names another."))

    def language(self, wish: str | None, *, or_chat: bool = False) -> str:
        """With `or_chat`, one in which only a chat model writes will do."""
        language = wish or self.settings.game.language
        try:
            self.settings.check_language(language, "--lang", or_chat=or_chat)
        except ValueError as error:
            raise UserError(f"{error}.") from None
        return language

    def engine(self, language: str) -> "Engine":
        from engine import Engine, PackError, PackFiles

        try:
            return Engine(language, self.settings.pack_files().get(language, PackFiles()))
        except PackError as error:
            raise UserError(str(error)) from error

    def workers(self, judge: str | None = None, count: int | None = None) -> "WorkerPool":
        """With `judge`, and the `count` of processes, in place of the config's."""
        from bot.models.loader import Models
        from bot.models.settings import JudgeSettings
        from bot.models.workers import WorkerPool

        settings = self.settings
        models = Models(
            settings.pack_files(), JudgeSettings(model=judge) if judge else settings.judge, settings.chat
        )
        if models.judge_is_remote and not settings.chat:
            raise UserError("The judge chat needs a config with the table [chat], and its url and model.")
        return WorkerPool(settings.engine.model_copy(update={"workers": count} if count else {}), models)
