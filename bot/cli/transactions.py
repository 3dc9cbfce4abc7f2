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

    from bot.corpus.intake import journal
    from bot.players import tombstone_file
    from bot.store import Database

    options: Options = context.obj
    if not write:
        return in_snapshot(options, work)

    async def run() -> T:
        await journal.finish(options.database)
        async with Database.open(options.database, create=create) as store:
            async with journal.current(store), store.transaction() as db:
                result = await work(db)
            await tombstone_file.update(store)  # it may have banned a player or removed a story
            return result

    return asyncio.run(run())


def in_snapshot(options: Options, work: Callable[["Session"], Awaitable[T]]) -> T:
    """It sees all of an import or none, and nothing that was withdrawn."""
    import asyncio

    from bot.corpus.intake import journal
    from bot.store import Database

    async def run() -> T:
        async with Database.open(options.database, create=False) as store, journal.snapshot(store) as db:
            return await work(db)

    return asyncio.run(run())
