import pytest

from tests.support.pack import real_engine

engine_for = real_engine


@pytest.fixture(scope="session")
def czech():
    return engine_for("cs")
