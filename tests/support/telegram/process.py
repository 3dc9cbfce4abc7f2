"""`watsonson serve` as a process of its own, talking to the fake."""

import asyncio
import os
import signal
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Self

from bot.frontends.telegram.settings import TOKEN_VARIABLE
from tests.support.paths import ROOT
from tests.support.telegram.people import until
from tests.support.telegram.server import TOKEN, FakeTelegram


class BotProcess:
    """Starts when its block is entered, and is killed at the end if it still runs."""

    def __init__(
        self,
        fake: FakeTelegram,
        folder: Path,
        settings: str = "",
        token: str = TOKEN,
        program: Sequence[str] = (),
    ) -> None:
        """`program` is a module, with its own arguments, to run in place of the command."""
        speed = fake.clock.speed
        self._program = program or (
            ["bot.cli"] if speed == 1 else ["tests.support.telegram.hurry", str(speed)]
        )
        self.database = folder / "game.db"
        self._fake, self._token = fake, token
        self._config, self._log = folder / "config.toml", folder / "output.txt"
        self._config.write_text(f'[telegram]\napi_url = "{fake.url}"\n{settings}')

    async def __aenter__(self) -> Self:
        await self.start()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.end(signal.SIGKILL)

    @property
    def output(self) -> str:
        """All that was written to standard output and standard error in this folder."""
        return self._log.read_text(encoding="utf-8")

    def command(self, *arguments: str) -> list[str]:
        return [
            sys.executable,
            "-m",
            *self._program,
            "--config",
            str(self._config),
            "--db",
            str(self.database),
            *arguments,
        ]

    async def start(self, command: str = "serve") -> None:
        self._polls = self._fake.calls["getUpdates"]
        environment = os.environ | {TOKEN_VARIABLE: self._token, "no_proxy": "127.0.0.1"}
        with self._log.open("ab") as log:
            self.process = await asyncio.create_subprocess_exec(
                *self.command(command), stdout=log, stderr=log, env=environment, cwd=ROOT
            )

    async def ready(self) -> None:
        await until(lambda: self.alive() and self._fake.calls["getUpdates"] > self._polls)

    def alive(self) -> bool:
        assert self.process.returncode is None, f"the bot exited:\n{self.output[-3000:]}"
        return True

    async def end(self, how: signal.Signals | None = None) -> int:
        if how and self.process.returncode is None:
            self.process.send_signal(how)
        return await asyncio.wait_for(self.process.wait(), 300)
