import pytest

from tests.cli.conftest import watsonson  # noqa: F401
from tests.withdrawals.site import Site


@pytest.fixture
def site(database, readers, game_clock, watsonson):  # noqa: F811
    return Site(database, readers, game_clock, watsonson)
