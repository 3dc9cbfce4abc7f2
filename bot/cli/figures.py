"""The commands that show the corpus in numbers."""

import time
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.choices import KindName
from bot.cli.filters import By, InBatch, Labels, Method, Only, Since, Until, selected
from bot.cli.options import Options
from bot.cli.transactions import in_database
from bot.errors import UserError
from bot.files import write_text
from bot.printing import json_line, printable
from bot.registry import PAIRS

if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from bot.corpus.aggregation import Labeller
    from bot.corpus.figures.measuring import Figures
    from bot.corpus.figures.report import Lead
    from bot.corpus.figures.sheets import Sheet
    from bot.corpus.formats import ExportOptions
    from bot.corpus.records import Selection
    from bot.store import Session


Table = Annotated[
    str | None,
    typer.Option("--source", metavar="NAME", help="An imported table of votes or, with --kind, set."),
]
Paper = Annotated[bool, typer.Option("--paper", help="Add the figures of Nevěřilová (2014).")]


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
    paper: Paper = False,
) -> None:
    """Print the corpus's size, quality and agreement."""
    from bot.corpus.batches import figures as grouped
    from bot.corpus.figures.measuring import measure
    from bot.corpus.figures.sheets import sheets
    from bot.corpus.formats import ExportOptions
    from bot.corpus.records import pair_labeller

    if compare and kind not in (None, "words"):
        raise UserError("--compare is for --kind words.")
    kind = "words" if compare else kind
    if (batch or by) and (source or kind not in (None, PAIRS)):
        raise UserError("--batch and --by are for pairs.")
    selection = selected(context.obj, labels, lang, since, until, batch=batch)
    wanted = ExportOptions(selection.window, source, compare or (), rule=selection.rule)
    only_pairs = kind == PAIRS or batch or (source and not kind)
    others = {} if only_pairs else in_database(context, lambda db: _others(db, kind, wanted), write=False)

    async def of_pairs(db: "Session") -> "Figures":
        labeller = await pair_labeller(db, selection) if by else None
        groups = {"by": await grouped.by_columns(db, selection, by, labeller)} if by and labeller else {}
        return await measure(db, selection, source, labeller) | groups

    figures: Figures = {}
    scope, shown = "", list["Sheet"]()
    if kind in (None, PAIRS):
        figures = in_database(context, of_pairs, write=False)
        scope = _scope(figures, lang, since, until, batch)
        if figures["votes_counted"] or not others:
            shown += sheets(figures, with_paper=paper).values()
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
    paper: Paper = False,
) -> None:
    """Write the figures, with plots, as one HTML page."""
    from bot.corpus.figures.measuring import measure
    from bot.corpus.figures.report import Lead, page
    from bot.corpus.formats import ExportOptions
    from bot.corpus.records import pair_labeller

    options: Options = context.obj
    options.check_output(out)
    selection = selected(options, labels, lang, since, until)

    async def make(db: "Session") -> str:
        others = (
            {} if source else await _others(db, None, ExportOptions(selection.window, rule=selection.rule))
        )
        labeller = await pair_labeller(db, selection)
        figures = await measure(db, selection, source, labeller)
        lead = Lead() if figures["table"] else await _lead(db, options, selection, labeller)
        sheets = {name: own for name, (_, own) in others.items()}
        return page(figures, _scope(figures, lang, since, until), sheets, lead, paper)

    html = in_database(context, make, write=False)
    with write_text(out) as file:
        file.write(printable(html))
    if str(out) != "-":
        print(printable(f"Wrote {out}."))


async def _lead(db: "Session", options: Options, selection: "Selection", labeller: "Labeller") -> "Lead":
    from bot.corpus.batches import figures
    from bot.corpus.figures.report import Lead
    from bot.study import overview

    batches = figures.listed(await figures.of_batches(db, selection, labeller))
    if not (study := options.settings.study):
        return Lead(parts=[batches])
    found = await overview.progress(db, labeller, options.settings.game, study, time.time())
    cohorts = await overview.cohorts(db, study.name)
    return Lead(study.name, overview.headlines(found), overview.sheets(found), [cohorts, batches])


def _scope(figures: "Figures", language: Only, since: Since, until: Until, batch: str | None = None) -> str:
    """A line that says what the figures are of."""
    parts = [f"The table “{figures['table']}”" if figures["table"] else "Public pairs"]
    parts += [f"of the batch “{batch}”"] if batch else []
    parts += [f"in {language}"] if language else []
    parts += [f"votes {word} {day:%Y-%m-%d}" for word, day in (("from", since), ("to", until)) if day]
    others = ", ".join(name for name in figures["tables"] if name != figures["table"])
    scope = f"{', '.join(parts)}, labelled by {figures['labels_by'].title()}."
    return f"{scope} For --source there is also: {others}." if others else scope


async def _others(
    db: "Session", kind: KindName | None, wanted: "ExportOptions"
) -> "dict[str, tuple[Figures, Sequence[Sheet]]]":
    from bot.corpus import formats

    return {
        name: (found, own.sheets(found))
        for name, own in formats.of_kinds().items()
        if kind in (None, name) and (found := await own.figures(db, wanted))
    }
