import asyncio
import contextlib
import ssl

import httpx
import pytest

from bot.frontends.telegram.service import Service
from bot.frontends.telegram.settings import TelegramSettings
from tests.support.telegram.clock import FakeClock
from tests.support.telegram.hurry import HurriedClock
from tests.support.telegram.parrot import Parrot
from tests.support.telegram.people import Person, until
from tests.support.telegram.server import TOKEN, fake_telegram


@pytest.fixture(autouse=True)
def plain_loopback(monkeypatch):
    """No proxy, and no certificates: loading them takes longer than most tests."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(ssl.SSLContext, "load_verify_locations", lambda *args, **kwargs: None)


@pytest.fixture(autouse=True)
def patience(monkeypatch):
    """On a fast clock, a busy machine would let a press expire, a picture lag or the bot give up."""
    for limit in ("api.ANSWER_WITHIN", "updates.PRESS_LIFE"):
        monkeypatch.setattr(f"tests.support.telegram.{limit}", 10_000)
    for limit in ("service.GRACE", "service.PATIENCE", "media.IN_ORDER_SECONDS"):
        monkeypatch.setattr(f"bot.frontends.telegram.{limit}", 300)


@pytest.fixture
async def fake():
    async with fake_telegram(FakeClock(speed=5)) as fake:
        yield fake


@pytest.fixture
def irena(fake):
    return Person(fake, 101)


@pytest.fixture
def parrot():
    return Parrot()


@pytest.fixture
async def http():
    async with httpx.AsyncClient(trust_env=False) as client:
        yield client


@pytest.fixture
def service(fake, parrot):
    def build(**settings):
        settings = TelegramSettings(**{"api_url": fake.url, **settings})
        return Service(parrot, settings, TOKEN, HurriedClock(fake.clock))

    return build


@pytest.fixture
def running(fake, service):
    """Runs the bot for a block, and ends it as SIGTERM does: with the work in hand finished."""

    @contextlib.asynccontextmanager
    async def run(**settings):
        bot, polls = service(**settings), fake.calls["getUpdates"]
        task = asyncio.create_task(bot.run())
        try:
            await until(lambda: fake.calls["getUpdates"] > polls or fake.updates.webhook_url or task.done())
            yield bot
        finally:
            bot.stop()
            await task

    return run
