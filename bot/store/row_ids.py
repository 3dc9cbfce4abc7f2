"""Buttons name stories and items by row id, so a database that goes back in time must skip ahead."""

import secrets

from bot.store.session import Session

LAST = "SELECT coalesce(max(seq), 0) FROM main.sqlite_sequence WHERE name IN ('texts', 'items')"
_GAP = 1_000_000  # more than can have been given out since the last id was noted


async def last(db: Session) -> int:
    return int(await db.value(LAST))


def skipping(known: int) -> list[str]:
    """The statements that go well past `known`: by a random step, in case nothing knows of an earlier one."""
    first = known + _GAP + secrets.randbelow(8 * _GAP)
    return [
        "DELETE FROM sqlite_sequence WHERE name IN ('texts', 'items')",
        f"INSERT INTO sqlite_sequence VALUES ('texts', {first}), ('items', {first})",
    ]
