"""What the commands share."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.errors import UserError

if TYPE_CHECKING:
    from bot.cli.config import Settings
    from engine import Engine

Language = Annotated[
    str | None,
    typer.Option("--lang", metavar="L", help="The language, such as cs. By default, the config's."),
]


@dataclass
class Options:
    """The options before the subcommand; a command finds them in `context.obj`."""

    config: Path | None
    db: Path | None

    @cached_property
    def settings(self) -> "Settings":
        from bot.cli import config

        return config.load(self.config)

    @property
    def database(self) -> Path:
        return self.db.expanduser() if self.db else self.settings.database

    def language(self, wish: str | None) -> str:
        language = wish or self.settings.game.language
        try:
            self.settings.check_language(language, "--lang")
        except ValueError as error:
            raise UserError(f"{error}.") from None
        return language

    def engine(self, language: str) -> "Engine":
        from engine import Engine, PackError, PackFiles

        try:
            return Engine(language, self.settings.pack_files().get(language, PackFiles()))
        except PackError as error:
            raise UserError(str(error)) from error
