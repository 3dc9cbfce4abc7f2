"""The commands that bring a corpus in."""

import sys
import tempfile
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from textwrap import shorten
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from bot import registry
from bot.cli import batches
from bot.cli.choices import InFormat
from bot.cli.options import Options
from bot.cli.reading import import_options, language_option
from bot.errors import UserError
from bot.printing import counted, printable

if TYPE_CHECKING:
    from bot.corpus.formats import Formats
    from bot.corpus.inputs import Entry, ImportOptions, InputFile
    from bot.corpus.intake.importing import ImportSummary
    from bot.corpus.intake.staging import Terms

T = TypeVar("T")
_ALSO = {
    "completed": "Stories that had no licence or source, and have one now",
    "updated": "Known pairs whose further columns have changed",
    "returned": "Votes that count again, since their withdrawn pairs are back",
}
NewVoters = Annotated[
    bool, typer.Option("--new-voters", help="They are other people, even if they voted as some here did.")
]


def import_(
    context: typer.Context,
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="It may be .gz, .bz2 or .xz, or - for a pipe.")
    ],
    file_format: Annotated[InFormat | None, typer.Option("--format", help="By default, as it looks.")] = None,
    lang: Annotated[str | None, typer.Option(metavar="L", help="By default, told from the stories.")] = None,
    licence: Annotated[
        str, typer.Option(metavar="NAME", help="The licence of the file's texts.")
    ] = "unknown",
    batch: Annotated[
        str, typer.Option(metavar="NAME", show_default=False, help="By default, the file's name.")
    ] = "",
    priority: batches.Priority = None,
    votes: batches.Votes = None,
    description: batches.Description = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Show how it is read, and save nothing.")
    ] = False,
    gold: Annotated[bool, typer.Option("--gold", help="The pairs are hidden control questions.")] = False,
    source: Annotated[
        str,
        typer.Option(
            metavar="NAME",
            show_default=False,
            help="Where it comes from; keeps its workers apart from others'.",
        ),
    ] = "",
    column: Annotated[
        list[str] | None,
        typer.Option(metavar="HEADING=NAME", help="What a column is: by heading, path or number."),
    ] = None,
    label: Annotated[
        list[str] | None, typer.Option(metavar="THEIRS=OURS", help="What a label means, as in 2=true.")
    ] = None,
    skip_refused: Annotated[bool, typer.Option("--skip-refused", help="Import the other rows.")] = False,
    new_voters: NewVoters = False,
) -> None:
    """Add stories, pairs, votes or other material from a file.

    Word pairs, word links and long texts are told by their header or --format. It adds all, or nothing.
    """
    from bot.corpus import vote_tables
    from bot.corpus.inputs import InputFile, languages
    from bot.corpus.intake.staging import Terms

    options: Options = context.obj
    language, game = language_option(lang), options.settings.game
    reading = import_options(file_format, language or game.pair_language or game.language, column, label)
    terms = Terms(
        language,
        licence.strip() or "unknown",
        source.strip() or vote_tables.DEFAULT_SOURCE,
        gold,
        new_voters,
        batch,
        priority,
        votes,
        description,
    )
    opened = InputFile.open(file)
    options.say_if_default()
    with _copy_of(options.database) if dry_run else nullcontext(options.database) as database:
        outcome = _load(database, opened, reading, terms, skip_refused=skip_refused)
    if outcome:
        shown = [line for entry in outcome.sample for line in _as_read(entry)] if dry_run else []
        for line in (*opened.notes, *shown, *_summary(outcome)):
            print(printable(line))
        if not outcome.admitted:
            first = outcome.refusals[0]
            raise UserError(
                f"{file}, {first.where}: {first.reason}.\nNothing was imported: {outcome.refused:,} refused "
                f"of {counted(outcome.rows, 'row')}. Mend them, or leave them out with --skip-refused."
            )
        for code in sorted(outcome.languages - {*options.settings.languages, game.pair_language}):
            print(languages.advice(code))
        if votes is not None and not dry_run:
            batches.change(context, outcome.admitted.batch, votes=votes)
    if dry_run:
        print("This was a dry run: nothing is saved.")


@contextmanager
def _copy_of(database: Path) -> Iterator[Path]:
    """A dry run is a real import into a copy, so that it meets every check."""
    import asyncio

    from bot import drafts
    from bot.corpus.intake import journal, union

    if not database.exists():
        with tempfile.TemporaryDirectory() as empty:
            yield Path(empty, database.name)
        return
    asyncio.run(journal.finish(database))
    with drafts.scratch(database) as folder:
        union.copy(database, folder / database.name)
        yield folder / database.name


