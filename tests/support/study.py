"""A study with its config file, its commands and its game, and the people who come to it."""

import asyncio
import csv
import io
import json
import random
from datetime import UTC, datetime, timedelta
from itertools import count

import pytest

from bot.cli.options import Options
from bot.frontends.replay import Clock
from bot.frontends.seat import Seat, buttons
from bot.game.manager import Game
from tests.support.playing import STORY, query

DAY = 86_400
TERMS = {"cs": "Zkoumáme usuzování.\n\nÚčast je dobrovolná.", "en": "We study inference."}
DEFAULTS = {
    "name": "spring",
    "contact": "lab@example.org",
    "consent_version": "1",
    "consent": TERMS,
    "quota": 3,
    "stories": "on",
}


def toml(table):
    def written(value):
        if isinstance(value, dict):
            return f"{{ {', '.join(f'{key} = {written(one)}' for key, one in value.items())} }}"
        return json.dumps(value, ensure_ascii=False)

    return "".join(f"{key} = {written(value)}\n" for key, value in table.items() if value is not None)


class Study:
    def __init__(self, database, workers, clock, run):
        self.database, self.config = database, database.with_name("study.toml")
        self.clock, self._workers, self._run = clock, workers, run
        self.set()

    def set(self, game=None, **keys):
        game = {"gold": False} | (game or {})
        self.config.write_text(f"[game]\n{toml(game)}[study]\n{toml(DEFAULTS | keys)}", "utf-8")

    def open(self, database=None):
        options = Options(self.config, database or self.database)
        policy = options.settings.policy()
        return Game.open(options.database, policy, self._workers, clock=self.clock, rng=random.Random(0))

    async def attempt(self, *arguments, db=None):
        return await asyncio.to_thread(
            self._run, "--config", self.config, *arguments, db=self.database if db is None else db
        )

    async def run(self, *arguments, db=None):
        result = await self.attempt(*arguments, db=db)
        assert not result.failed, result.error
        return result.out

    async def table(self, *arguments, db=None):
        return list(csv.DictReader(io.StringIO(await self.run(*arguments, db=db))))

    async def code(self, *options):
        return (await self.table("players", "invite", *options))[0]["code"]

    async def sheet(self, code, *options, db=None):
        rows = await self.table("players", "export", *options, db=db)
        return next(row for row in rows if row["code"] == code)

    async def participant(self, game, name, *options):
        """Joined, past the practice, with `code` at hand."""
        person = visitor(game, name)
        person.code = await self.code(*options)
        await person.write(f"/start {person.code}")
        while offers(person, "language", "age", "agree", "native"):
            await person.enter("1")
        await person.write("/stop")
        return person

    def rows(self, table):
        return query(self.database, f"SELECT * FROM {table}")

    def files_hold(self, text):
        files = self.database.parent.glob(f"{self.database.name}*")
        return any(text.encode() in file.read_bytes() for file in files)


@pytest.fixture
def study(database, workers, game_clock, watsonson, monkeypatch):
    """Its commands run on the morning that the game's clock starts at, whatever the day and hour are."""
    readings = count()
    monkeypatch.setattr("time.time", lambda: Clock.now + next(readings) / 1000)
    return Study(database, workers, game_clock, watsonson)


def in_days(days):
    return (datetime.fromtimestamp(Clock.now, UTC) + timedelta(days)).date().isoformat()


def visitor(game, name, language="cs"):
    return Seat(game, "test", name, language)


def offers(person, *names):
    return next((one for one in buttons(person.card) if one.data.partition(":")[0] in names), None)


async def vote(person, times=1, story=STORY):
    """Returns the last replies."""
    for _ in range(times):
        if not person.button("✅"):
            await person.write(story)
        replies = await person.enter("✅")
    return replies


async def my_data(game, person):
    [file] = [reply.file for reply in await person.write("/mydata") if reply.file]
    return json.loads(await game.contents(file, 10**7))


async def forget(person):
    return [*await person.write("/forget"), *await person.press(offers(person, "erase"))]
