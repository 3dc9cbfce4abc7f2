"""The pairs that get a fixed number of votes."""

import asyncio
import random

import pytest

from bot.labels import StoppingRule
from tests.support.playing import finish, in_case, query, seat


async def play(open_game, opinions, **settings):
    async with open_game(**settings) as game:
        await finish(await in_case(game), opinions[0])
        for number, button in enumerate(opinions[1:]):
            player = seat(game, f"p{number}")
            await player.write("/old")
            await finish(player, button)


VOTES = """SELECT DISTINCT votes, open FROM labels JOIN items ON id = item
    WHERE text = (SELECT id FROM texts WHERE origin = 'player')"""


@pytest.mark.parametrize("opinions", ["✅✅✅✅✅✅", "✅🤪✅🤪❌✅"])
async def test_a_drawn_pair_gets_its_votes_whatever_they_say(open_game, database, opinions):
    await play(open_game, opinions, fixed_share=1, fixed_votes=4)
    assert query(database, VOTES) == [(4, 0)]


async def test_any_other_pair_stops_when_it_is_sure(open_game, database):
    await play(open_game, "✅✅✅✅", fixed_share=0)
    assert query(database, VOTES) == [(2, 0)]


def test_the_headline_is_on_the_first_votes_of_complete_drawn_pairs(open_game, database, stats):
    asyncio.run(play(open_game, "✅🤪✅", fixed_share=0))
    assert stats()["agreement"]["fixed_sample"]["fleiss_kappa"] == "not enough votes"
    first, second, third, *_ = query(database, "SELECT item FROM labels WHERE votes = 3")
    query(database, "UPDATE items SET fixed_votes = 2 WHERE id IN (?, ?)", *first, *second)
    query(database, "UPDATE items SET fixed_votes = 4 WHERE id = ?", *third)
    headline = stats()["agreement"]["fixed_sample"]["fleiss_kappa"]
    assert (headline["items"], headline["value"]) == (2, -1)


def test_the_draw_is_the_wanted_share():
    rng = random.Random(0)
    drawn = sum(StoppingRule().is_drawn(rng.randbytes(12).hex()) for _ in range(10_000))
    assert 900 < drawn < 1100
