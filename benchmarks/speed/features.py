"""Each feature of the game through each interface: the program's CPU time to open it, answer and close it."""

import asyncio
import html
import os
import re
import statistics
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.speed import clients
from benchmarks.speed.archive import CHATS, LANGUAGE, archive
from benchmarks.speed.row import Row
from benchmarks.speed.scale import open_game
from benchmarks.speed.timing import Screen, cpu_seconds, on_screen, watsonson
from benchmarks.speed.tour import ENGINE, FEATURES, KINDS, InPython, Visitor, change, visit
from bot.models.loader import Models
from bot.models.workers import WorkerPool
from tests.support.telegram.api import BOT, Posted
from tests.support.telegram.people import until
from tests.support.telegram.server import FakeTelegram
from tests.support.web.crowd import Player, Server

ROUNDS = 5  # one player makes them all, and a day has one mystery
_SETTINGS = f"[engine]\ntime_limit = {ENGINE.time_limit}\n[game.kinds]\n"
_SETTINGS += "".join(f'{kind} = "on"\n' for kind in KINDS)
Times = dict[str, float]


def rows(data: Path, quick: bool) -> Iterator[Row]:
    def timed(interface: Callable[[Path], Coroutine[None, None, Times]]) -> Times:
        with TemporaryDirectory() as folder:
            Path(folder, "game.db").write_bytes(archive(data, quick))
            return asyncio.run(interface(Path(folder, "game.db")))

    direct = timed(_in_python)
    for where, interface in (("terminal", _in_a_terminal), ("Telegram", _on_telegram), ("web", _on_the_web)):
        for name, taken in timed(interface).items():
            yield Row(f"{name}, {where}", taken, "ms", "through Python", direct[name])


async def _tour(
    visitor: Visitor, process: int, in_group: Callable[[int], Visitor] | None = None, without: str = ""
) -> Times:
    """The median of the rounds, so that what is loaded for the first does not count.

    Each is in another group, since Telegram lets few messages a minute into one.
    """

    async def untimed(_: str, move: Awaitable[object]) -> None:
        await move

    times = {}
    for feature in (one for one in FEATURES if one.name != without and (in_group or not one.in_group)):
        taken = []
        for number in range(ROUNDS):
            began = cpu_seconds(process)
            await visit(
                in_group(number) if in_group and feature.in_group else visitor, feature, number, untimed
            )
            taken.append(1000 * (cpu_seconds(process) - began))
        times[feature.name] = statistics.median(taken)
    return times


async def _in_python(database: Path) -> Times:
    with WorkerPool(ENGINE, Models()) as workers:
        async with open_game(database, workers) as game:
            return await _tour(InPython(game, CHATS[0]), os.getpid(), partial(InPython, game, CHATS[0]))


class _AtTheTerminal:
    """On the live screen."""

    def __init__(self, screen: Screen) -> None:
        self._screen, self._keys = screen, dict[str, str]()
        self._type("")

    async def write(self, text: str) -> None:
        self._type(f"\x1b[200~{text}\x1b[201~\r")  # pasted, so that the screen is not drawn for each letter

    async def press(self, label: str) -> None:
        await self.write(self._keys[label])

    def labels(self) -> list[str]:
        return list(self._keys)

    def _type(self, keys: str) -> None:
        self._screen.send(keys)
        shown = self._screen.next_prompt() + self._screen.drain()
        captions = re.findall(r"\[(\S+)\]\s*([^\s[]*)", re.sub(r"\x1b\[[\d;?]*[A-Za-z]", " ", shown))
        self._keys = {label or key: key for key, label in captions}


async def _in_a_terminal(database: Path) -> Times:
    (config := database.with_suffix(".toml")).write_text(_SETTINGS)
    with on_screen(watsonson(database, "--config", config, "play", "--lang", LANGUAGE)) as screen:
        visitor = _AtTheTerminal(screen)
        for line in ("1", "/stop"):  # the consent, and no practice
            await visitor.write(line)
        return await _tour(visitor, screen.process)


class _OnTelegram:
    def __init__(self, voter: clients.Voter) -> None:
        self._voter = voter

    async def write(self, text: str) -> None:
        if text == "/stats":  # whose answer has no buttons
            seen = len(self._voter.sees)
            self._voter.say(text)
            await until(lambda: len(self._voter.sees) > seen)
        else:
            await self._voter.write(text)

    async def press(self, label: str) -> None:
        await self._voter.choose(*self._button(label))

    def _button(self, label: str) -> tuple[Posted, str]:
        card = self._voter.card()
        assert card
        return card, card.buttons[self.labels().index(label)]["callback_data"]

    def labels(self) -> list[str]:
        return [button["text"] for button in card.buttons] if (card := self._voter.card()) else []


class _InAGroup(_OnTelegram):
    def __init__(self, fake: FakeTelegram, number: int) -> None:
        member = clients.Voter(fake, CHATS[0])
        member.chat_id = -1 - number
        member.chat = fake.chats[member.chat_id]
        super().__init__(member)
        self._fake = fake

    async def write(self, text: str) -> None:
        await super().write(f"{text}@{BOT['username']}")

    async def press(self, label: str) -> None:
        """A secret vote gets only a toast."""
        self._voter.press(*self._button(label))
        await until(lambda: not self._fake.unanswered())


async def _on_telegram(database: Path) -> Times:
    settings = f"operators = [{CHATS[0]}]\n{_SETTINGS}"
    async with clients.serving(database.read_bytes(), settings=settings) as (fake, bot):
        return await _tour(
            _OnTelegram(clients.Voter(fake, CHATS[0])), bot.process.pid, partial(_InAGroup, fake)
        )


class _OnTheWeb:
    def __init__(self, player: Player) -> None:
        self._player = player

    async def write(self, text: str) -> None:
        await self._player.post(text=text)

    async def press(self, label: str) -> None:
        await self._player.post(press=self._buttons()[label])

    def labels(self) -> list[str]:
        return list(self._buttons())

    def _buttons(self) -> dict[str, str]:
        found = re.findall(r'name="press" value="(.*?)".*?>(.*?)</button>', self._player.page)
        return {re.sub("<.*?>", "", label): html.unescape(data) for data, label in found}


async def _on_the_web(database: Path) -> Times:
    """The browser is given the Telegram player's account, which is trusted and can be named as an expert."""
    [[player]] = change(database, "SELECT player FROM accounts WHERE account = ?", str(CHATS[0]))
    server = Server(database.parent, f'[game]\nexperts = ["{player}"]\n{_SETTINGS}')
    async with server.running():
        [browser] = await server.players(1)
        change(database, "UPDATE accounts SET player = ? WHERE frontend = 'web'", player)
        return await _tour(_OnTheWeb(browser), server.process.pid, without="/stats")  # it has no operator
