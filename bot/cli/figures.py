"""The commands that show the corpus in numbers."""

from datetime import datetime
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.options import Options
from bot.cli.selection import Labels, Method, Only, Since, Until, selected
from bot.errors import UserError
from bot.files import write_text
from bot.printing import json_line, printable

if TYPE_CHECKING:
    from collections.abc import Iterable

    from bot.corpus.figures import Figures
    from bot.corpus.kinds.base import Collection, Wanted
    from bot.corpus.sheets import Sheet


class Kind(StrEnum):
    PAIRS = "pairs"
    WORDS = "words"
    EVIDENCE = "evidence"
    BRIEFS = "briefs"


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
    kind: Annotated[Kind | None, typer.Option(help="Only this kind of case.")] = None,
    compare: Annotated[
        list[str] | None,
        typer.Option(metavar="LIST", help="For words: another list, or a file of a model's scores."),
    ] = None,
) -> None:
    """Print the corpus's size, quality and agreement."""
    from bot.corpus.kinds.base import Wanted
    from bot.corpus.sheets import sheets

    if compare and kind not in (None, Kind.WORDS):
        raise UserError("--compare is for --kind words.")
    kind = Kind.WORDS if compare else kind
    wanted = Wanted(selected(labels, lang, since, until).window, source, compare or ())
    others = [] if kind is Kind.PAIRS or (source and not kind) else _measure_others(context.obj, kind, wanted)
    figures: Figures = {}
    scope, shown = "", list["Sheet"]()
    if kind in (None, Kind.PAIRS):
        figures, scope = _measure(context.obj, labels, lang, since, until, source)
        if figures["votes_counted"] or not others:
            shown += sheets(figures).values()
        else:
            scope = "No pair has a vote."
    elif not others:
        raise UserError(f"The database holds nothing of the kind “{kind}” that fits.")
    for collection, found in others:
        figures[collection.name] = found
        shown += collection.sheets(found)
    if as_json:
        print(json_line(figures))
    else:
        print_sheets(scope, shown)


def print_sheets(scope: str, sheets: "Iterable[Sheet]") -> None:
    from rich import box, table
    from rich.console import Console

    from bot.corpus.agreement import TOO_FEW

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
    from bot.corpus.kinds.base import Wanted
    from bot.corpus.report import page

    options: Options = context.obj
    options.check_output(out)
    wanted = Wanted(selected(labels, lang, since, until).window)
    others = [] if source else _measure_others(options, None, wanted)
    html = page(
        *_measure(options, labels, lang, since, until, source),
        {collection.name: collection.sheets(found) for collection, found in others},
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
) -> "tuple[Figures, str]":
    """The figures, and a line that says what they are of."""
    import asyncio

    from bot.corpus import intake
    from bot.corpus.figures import measure
    from bot.store import Database

    selection = selected(labels, language, since, until)

    async def run() -> "Figures":
        async with Database.open(options.database, create=False) as store, intake.snapshot(store) as db:
            return await measure(db, selection.method, selection.window, source)

    figures = asyncio.run(run())
    parts = [f"The table “{figures['table']}”" if figures["table"] else "Public pairs"]
    parts += [f"in {language}"] if language else []
    parts += [f"votes {word} {day:%Y-%m-%d}" for word, day in (("from", since), ("to", until)) if day]
    others = ", ".join(name for name in figures["tables"] if name != figures["table"])
    scope = f"{', '.join(parts)}, labelled by {labels.title()}."
    return figures, f"{scope} For --source there is also: {others}." if others else scope


def _measure_others(
    options: Options, kind: Kind | None, wanted: "Wanted"
) -> "list[tuple[Collection, Figures]]":
    import asyncio

    from bot.corpus import intake
    from bot.corpus.kinds import collections
    from bot.store import Database

    async def run() -> "list[tuple[Collection, Figures]]":
        async with Database.open(options.database, create=False) as store, intake.snapshot(store) as db:
            return [
                (collection, found)
                for collection in collections()
                if kind in (None, collection.name) and (found := await collection.figures(db, wanted))
            ]

    return asyncio.run(run())
