import pytest

from tests.support.pack import real_engine


@pytest.fixture
def engine_of():
    """The manual shows the real packs."""
    return real_engine
