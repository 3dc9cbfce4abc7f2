import pytest

from tests.support.site import Site


@pytest.fixture
def site(database, workers, game_clock, watsonson):
    return Site(database, workers, game_clock, watsonson)
