"""The commands that bring a corpus in and out."""

import sys
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.options import Options
from bot.errors import UserError
from bot.files import write_text
from bot.printing import printable

if TYPE_CHECKING:
    from bot.corpus.importing import Outcome
    from bot.corpus.kinds.base import Collection
    from bot.corpus.reading import Source, Wishes
    from bot.corpus.records import Selection
    from bot.corpus.staging import Terms
    from bot.store import Session


class InFormat(StrEnum):
    TEXT = "text"
    CSV = "csv"
    TSV = "tsv"
    XLSX = "xlsx"
    JSONL = "jsonl"
    RTE = "rte"
    SICK = "sick"
    VOTES = "votes"
    MSR = "msr"
    WORDSIM = "wordsim"
    BRIEFS = "briefs"


class OutFormat(StrEnum):
    JSONL = "jsonl"
    CSV = "csv"
    XLSX = "xlsx"
    VOTES = "votes"
    RTE = "rte"
    RELEASE = "release"
    MSR = "msr"
    WORDSIM = "wordsim"
    SEARCH_RTE = "search-rte"
    SEARCH_JSONL = "search-jsonl"


class Labels(StrEnum):
    DAWID_SKENE = "dawid-skene"
    MAJORITY = "majority"
    AVERAGE = "average"


Method = Annotated[Labels, typer.Option("--labels", help="How votes become labels.")]
Only = Annotated[str | None, typer.Option("--lang", metavar="L", help="Only this language.")]
Since = Annotated[datetime | None, typer.Option(formats=["%Y-%m-%d"], help="Only votes from this day (UTC).")]
Until = Annotated[
    datetime | None, typer.Option(formats=["%Y-%m-%d"], help="Only votes up to this day's end.")
]


def selected(
    labels: Labels, language: str | None, since: datetime | None, until: datetime | None, full: bool = False
) -> "Selection":
    from bot.corpus import labelling
    from bot.corpus.records import Selection
    from bot.store.collected import Window

    window = Window(language and language.lower())
    if since:
        window = window._replace(since=since.replace(tzinfo=UTC).timestamp())
    if until:
        window = window._replace(until=until.replace(tzinfo=UTC).timestamp() + timedelta(1).total_seconds())
    if window.since >= window.until:
        raise UserError("--since is after --until.")
    return Selection(labelling.Method(labels), window, full)


def spare_database(out: Path, database: Path) -> None:
    if out.exists() and database.exists() and out.samefile(database):
        raise UserError(f"{out} is the database itself. Name another file with --out.")


def import_(
    context: typer.Context,
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="It may be .gz, .bz2 or .xz, or - for a pipe.")
    ],
    file_format: Annotated[InFormat | None, typer.Option("--format", help="By default, as it looks.")] = None,
    lang: Annotated[str | None, typer.Option(metavar="L", help="By default, told from the stories.")] = None,
    licence: Annotated[str, typer.Option(metavar="NAME", help="The stories' licence.")] = "unknown",
    gold: Annotated[bool, typer.Option("--gold", help="The pairs are hidden control questions.")] = False,
    source: Annotated[
        str, typer.Option(metavar="NAME", help="Where it comes from; keeps its workers apart from others'.")
    ] = "votes",
    column: Annotated[
        list[str] | None, typer.Option(metavar="HEADING=NAME", help="What a column is, as in Text=premise.")
    ] = None,
    label: Annotated[
        list[str] | None, typer.Option(metavar="THEIRS=OURS", help="What a label means, as in 2=true.")
    ] = None,
    skip_refused: Annotated[bool, typer.Option("--skip-refused", help="Import the other rows.")] = False,
) -> None:
    """Add stories, pairs, votes, word links, word pairs or texts from a file: all of it, or nothing."""
    import asyncio

    from rich.console import Console

    from bot.corpus import importing
    from bot.corpus.kinds import collections
    from bot.corpus.reading import Source, Wishes, names
    from bot.corpus.reading.entries import language_code
    from bot.corpus.reading.values import Unfit
    from bot.corpus.staging import Terms
    from bot.store import Database

    options: Options = context.obj
    try:
        language = language_code(lang) or None
    except Unfit as error:
        raise UserError(f"--lang: {error}.") from None
    wishes = Wishes(
        file_format,
        language or options.settings.game.language,
        meanings("--column", column, names.columns()),
        meanings("--label", label, names.labels()),
    )
    terms = Terms(language, licence.strip() or "unknown", source.strip() or "votes", gold)
    opened = Source.open(file)
    for kind in collections():
        if file_format in kind.imports or (file_format is None and kind.recognises(opened, wishes)):
            asyncio.run(_load_other(kind, options.database, opened, wishes, terms))
            return

    async def load() -> "Outcome":
        async with Database.open(options.database) as store:
            with Console(stderr=True).status("Reading") as status:
                return await importing.load(
                    *(store, opened, wishes, terms), skip_refused=skip_refused, progress=status.update
                )

    outcome = asyncio.run(load())
    for line in (*opened.notes, *_summary(outcome)):
        print(printable(line))
    if not outcome.saved:
        first = outcome.refusals[0]
        raise UserError(
            f"{file}, {first.where}: {first.reason}.\nNothing was imported: {outcome.refused:,} refused of "
            f"{outcome.rows:,} rows. Mend them, or leave them out with --skip-refused."
        )


