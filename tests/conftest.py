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


class SteadyClock(Clock):
    """Moves on whenever it is read, so that no player seems to answer without reading."""

    def __call__(self):
        self.now += 1
        return self.now


@pytest.fixture
def database(tmp_path):
    return tmp_path / "game.db"


@pytest.fixture
def game_clock():
    return SteadyClock()


@pytest.fixture
def open_game(database, readers, game_clock):
    def opened(readers=readers, **settings):
        settings = {"gold": False} | settings  # so that a test's first case holds only its own story
        return Game.open(database, GameSettings(**settings), readers, clock=game_clock, rng=random.Random(0))

    return opened


@pytest.fixture
async def real_game(open_game):
    async with open_game() as game:
        yield game
