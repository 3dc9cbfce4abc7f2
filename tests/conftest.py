import random

import pytest

from bot.frontends.replay import Clock
from bot.game.manager import Game
from bot.game.readers import Readers
from bot.game.settings import EngineSettings, GameSettings


@pytest.fixture(scope="session")
def readers():
    """The real engine, loaded once for every test that plays."""
    with Readers(EngineSettings(workers=1, time_limit=120), {}) as pool:
        yield pool


@pytest.fixture
def database(tmp_path):
    return tmp_path / "game.db"


@pytest.fixture
def game_clock():
    return Clock()


@pytest.fixture
def open_game(database, readers, game_clock):
    def opened(readers=readers, **settings):
        return Game.open(database, GameSettings(**settings), readers, clock=game_clock, rng=random.Random(0))

    return opened


@pytest.fixture
async def real_game(open_game):
    async with open_game() as game:
        yield game
