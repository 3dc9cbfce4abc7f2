"""A database that commit 05e1466 wrote, by released/make.py, opens whole."""

import json
import lzma
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.frontends.seat import Seat
from bot.game.kinds import all_kinds
from tests.support.playing import finish, query, value, words
from tests.support.site import Site

FOLDER = Path(__file__).parent / "released"
RECORDS = {"reports", "tombstones", "expired"}  # now withdrawals
CACHES = {"crowds", "reliabilities", "labels"}
DROPPED = {"unbanned_at", "visibility_at", "decided_at", "shared_from"}
HIDDEN = ("Mr Private", "Mr Held", "Mr Removed", "Mr Reported", "Mr Banned", "Mr Forgotten")


def unpacked(path, name="05e1466.db"):
    path.write_bytes(lzma.decompress((FOLDER / f"{name}.xz").read_bytes()))
    return path


def contents(database, like):
    """All that it has of the tables and columns of `like`."""
    found = {}
    with closing(sqlite3.connect(like)) as old:
        for (table,) in old.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
            columns = {name for (name,) in old.execute("SELECT name FROM pragma_table_info(?)", (table,))}
            if table not in RECORDS | CACHES:
                rows = query(database, f"SELECT {', '.join(sorted(columns - DROPPED))} FROM {table}")
                found[table] = sorted(rows, key=repr)
    return found


def pairs(rows):
    return {
        (row["id"], row["premise"], row["hypothesis"], vote["player"], vote["answer"], vote["detail"])
        for row in rows
        for vote in row["votes"]
    }


@pytest.fixture
def released(tmp_path):
    return unpacked(tmp_path / "released.db")


@pytest.fixture
def site(database, workers, game_clock, watsonson, released):
    game_clock.now = value(released, "SELECT max(asked_at) FROM questions")
    return Site(unpacked(database), workers, game_clock, watsonson)


async def test_every_row_is_kept(site, released):
    kinds = {kind for (kind,) in query(released, "SELECT kind FROM items JOIN judgments ON item = items.id")}
    assert len(kinds & all_kinds().keys()) >= 9 and value(released, "PRAGMA user_version") == 1
    before = contents(released, released)
    assert all(before[table] for table in ("places", "work", "consents", "rules", "dialogues", "ledger"))

    await site.run("players")
    assert contents(site.database, released) == before
    for sql in (
        "SELECT player FROM tombstones",
        "SELECT id FROM expired",
        "SELECT text, player FROM open_reports",
    ):
        assert set(site.rows(sql)) == set(query(released, sql)) != set()
    assert site.rows("PRAGMA integrity_check") == [("ok",)] and site.rows("PRAGMA foreign_key_check") == []


@pytest.mark.parametrize("way", ["open", "merge", "restore"])
async def test_it_gives_the_corpus_that_it_gave_then(site, released, tmp_path, way):
    then = unpacked(tmp_path / "then.jsonl", "05e1466.jsonl").read_text("utf-8")
    if way == "merge":
        site = site.another("new.db")
    if way != "open":
        await site.run(way, released)
    async with site.open():
        assert pairs(await site.corpus()) == pairs(map(json.loads, then.splitlines())) != set()
    assert "Mr Public" in then and "Mr Released" in then and not any(name in then for name in HIDDEN)


@pytest.mark.parametrize("way", ["open", "merge", "restore"])
async def test_its_personal_stories_wait_for_the_operator(site, released, way):
    for database in (site.database, released):
        for name, story in (
            ("Mr Public", "My mother died of cancer on Tuesday."),
            ("Mr Released", "My father died in hospital on Friday."),  # which the operator has approved
        ):
            query(database, "UPDATE texts SET premise = ?1, typed = ?1 WHERE instr(typed, ?2)", story, name)
    if way == "merge":
        site = site.another("new.db")
    if way != "open":
        await site.run(way, released)
    corpus = await site.run("export")
    assert "My mother" not in corpus and "My father" in corpus
    assert "My mother" in await site.run("players", "reports")

    await site.run("players", "release", site.key_of("My mother"))
    await site.run("merge", released)
    assert await site.publishes("My mother")


async def test_its_pairs_are_labelled_afresh(site, released):
    async with site.open() as game:
        await game.idle()
    labels = "SELECT key, settled IS NOT NULL FROM labels JOIN items ON id = item WHERE items.kind = 'pair'"
    cached, corpus = (
        dict(site.rows(labels)),
        [row for row in await site.corpus() if row["premise"] and row["votes"]],
    )
    assert all(row["chances"] and (row["nli"] is None or row["settled"]) for row in corpus)
    assert all(cached[row["id"]] == row["settled"] for row in corpus if not row["decision"])
    assert (
        site.rows("SELECT 1 FROM crowds WHERE shares IS NULL")
        == []
        != site.rows("SELECT 1 FROM reliabilities")
    )


async def test_its_players_go_on_where_they_were(site):
    async with site.open() as game:
        player = Seat(game, "test", "public")
        assert "Mrs Midcase" in words(*await player.write("/start"))
        assert await finish(player)
        banned = await site.join("banned")
        await banned.forget()
        assert "out of the game" in words(*await banned.write("/start"))
    assert await site.publishes("Mrs Midcase")


async def test_a_backup_from_before_the_upgrade_undoes_no_later_decision(site, released):
    await site.run("players", "release", site.key_of("Mr Reported"))
    await site.run("players", "unban", site.id_of("banned"))
    await site.run("players", "remove", site.key_of("Mr Public"))
    for command in ("merge", "restore"):
        await site.run(command, released)
        corpus = await site.run("export")
        assert "Mr Reported" in corpus and "Mr Banned" in corpus and "Mr Public" not in corpus


async def test_a_file_of_tombstones_from_then_is_read(site):
    Path(f"{site.database}.tombstones").write_text(
        "# Watsonson tombstones: random ids that a restored backup must not bring back.\n"
        f"forgotten {site.id_of('public')} 1800000000.000000\nexpired {site.id_of('private')}\n"
    )
    async with site.open():
        assert not site.holds("Mr Public", "Mr Private")


def test_a_backup_upgrades_nothing_so_the_old_version_can_read_both(watsonson, database, released, tmp_path):
    watsonson("backup", copy := tmp_path / "copy.db", db=unpacked(database))
    for file in (database, copy):
        assert value(file, "PRAGMA user_version") == 1
        assert contents(file, released) == contents(released, released)
    assert not Path(f"{database}.tombstones").exists()
