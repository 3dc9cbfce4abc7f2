"""A database with its game and its commands, as players and an operator meet them."""

import asyncio
import json
import random
import subprocess
from contextlib import asynccontextmanager

from bot.frontends.seat import Seat, buttons
from bot.game import Event, EventKind
from bot.game.manager import Game
from tests.support.playing import policy_of, query, value

DAY = 86_400


class Person(Seat):
    """Remembers what they were told, and their messages, so that they can edit any of them."""

    def __init__(self, site, name):
        super().__init__(site.game, site.frontend, name, "en")
        self.site, self.name, self.heard = site, name, []

    async def move(self, kind, data=""):
        self.game = self.site.game
        return await super().move(kind, data)

    async def take(self, replies):
        self.heard += [text for reply in replies for _, text in reply.parts]
        await super().take(replies)

    async def tell(self, story):
        """Returns the message's id."""
        await self.write(story)
        return self._written

    async def edit(self, message, text):
        self.game = self.site.game
        event_id = f"edit-{random.getrandbits(64)}"
        event = Event(self._frontend, event_id, self.name, self.name, EventKind.EDIT, text, message=message)
        await self.game.accept(event)
        await self.take(replies := await self.game.handle(event))
        return replies

    def offered(self, *verbs):
        return next((one for one in buttons(self.card) if one.data.partition(":")[0] in verbs), None)

    async def play(self, story=None):
        """Answers to the end of the case."""
        if story:
            await self.write(story)
        while self.button("✅"):
            await self.enter("✅")

    async def report(self):
        await self.write("/report")
        return await self.press(button) if (button := self.offered("reported")) else []

    async def forget(self):
        await self.write("/forget")
        return await self.press(self.offered("erase"))


class Site:
    def __init__(self, database, workers, clock, watsonson, frontend="test", **settings):
        self.database, self.workers, self.clock, self.frontend = database, workers, clock, frontend
        self.watsonson, self.settings = watsonson, settings
        self.game, self.people = None, {}

    def another(self, name):
        return Site(self.database.with_name(name), self.workers, self.clock, self.watsonson, self.frontend)

    @asynccontextmanager
    async def open(self):
        plain = {"language": "en", "gold": False, "questions": 4, "second_opinions": 0}
        settings = policy_of(**plain | self.settings)
        async with Game.open(
            self.database, settings, self.workers, clock=self.clock, rng=random.Random(0)
        ) as self.game:
            yield self.game

    async def join(self, name):
        person = self.people.setdefault(name, Person(self, name))
        person.game = self.game
        await person.join()
        return person

    async def run(self, *arguments):
        result = await asyncio.to_thread(self.watsonson, *arguments, db=self.database)
        assert not result.failed, result.error
        return result.out

    async def attempt(self, *arguments):
        return not (await asyncio.to_thread(self.watsonson, *arguments, db=self.database)).failed

    async def saved(self, command, name, *options):
        """A backup or an export, in a folder of its own."""
        path = self.database.parent / "saved" / name
        path.parent.mkdir(exist_ok=True)
        await self.run(command, *options, *(["--out"] if command == "export" else []), path)
        return path

    async def corpus(self, *options):
        return list(map(json.loads, (await self.run("export", *options)).splitlines()))

    async def publishes(self, word):
        return word in await self.run("export")

    def holds(self, *words):
        """Read by another process: closing a file in this one would drop SQLite's locks on it."""
        files = [
            one for one in self.database.parent.glob(f"{self.database.name}*") if "before" not in one.name
        ]
        content = subprocess.run(["cat", *files], capture_output=True, check=False).stdout
        return [word for word in words if word.encode() in content]

    def set_aside(self):
        return max(self.database.parent.glob(f"{self.database.name}.before-restore-*[0-9]"))

    def id_of(self, name):
        return value(self.database, "SELECT player FROM accounts WHERE account = ?", name)

    def key_of(self, word):
        return value(
            self.database, "SELECT key FROM texts WHERE instr(premise, ?) ORDER BY origin != 'player'", word
        )

    def rows(self, sql, *values):
        return query(self.database, sql, *values)


def story(name):
    return f"{name} bought a big carp at the market and gave it to the baker."
