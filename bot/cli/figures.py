"""The commands that show the corpus in numbers."""

from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.choices import KindName
from bot.cli.filters import By, InBatch, Labels, Method, Only, Since, Until, selected
from bot.cli.options import Options
from bot.errors import UserError
from bot.files import write_text
from bot.printing import json_line, printable
from bot.registry import PAIRS

if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from bot.corpus.figures.measuring import Figures
    from bot.corpus.figures.sheets import Sheet
    from bot.corpus.formats import ExportOptions


Table = Annotated[
    str | None,
    typer.Option("--source", metavar="NAME", help="An imported table of votes or, with --kind, set."),
]


def stats(
    context: typer.Context,
    as_json: Annotated[bool, typer.Option("--json", help="One JSON object.")] = False,
    labels: Method = Labels.DAWID_SKENE,
    lang: Only = None,
    since: Since = None,
    until: Until = None,
    source: Table = None,
    batch: InBatch = None,
    by: By = None,
    kind: Annotated[KindName | None, typer.Option(help="Only this kind of case.")] = None,
    compare: Annotated[
        list[str] | None,
        typer.Option(metavar="LIST", help="For words: another list, or a file of a model's scores."),
    ] = None,
) -> None:
    """Print the corpus's size, quality and agreement."""
    from bot.corpus.batches import figures as grouped
    from bot.corpus.figures.sheets import sheets
    from bot.corpus.formats import ExportOptions

    if compare and kind not in (None, "words"):
        raise UserError("--compare is for --kind words.")
    kind = "words" if compare else kind
    if (batch or by) and (source or kind not in (None, PAIRS)):
        raise UserError("--batch and --by are for pairs.")
    wanted = ExportOptions(selected(context.obj, labels, lang, since, until).window, source, compare or ())
    others = (
        {} if kind == PAIRS or batch or (source and not kind) else _measure_others(context.obj, kind, wanted)
    )
    figures: Figures = {}
    scope, shown = "", list["Sheet"]()
    if kind in (None, PAIRS):
        figures, scope = _measure(context.obj, labels, lang, since, until, source, batch, by)
        if figures["votes_counted"] or not others:
            shown += sheets(figures).values()
        else:
            scope = "No pair has a vote."
        shown += [grouped.sheet(column, values) for column, values in figures.get("by", {}).items()]
    elif not others:
        raise UserError(f"The database holds nothing of the kind “{kind}” that fits.")
    for name, (found, own) in others.items():
        figures[name] = found
        shown += own
    if as_json:
        print(json_line(figures))
    else:
        print_sheets(scope, shown)


def print_sheets(scope: str, sheets: "Iterable[Sheet]") -> None:
    from rich import box, table
    from rich.console import Console

    from bot.corpus.figures.coefficients import TOO_FEW

    console = Console(markup=False, emoji=False, highlight=False)
    if scope:
        console.print(printable(scope))
    for sheet in sheets:
        console.print(f"\n{printable(sheet.title)}", style="bold")
        shown = table.Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=0)
        for place, heading in enumerate(sheet.headings):
            shown.add_column(printable(heading), justify="right" if place else "left", overflow="fold")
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
    from bot.corpus.figures.report import page
    from bot.corpus.formats import ExportOptions

    options: Options = context.obj
    options.check_output(out)
    wanted = ExportOptions(selected(options, labels, lang, since, until).window)
    others = {} if source else _measure_others(options, None, wanted)
    html = page(
        *_measure(options, labels, lang, since, until, source),
        {name: own for name, (_, own) in others.items()},
    )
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
    batch: str | None = None,
    by: list[str] | None = None,
) -> "tuple[Figures, str]":
    """The figures, and a line that says what they are of."""
    import asyncio

    from bot.corpus.batches.figures import by_columns
    from bot.corpus.figures.measuring import measure
    from bot.corpus.intake import journal
    from bot.store import Database

    selection = selected(options, labels, language, since, until, batch=batch)

    async def run() -> "Figures":
        async with Database.open(options.database, create=False) as store, journal.snapshot(store) as db:
            grouped = {"by": await by_columns(db, selection, by)} if by else {}
            return await measure(db, selection, source) | grouped

    figures = asyncio.run(run())
    parts = [f"The table “{figures['table']}”" if figures["table"] else "Public pairs"]
    parts += [f"of the batch “{batch}”"] if batch else []
    parts += [f"in {language}"] if language else []
    parts += [f"votes {word} {day:%Y-%m-%d}" for word, day in (("from", since), ("to", until)) if day]
    others = ", ".join(name for name in figures["tables"] if name != figures["table"])
    scope = f"{', '.join(parts)}, labelled by {labels.title()}."
    return figures, f"{scope} For --source there is also: {others}." if others else scope


def _measure_others(
    options: Options, kind: KindName | None, wanted: "ExportOptions"
) -> "dict[str, tuple[Figures, Sequence[Sheet]]]":
    import asyncio

    from bot.corpus import formats
    from bot.corpus.intake import journal
    from bot.store import Database

    async def run() -> "dict[str, tuple[Figures, Sequence[Sheet]]]":
        async with Database.open(options.database, create=False) as store, journal.snapshot(store) as db:
            return {
                name: (found, own.sheets(found))
                for name, own in formats.of_kinds().items()
                if kind in (None, name) and (found := await own.figures(db, wanted))
            }

    return asyncio.run(run())
