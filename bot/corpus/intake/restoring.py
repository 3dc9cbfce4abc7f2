"""The files' side of a restore: finding out that nothing uses a database, and setting it aside."""

import sqlite3
from contextlib import closing
from pathlib import Path

from bot.errors import StoreError
from bot.players import logins, withdrawals
from bot.players.tombstone_file import Erasures
from bot.store import compacting, corrections, row_ids, schema

_SQLITE = b"SQLite format 3\0"
_COMPANIONS = ("-wal", "-shm", "-journal")


def is_database(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(len(_SQLITE)) == _SQLITE


def erasures(database: Path) -> Erasures | None:
    """Its withdrawals and corrections, or None if it is lost or too damaged to say. Refuses one in use."""
    if not (database.is_file() and is_database(database)):
        return None
    try:
        with closing(sqlite3.connect(database, isolation_level=None, timeout=0)) as connection:
            # With a write-ahead log, every open connection holds a shared lock, even an idle one.
            connection.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
            if connection.execute("PRAGMA application_id").fetchone()[0] != schema.APPLICATION_ID:
                raise StoreError(
                    f"{database} is another program's database. Name a different file with --db."
                )
            # An older file is upgraded only to be read: nothing is committed.
            connection.create_function("is_personal", 2, schema.is_personal)
            for statement in schema.upgrade(connection.execute("PRAGMA user_version").fetchone()[0]):
                connection.execute(statement)
            return Erasures(
                frozenset(map(withdrawals.Withdrawal._make, connection.execute(withdrawals.EVERYTHING))),
                connection.execute(row_ids.LAST).fetchone()[0],
                corrections.of_rows(connection.execute(corrections.STORED)),
                frozenset(key for (key,) in connection.execute(logins.KEYS)),
                frozenset(connection.execute(logins.PLAYED)),
            )
    except sqlite3.Error as error:
        if error.sqlite_errorcode & 0xFF in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise StoreError(f"{database} is in use. Stop the bot and any other command first.") from None
        return None


def replace(database: Path, draft: Path, label: str) -> Path | None:
    """Returns the name under which the present file is kept, if there is one."""
    with closing(sqlite3.connect(draft)) as connection:
        with connection:  # even if no later id is known
            for statement in row_ids.skipping(connection.execute(row_ids.LAST).fetchone()[0]):
                connection.execute(statement)
        compacting.after_erasures(connection, unhurried=True)
    present = [end for end in ("", *_COMPANIONS) if Path(f"{database}{end}").exists()]
    kept, number = Path(f"{database}.{label}"), 1
    while any(Path(f"{kept}{end}").exists() for end in ("", *_COMPANIONS)):
        number += 1
        kept = Path(f"{database}.{label}-{number}")
    for end in present:  # a log left behind would be played into the restored file
        Path(f"{database}{end}").rename(f"{kept}{end}")
    draft.rename(database)
    return kept if "" in present else None
