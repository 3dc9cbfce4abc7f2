import shutil

import pytest

from bot.frontends.telegram.process import only_instance
from bot.players import tombstone_file
from tests.support.playing import OTHER_STORY, query, value, words
from tests.support.study import DAY, forget, in_days, visitor, vote

IDENTITIES = ("accounts", "dialogues", "outbox", "places", "work", "reminders")


def accounts(database):
    return {account for (account,) in query(database, "SELECT account FROM accounts")}


@pytest.fixture
async def backup(study, tmp_path):
    """Made before Ada asked to be forgotten."""
    async with study.open() as game:
        ada, ben = await study.participant(game, "ada-7071"), await study.participant(game, "ben")
        await vote(ben, 2, OTHER_STORY)  # first, so that no vote of his goes with her story
        await vote(ada)
        await study.run("backup", tmp_path / "monday.db")
        await forget(ada)
        await vote(ben)
    return tmp_path / "monday.db"


@pytest.mark.parametrize("by", ["tick", "start", "command"])
async def test_identities_go_and_judgments_stay(study, by):
    study.set(retention_days=30, ask_native_language=True, leaderboards=True, quota=9)
    async with study.open() as game:
        ada = await study.participant(game, "ada-7071")
        await ada.write("/private Sestra Kunhuta otevřela okno.")
        await ada.write("/stop")
        await vote(ada, 2)
        for move in ("/alias Irena Adlerová", "/remind"):
            await ada.write(move)
        unused, corpus = await study.code(), await study.run("export")
        study.clock.now += 29 * DAY
        await game.tick("other")
        assert accounts(study.database) == {"ada-7071"} and len(study.rows("places")) == 2
        study.clock.now += 2 * DAY
        if by == "tick":
            assert await game.tick("test") == []
            assert not study.files_hold("ada-7071")
    if by == "command":
        assert "Nobody" in await study.run("players", "anonymise", "--yes")  # by the commands' clock
        assert "due: 1" in await study.run("players", "anonymise", "--all")
        assert accounts(study.database) == {"ada-7071"}
        await study.run("players", "anonymise", "--all", "--yes")
        study.clock.now -= 31 * DAY
    async with study.open():
        assert [row[1:3] for row in study.rows("consents")] == [("spring", "1")]
    assert [table for table in IDENTITIES if study.rows(table)] == []
    assert [
        one for one in ("ada-7071", "Adler", "adler", "Kunhuta", ada.code, unused) if study.files_hold(one)
    ] == []
    assert await study.run("export") == corpus != ""


async def test_the_period_runs_from_the_deadline_and_spares_the_open_game(study, open_game):
    async with open_game() as game:
        await visitor(game, "regular").join()
    study.set(retention_days=10)
    async with study.open() as game:
        await study.participant(game, "early")
        await study.participant(game, "late", "--deadline", in_days(20))
        await visitor(game, "operator").join()
        for days, left in ((9, {"early", "late", "operator"}), (20, {"late"}), (3, set())):
            study.clock.now += days * DAY
            await game.tick("test")
            assert accounts(study.database) == {"regular"} | left


@pytest.mark.parametrize("mishap", ["none", "lost", "overwritten", "torn", "no tombstone file"])
async def test_a_restore_leaves_out_those_forgotten_since(study, backup, mishap):
    database, pristine = study.database, backup.read_bytes()
    if mishap == "lost":
        database.unlink()
    elif mishap == "overwritten":
        database.write_bytes(b"\xff" * 9000)
    elif mishap == "torn":
        database.write_bytes(database.read_bytes()[:5000])
    elif mishap == "no tombstone file":
        tombstone_file.beside(database).unlink()
    present = database.read_bytes() if database.exists() else None

    assert "left out: 1" in await study.run("restore", backup)
    assert accounts(database) == {"ben"} and b"ada-7071" not in database.read_bytes()
    assert {(row["status"], row["votes"]) for row in await study.table("players", "export")} == {
        ("withdrawn", "1"),
        ("active", "2"),
    }
    assert [file.read_bytes() for file in database.parent.glob("*.before-restore-*")] == [present] * bool(
        present
    )
    assert backup.read_bytes() == pristine and database.stat().st_mode & 0o077 == 0
    async with study.open() as game:
        assert "2/3" in words(*await visitor(game, "ben").write("/progress"))


