import asyncio
import base64
import random
import shutil
import signal
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import hypothesis
import pytest

from bot.game.manager import Game
from bot.models.loader import Models
from bot.models.settings import EngineSettings
from bot.models.workers import WorkerPool
from bot.store import Database
from personas import SHIPPED, Persona
from tests.support.pack import PACKS
from tests.support.playing import SteadyClock, policy_of, query

pytest_plugins = ["tests.support.commands"]
# The same examples in every run, however slow the machine.
hypothesis.settings.register_profile(
    "steady", derandomize=True, deadline=None, suppress_health_check=[hypothesis.HealthCheck.too_slow]
)
hypothesis.settings.load_profile("steady")
# A shell starts a background job with Ctrl+C ignored, and the commands under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)
if signal.getsignal(signal.SIGHUP) == signal.SIG_IGN:  # likewise under nohup
    signal.signal(signal.SIGHUP, lambda *_: None)


@pytest.fixture(autouse=True)
def seeded_ids(request, monkeypatch):
    """Pseudonyms, codes and cookies follow from the test's name. A rule's trial is drawn by them."""
    for module in ("store.keys", "store.row_ids", "study.codes", "frontends.web.tokens"):
        monkeypatch.setattr(
            f"bot.{module}.secrets", _secrets(random.Random(f"{request.node.nodeid} {module}"))
        )


def _secrets(rng):
    return SimpleNamespace(
        token_hex=lambda size: rng.randbytes(size).hex(),
        token_urlsafe=lambda size: base64.urlsafe_b64encode(rng.randbytes(size)).decode().rstrip("="),
        randbelow=rng.randrange,
        choice=rng.choice,
    )


@pytest.fixture(scope="session")
def workers():
    """The real engine on the fixture pack, loaded once for every test that plays."""
    with WorkerPool(EngineSettings(workers=1, time_limit=120), Models(PACKS)) as pool:
        yield pool


@pytest.fixture
def database(tmp_path):
    return tmp_path / "game.db"


@pytest.fixture
def game_clock():
    return SteadyClock()


@pytest.fixture(scope="session")
def migrated(tmp_path_factory):
    """An empty database to copy, since migrating one costs more than most tests."""

    async def make(path):
        async with Database.open(path):
            return path

    with ThreadPoolExecutor(1) as thread:  # a test's own loop may be running
        return thread.submit(asyncio.run, make(tmp_path_factory.mktemp("migrated") / "game.db")).result()


@pytest.fixture(scope="session")
def shipped_personas():
    """Each parses its lines once."""
    return {name: Persona(name) for name in SHIPPED}


@pytest.fixture
def open_game(database, workers, game_clock, migrated, shipped_personas, monkeypatch):
    monkeypatch.setattr("bot.game.manager.Persona", lambda name: shipped_personas.get(name) or Persona(name))

    def opened(workers=workers, **settings):
        if not database.exists():
            shutil.copy(migrated, database)
            query(database, "UPDATE site SET id = hex(randomblob(12))")
            query(database, "UPDATE account_keys SET key = randomblob(32)")
        settings = {"gold": False} | settings  # so that a test's first case holds only its own story
        return Game.open(database, policy_of(**settings), workers, clock=game_clock, rng=random.Random(0))

    return opened


@pytest.fixture
async def real_game(open_game):
    async with open_game() as game:
        yield game
