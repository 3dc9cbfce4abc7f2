import os

import pytest

from tests.bot.players.machine import Machine

SEEDS = range(int(os.environ.get("WATSONSON_SEEDS", "1")))  # more of them make a longer search
STEPS = 120


@pytest.mark.parametrize("seed", SEEDS)
async def test_nothing_withdrawn_returns_and_no_other_vote_is_lost(site, seed):
    site.settings = {"second_opinions": 4 * (seed % 2 == 0)}
    await Machine(site, seed).run(STEPS)
