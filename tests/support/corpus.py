"""Helpers for tests of imports, exports and merges."""

import asyncio

from bot.players import personal
from bot.store import Database
from tests.support.playing import value


def votes_table(votes):
    return "item,worker,label\n" + "".join(",".join(map(str, vote)) + "\n" for vote in votes)


def player(database, name):
    return value(database, "SELECT player FROM accounts WHERE account = ?", name)


def forget(database, who):
    async def erase():
        async with Database.open(database) as store, store.transaction() as db:
            await personal.forget(db, who, 2e9)

    asyncio.run(erase())
