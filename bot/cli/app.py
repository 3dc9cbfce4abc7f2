"""The table of subcommands, and the options that come before them."""

from pathlib import Path
from typing import Annotated

import typer

from bot import registry
from bot.cli import (
    backup,
    batches,
    correcting,
    doctor,
    evaluating,
    exporting,
    figures,
    generating,
    importing,
    playing,
    preparing,
    recognising,
)
from bot.cli.options import Options
from bot.players import cli as players

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,  # they print local variables, and one of those is the token
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)

for command in (
    playing.play,
    playing.web,
    playing.serve,
    playing.replay,
    generating.generate,
    generating.analyse,
    recognising.recognise,
    importing.import_,
    preparing.prepare,
    preparing.progress,
    playing.adjudicate,
    exporting.export,
    importing.merge,
    figures.stats,
    figures.report,
    evaluating.evaluate,
    backup.backup,
    backup.restore,
    doctor.doctor,
):
    app.command(command.__name__.rstrip("_"))(command)
app.add_typer(batches.app, name="batches")
app.add_typer(correcting.app, name="pairs")
app.add_typer(players.app, name="players")
for kind in registry.parts("cli").values():
    kind.register(app)


@app.callback(invoke_without_command=True)
def watsonson(
    context: typer.Context,
    config: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A TOML config file, such as a study's.")
    ] = None,
    db: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The database. By default, one in your data folder.")
    ] = None,
    version: Annotated[bool, typer.Option("--version", help="Print the version and exit.")] = False,
) -> None:
    """A chat game that builds textual-entailment corpora. With no command, it starts the game."""
    if version:
        from importlib import metadata

        print("watsonson", metadata.version("watsonson"))
        raise typer.Exit
    context.obj = Options(config, db)
    if context.invoked_subcommand is None:
        playing.play(context)
