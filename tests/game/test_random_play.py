"""Any moves by any players, with restarts."""

import asyncio
import random
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.frontends.seat import buttons
from bot.game.manager import Game
from bot.game.settings import GameSettings
from tests.playing import OTHER_STORY, PHONE_STORY, query, seat, value

LINES = [OTHER_STORY, PHONE_STORY, "", "kapr", "/start", "/new", "/old", "/skip", "/stop", "/language", "/x"]
MOVES = st.tuples(
    st.sampled_from(["ada", "ben", "cyril"]),
    st.sampled_from(["write", "press", "press", "press", "press any ever shown"]),
    st.integers(0, 1000),
)


async def play(database, readers, sittings):
    seats, shown = {}, []
    for moves in sittings:
        async with Game.open(database, GameSettings(questions=3), readers, rng=random.Random(0)) as game:
            for name, action, number in moves:
                player = seats.setdefault(name, seat(game, name))
                player.game = game
                pool = buttons(player.card) if action == "press" else shown
                if action == "write" or not pool:
                    replies = await player.write(LINES[number % len(LINES)])
                    assert replies[-1].buttons, "there is always a way on"
                else:
                    replies = await player.press(pool[number % len(pool)])
                    assert [bool(reply.press) for reply in replies] == [True] + [False] * (len(replies) - 1)
                    assert replies[-1].buttons or action != "press"
                assert all(reply.parts for reply in replies if reply.buttons), "buttons need a message"
                assert all(len(button.data.encode()) <= 64 for button in buttons(player.card))
                shown += buttons(player.card)


@settings(max_examples=8, derandomize=True, deadline=None, database=None)
@given(st.lists(st.lists(MOVES, min_size=15, max_size=25), min_size=2, max_size=2))
def test_there_is_always_a_way_on_and_points_equal_the_ledger(readers, sittings):
    with TemporaryDirectory() as folder:
        database = Path(folder, "game.db")
        asyncio.run(play(database, readers, sittings))
        assert query(database, "SELECT * FROM inbox WHERE status != 'done'") == []
        for player, total in query(database, "SELECT id, points FROM players"):
            assert total == value(database, "SELECT total(points) FROM ledger WHERE player = ?", player)
        paid = query(database, "SELECT judgment FROM ledger WHERE reason = 'answer' ORDER BY 1")
        assert paid == query(database, "SELECT id FROM judgments ORDER BY 1")
