"""`watsonson export`."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TextIO

import typer

from bot import registry
from bot.cli.choices import OutFormat
from bot.cli.filters import InBatch, Labels, Method, Only, Since, Until, need_own_splits, selected
from bot.cli.options import Options, Semicolons
from bot.cli.transactions import in_database
from bot.errors import UserError
from bot.files import write_text
from bot.printing import printable

if TYPE_CHECKING:
    from bot.corpus.exports.release import Judged
    from bot.corpus.exports.writers import Records
    from bot.corpus.records import Selection
    from bot.store import Session


_BY_SUFFIX = {".csv": "csv", ".xlsx": "xlsx", ".xml": "rte"}
_NEVER_WRITTEN = (".xls", ".ods", ".tsv", ".gz", ".bz2", ".xz", ".zip")


def export(
    context: typer.Context,
    output_format: Annotated[
        OutFormat | None, typer.Option("--format", help="By default, what the name of --out says, or jsonl.")
    ] = None,
    out: Annotated[
        Path, typer.Option(metavar="PATH", help="A file, a release's folder, or - for standard output.")
    ] = Path("-"),
    labels: Method = Labels.DAWID_SKENE,
    lang: Only = None,
    since: Since = None,
    until: Until = None,
    batch: InBatch = None,
    votes: Annotated[bool, typer.Option(help="Every vote, in JSON Lines and a release.")] = True,
    semicolons: Semicolons = False,
    full: Annotated[
        bool, typer.Option("--full", help="Private stories, gold and banned players too. Not for publishing.")
    ] = False,
    source: Annotated[
        str | None, typer.Option(metavar="NAME", help="For another kind of case: only this imported set.")
    ] = None,
    closest: Annotated[
        bool, typer.Option("--closest", help="For wordsim: of several translations, the nearest in score.")
    ] = False,
    hard: Annotated[
        bool, typer.Option(help="In a release: the test pairs that the judge gets wrong.")
    ] = True,
) -> None:
    """Write the labelled pairs, or another kind's results."""
    from bot.corpus import formats
    from bot.corpus.formats import ExportOptions

    options: Options = context.obj
    chosen = _format(output_format, out)
    if full and (chosen != "jsonl" or not votes):
        raise UserError("--full writes JSON Lines, with the votes. It takes no other format.")
    selection = selected(options, labels, lang, since, until, full, batch)
    options.check_output(out)
    other = formats.of_kinds().get(
        next(name for name, kind in registry.manifests().items() if chosen in kind.exports)
    )
    if (closest and chosen != "wordsim") or (source and not other):
        raise UserError(f"--format {chosen} takes no {'--closest' if closest else '--source'}.")
    if batch and other:
        raise UserError(f"--format {chosen} takes --source, and no --batch.")

    judged = _judge_the_test(context, out, selection, wanted=hard) if chosen == "release" else None

    async def work(db: "Session") -> list[str]:
        """Returns the remarks for standard error."""
        if other:
            wanted = ExportOptions(
                selection.window, source, (), closest, semicolons, options.database, selection.rule
            )
            return [*await other.export(db, chosen, out, wanted)]
        if judged:
            from bot.corpus.exports import release

            sizes = await release.write(
                db, options.database, out, selection, judged, options.settings.card, votes=votes
            )
            print(printable(f"{out}: " + ", ".join(f"{split} {sizes[split]:,}" for split in release.FILES)))
            return []
        with write_text(out, options.database, private=full) as file:
            return await _write_pairs(db, chosen, file, selection, votes=votes, semicolons=semicolons)

    for remark in in_database(context, work, write=False):
        print(printable(remark), file=sys.stderr)


def _judge_the_test(context: typer.Context, out: Path, selection: "Selection", *, wanted: bool) -> "Judged":
    from bot.cli.evaluating import ask_judge
    from bot.corpus.evaluation import references
    from bot.corpus.exports import release

    release.check_folder(out)
    need_own_splits(context)
    if wanted:
        test = in_database(
            context,
            lambda db: references.corpus(db, replace(selection, split="test"), "test", imported=False),
            write=False,
        )
        if test.references and not test.imported:
            try:
                judge, answers, _ = ask_judge(context.obj, None, test.references)
            except UserError as error:
                raise UserError(f"{error} --no-hard makes a release without the judge.") from None
            return release.Judged(judge, {key: one.label for key, one in answers.items()})
    return release.Judged()


def _format(wish: OutFormat | None, out: Path) -> OutFormat:
    """No file gets a name that belies its content."""
    suffix = out.suffix.lower()
    chosen = wish or _BY_SUFFIX.get(suffix, "jsonl")
    if suffix in _NEVER_WRITTEN or (suffix == ".xlsx" and chosen != "xlsx"):
        what = f"--format {wish}" if wish else "export"
        raise UserError(f"{what} writes no {suffix} file. Name one that ends in .jsonl, .csv or .xml.")
    if chosen in ("release", "xlsx") and str(out) == "-":
        raise UserError(f"--format {chosen} needs --out.")
    return chosen


async def _write_pairs(
    db: "Session", chosen: OutFormat, file: TextIO, selection: "Selection", *, votes: bool, semicolons: bool
) -> list[str]:
    from bot.corpus.exports import writers
    from bot.corpus.records import records
    from bot.store import collected

    remarks, count, meta = [], 0, await collected.meta_columns(db)

    async def found() -> "Records":
        nonlocal count
        async for record in records(db, selection):
            count += 1
            yield record

    match chosen:
        case "jsonl":
            await writers.json_lines(found() if votes else writers.without_votes(found()), file)
        case "csv" | "votes":
            rows = writers.pair_rows if chosen == "csv" else writers.vote_rows
            await writers.table(rows(found(), meta), file, ";" if semicolons else ",")
        case "xlsx":
            await writers.workbook(writers.pair_rows(found(), meta), file.buffer)
        case "rte":
            if left_out := await writers.rte(found(), file):
                remarks.append(f"Left out {left_out:,} that are no true or false pair.")
    if not count:
        fits = " that fits --lang, --since and --until" * (selection.window != collected.Window())
        fits = " of that batch" * bool(selection.batch) + fits
        remarks.append(f"There is no {'' if selection.full else 'labelled '}pair{fits} to export.")
    if selection.full or not count:
        remarks += await _elsewhere(db, archive=selection.full)
    return remarks


async def _elsewhere(db: "Session", *, archive: bool) -> list[str]:
    """What the database holds that no export of pairs has."""
    from bot.corpus import formats
    from bot.corpus.formats import ExportOptions
    from bot.store import collected

    there = [
        name
        for name, kind in formats.of_kinds().items()
        if await kind.figures(db, ExportOptions(collected.Window()))
    ]
    ways = [f"{name} (--format {registry.manifests()[name].exports[0]})" for name in there]
    if archive and await collected.has_rules(db):
        ways.append("taught rules (`rules --json`)")
    ending = " Only `backup` keeps everything." if archive else ""
    return [f"Not in this export: {', '.join(ways)}.{ending}"] if ways else []
