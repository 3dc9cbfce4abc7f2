import shutil

import pytest

from tests.support.playing import OTHER_STORY, STORY, finish, in_case

_games = {}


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
