import pytest

from bot.models.chat import client
from bot.models.loader import Models
from bot.models.settings import ChatSettings, JudgeSettings
from tests.support.chat_model import FakeChatModel
from tests.support.pack import PACKS


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setattr(client, "PAUSE_SECONDS", 0)
    monkeypatch.delenv(client.KEY_VARIABLE, raising=False)
    with FakeChatModel() as fake:
        yield fake


@pytest.fixture
def connect(server, workers, monkeypatch):
    """Gives the session's workers a chat model, which they never load, and the judge's settings."""

    def connected(judge=None, **chat):
        settings = ChatSettings(**{"url": server.url, "model": "pen", "time_limit": 120} | chat)
        monkeypatch.setattr(workers, "models", Models(PACKS, JudgeSettings(**judge or {}), settings))

    return connected


@pytest.fixture
def config(server, written):
    def write(chat="", rest=""):
        return written(f'{rest}\n[chat]\nurl = "{server.url}"\nmodel = "pen"\n{chat}', "config.toml")

    return write
