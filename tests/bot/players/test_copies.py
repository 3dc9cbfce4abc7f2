"""No older or other copy of the data undoes a withdrawal."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from bot.game import Event, EventKind
from bot.store import compacting
from tests.support.playing import words
from tests.support.site import DAY, story
from tests.support.telegram.people import until

A, B = story("Quentin"), story("Ursula")
WAYS = ("private", "report", "remove", "ban", "forget")


async def withdraw(site, way):
    ada = site.people["ada"]
    if way == "private":
        await ada.write("/private")
    elif way == "report":
        ben = await site.join("ben")
        await ben.write(f"/start case-{site.key_of('Quentin')}")
        await ben.report()
    elif way == "remove":
        await site.run("players", "remove", site.key_of("Quentin"))
    elif way == "ban":
        await site.run("players", "ban", site.id_of("ada"))
    else:
        await ada.forget()


@pytest.mark.parametrize("way", WAYS)
async def test_what_is_withdrawn_stays_so_whatever_comes_back_and_whatever_the_clock_says(site, way):
    async with site.open():
        await (await site.join("cyril")).play(B)
        empty = await site.saved("backup", "empty.db")
        await (await site.join("ada")).play(A)
        await site.run("players", "release", site.key_of("Quentin"))
        backup = await site.saved("backup", "monday.db")
        exports = [await site.saved("export", "a.jsonl"), await site.saved("export", "b.jsonl", "--full")]
        site.clock.now -= DAY
        await withdraw(site, way)
        # As after a crash: what is not in the file by now is never written.
        tombstones = shutil.copy(f"{site.database}.tombstones", backup.with_name("tombstones"))

    async def check(where=site):
        assert await where.publishes("Ursula") and not await where.publishes("Quentin")
        assert way != "forget" or not where.holds("Quentin")

    for command in (
        ("merge", backup),
        ("restore", backup),
        *(step for file in exports for step in (("restore", empty), ("import", file))),
        ("restore", empty),
        ("merge", backup),
    ):
        await site.run(*command)
        await check()
    elsewhere = site.another("elsewhere.db")
    await elsewhere.run("restore", backup, "--tombstones", tombstones)
    await check(elsewhere)
    for reader in (("recognise", "--evaluate"), ("align", "--score")):
        shutil.copy(backup, site.database)
        await site.attempt(*reader)
        assert "Quentin" not in str(site.rows("SELECT premise FROM public_texts")), reader
    shutil.copy(backup, site.database)
    async with site.open():
        await check()


@pytest.mark.parametrize("command", ["merge", "restore"])
async def test_a_wording_that_was_edited_away_does_not_come_back(site, command):
    async with site.open():
        ada = await site.join("ada")
        message = await ada.tell(A)
        backup = await site.saved("backup", "monday.db")
        await ada.edit(message, B)
        await ada.write("/private")
    await site.run(command, backup)
    assert not site.holds("Quentin")
    async with site.open():
        await ada.edit(message, B.replace("big", "small"))
        await ada.play()
    assert not await site.publishes("carp")


async def test_a_reversal_lifts_only_what_it_has_seen(site):
    fork = site.another("fork.db")
    async with site.open():
        ada = await site.join("ada")
        await ada.play(f"/private {A}")
        hidden = await site.saved("backup", "hidden.db")
        await ada.write("/more")
        await ada.press(ada.offered("share"))
    await site.run("merge", hidden)
    assert await site.publishes("Quentin")

    shutil.copy(hidden, fork.database)
    site.clock.now -= DAY
    async with fork.open():
        await (await fork.join("ada")).write("/private")
    await site.run("merge", fork.database)
    assert not await site.publishes("Quentin")


@pytest.mark.parametrize("frontend", ["test", "terminal"])
@pytest.mark.parametrize("order", [("merge", "forget"), ("forget", "merge")])
async def test_forgetting_reaches_the_player_of_before_a_restore(site, order, frontend):
    site.frontend = frontend
    async with site.open():
        backup = await site.saved("backup", "monday.db")
        await (await site.join("ada-7071")).play(A)
    await site.run("restore", backup)
    async with site.open():
        ada = await site.join("ada-7071")
        await ada.play(B)
        for step in order:
            await (ada.forget() if step == "forget" else site.run("merge", site.set_aside()))
    assert site.rows("SELECT * FROM players") == []
    assert not any(map(site.holds, ("Quentin", "Ursula", "ada-7071")))


@pytest.mark.parametrize(("frontend", "spared"), [("test", False), ("terminal", True)])
async def test_an_account_in_two_databases_is_one_person_unless_it_is_a_terminals(site, frontend, spared):
    site.frontend = frontend
    laptop = site.another("laptop.db")
    for where, told in ((site, A), (laptop, B)):
        async with where.open():
            await (await where.join("ada")).play(told)
    for _ in range(2):
        await site.run("merge", laptop.database)
    async with site.open():
        await site.people["ada"].forget()
    assert not site.holds("Quentin") and await site.publishes("Ursula") == spared


@pytest.mark.parametrize("order", [("merge", "forget"), ("forget", "merge")])
@pytest.mark.parametrize("forgotten", ["ada", "ben"])
async def test_a_story_told_in_two_databases_stays_with_the_teller_who_stays(site, order, forgotten):
    sites = {"ada": site, "ben": site.another("laptop.db")}
    for name, where in sites.items():
        async with where.open():
            await (await where.join(name)).play(A)
    here, (stays, there) = sites.pop(forgotten), *sites.items()
    async with here.open():
        for step in order:
            await (here.people[forgotten].forget() if step == "forget" else here.run("merge", there.database))
    votes = "SELECT id FROM judgments ORDER BY id"
    assert here.rows(votes) == there.rows(votes) != []
    assert await here.publishes("Quentin")
    async with here.open():
        await (await here.join(stays)).forget()
    assert not here.holds("Quentin")


async def test_an_export_that_names_no_author_brings_back_no_forgotten_words(site):
    async with site.open():
        ada, ben, cyril = [await site.join(name) for name in ("ada", "ben", "cyril")]
        await ben.play(B)
        await ada.write(f"/start case-{site.key_of('Ursula')}")
        await ada.enter("🤪")
        await ada.press(ada.offered("write"))
        await ada.write("Xavier sold the carp to the baker.")
        await ada.play(A)
        site.clock.now += DAY
        for told in (A, B):
            await cyril.play(told)
        await cyril.play(B)
        rows = await site.corpus()
        await ada.forget()
    anonymous = [row | {"votes": [one for one in row["votes"] if not one["by_author"]]} for row in rows]
    (file := site.database.with_name("old.jsonl")).write_text("\n".join(map(json.dumps, anonymous)))
    assert "Quentin" in file.read_text() and "Xavier" in file.read_text()

    await site.run("import", file)
    assert not site.holds("Quentin") and not site.holds("Xavier")
    first = site.another("first.db")  # which learns of the erasure only afterwards
    await first.run("import", file)
    await first.run("merge", site.database)
    assert not first.holds("Quentin") and not first.holds("Xavier") and await first.publishes("Ursula")


@pytest.mark.parametrize("how", ["restore", "restore with nothing known", "by hand"])
async def test_a_button_from_before_a_restore_votes_on_nothing_else(site, how):
    async with site.open():
        ada = await site.join("ada")
    backup = await site.saved("backup", "monday.db")
    async with site.open():
        await ada.write(A)
        old = [ada.button("✅"), ada.offered("hide")]
    if how == "by hand":
        shutil.copy(backup, site.database)
    else:
        if how != "restore":
            for file in site.database.parent.glob("game.db*"):
                file.unlink()
        await site.run("restore", backup, "--no-tombstones")
    async with site.open():
        await ada.write(B)
        for button in old:
            assert "is private" not in words(*await ada.press(button))
    assert site.rows("SELECT * FROM judgments") == []


async def test_unsent_replies_outlast_a_restart_but_not_a_restore_past_a_withdrawal(site):
    site.clock.now += 0.1234564  # finer than the tombstone file keeps it
    async with site.open() as game:
        ada, ben = await site.join("ada"), await site.join("ben")
        await ada.play(A)
        await ben.play(f"/private {B}")
        await game.accept(event := Event("test", "1", "ben", "ben", EventKind.COMMAND, "old"))
        assert "Quentin" in words(*await game.handle(event))
    backup = await site.saved("backup", "monday.db")
    async with site.open() as game:
        assert await game.outbox("test")
        await ada.write("/private")
    await site.run("restore", backup)
    assert site.rows("SELECT * FROM outbox") == []


@pytest.mark.parametrize("is_large", [False, True])
async def test_an_erasure_leaves_no_stray_copy_in_a_page(site, monkeypatch, is_large):
    if is_large:
        monkeypatch.setattr(compacting, "QUICK_BYTES", 0)
    async with site.open() as game:
        ada = await site.join("ada")
        with closing(sqlite3.connect(site.database)) as connection:  # SQLite leaves one by chance
            connection.executescript(
                """PRAGMA secure_delete = OFF;
                INSERT INTO uploads VALUES ('a', 'Quentin bought a carp'); DELETE FROM uploads"""
            )
        await ada.forget()
        await game.tick("test")
        assert bool(site.holds("Quentin")) == is_large
        await game.tick("test")  # nobody has moved since the last one
        assert not site.holds("Quentin")


async def test_an_erasure_leaves_the_log_as_soon_as_a_reader_does(site):
    async with site.open():
        ada = await site.join("ada-7071")
        await ada.play(A)
        with closing(sqlite3.connect(site.database)) as export:
            export.executescript("BEGIN; SELECT * FROM texts")
            await ada.forget()
            assert site.holds("Quentin")
        await until(lambda: not site.holds("Quentin", "ada-7071"), every=0.1)


async def test_a_story_that_passes_to_another_teller_keeps_no_trace_of_the_first(site):
    async with site.open():
        ada, ben = await site.join("ada"), await site.join("ben")
        for teller in (ada, ben):  # neither story is shared yet, so each is told independently
            await teller.write(A)
        await ada.enter("✅")
        for move in ("✅", "✅", "✅", "/undo", "/undo"):  # pairs with no vote left stay in the queue
            await ben.enter(move)
        first, writers = (site.id_of("ada"),), "SELECT writer FROM labels"
        assert site.rows(writers).count(first) > 1
        await ada.forget()
        assert site.rows(writers) and first not in site.rows(writers)
