"""An import or a merge enters in many transactions, beside a running game, and is still all or nothing."""

import asyncio
import shutil
import signal
import sqlite3
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.corpus.inputs import ImportOptions, InputFile
from bot.corpus.intake import importing, journal, merging
from bot.corpus.intake.staging import Terms
from bot.errors import StoreError
from bot.players import personal
from bot.store import Database, recounting, steps, tallies
from tests.bot.cli.test_endings import holders, stopped
from tests.support.corpus import player
from tests.support.playing import STORY, finish, in_case, query, value

VOTES = "SELECT count(*) FROM judgments"
ADVANCE = "bot.store.steps.advance"


@pytest.fixture
def small_steps(monkeypatch):
    shorten_steps(monkeypatch)


def shorten_steps(monkeypatch):
    for name, setting in {"ROWS": 2, "HOLD_SECONDS": 0, "PAUSE_SECONDS": 0}.items():
        monkeypatch.setattr(steps, name, setting)


def hurry(monkeypatch):
    """The steps that are left then share a transaction."""
    monkeypatch.setattr(steps, "HOLD_SECONDS", 60)


@pytest.fixture(params=["import", "merge"])
def command(request, played, run, written, tmp_path):
    """It brings three players' games into the database, which is empty."""
    full = written(run("export", "--full"), "full.jsonl")
    laptop = played.rename(tmp_path / "laptop.db")
    return request.param, full if request.param == "import" else laptop


def bring(command, database):
    async def load():
        async with Database.open(database) as store:
            await importing.load(store, InputFile.open(command[1]), ImportOptions(), Terms("cs"))

    return load() if command[0] == "import" else merging.merge(database, command[1])


def after_each_transaction(monkeypatch, then):
    real, done = steps.advance, []

    async def advance(*arguments):
        done.append(await real(*arguments))
        await then(len(done))
        return done[-1]

    monkeypatch.setattr(steps, "advance", advance)
    return done


async def tallies_are_right(database):
    async with Database.open(database) as store, store.snapshot() as db:
        return await tallies.everything(db, "cs") == (await recounting.count_tallies(db))["cs"]


class Died(BaseException):
    pass


def test_whenever_it_dies_the_next_command_sees_all(command, run, database, tmp_path, monkeypatch):
    run(*command, db=tmp_path / "whole.db")
    whole = run("export", "--full", db=tmp_path / "whole.db")
    points = query(tmp_path / "whole.db", "SELECT id, points FROM players ORDER BY id")
    for last in (1, 5, 12, 25, 45):

        async def die(number, last=last):
            if number == last:
                raise Died

        cut = tmp_path / f"{last}.db"
        with monkeypatch.context() as patch:
            shorten_steps(patch)
            after_each_transaction(patch, die)
            try:
                asyncio.run(bring(command, cut))
            except Died:
                assert journal.folder_of(cut).exists()
        assert run("export", "--full", db=cut) == whole
        assert query(cut, "SELECT id, points FROM players ORDER BY id") == points
        assert asyncio.run(tallies_are_right(cut)) and not journal.folder_of(cut).exists()


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT, signal.SIGKILL])
def test_a_real_signal_leaves_all_once_saving_has_begun(run, written, database, tmp_path, number):
    rows = "".join(f"Quokka {n // 5} slept.,It rested.,{n % 5},true\n" for n in range(5000))
    table = written("premise,hypothesis,worker,label\n" + rows, "table.csv")
    result = stopped(ADVANCE, number, database, "import", table, "--lang", "en")
    assert result.returncode and "Traceback" not in result.stderr
    if number == signal.SIGKILL:
        run("backup", tmp_path / "backup.db")
        assert value(tmp_path / "backup.db", VOTES) == 5000
    else:
        assert "All of it is saved" in result.stderr
    assert value(database, VOTES) == 5000
    assert holders(tmp_path) <= {"game.db", "table.csv", "backup.db"}


def test_a_kill_before_that_leaves_nothing(run, written, database, tmp_path):
    table = written("premise,hypothesis,worker,label\nQuokka slept.,It rested.,ada,true\n", "table.csv")
    stopped("bot.drafts.flush", signal.SIGKILL, database, "import", table, "--lang", "en")
    assert not run("export") and holders(tmp_path) == {"table.csv"}


async def test_players_play_between_its_transactions(
    command, real_game, database, tmp_path, small_steps, monkeypatch
):
    theirs, seen = value(tmp_path / "laptop.db", VOTES), []

    async def play(number):
        seen.append(value(database, VOTES) - len(claims))
        if 0 < seen[-1] < theirs and not claims:
            claims.extend(await finish(await in_case(real_game, "dana", STORY)))
            hurry(monkeypatch)

    claims = []
    after_each_transaction(monkeypatch, play)
    await bring(command, database)
    assert claims and value(database, VOTES) == theirs + len(claims)
    assert await tallies_are_right(database)


