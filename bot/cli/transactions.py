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

    async def run() -> T:
        await journal.finish(options.database)
        async with Database.open(options.database, create=create) as store:
            async with store.transaction() if write else journal.snapshot(store) as db:
                result = await work(db)
            if write:  # it may have banned a player or removed a story
                await tombstone_file.update(store)
            return result

    return asyncio.run(run())
