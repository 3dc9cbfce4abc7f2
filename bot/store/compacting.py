"""Rewriting the file after an erasure.

`secure_delete` overwrites a row where it lies, but not the copies that SQLite left in a page's unused space
when it moved the row earlier.
"""

import sqlite3
from contextlib import suppress

QUICK_BYTES = 16_000_000  # a larger file would keep players waiting
_ERASURES = "(SELECT count(*) FROM main.withdrawals WHERE kind IN ('forgotten', 'expired'))"


def after_erasures(connection: sqlite3.Connection, *, unhurried: bool) -> None:
    """Outside any transaction. What it does not do now stays due."""
    [(is_due, size)] = connection.execute(
        f"""SELECT compacted != {_ERASURES}, page_count * page_size
        FROM main.site, pragma_page_count, pragma_page_size"""
    )
    if is_due and (unhurried or size <= QUICK_BYTES):
        with suppress(sqlite3.OperationalError):  # it needs room for a second copy, and the game does not
            connection.executescript(f"VACUUM; UPDATE main.site SET compacted = {_ERASURES}")
