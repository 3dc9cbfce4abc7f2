import asyncio
import stat
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.errors import StoreError
from bot.labels import majority
from bot.players import accounts as players
from bot.store import Database, schema
from bot.store.database import LARGEST_BATCH
from bot.store.keys import content_key
from tests.support.playing import query, value


async def open_and_close(path):
    async with Database.open(path):
        pass


async def test_a_new_database_is_private_and_in_wal_mode_with_foreign_keys(tmp_path):
    path = tmp_path / "new folder" / "hra ?#.db"
    async with Database.open(path) as store, store.transaction() as db:
        assert await db.value("PRAGMA journal_mode") == "wal"
        assert await db.value("PRAGMA foreign_keys") == 1
        assert await db.value("PRAGMA synchronous") == 2
        assert {stat.S_IMODE(file.stat().st_mode) for file in path.parent.iterdir()} == {0o600}


@pytest.mark.parametrize(
    ("change", "message"),
    [("PRAGMA user_version = 99", "newer release"), ("PRAGMA application_id = 0", "another program")],
)
async def test_a_database_that_is_not_ours_to_write_is_left_untouched(database, change, message):
    await open_and_close(database)
    query(database, change)
    query(database, "PRAGMA journal_mode = DELETE")
    before = database.read_bytes()
    with pytest.raises(StoreError, match=message):
        await open_and_close(database)
    assert database.read_bytes() == before


async def test_a_file_that_is_no_database_is_left_untouched(database):
    database.write_text("my thesis\n" * 100)
    with pytest.raises(StoreError, match="not a database"):
        await open_and_close(database)
    assert database.read_text() == "my thesis\n" * 100


async def test_a_migration_keeps_the_data_and_is_all_or_nothing(database, tmp_path, monkeypatch):
    async with Database.open(database) as store, store.transaction() as db:
        await players.enrol(db, "test", "ada", "cs", 0)
    version = len(schema.MIGRATIONS)
    migration = tmp_path / "9999_next.sql"
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, migration])

    migration.write_text("CREATE TABLE extra (x);\nINSERT INTO nowhere VALUES (1);\n")
    with pytest.raises(Exception, match="nowhere"):
        await open_and_close(database)
    assert value(database, "PRAGMA user_version") == version

    migration.write_text("CREATE TABLE extra (x);\n")
    await open_and_close(database)
    assert value(database, "PRAGMA user_version") == version + 1
    assert value(database, "SELECT count(*) FROM players") == 1


def test_migrations_are_numbered_without_gaps():
    numbers = [int(migration.name[:4]) for migration in schema.MIGRATIONS]
    assert numbers == list(range(1, len(numbers) + 1))


async def test_coroutines_do_not_commit_each_others_work(database):
    async with Database.open(database) as store:

        async def enrol(name):
            async with store.transaction() as db:
                await players.enrol(db, "test", name, "cs", 0)
                if name == "fails":
                    raise RuntimeError

        await asyncio.gather(*map(enrol, ["ada", "fails", "ben"]), return_exceptions=True)
    assert query(database, "SELECT account FROM accounts ORDER BY 1") == [("ada",), ("ben",)]


async def test_a_full_disk_is_a_store_error_and_saves_nothing(database):
    async with Database.open(database) as store:
        with pytest.raises(StoreError, match="full"):
            async with store.transaction() as db:
                await db.value("PRAGMA max_page_count = 1")
                await players.enrol(db, "test", "x" * 100_000, "cs", 0)
    assert value(database, "SELECT count(*) FROM players") == 0


def enrolment(name, then=None):
    async def work(db):
        await players.enrol(db, "test", name, "cs", 0)
        if then:
            await then(db)
        return name

    return work


def accounts(database):
    return [name for (name,) in query(database, "SELECT account FROM accounts ORDER BY 1")]


async def test_work_that_waits_together_shares_a_commit_and_fails_alone(database):
    seen_outside = []

    async def look(db):
        seen_outside.append((accounts(database), await db.value("PRAGMA synchronous")))

    async with Database.open(database) as store:
        ada, bug, pause, ben = await asyncio.gather(
            store.run(enrolment("ada")),
            store.run(enrolment("bug", lambda db: db.change("INSERT INTO nowhere VALUES (1)"))),
            store.run(enrolment("pause", lambda db: asyncio.sleep(0))),
            store.run(enrolment("ben", look), durable=False),
            return_exceptions=True,
        )
        assert accounts(database) == [ada, ben] == ["ada", "ben"]
    assert seen_outside == [([], 2)], "one commit, and durable because one of them asked for that"
    assert "nowhere" in str(bug) and "nothing but its session" in str(pause)


async def test_a_full_disk_fails_a_whole_batch_and_the_next_goes_through(database):
    async with Database.open(database) as store:
        await store.run(lambda db: db.value("PRAGMA max_page_count = 1"))
        works = [enrolment("ada"), enrolment("x" * 100_000), enrolment("ben")]
        outcomes = await asyncio.gather(*map(store.run, works), return_exceptions=True)
        assert [type(outcome) for outcome in outcomes] == [StoreError] * 3 and not accounts(database)
        await store.run(works[0])
    assert accounts(database) == ["ada"]


async def test_work_is_done_in_order_across_batches_unless_it_was_cancelled_first(database):
    names = [str(number) for number in range(2 * LARGEST_BATCH + 1)]
    async with Database.open(database) as store, store.snapshot():
        tasks = [asyncio.create_task(store.run(enrolment(name))) for name in names]
        await asyncio.sleep(0)
        tasks.pop(1).cancel()
        del names[1]
    assert await asyncio.gather(*tasks) == names, "closing waits for the work"
    stored = query(
        database, "SELECT account FROM players JOIN accounts ON player = id ORDER BY players.rowid"
    )
    assert [name for (name,) in stored] == names


@settings(max_examples=50)
@given(st.lists(st.text("ažěŘůb", min_size=1), min_size=1))
def test_a_content_key_ignores_spacing_case_and_unicode_form_but_not_words(words):
    key = content_key("cs", " ".join(words) + ".")
    assert content_key("cs", unicodedata.normalize("NFD", "\r\n ".join(words).upper())) == key
    assert content_key("cs", " ".join([*words, "a"])) != key
    assert content_key("en", " ".join(words)) != key


@pytest.mark.parametrize(("answers", "label"), [("", None), ("a", "a"), ("ab", None), ("abcb", "b")])
def test_the_majority_is_relative_and_a_tie_has_none(answers, label):
    assert majority(answers) == label
