"""`watsonson backup` and `watsonson restore`."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from functools import reduce
from operator import or_
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.options import Options
from bot.errors import StoreError, UserError
from bot.printing import printable

if TYPE_CHECKING:
    from bot.players.catching_up import Erased
    from bot.players.tombstone_file import Erasures


def backup(
    context: typer.Context,
    path: Annotated[str, typer.Argument(metavar="PATH", help="A new file, or a folder for a dated one.")],
) -> None:
    """Copy the database, even while the bot runs.

    One from an older version is not upgraded, so that version can still read both it and the copy.
    """
    import asyncio

    from bot import drafts
    from bot.corpus.intake import journal
    from bot.players import tombstone_file
    from bot.store import Database

    options: Options = context.obj
    target = Path(path).expanduser()
    if path.endswith(("/", os.sep)) and not target.is_dir():
        raise UserError(f"There is no folder {path}. Make it first.")
    if target.is_dir():
        target /= f"{options.database.stem}-{_moment()}.db"
    if target.exists():
        raise UserError(f"{target} is there already, and a backup replaces nothing. Name a new file.")

    async def copy(draft: Path) -> None:
        async with Database.open(options.database, create=False, upgrade=False) as store:
            if store.is_outdated:
                await store.copy_to(draft)
                return
            async with journal.current(store):
                await store.copy_to(draft)
                await tombstone_file.update(store, create=True)  # a restore then knows "none" from "lost"

    with _draft_of(target, options.database) as draft:
        asyncio.run(copy(draft))
        drafts.put_in_place(draft, target)
    print(printable(f"Copied {options.database} to {target}."))


def restore(
    context: typer.Context,
    path: Annotated[Path, typer.Argument(metavar="BACKUP", help="A file that `backup` made.")],
    tombstones: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="A copy of DATABASE.tombstones, or a later backup. Repeatable."),
    ] = None,
    without: Annotated[
        bool, typer.Option("--no-tombstones", help="Go on although nothing tells who was erased since.")
    ] = False,
) -> None:
    """Put a backup in the database's place.

    Those who were erased since stay erased, and the present file is kept.
    """
    import asyncio

    from bot import drafts
    from bot.corpus.intake import journal, restoring, union
    from bot.frontends.telegram.process import only_instance
    from bot.players import tombstone_file

    options: Options = context.obj
    database, source = options.database.resolve(), path.expanduser()
    if database.is_dir() or (database.exists() and source.exists() and source.samefile(database)):
        raise UserError("--db must name the bot's database file, and BACKUP a copy of it.")

    with only_instance(database), _draft_of(database, database) as draft:
        union.copy(source, draft)
        with suppress(StoreError):  # it may be too damaged to take the rest of an import
            asyncio.run(journal.finish(database))
        found = [asyncio.run(_erasures_in(file.expanduser(), database)) for file in tombstones or ()]
        if (present := restoring.erasures(database)) is not None:
            found.append(present)
        if tombstone_file.beside(database).exists():
            found.append(tombstone_file.kept(database))
        if not (found or without):
            raise UserError(
                f"Neither {database} nor {tombstone_file.beside(database).name} can tell who was erased "
                "after the backup. Name a copy of either with --tombstones, or give --no-tombstones."
            )
        known = reduce(or_, found, tombstone_file.kept(source))
        erased = asyncio.run(_bring_up_to_date(options, draft, source, known))
        drafts.flush(draft)
        tombstone_file.write(database, known)
        restoring.erasures(database)  # refuses if another command has opened it meanwhile
        journal.discard(database)
        kept = restoring.replace(database, draft, f"before-restore-{_moment()}")
    print(printable(f"Restored {source} to {database}. Forgotten players left out: {erased.forgotten}."))
    if people := len(erased.expired.players):
        print(f"Identities erased because, by this backup, their retention period is over: {people}.")
    if kept:
        print(
            printable(f"The file that was there is now {kept}. It holds personal data: delete it when done.")
        )


async def _erasures_in(file: Path, database: Path) -> "Erasures":
    from bot import drafts
    from bot.corpus.intake import restoring, union
    from bot.players import tombstone_file
    from bot.store import Database

    if not (file.is_file() and restoring.is_database(file)):
        return tombstone_file.read(file)
    with drafts.scratch(database) as folder:
        union.copy(file, copy := folder / "later.db")
        async with Database.open(copy, create=False) as store, store.snapshot() as db:
            return await tombstone_file.recorded(db)


async def _bring_up_to_date(options: Options, draft: Path, source: Path, known: "Erasures") -> "Erased":
    from bot.models.chat import permissions
    from bot.players import catching_up
    from bot.store import Database, schema

    try:
        async with Database.open(draft, create=False) as store, store.transaction() as db:
            if damage := await schema.damage(db):
                raise StoreError(f"{source} is damaged: {damage}.")
            await options.settings.policy().note_retention(db)
            await permissions.clear(db)
            return await catching_up.catch_up(db, known, time.time())
    except StoreError as error:
        raise StoreError(str(error).replace(str(draft), str(source))) from error


@contextmanager
def _draft_of(target: Path, database: Path) -> Iterator[Path]:
    """Private to its owner, and to get its real name only once it is whole and on the disk."""
    from bot import drafts

    try:
        with drafts.scratch(database, target.parent) as folder:
            (draft := folder / "draft.db").touch(0o600)
            yield draft
    except OSError as error:
        raise UserError(f"Cannot write {target}: {error.strerror}.") from error


def _moment() -> str:
    return f"{datetime.now(UTC):%Y%m%d-%H%M%S}"
