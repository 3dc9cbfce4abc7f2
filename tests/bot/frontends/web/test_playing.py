"""The game with plain forms: accounts, repeated posts, and a restart."""

import asyncio
import json
import random
import re
import sqlite3
from collections import Counter

from bot.store import Session
from tests.support.playing import query, value
from tests.support.web.cases import STORY


def votes(database):
    return value(database, "SELECT count(*) FROM judgments WHERE retracted_at IS NULL")


def claim(page):
    return re.search(r'class="claim"[^>]*>(.*?)</p>', page.html)[1]


def link(page):
    return re.search(r"http://\S+/link/\w+", page.text)[0]


def files_hold(database, text):
    return any(text.encode() in file.read_bytes() for file in database.parent.glob(f"{database.name}*"))


async def in_case(site):
    ada = await site.player()
    await ada.write(STORY)
    return ada


async def test_the_first_button_of_each_page_leads_to_a_vote(site, database):
    ada = site.client()
    await ada.open()
    for _ in range(3):
        await ada.submit(ada.page.controls[0])
    assert votes(database) == 1
    assert [one.label[0] for one in ada.page.controls[:4]] == ["✅", "❌", "🤷", "🤪"]


async def test_nothing_is_kept_before_consent_and_then_only_a_hash(site, database):
    ada = site.client()
    await ada.open()
    await ada.press("language")
    await ada.press("decline")
    await ada.press("start")
    await ada.press("language")
    assert not ada.session.cookie_jar
    assert "☰ Erase all my data erases it" in ada.page.text and "/forget" not in ada.page.text
    for table in ("players", "accounts", "inbox", "outbox", "dialogues"):
        assert query(database, f"SELECT * FROM {table}") == []
    await ada.press("agree")
    [cookie] = ada.session.cookie_jar
    assert cookie["httponly"] and cookie["samesite"] == "Lax"
    assert value(database, "SELECT count(*) FROM players WHERE consented_at") == 1
    assert not files_hold(database, cookie.value) and not files_hold(database, "127.0.0.1")


async def test_a_consent_whose_answer_was_lost_can_be_sent_again(site, database):
    ada = site.client()
    await ada.open()
    agree = (await ada.press("language")).button("agree")
    await ada.submit(agree)
    ada.session.cookie_jar.clear()
    assert (await ada.submit(agree)).button("✅")
    assert value(database, "SELECT count(*) FROM players") == 1


async def test_however_pages_are_sent_again_each_question_gets_one_vote(site, database):
    ada, rng, seen, answered = await in_case(site), random.Random(1), [], set()
    while ada.page.button("✅"):
        seen += [ada.page.button(mark) for mark in "✅❌🤪"]
        seen += [(await ada.open()).button("🤷")]  # another tab
        presses = [*rng.choices(seen, k=3), *[seen[-1]] * 2]
        await asyncio.gather(*map(ada.submit, presses))
        answered |= {one.fields["press"].split(":")[1] for one in presses}
        assert votes(database) == len(answered)
        await ada.open()
    assert len(answered) > 2 and value(database, "SELECT count(*) FROM judgments") == len(answered)


async def test_an_old_post_does_not_bring_back_a_vote_that_was_undone(site, database):
    ada = await in_case(site)
    asked, vote = claim(ada.page), ada.page.button("✅")
    await ada.submit(vote)
    await ada.press("undo")
    assert claim(await ada.submit(vote)) == asked and votes(database) == 0


async def test_a_text_from_an_outdated_tab_is_given_back_unplayed(site, database):
    ada = await site.player()
    old = ada.page.button("new")
    await ada.write("/old")
    page = await ada.submit(old, text=STORY)
    assert STORY in page.text and not query(database, "SELECT * FROM texts WHERE origin = 'player'")


async def test_after_a_restart_the_open_page_goes_on(site, open_game, database):
    ada = await in_case(site)
    first = ada.page.button("✅")
    second, asked = (await ada.submit(first)).button("❌"), claim(ada.page)
    await site.stop()
    await site.start(open_game())
    assert claim(await ada.submit(first)) == asked
    assert claim(await ada.submit(second)) != asked and votes(database) == 2


async def test_a_private_link_works_once_and_shares_the_place(site):
    ada = await in_case(site)
    asked, phone, thief = claim(ada.page), site.client(), site.client()
    address = link(await ada.press("Play on another device"))
    await thief.open(address)  # as a mail scanner does
    await phone.open(address)
    assert claim(await phone.press("Go on")) == asked
    assert (await thief.press("Go on")).status == (await thief.open(address)).status == 410
    await phone.press("✅")
    await ada.open()
    assert claim(await ada.press("❌")) == claim(phone.page)


async def test_signing_out_ends_the_cookie_and_the_saved_link_leads_back(site):
    ada = await in_case(site)
    asked, [cookie] = claim(ada.page), ada.session.cookie_jar
    copy = site.client(Cookie=f"{cookie.key}={cookie.value}")
    address = link(await ada.press("Sign out"))
    assert (await ada.press("Sign out")).button("language") and not ada.session.cookie_jar
    assert (await copy.open()).button("language")
    await ada.open(address)
    assert claim(await ada.press("Go on")) == asked


async def test_mydata_and_forget(site, database):
    ada, bob = await in_case(site), await site.player()
    await ada.press("✅")
    await ada.write("/mydata")
    assert [one["typed"] for one in json.loads((await ada.open("/file")).html)["stories"]] == [STORY]
    assert STORY not in (await bob.open("/file")).html
    await ada.open()
    await ada.press("Erase all")
    assert (await ada.press("erase")).button("start") and not ada.session.cookie_jar
    assert not files_hold(database, "big carp") and value(database, "SELECT count(*) FROM accounts") == 1


async def test_a_players_text_stays_text(site):
    ada = await site.player()
    page = await ada.write(f'{STORY} The boy wrote <b onclick="x">{{{{ 7 * 7 }}}}</b> on the wall.')
    assert "<b " not in page.html and "<b " in page.text and "49" not in page.text


async def test_an_invitation_link_opens_the_case_for_a_friend(site, database):
    ada = await site.player()
    query(database, "UPDATE players SET trust = 'earned'")
    await ada.write(STORY)
    while ada.page.button("✅"):
        await ada.press("✅")
    invitation = re.search(r"http://\S+\?start=\S+", (await ada.write("/invite")).text)[0]
    bob = await site.client().join(invitation)
    assert bob.page.button("✅") and STORY in bob.page.text


async def test_sqlite_compiles_no_query_of_a_case_twice(site, monkeypatch):
    """It would at every run, unnoticed, if a bound value could decide whether a partial index applies."""
    checks, compiled, rows = [], Counter(), Session.rows

    async def watched(db, sql, *values):
        checks.clear()
        found = await rows(db, sql, *values)
        compiled[sql] += bool(checks)
        return found

    ada = await site.player()
    await site.game.store._connection.set_authorizer(lambda *_: checks.append(1) or sqlite3.SQLITE_OK)
    monkeypatch.setattr(Session, "rows", watched)
    for _ in range(2):
        await ada.write("/old")
        while ada.page.button("✅"):
            await ada.press("✅")
    # A newer SQLite also does for a bound LIMIT.
    again = [sql for sql, times in compiled.items() if times > 1 and "LIMIT ?" not in sql]
    assert compiled.total() > 20 and not again
