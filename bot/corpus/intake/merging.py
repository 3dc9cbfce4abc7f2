"""Bringing another database's games into this one."""

from pathlib import Path

from bot import drafts
from bot.corpus.intake import journal, repeated_votes, union
from bot.errors import StoreError, UserError
from bot.players import tombstone_file
from bot.players.tombstone_file import Erasures
from bot.store import Database, schema


async def merge(database: Path, other: Path, *, new_voters: bool = False) -> dict[str, int]:
    """Returns how many players, stories, items and votes were new, and how many players were erased."""
    if database.exists() and other.exists() and other.samefile(database):
        raise UserError(f"{other} is the database itself. Name the one to merge into with --db.")
    if journal.folder_of(other).exists():
        raise UserError(f"{other} is in the middle of an import. `watsonson --db {other} stats` finishes it.")
    database.resolve().parent.mkdir(parents=True, exist_ok=True)
    with drafts.scratch(database) as folder:
        union.copy(other, copy := folder / journal.MERGE)
        async with Database.open(database) as store, journal.admitting(store):
            async with store.snapshot() as db:
                ours = await tombstone_file.recorded(db)
            await _prepare(copy, other, ours | tombstone_file.kept(other))
            # On a connection of its own, since Windows moves no file that is open.
            async with Database.open(database) as reader, reader.snapshot() as db:
                counts = await union.inspect(db, copy)
                if not new_voters:
                    await repeated_votes.refuse(db, str(other), union.rival_votes)
            await journal.enter(database, copy)
    return counts


async def _prepare(copy: Path, name: Path, ours: Erasures) -> None:
    try:
        async with Database.open(copy, create=False) as store, store.snapshot() as db:
            if damage := await schema.damage(db):
                raise StoreError(f"{name} is damaged: {damage}.")
        await journal.prune_copy(copy, ours)
    except StoreError as error:
        raise StoreError(str(error).replace(str(copy), str(name))) from error
