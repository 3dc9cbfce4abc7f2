"""The commands that show the corpus in numbers."""

from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.corpus import Labels, Method, Only, Since, Until, selected, spare_database
from bot.cli.options import Options
from bot.files import write_text
from bot.printing import json_line, printable

if TYPE_CHECKING:
    from bot.corpus.figures import Figures

Table = Annotated[
    str | None, typer.Option("--source", metavar="NAME", help="An imported table of votes, not the pairs.")
]


def stats(
    context: typer.Context,
    as_json: Annotated[bool, typer.Option("--json", help="One JSON object.")] = False,
    labels: Method = Labels.DAWID_SKENE,
    lang: Only = None,
    since: Since = None,
    until: Until = None,
    source: Table = None,
) -> None:
    """Print the corpus's size, quality and agreement."""
    from rich import box, table
    from rich.console import Console

    from bot.corpus.agreement import TOO_FEW
    from bot.corpus.sheets import sheets

    figures, scope = _measure(context.obj, labels, lang, since, until, source)
    if as_json:
        print(json_line(figures))
        return
    console = Console(markup=False, emoji=False, highlight=False)
    console.print(printable(scope))
    for sheet in sheets(figures).values():
        console.print(f"\n{sheet.title}", style="bold")
        shown = table.Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=0)
        for place, heading in enumerate(sheet.headings):
            shown.add_column(heading, justify="right" if place else "left", overflow="fold")
        for row in sheet.rows:
            shown.add_row(*map(printable, row))
        console.print(shown if sheet.rows else TOO_FEW)


def report(
    context: typer.Context,
    out: Annotated[Path, typer.Option(metavar="FILE.html", help="The page.")] = Path("report.html"),
    labels: Method = Labels.DAWID_SKENE,
    lang: Only = None,
    since: Since = None,
    until: Until = None,
    source: Table = None,
) -> None:
    """Write the figures, with plots, as one HTML page."""
    from bot.corpus.report import page

    spare_database(out, context.obj.database)
    html = page(*_measure(context.obj, labels, lang, since, until, source))
    with write_text(out) as file:
        file.write(printable(html))
    if str(out) != "-":
        print(printable(f"Wrote {out}."))


def _measure(
    options: Options,
    labels: Labels,
    language: str | None,
    since: datetime | None,
    until: datetime | None,
    source: str | None,
) -> "tuple[Figures, str]":
    """The figures, and a line that says what they are of."""
    import asyncio

    from bot.corpus.figures import measure
    from bot.store import Database

    selection = selected(labels, language, since, until)

    async def run() -> "Figures":
        async with Database.open(options.database, create=False) as store, store.snapshot() as db:
            return await measure(db, selection.method, selection.window, source)

    figures = asyncio.run(run())
    parts = [f"The table “{figures['table']}”" if figures["table"] else "Public pairs"]
    parts += [f"in {language}"] if language else []
    parts += [f"votes {word} {day:%Y-%m-%d}" for word, day in (("from", since), ("to", until)) if day]
    others = ", ".join(name for name in figures["tables"] if name != figures["table"])
    scope = f"{', '.join(parts)}, labelled by {labels.title()}."
    return figures, f"{scope} For --source there is also: {others}." if others else scope
