"""`watsonson web` as a process of its own, and players who post as the page's script does."""

import asyncio
import contextlib
import random
import re
import signal
import socket
import sys
import time
from collections.abc import AsyncIterator
from pathlib import Path

import aiohttp

from bot.frontends.web import tokens
from tests.support.paths import ROOT

PATIENCE = 600  # seconds for one move
ANSWERS = {"true": 7, "impossible": 1, "unknown": 1, "nonsense": 1}  # with their weights
_HIDDEN = re.compile(r'type="hidden" name="(\w+)" value="([^"]*)"')
_QUESTION = re.compile(r'value="answer:(\d+):true"')


def browser_session() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True), raise_for_status=True)


class Server:
    def __init__(self, folder: Path, settings: str = "") -> None:
        with socket.socket() as free:  # a restart needs the same port
            free.bind(("127.0.0.1", 0))
            port = free.getsockname()[1]
        self.address, self.database = f"http://127.0.0.1:{port}", folder / "game.db"
        self._config, self.log = folder / "config.toml", folder / "errors.txt"
        self._config.write_text(f"[web]\nport = {port}\nplayers_per_address = 100_000\n{settings}")
        self._players: list[Player] = []

    def command(self, *arguments: str | Path) -> list[str | Path]:
        return [sys.executable, "-m", "bot.cli", "--config", self._config, "--db", self.database, *arguments]

    async def start(self) -> None:
        with self.log.open("ab") as log:
            self.process = await asyncio.create_subprocess_exec(
                *self.command("web"), stdout=asyncio.subprocess.PIPE, stderr=log, cwd=ROOT
            )
        assert self.process.stdout
        assert self.address in (await self.process.stdout.readline()).decode(), self.log.read_text()

    async def end(self, how: signal.Signals) -> int:
        if self.process.returncode is None:
            self.process.send_signal(how)
        return await self.process.wait()

    def player(self) -> "Player":
        self._players.append(Player(self.address, len(self._players)))
        return self._players[-1]

    async def players(self, count: int) -> list["Player"]:
        """New ones, each at their first question."""
        new = [self.player() for _ in range(count)]
        for player in new:
            await player.join()
        return new

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self.start()
        try:
            yield
            assert await self.end(signal.SIGTERM) == 0
            assert "ERROR" not in self.log.read_text(), self.log.read_text()[-3000:]
        finally:
            await self.end(signal.SIGKILL)
            await asyncio.gather(*(player.session.close() for player in self._players))


class Player:
    def __init__(self, address: str, seed: int) -> None:
        self._address, self._rng, self.page = address, random.Random(seed), ""
        self.session = browser_session()
        self.votes: list[tuple[int, str]] = []  # those that were answered
        self.waits: list[float] = []  # the milliseconds from each post to its page
        self.resent = 0

    @property
    def account(self) -> str:
        [cookie] = self.session.cookie_jar
        return tokens.digest(cookie.value)

    async def join(self) -> None:
        await self.post(visitor=tokens.new(), command="start")
        await self.post(press="language:cs")
        await self.post(press="agree")
        await self.post(command="stop")
        await self._find_question()

    async def tell(self, story: str) -> None:
        await self.post(command=f"new {story}")

    async def judge(self) -> None:
        """Returns when the next question is on the screen, which may take a new case."""
        [answer] = self._rng.choices(list(ANSWERS), list(ANSWERS.values()))
        await self.post(press=f"answer:{self._item}:{answer}")
        self.votes.append((self._item, answer))
        await self._find_question()

    async def _find_question(self) -> None:
        for _ in range(5):
            if asked := _QUESTION.search(self.page):
                self._item = int(asked[1])
                return
            await self.post(command="old")
        raise RuntimeError(f"No question comes after:\n{self.page}")

    async def post(self, **move: str) -> None:
        form = {name: value.replace("&#34;", '"') for name, value in _HIDDEN.findall(self.page)} | move
        began = time.perf_counter()
        async with asyncio.timeout(PATIENCE):
            while True:
                try:
                    async with self.session.post(self._address, data=form, headers={"X-Script": "1"}) as sent:
                        self.page = await sent.text()
                    break
                except (aiohttp.ClientConnectionError, aiohttp.ClientPayloadError) as error:
                    self.resent += not isinstance(error, aiohttp.ClientConnectorError)
                    await asyncio.sleep(0.2)
        self.waits.append(1000 * (time.perf_counter() - began))
