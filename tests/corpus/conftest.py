import asyncio
import json
import shutil
from pathlib import Path

import pytest

from bot.store import Database, personal
from tests.cli.conftest import watsonson, written  # noqa: F401
from tests.playing import OTHER_STORY, STORY, finish, in_case, value

PAPERS = Path(__file__).parents[3] / "shared" / "data" / "papers"
_games = {}
needs_papers = pytest.mark.skipif(not PAPERS.is_dir(), reason="needs ../shared/data/papers")


@pytest.fixture
def run(watsonson):  # noqa: F811
    """A command that must succeed; returns what it printed."""

    def succeed(*arguments, **options):
        result = watsonson(*arguments, **options)
        assert not result.failed, result.error
        return result.out

    return succeed


@pytest.fixture
def exported(run):
    return lambda *arguments, **options: list(
        map(json.loads, run("export", *arguments, **options).splitlines())
    )


@pytest.fixture
def stats(run):
    def refuse(constant):
        raise AssertionError(f"{constant} in the figures")

    return lambda *arguments, **options: json.loads(
        run("stats", "--json", *arguments, **options), parse_constant=refuse
    )


@pytest.fixture
async def played(open_game, database):
    """A database in which three players have played the real game; played once, then copied."""
    if not _games:
        async with open_game() as game:
            for name, story, button in [
                ("ada", STORY, "✅"),
                ("ben", STORY, "❌"),
                ("cyril", OTHER_STORY, "✅"),
            ]:
                await finish(await in_case(game, name, story), button)
        _games["path"] = shutil.copy(database, database.with_name("played.db"))
    else:
        shutil.copy(_games["path"], database)
    return database


def votes_table(votes):
    return "item,worker,label\n" + "".join(",".join(map(str, vote)) + "\n" for vote in votes)


def player(database, name):
    return value(database, "SELECT player FROM accounts WHERE account = ?", name)


def forget(database, who):
    async def erase():
        async with Database.open(database) as store, store.transaction() as db:
            await personal.forget(db, who, 2e9)

    asyncio.run(erase())
