"""The real commands, each as a process of its own."""

import re
import signal

from tests.bot.frontends.telegram.conftest import fake, patience, plain_loopback  # noqa: F401
from tests.support.playing import value
from tests.support.telegram.process import BotProcess
from tests.support.web.chaos import run_chaos
from tests.support.web.forms import Client


async def test_a_kill_loses_and_doubles_no_vote(tmp_path):
    figures = await run_chaos(tmp_path, players=3, kills=1)
    assert figures["answered votes"] and figures["lost"] == figures["doubled or made up"] == 0


async def test_with_a_web_table_serve_takes_browsers_too(fake, tmp_path):  # noqa: F811
    async with BotProcess(fake, tmp_path, "[web]\nport = 0") as bot:
        await bot.ready()
        ada = Client(re.search(r"The game is at (\S+)", bot.output)[1])
        async with ada.session:
            await ada.join()
        assert await bot.end(signal.SIGTERM) == 0
    assert value(bot.database, "SELECT frontend FROM accounts") == "web"
