"""Numbered migrations. SQLite's `user_version` counts those applied."""

import sqlite3
from collections.abc import Iterator
from pathlib import Path

from bot import registry
from bot.errors import StoreError
from bot.store.session import Session

APPLICATION_ID = int.from_bytes(b"Wtsn")
MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("[0-9]*.sql"))


async def version(db: Session, path: Path) -> int:
    """Refuses a file that this release must not write to."""
    if await db.value("PRAGMA application_id") != APPLICATION_ID:
        if await db.value("SELECT count(*) FROM sqlite_master"):
            raise StoreError(f"{path} is another program's database. Name a different file with --db.")
        return 0
    found: int = await db.value("PRAGMA user_version")
    if found > len(MIGRATIONS):
        raise StoreError(
            f"{path} is from a newer release of Watsonson (schema {found}, and this one knows "
            f"{len(MIGRATIONS)}). Upgrade Watsonson to open it."
        )
    return found


async def migrate(db: Session, path: Path) -> None:
    # The version is read again under the write lock: another process may have migrated meanwhile.
    for statement in upgrade(await version(db, path)):
        await db.change(statement)
    await db.change(f"PRAGMA application_id = {APPLICATION_ID}")
    await db.change(f"PRAGMA user_version = {len(MIGRATIONS)}")


def upgrade(found: int) -> Iterator[str]:
    """The statements that bring a schema of this version up to date."""
    for migration in MIGRATIONS[found:]:
        yield from _statements(migration.read_text("utf-8"))


def is_personal(language: str, story: str) -> bool:
    """A function for the migrations' SQL. Only the game can tell, so it is loaded if there is a story."""
    return bool(registry.parts("screening")[registry.PAIRS].is_personal(language, story))


async def damage(db: Session) -> str | None:
    """SQLite's first complaint about the file, if it has one."""
    if (verdict := await db.value("PRAGMA quick_check(1)")) != "ok":
        return " ".join(verdict.split())
    table = await db.value("PRAGMA foreign_key_check")
    return f"a row of {table} refers to one that is missing" if table else None


def _statements(script: str) -> Iterator[str]:
    """`executescript` would commit the transaction that makes a migration all or nothing."""
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