@pytest.mark.parametrize("moment", [1, 2, 4, 9, 16])
async def test_a_player_forgotten_meanwhile_stays_forgotten(
    command, database, tmp_path, small_steps, monkeypatch, moment
):
    cyril = player(laptop := tmp_path / "laptop.db", "cyril")

    async def forget(number):
        if number == moment:
            async with Database.open(database) as store:
                await store.run(lambda db: personal.forget(db, cyril, 2e9))
            hurry(monkeypatch)

    done = after_each_transaction(monkeypatch, forget)
    await bring(command, database)
    assert len(done) > moment
    assert value(database, VOTES) == value(laptop, f"{VOTES} WHERE player != ?", cyril)
    assert not query(database, "SELECT 1 FROM players WHERE id = ?", cyril)
    assert b"starou minci" not in database.read_bytes()


async def test_the_running_game_finishes_it(command, real_game, database, tmp_path, small_steps, monkeypatch):
    async def die(number):
        if number == 2:
            raise Died

    await real_game.idle()
    after_each_transaction(monkeypatch, die)
    with pytest.raises(Died):
        await bring(command, database)
    assert not value(database, VOTES)
    hurry(monkeypatch)
    await real_game.tick("test")
    await real_game.idle()
    assert value(database, VOTES) == value(tmp_path / "laptop.db", VOTES)


def test_a_restore_does_not_bring_it_back(
    command, run, written, database, tmp_path, small_steps, monkeypatch
):
    async def die(number):
        if number == 2:
            raise Died

    run("import", written("Ann slept."), "--lang", "en")
    run("backup", tmp_path / "backup.db")
    after_each_transaction(monkeypatch, die)
    with pytest.raises(Died):
        asyncio.run(bring(command, database))
    hurry(monkeypatch)
    run("restore", tmp_path / "backup.db")
    assert not run("export")


def test_a_disk_without_room_or_a_locked_database_gets_nothing(command, watsonson, database, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=10_000))
        assert "too full" in watsonson(*command).error
    monkeypatch.setattr("bot.store.database.LOCK_WAIT_SECONDS", 0.05)
    holder = sqlite3.connect(database, isolation_level=None)
    holder.execute("BEGIN IMMEDIATE")
    assert "locked" in watsonson(*command).error
    holder.close()
    assert not watsonson("export", "--full").out


async def test_no_connection_commits_while_another_checkpoints(database, monkeypatch):
    """That is the condition of SQLite's WAL-reset bug, and a checkpoint may follow any commit."""
    monkeypatch.setattr("bot.store.database.LOCK_WAIT_SECONDS", 0.05)
    async with Database.open(database) as bot, Database.open(database) as other, bot.transaction() as db:
        assert await db.value("PRAGMA fullfsync") == 1
        await db.change("COMMIT")  # SQLite's own lock is now free, as during that checkpoint
        for attempt in (other.scrub(), other.run(lambda db: db.change("DELETE FROM players"))):
            with pytest.raises(StoreError, match="locked"):
                await attempt


def test_importing_again_takes_work_in_step_with_the_votes_a_pair(run, written, tmp_path, monkeypatch):
    connect, ticks = sqlite3.connect, []

    def counting(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.set_progress_handler(lambda: ticks.append(1), 100)
        return connection

    def work(votes):
        rows = "".join(f"Ann slept.,Ann rested.,worker{n},true\n" for n in range(votes))
        database = tmp_path / f"{votes}.db"
        run(
            "import",
            written("premise,hypothesis,worker,label\n" + rows, "a.csv"),
            "--lang",
            "en",
            db=database,
        )
        export = written(run("export", db=database), "export.jsonl")
        ticks.clear()
        assert f"{votes:,} already present" in run("import", export, db=database)
        return len(ticks)

    monkeypatch.setattr(sqlite3, "connect", counting)
    assert work(1000) < 12 * work(100)


@settings(max_examples=30)
@given(st.lists(st.tuples(st.text("a'ž{", max_size=2), st.integers(0, 3)), max_size=20))
def test_the_pieces_of_a_table_hold_each_row_once(rows):
    connection = sqlite3.connect(":memory:")
    connection.execute("CREATE TABLE t (a, b)")
    connection.executemany("INSERT INTO t VALUES (?, ?)", rows)

    async def fetch(sql):
        return connection.execute(sql).fetchall()

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(steps, "ROWS", 3)
        pieces = asyncio.run(steps.ranges(SimpleNamespace(rows=fetch), "t", "t", "a", "b"))
    found = [row for piece in pieces for row in connection.execute(f"SELECT * FROM t WHERE {piece}")]
    assert sorted(found) == sorted(rows)
