"""A command's one transaction."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, TypeVar

import typer

from bot.cli.options import Options

if TYPE_CHECKING:
    from bot.store import Session

T = TypeVar("T")


def in_database(
    context: typer.Context, work: Callable[["Session"], Awaitable[T]], *, write: bool, create: bool = False
) -> T:
    import asyncio

    from bot.store import Database

    options: Options = context.obj

    async def run() -> T:
        async with (
            Database.open(options.database, create=create) as store,
            store.transaction() if write else store.snapshot() as db,
        ):
            return await work(db)

    return asyncio.run(run())
