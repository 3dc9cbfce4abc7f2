"""One short call, with nobody's words in it, that shows whether the chat model works."""

import time
from contextlib import AsyncExitStack
from pathlib import Path

from bot.errors import UserError
from bot.models.chat import judging, permissions
from bot.models.chat.client import ChatClient
from bot.models.jobs import WorkerError
from bot.models.settings import ChatSettings
from bot.store import Database


async def probe(chat: ChatSettings, database: Path) -> str:
    """It counts towards the day's cap, once there is a database to count in."""
    async with AsyncExitStack() as stack:
        store = await stack.enter_async_context(Database.open(database)) if database.exists() else None

        async def may_call() -> bool:
            if not store:
                return chat.calls_a_day != 0
            return await store.run(lambda db: permissions.count_call(time.time(), chat.calls_a_day, db))

        client = ChatClient(chat, may_call)
        stack.push_async_callback(client.close)
        try:
            await judging.judge(client, chat, "It rained all day.", ["It rained."])
        except WorkerError as error:
            raise UserError(f"{error.reason}.") from None
    return "answered"
