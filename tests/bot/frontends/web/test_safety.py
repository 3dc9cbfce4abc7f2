"""On the open internet: forged requests, bad input, limits, and accounts that cost nothing."""

import asyncio
import logging
import re
import resource
from functools import partial

import pytest
from aiohttp import web
from aiohttp.test_utils import make_mocked_request

from bot.errors import StoreError, UserError
from bot.frontends.seat import Seat
from bot.frontends.web import limits
from bot.frontends.web.limits import Limit, caller
from bot.frontends.web.server import serving
from bot.frontends.web.settings import WebSettings
from tests.bot.frontends.web.test_playing import STORY, in_case, votes
from tests.support.playing import finish, query, seat, value, words


async def test_a_forged_post_changes_nothing(site, database):
    ada, bob = await in_case(site), await site.player()
    vote = ada.page.button("✅")
    for fields, headers in (
        ({"ticket": ""}, {}),
        ({"ticket": bob.page.controls[0].fields["ticket"]}, {}),
        ({}, {"Origin": "https://elsewhere.example"}),
        ({}, {"Origin": "null"}),
        ({}, {"Sec-Fetch-Site": "same-site"}),
    ):
        assert (await ada.ask("POST", "/", data=vote.fields | fields, headers=headers)).status == 403
    assert votes(database) == 0
    await ada.ask("POST", "/", data=vote.fields, headers={"Origin": site.address})
    assert votes(database) == 1


async def test_behind_tls_the_cookie_is_secure(site):
    ada = site.client(**{"X-Forwarded-Proto": "https"})
    await ada.open()
    agree = (await ada.press("language")).button("agree")
    async with ada.session.post(agree.action, data=agree.fields, allow_redirects=False) as response:
        assert re.fullmatch(r"__Host-.*; Secure", response.headers["Set-Cookie"])
        assert "default-src 'none'" in response.headers["Content-Security-Policy"]
        assert response.headers["Cache-Control"] == "no-store"


async def test_bad_requests_get_a_page_and_no_address_is_logged(site, caplog):
    caplog.set_level(logging.DEBUG, "aiohttp")
    ada = await site.player()
    fields, form = ada.page.button("new").fields, {"Content-Type": "application/x-www-form-urlencoded"}
    visitor = {"visitor": "v" * 43, "press": "agree"}
    for status, client, options in (
        (413, ada, {"data": fields | {"text": "a" * 200_000}}),
        (415, ada, {"json": {}}),
        (400, ada, {"data": b"text=\xff", "headers": form}),
        (400, ada, {"data": "a=1&" * 100, "headers": form}),
        (403, ada, {"data": {"ticket": "ž.ž"}}),
        (200, ada, {"data": fields | {"text": "\0 \ufffe"}}),
        (400, site.client(), {"data": visitor | {"trail": "[1"}}),
        (400, site.client(), {"data": visitor | {"trail": '[["edit", "x"]]'}}),
    ):
        page = await client.ask("POST", "/", **options)
        assert page.status == status and "<main" in page.html, options
    assert (await ada.open("/static/0-..%2Fsite.py")).status == 404
    reader, writer = await asyncio.open_connection(*site.address.removeprefix("http://").split(":"))
    writer.write(b"not HTTP\r\n\r\n")
    assert b"400" in await reader.readline()
    writer.close()
    assert "127.0.0.1" not in caplog.text


async def test_health_follows_the_database(site, monkeypatch):
    client = site.client()
    assert (await client.open("/healthz")).status == 200

    async def fail(purpose):
        raise StoreError("Cannot use the database.")

    monkeypatch.setattr(site.game, "secret", fail)
    assert (await client.open("/healthz")).status == 503


async def test_a_port_in_use_is_a_clear_error(site):
    with pytest.raises(UserError, match=r"Cannot listen on 127\.0\.0\.1"):
        async with serving(site.game, WebSettings(port=int(site.address.rpartition(":")[2]))):
            pass


async def test_eighty_students_behind_one_address_meet_no_limit(site, database):
    students = await asyncio.gather(*(site.player() for _ in range(80)))
    assert {one.page.status for one in students} == {200}
    assert value(database, "SELECT count(*) FROM players") == 80


async def test_one_address_cannot_make_accounts_without_end(host, open_game):
    await host.start(open_game(), players_per_address=2)

    async def joins(address):
        client = host.client(**{"X-Forwarded-For": f"192.0.2.99, {address}"})
        await client.open()
        page = await client.press("language")
        return page.status == 200 and (await client.press("agree")).status == 200

    same = [f"2001:db8::{number}" for number in (1, 2, 3)]
    assert [await joins(one) for one in (*same, "198.51.100.1")] == [True, True, False, True]


def test_a_limit_refills_with_time_and_for_each_caller():
    now = [0]
    limit = Limit(2, 0.1, lambda: now[0])
    for who in ("ada", "ada", "bob"):
        limit.take(who)
    with pytest.raises(web.HTTPTooManyRequests) as refusal:
        limit.take("ada")
    now[0] += int(refusal.value.headers["Retry-After"])
    limit.take("ada")


