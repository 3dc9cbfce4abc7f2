"""`watsonson backup`."""

import os
import tempfile
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.options import Options
from bot.errors import UserError
from bot.printing import printable


def backup(
    context: typer.Context,
    path: Annotated[Path, typer.Argument(metavar="PATH", help="A new file, or a folder for a dated one.")],
) -> None:
    """Copy the database as it is at one moment, even while the bot runs."""
    import asyncio

    from bot.store import Database

    options: Options = context.obj
    target = path.expanduser()
    if target.is_dir():
        target /= f"{options.database.stem}-{datetime.now(UTC):%Y%m%d-%H%M%S}.db"
    if target.exists():
        raise UserError(f"{target} is there already, and a backup replaces nothing. Name a new file.")

    async def copy(draft: Path) -> None:
        async with Database.open(options.database, create=False) as store:
            await store.copy_to(draft)

    try:
        # Private to its owner, and under its name only once it is whole and on the disk.
        descriptor, name = tempfile.mkstemp(".part", f".{target.name}.", target.parent)
        try:
            asyncio.run(copy(Path(name)))
            os.fsync(descriptor)
        except BaseException:
            Path(name).unlink()
            raise
        finally:
            os.close(descriptor)
        Path(name).replace(target)
    except OSError as error:
        raise UserError(f"Cannot write {target}: {error.strerror}.") from error
    print(printable(f"Copied {options.database} to {target}."))