@pytest.mark.parametrize("witness", ["game.db", "game.db.tombstones"])
async def test_a_restore_elsewhere_asks_for_the_tombstones(study, backup, tmp_path, witness):
    elsewhere = tmp_path / "new" / "game.db"
    assert "--tombstones" in (await study.attempt("restore", backup, db=elsewhere)).error
    assert (await study.attempt("restore", backup, "--tombstones", study.config, db=elsewhere)).failed
    assert not elsewhere.exists()
    await study.run("restore", backup, "--tombstones", tmp_path / witness, db=elsewhere)
    assert accounts(elsewhere) == {"ben"}
    await study.run("restore", backup, "--no-tombstones", db=tmp_path / "third.db")
    assert accounts(tmp_path / "third.db") == {"ada-7071", "ben"}


async def test_a_restore_refuses_a_running_game_and_a_bad_backup(study, backup, tmp_path):
    async with study.open():
        assert "in use" in (await study.attempt("restore", backup)).error
    with only_instance(study.database):
        assert "serve" in (await study.attempt("restore", backup)).error
    (tmp_path / "torn.db").write_bytes(backup.read_bytes()[:50_000])
    for bad in (tmp_path / "torn.db", tmp_path / "gone.db", study.config, study.database):
        assert (await study.attempt("restore", bad)).failed
    assert len(study.rows("judgments")) == 3
    assert [*tmp_path.glob("*before-restore*"), *tmp_path.glob(".*")] == []


async def test_a_backup_copied_back_by_hand_is_caught_at_the_start(study, backup):
    shutil.copy(backup, study.database)
    async with study.open():
        assert accounts(study.database) == {"ben"}


@pytest.mark.parametrize("how", ["restore", "merge"])
async def test_no_older_copy_brings_an_identity_back(study, backup, how):
    await study.run("players", "anonymise", "--all", "--yes")
    await study.run(how, backup)
    assert [table for table in IDENTITIES if study.rows(table)] == []
    assert value(study.database, "SELECT count(DISTINCT player) FROM judgments") == 1


async def test_a_merge_unites_the_work_in_either_order(study, tmp_path):
    other, third = tmp_path / "other.db", tmp_path / "third.db"
    async with study.open() as game:
        ada, ben = await study.participant(game, "ada"), await study.participant(game, "ben")
        spare = await study.code()
        await vote(ada)
    await study.run("backup", other)
    async with study.open() as ada.game:
        ben.game = ada.game
        await vote(ada)
        await forget(ben)
    async with study.open(other) as ada.game:
        await ada.write(OTHER_STORY)
        await vote(ada)
        cyril = visitor(ada.game, "cyril")
        for move in (spare, "Čeština", "Souhlasím"):
            await cyril.enter(move)
    await study.run("players", "extend", spare, "--quota", 7)
    await study.run("backup", third, db=other)

    await study.run("merge", study.database, db=third)
    for _ in range(2):
        await study.run("merge", other)
    rows = await study.table("players", "export")
    assert rows == await study.table("players", "export", db=third)
    assert {row["code"]: (row["status"], row["votes"], row["quota"]) for row in rows} == {
        ada.code: ("completed", "3", "3"),
        ben.code: ("withdrawn", "0", "3"),
        spare: ("active", "0", "7"),
    }


@pytest.mark.parametrize("by", ["tick", "command"])
async def test_retention_reaches_those_whom_a_restore_went_back_on(study, tmp_path, by):
    study.set(retention_days=30)
    async with study.open() as game:
        await study.run("backup", tmp_path / "monday.db")
        await study.participant(game, "ada-7071")
    await study.run("restore", tmp_path / "monday.db")
    assert study.rows("former_players")
    if by == "command":
        await study.run("players", "anonymise", "--all", "--yes")
    else:
        async with study.open() as game:
            study.clock.now += 31 * DAY
            await game.tick("test")
    assert study.rows("former_players") == []
