import random
import shutil
from itertools import permutations

import pytest

from bot.game.manager import Game
from tests.support.corpus import forget, player, votes_table
from tests.support.playing import OTHER_STORY, STORY, finish, in_case, policy_of, query, value

THIRD_STORY = "Učitelka otevřela okno a napsala na tabuli dlouhou větu."
POINTS = (
    "SELECT id, points, (SELECT total(points) FROM ledger WHERE player = players.id) FROM players ORDER BY 1"
)


@pytest.fixture
async def laptop(played, workers, game_clock, tmp_path):
    """Another database, whose player told one of the server's stories and one of her own."""
    path = tmp_path / "laptop.db"
    async with Game.open(path, policy_of(), workers, clock=game_clock, rng=random.Random(1)) as game:
        for story in (STORY, THIRD_STORY):
            await finish(await in_case(game, "dana", story))
    return path


def test_merging_gives_one_corpus_in_any_order_and_twice(played, laptop, run, stats, tmp_path):
    fork = shutil.copy(played, tmp_path / "fork.db")
    query(fork, "UPDATE judgments SET retracted_at = 2e9 WHERE rowid % 5 = 0")
    run("players", "remove", value(fork, "SELECT key FROM texts WHERE premise = ?", OTHER_STORY), db=fork)
    run("players", "ban", player(fork, "ben"), db=fork)
    untouched = laptop.read_bytes()
    results = set()
    for number, (first, *rest) in enumerate(permutations([played, laptop, fork])):
        merged = shutil.copy(first, tmp_path / f"{number}.db")
        for other in rest:
            run("merge", other, db=merged)
        if number % 2:  # once into each of the three
            assert run("merge", rest[0], db=merged) == "Added: players 0, stories 0, items 0, votes 0\n"
        state = query(merged, POINTS), query(merged, "SELECT * FROM tallies")
        results.add((run("export", "--full", db=merged), str(state)))
    assert len(results) == 1
    assert state[0] == sorted(query(played, POINTS) + query(laptop, POINTS))
    assert (
        stats(db=merged)["votes_received"] == stats()["votes_received"] + stats(db=laptop)["votes_received"]
    )
    assert stats(db=merged)["votes_undone"] == stats(db=fork)["votes_undone"] > 0
    public = run("export", db=merged)
    assert THIRD_STORY in public and OTHER_STORY not in public and player(fork, "ben") not in public
    assert laptop.read_bytes() == untouched and query(merged, "PRAGMA foreign_key_check") == []


def test_a_forgotten_player_does_not_come_back_and_is_erased_elsewhere(played, run, tmp_path):
    stale, cyril = shutil.copy(played, tmp_path / "stale.db"), player(played, "cyril")
    forget(played, cyril)
    run("merge", stale)
    assert "forgotten there: 1" in run("merge", played, db=stale)
    assert (full := run("export", "--full")) == run("export", "--full", db=stale)
    assert cyril not in full and OTHER_STORY not in full
    assert OTHER_STORY.encode() not in stale.read_bytes()


def test_a_player_s_later_answer_wins_and_a_later_unban_too(played, run, tmp_path):
    run("players", "ban", player(played, "ben"))
    fork = shutil.copy(played, tmp_path / "fork.db")
    run("players", "unban", player(fork, "ben"), db=fork)
    query(fork, "DELETE FROM ledger")
    query(fork, "UPDATE judgments SET id = 'later', answer = 'nonsense', answered_at = 2e9 WHERE rowid = 9")
    run("merge", fork)
    run("merge", played, db=fork)
    for database in (played, fork):
        assert query(database, "SELECT retracted_at FROM judgments WHERE retracted_at") == [(2e9,)]
        assert value(database, "SELECT answer FROM counted_judgments WHERE id = 'later'") == "nonsense"
        assert value(database, "SELECT count(banned_at) FROM players") == 0


def test_a_table_imported_on_both_sides_counts_once(run, written, exported, tmp_path):
    table = written(votes_table([(1, "a", "yes"), (1, "b", "no")]))
    run("import", table)
    run("import", table, db=tmp_path / "other.db")
    run("merge", tmp_path / "other.db")
    assert [row["vote_count"] for row in exported()] == [2]


def test_only_another_watsonson_database_is_merged(played, watsonson, written, tmp_path):
    query(tmp_path / "foreign.db", "CREATE TABLE notes (text)")
    newer = shutil.copy(played, tmp_path / "newer.db")
    query(newer, "PRAGMA user_version = 99")
    for other, message in [
        (played, "is the database itself"),
        (tmp_path / "missing.db", "There is no database"),
        (tmp_path / "foreign.db", "not a Watsonson database"),
        (written("no database " * 50), "Cannot read the database"),
        (newer, "newer.db is from a newer release"),
    ]:
        assert message in watsonson("merge", other).error