@pytest.mark.parametrize(("peer", "is_proxy"), [("127.0.0.1", True), ("10.0.0.2", True), ("1.2.3.4", False)])
def test_only_a_proxy_is_believed_about_the_caller(peer, is_proxy):
    requests = (make_mocked_request("GET", "/", {"X-Forwarded-For": f"192.0.2.{one}"}) for one in (1, 2))
    first, second = (caller(request.clone(remote=peer)) for request in requests)
    assert (first != second) == is_proxy


async def test_requests_guesses_and_downloads_are_limited(host, open_game, monkeypatch):
    monkeypatch.setattr(limits, "Limit", partial(Limit, clock=lambda: 0))
    await host.start(open_game(), players_per_address=1)
    for number, (method, path, allowed) in enumerate((("GET", "/healthz", 40), ("POST", "/link/guess", 10))):
        client = host.client(**{"X-Forwarded-For": f"192.0.2.{number}"})
        statuses = [(await client.ask(method, path)).status for _ in range(allowed + 1)]
        assert statuses.index(429) == allowed and client.page.headers["Retry-After"]
    ada = await host.player()
    await ada.write("/mydata")
    assert [(await ada.open("/file")).status for _ in range(11)] == [200] * 10 + [429]


async def test_the_server_makes_room_for_a_crowds_connections(host, open_game):
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (1000, hard))
    await host.start(open_game())
    assert resource.getrlimit(resource.RLIMIT_NOFILE)[0] > 1000


async def test_new_accounts_settle_nothing_and_hide_nothing(site, database):
    teller = seat(site.game, language="en")
    await teller.write(STORY)
    await teller.enter("✅")
    for _ in range(5):
        sock = await in_case(site)
        while sock.page.button("✅"):
            await sock.press("✅")
    assert value(database, "SELECT max(votes) FROM labels") >= 5
    assert query(database, "SELECT item FROM labels WHERE votes AND (settled OR NOT open)") == []

    sock = await in_case(site)
    await sock.press("report")
    await sock.press("reported")
    assert query(database, "SELECT 1 FROM public_texts WHERE premise = ?", STORY)
    operator = Seat(site.game, "test", "operator", "en", operator=True)
    waiting = words(*await operator.write("/reports"))
    assert STORY in waiting and "stays in the game" in waiting
    await operator.enter("Release")
    assert STORY not in words(*await operator.write("/reports"))


async def test_the_operator_is_told_why_each_story_waits(host, open_game, study):
    await host.start(open_game(language="en"))
    await (await host.player()).write(STORY)
    await (await host.player()).write("Jane wrote to jane@example.org and closed the door.")
    await host.stop()
    study.set(stories="held")
    async with study.open() as game:
        await (await study.participant(game, "ada")).write("Učitel koupil nové auto.")
    causes = (await study.run("players", "reports")).splitlines()[::2]
    for line, why in zip(causes, ("releases itself", "contact details", "until you approve"), strict=True):
        assert why in line


async def test_new_accounts_spread_over_the_queue(host, open_game, database):
    await host.start(open_game(language="en", fixed_share=0))
    teller = seat(host.game, language="en")
    for name in ("Ann", "Bob", "Cyril"):
        await teller.write(f"{name} bought a big carp at the market and gave it to the baker.")
        await finish(teller)
    for _ in range(3):
        newcomer = await host.player()
        await newcomer.write("/old")
        while newcomer.page.button("✅"):
            await newcomer.press("✅")
    assert query(database, "SELECT DISTINCT votes FROM labels WHERE votes") == [(2,)]


@pytest.mark.parametrize("is_careful", [True, False])
async def test_a_new_accounts_words_wait_until_it_has_shown_care(host, open_game, database, is_careful):
    await host.start(open_game(gold=True))
    ada, bob = await host.player(), seat(host.game, language="en")
    await ada.write("/alias Visit My Shop")
    await ada.write("/old")
    item = ada.page.button("❌").fields["press"].split(":")[1]
    story = value(
        database, "SELECT premise FROM texts JOIN items ON text = texts.id WHERE items.id = ?", item
    )
    await ada.press("❌")
    await ada.press("write")
    await ada.write("Somebody painted a zebra green.")
    await ada.write(STORY)
    await ada.press("✅")
    await ada.press("stop")
    assert not query(database, "SELECT 1 FROM public_texts WHERE premise = ?", STORY)
    assert value(database, "SELECT count(alias) FROM players") == 0
    assert value(database, "SELECT count(*) FROM items WHERE payload LIKE '%zebra%'") == 1
    await bob.write(story)
    while bob.button("✅"):
        assert "zebra" not in words(bob.card)
        await bob.enter("✅")

    for _ in range(8):
        await ada.write("/old")
        while vote := ada.page.button("✅"):
            item = vote.fields["press"].split(":")[1]
            gold = is_careful and value(database, "SELECT gold FROM items WHERE id = ?", item)
            await ada.submit(vote, press=f"answer:{item}:{gold or 'true'}")
    assert bool(query(database, "SELECT 1 FROM public_texts WHERE premise = ?", STORY)) == is_careful