def _as_read(entry: "Entry") -> list[str]:
    votes = ", ".join(f"{vote.worker}: {vote.detail or vote.answer}" for vote in entry.votes)
    said = {"id": entry.id, "premise": entry.premise, "hypothesis": entry.hypothesis, "label": entry.label}
    said |= {"votes": votes} | {f"meta.{name}": str(cell) for name, cell in entry.meta.items()}
    return [f"{entry.where}:", *(f"  {name}: {shorten(cell, 200)}" for name, cell in said.items() if cell)]


def _load(
    database: Path, opened: "InputFile", reading: "ImportOptions", terms: "Terms", *, skip_refused: bool
) -> "ImportSummary | None":
    """Another kind of case prints its own summary."""
    from bot.corpus import formats
    from bot.corpus.intake import importing
    from bot.store import Database

    for name, kind in formats.of_kinds().items():
        is_named = reading.format in registry.manifests()[name].imports
        if is_named or (reading.format is None and kind.recognises(opened, reading)):
            if terms.votes is not None:
                raise UserError(f"--votes is for pairs, and {opened.name} is for the kind “{name}”.")
            _take_in(database, _load_other(kind, database, opened, reading, terms))
            return None

    async def load() -> "ImportSummary":
        async with Database.open(database) as store:
            with _status_line() as show:
                return await importing.load(
                    *(store, opened, reading, terms), skip_refused=skip_refused, progress=show
                )

    return _take_in(database, load())


def _take_in(database: Path, work: Coroutine[object, object, T]) -> T:
    """Ctrl-C or SIGTERM leaves nothing, unless saving has begun. Then it leaves all."""
    import asyncio

    from bot.corpus.intake import journal

    try:
        return asyncio.run(work)
    except (KeyboardInterrupt, SystemExit):
        if journal.folder_of(database).exists():
            print("Saving has begun, so it is finished first. Stopped again, it ends later.", file=sys.stderr)
            asyncio.run(journal.finish(database))
            print("All of it is saved.", file=sys.stderr)
        raise


@contextmanager
def _status_line() -> Iterator[Callable[[str], None]]:
    if not sys.stderr.isatty():
        yield lambda doing: None
        return
    from rich.console import Console

    with Console(stderr=True).status("Reading") as status:
        yield status.update


async def _load_other(
    kind: "Formats", database: Path, source: "InputFile", reading: "ImportOptions", terms: "Terms"
) -> None:
    from bot.store import Database

    async with Database.open(database) as store:
        lines = await kind.load(store, source, reading, terms)
    for line in (*source.notes, *lines):
        print(printable(line))


def _summary(outcome: "ImportSummary") -> list[str]:
    labels = ", ".join(f"{count:,} {label}" for label, count in sorted(outcome.labels.items()))
    lines = [f"Rows: {outcome.rows:,} read{f' ({labels})' if labels else ''}, {outcome.refused:,} refused"]
    lines += [f"  {where}: {reason}" for where, reason in outcome.refusals]
    if more := outcome.refused - len(outcome.refusals):
        lines.append(f"  and {more:,} more")
    if admitted := outcome.admitted:
        counts = admitted.counts
        lines += [f"{title}: {counts[name][1]:,}" for name, title in _ALSO.items() if counts[name][1]]
        items = "Pairs" if counts["stories"][0] else "Items"
        lines += admitted.lines({"stories": "Stories", "items": items, "votes": "Votes"})
    return [*lines, *outcome.left_out.lines()]


def merge(
    context: typer.Context,
    other: Annotated[Path, typer.Argument(metavar="OTHER.db", help="It is read, and left as it is.")],
    new_voters: NewVoters = False,
) -> None:
    """Bring in another database's players, stories and votes."""
    from bot.corpus.intake import merging

    options: Options = context.obj
    options.say_if_default()
    counts = _take_in(
        options.database, merging.merge(options.database, other.expanduser(), new_voters=new_voters)
    )
    erased = counts.pop("erased")
    print("Added: " + ", ".join(f"{name} {count:,}" for name, count in counts.items()))
    if erased:
        print(f"Players erased here, since they were forgotten there: {erased:,}")
