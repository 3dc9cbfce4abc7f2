from functools import cache

import pytest

from engine import Engine

engine_for = cache(Engine)


@pytest.fixture(scope="session")
def czech():
    return engine_for("cs")