async def _load_other(
    kind: "Collection", database: Path, source: "Source", wishes: "Wishes", terms: "Terms"
) -> None:
    from bot.store import Database

    async with Database.open(database) as store:
        lines = await kind.load(store, source, wishes, terms)
    for line in (*source.notes, *lines):
        print(printable(line))


def meanings(option: str, given: list[str] | None, known: dict[str, str]) -> dict[str, str]:
    from bot.corpus.reading.names import fold

    found = {}
    for theirs, _, ours in (one.rpartition("=") for one in given or ()):
        if not theirs or fold(ours) not in known:
            usual = ", ".join(list(dict.fromkeys(known.values()))[:9])
            raise UserError(f"{option} takes the file's word, = and one of {usual}.")
        found[theirs] = known[fold(ours)]
    return found


def _summary(outcome: "Outcome") -> list[str]:
    labels = ", ".join(f"{count:,} {label}" for label, count in sorted(outcome.labels.items()))
    lines = [f"Rows: {outcome.rows:,} read{f' ({labels})' if labels else ''}, {outcome.refused:,} refused"]
    lines += [f"  {where}: {reason}" for where, reason in outcome.refusals]
    if more := outcome.refused - len(outcome.refusals):
        lines.append(f"  and {more:,} more")
    for name, (offered, added) in outcome.counts.items():
        if offered:
            title = "pairs" if name == "items" and outcome.counts["stories"][0] else name
            lines.append(f"{title.title()}: {added:,} added, {offered - added:,} already present")
    if outcome.forgotten:
        lines.append(f"Left out, as forgotten players' stories, pairs and votes: {outcome.forgotten:,}")
    return lines


def export(
    context: typer.Context,
    output_format: Annotated[OutFormat, typer.Option("--format", help="The format.")] = OutFormat.JSONL,
    out: Annotated[Path, typer.Option(metavar="PATH", help="A file, or - for standard output.")] = Path("-"),
    labels: Method = Labels.DAWID_SKENE,
    lang: Only = None,
    since: Since = None,
    until: Until = None,
    votes: Annotated[bool, typer.Option(help="Every vote, in JSON Lines and a release.")] = True,
    semicolons: Annotated[
        bool, typer.Option("--semicolons", help="CSV with ; and decimal commas, as Czech Excel expects.")
    ] = False,
    full: Annotated[
        bool, typer.Option("--full", help="Private stories, gold and banned players too. Not for publishing.")
    ] = False,
    source: Annotated[
        str | None, typer.Option(metavar="NAME", help="For msr and wordsim: only this imported set.")
    ] = None,
    closest: Annotated[
        bool, typer.Option("--closest", help="For wordsim: of several translations, the nearest in score.")
    ] = False,
) -> None:
    """Write the labelled pairs, or what another kind of case has collected."""
    import asyncio

    from bot.corpus import release, writing
    from bot.corpus.kinds import collections
    from bot.corpus.kinds.base import Wanted
    from bot.corpus.records import records
    from bot.store import Database

    options: Options = context.obj
    if full and (output_format is not OutFormat.JSONL or not votes):
        raise UserError("--full is an archive in JSON Lines, with its votes. It takes no other format.")
    if output_format in (OutFormat.RELEASE, OutFormat.XLSX) and str(out) == "-":
        raise UserError(f"--format {output_format} needs --out.")
    selection = selected(labels, lang, since, until, full)
    spare_database(out, options.database)

    other = next((kind for kind in collections() if output_format in kind.exports), None)
    if (closest and output_format is not OutFormat.WORDSIM) or (source and not other):
        raise UserError(f"--format {output_format} takes no {'--closest' if closest else '--source'}.")

    async def write(db: "Session") -> None:
        if other:
            wanted = Wanted(selection.window, source, closest=closest, semicolons=semicolons)
            for remark in await other.export(db, output_format, out, wanted):
                print(printable(remark), file=sys.stderr)
            return
        if output_format is OutFormat.RELEASE:
            sizes = await release.write(db, out, selection, votes=votes)
            print(printable(f"{out}: " + ", ".join(f"{split} {sizes[split]:,}" for split in release.SPLITS)))
            return
        found = records(db, selection)
        with write_text(out) as file:
            match output_format:
                case OutFormat.JSONL:
                    await writing.json_lines(found if votes else writing.without_votes(found), file)
                case OutFormat.CSV | OutFormat.VOTES:
                    rows = writing.pair_rows if output_format is OutFormat.CSV else writing.vote_rows
                    await writing.table(rows(found), file, ";" if semicolons else ",")
                case OutFormat.XLSX:
                    await writing.workbook(writing.pair_rows(found), file.buffer)
                case OutFormat.RTE:
                    if left_out := await writing.rte(found, file):
                        print(f"Left out {left_out:,} that are no true or false pair.", file=sys.stderr)

    async def run() -> None:
        async with Database.open(options.database, create=False) as store, store.snapshot() as db:
            await write(db)

    asyncio.run(run())


def merge(
    context: typer.Context,
    other: Annotated[Path, typer.Argument(metavar="OTHER.db", help="It is read, and left as it is.")],
) -> None:
    """Bring another database's players, stories and votes into this one."""
    import asyncio

    from bot.corpus import merging

    options: Options = context.obj
    counts = asyncio.run(merging.merge(options.database, other.expanduser()))
    erased = counts.pop("erased")
    print("Added: " + ", ".join(f"{name} {count:,}" for name, count in counts.items()))
    if erased:
        print(f"Players erased here, since they were forgotten there: {erased:,}")
