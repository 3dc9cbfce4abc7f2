"""Any moves by any players, with restarts."""

import asyncio
import random
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from bot.corpus import pairs
from bot.frontends.seat import Seat, buttons
from bot.game import EventKind
from bot.game.offers import NAMES
from bot.game.manager import Game
from bot.game.settings import GameSettings
from bot.store import tallies
from tests.conftest import SteadyClock
from tests.playing import OTHER_STORY, PHONE_STORY, query, seat, value

LINES = [OTHER_STORY, PHONE_STORY, "", "kapr", "/x", "/old", "/old", "/undo", *(f"/{name}" for name in NAMES)]
MOVES = st.tuples(
    st.sampled_from(["ada", "ben", "cyril", "newcomer"]),
    st.sampled_from(
        ["write", "write", "edit", "press", "press", "press", "vote", "vote", "vote", "press any ever shown"]
    ),
    st.integers(0, 1000),
)


async def play(database, readers, sittings):
    seats, shown, clock = {}, [], SteadyClock()
    for moves in sittings:
        async with Game.open(
            database, GameSettings(questions=3), readers, clock=clock, rng=random.Random(0)
        ) as game:
            for name, action, number in moves:
                player = seats.setdefault(
                    name, Seat(game, "test", name) if name == "newcomer" else seat(game, name)
                )
                player.game = game
                pool = {"press": buttons(player.card), "vote": buttons(player.card)[:3]}.get(action, shown)
                if action == "edit":
                    replies = await player.move(EventKind.EDIT, LINES[number % 4])
                    assert not replies or replies[-1].buttons
                elif action == "write" or not pool:
                    replies = await player.write(LINES[number % len(LINES)])
                    assert replies[-1].buttons, "there is always a way on"
                else:
                    replies = await player.press(pool[number % len(pool)])
                    assert [bool(reply.press) for reply in replies] == [True] + [False] * (len(replies) - 1)
                    assert replies[-1].buttons or action not in ("press", "vote"), "there is always a way on"
                assert all(reply.parts for reply in replies if reply.buttons), "buttons need a message"
                assert all(len(button.data.encode()) <= 64 for button in buttons(player.card))
                assert len({button.key for button in buttons(player.card)}) == len(buttons(player.card))
                shown += buttons(player.card)
            async with game.store.snapshot() as db:
                stored = {
                    key: tally for key, tally in (await tallies.everything(db, "cs")).items() if any(tally)
                }
                assert stored == (await pairs.count_tallies(db)).get("cs", {})


@settings(
    max_examples=6,
    derandomize=True,
    deadline=None,
    database=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)
@given(st.lists(st.lists(MOVES, min_size=40, max_size=50), min_size=2, max_size=2))
def test_there_is_always_a_way_on_and_points_equal_the_ledger(readers, sittings):
    with TemporaryDirectory() as folder:
        database = Path(folder, "game.db")
        asyncio.run(play(database, readers, sittings))
        assert query(database, "SELECT * FROM inbox WHERE status != 'done'") == []
        for player, total in query(database, "SELECT id, points FROM players"):
            assert total == value(database, "SELECT total(points) FROM ledger WHERE player = ?", player)
        paid = query(
            database, "SELECT judgment FROM ledger WHERE reason = 'answer' AND judgment NOT NULL ORDER BY 1"
        )
        assert paid == query(database, "SELECT id FROM judgments ORDER BY 1")
        undone = (
            "SELECT total(points) FROM ledger JOIN judgments ON judgments.id = judgment WHERE retracted_at"
        )
        assert value(database, undone) == 0
