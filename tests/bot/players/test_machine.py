import pytest

from tests.bot.players.machine import Machine
from tests.support.fuzzing import SEEDS
from tests.support.playing import check_totals

STEPS = 120


@pytest.mark.parametrize("seed", SEEDS)
async def test_nothing_withdrawn_returns_and_no_other_vote_is_lost(site, database, seed):
    site.settings = {"second_opinions": 4 * (seed % 2 == 0)}
    await Machine(site, seed).run(STEPS)
    await check_totals(database)
