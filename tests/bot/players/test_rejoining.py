"""Being forgotten frees an account from neither its ban nor its count of reports."""

import json

from bot.game.dialogue.privacy import MOST_OPEN_REPORTS
from bot.players import tombstone_file
from tests.support.playing import words
from tests.support.site import story

NAMES = ("Quentin", "Ursula", "Xavier", "Yolanda", "Zachary", "Winifred", "Gregory")
BANNED = "taken you out of the game"


async def report_all(site):
    for name in NAMES:
        troll = await site.join("troll-7071")
        await troll.write(f"/start case-{site.key_of(name)}")
        if troll.offered("report"):
            await troll.report()
        await troll.forget()


async def published(site):
    return len({row["premise"] for row in await site.corpus()})


async def test_an_account_has_five_reports_waiting_however_often_it_joins(site):
    async with site.open():
        ada = await site.join("ada")
        for name in NAMES:
            await ada.play(story(name))
        await report_all(site)
        assert await published(site) == len(NAMES) - MOST_OPEN_REPORTS
        assert not site.holds("troll-7071")

        await site.join("troll-7071")
        assert f"reported by {site.id_of('troll-7071')[:8]}" in await site.run("players", "reports")
        await site.run("players", "ban", site.id_of("troll-7071"))
        assert await published(site) == len(NAMES)


async def test_a_decided_report_keeps_no_hash(site):
    async with site.open():
        await (await site.join("ada")).play(story("Quentin"))
        troll = await site.join("troll")
        await troll.write("/old")
        await troll.report()
        await troll.forget()
        [(hashed,)] = site.rows("SELECT account FROM withdrawals WHERE kind = 'reported'")
        assert site.holds(hashed)
        await site.run("players", "release", site.key_of("Quentin"))
    assert not site.holds(hashed)


async def test_a_ban_outlasts_forgetting_a_restore_and_a_merge_until_it_is_lifted(site):
    async with site.open():
        backup = await site.saved("backup", "monday.db")
        vandal = await site.join("vandal-7071")
        await vandal.play(story("Quentin"))
        pseudonym = site.id_of("vandal-7071")
        await site.run("players", "ban", pseudonym)
        await vandal.forget()
    assert not site.holds("vandal-7071")
    lines = tombstone_file.beside(site.database).read_text().splitlines()
    assert [line.split()[0] for line in lines if pseudonym in line] == ["forgotten"]

    server = site.another("server.db")
    await server.run("merge", site.database)
    await site.run("restore", backup)
    for where in (site, server):
        async with where.open():
            vandal = await where.join("vandal-7071")
            assert BANNED in words(*await vandal.write(story("Quentin")))
            assert BANNED not in words(*await (await where.join("ada")).write("/old"))
            listed = map(json.loads, (await where.run("players", "--json")).splitlines())
            await where.run("players", "unban", *[one["id"] for one in listed if one["standing"] == "banned"])
            await vandal.join()
            await vandal.play(story("Ursula"))
        assert await where.publishes("Ursula")


async def test_a_removed_story_stays_removed_whoever_tells_it_after_its_erasure(site):
    async with site.open():
        vandal = await site.join("vandal")
        await vandal.play(story("Quentin"))
        await site.run("players", "remove", site.key_of("Quentin"))
        await vandal.forget()
        await (await site.join("another")).play(story("Quentin"))
    assert not site.holds("Quentin")


async def test_a_forgotten_player_may_tell_their_story_afresh(site):
    async with site.open():
        ada = await site.join("ada")
        await ada.play(f"/private {story('Quentin')}")
        await ada.forget()
        await (await site.join("ada")).play(story("Quentin"))
    async with site.open():
        assert await site.publishes("Quentin")
