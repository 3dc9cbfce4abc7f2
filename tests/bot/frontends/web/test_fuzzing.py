"""Forms, links and headers that no page would send. WATSONSON_SEEDS makes it run longer."""

import logging
import random
from contextlib import nullcontext
from urllib.parse import quote, urlencode

import pytest

from bot.kinds.lesson import material
from tests.bot.frontends.web.test_playing import votes
from tests.support.fuzzing import SEEDS, capped
from tests.support.playing import query
from tests.support.web import cases

REQUESTS = 200
LONG = 2000
TAG = "<kbd onclick=x>"
ODD = (
    *("", " ", "\0", "\r\n", ":", "::", "-1", "0", "1e9", "²", "9" * 19, "9" * 5000, "v" * 43, "\u202e"),
    *("%", "%zz", "/", "//", "[]", "null", "[" * 2000, '[["text", "\\ud800"]]', '[["command", "old"]]'),
    *(TAG, "{{ 7 * 7 }}", "{ $points }", "'; --", "\ud800", "ž" * 30_000),
)
COMMANDS = (
    "daily",
    "fool",
    "words",
    "evidence",
    "briefs",
    "teach",
    "lesson",
    "old",
    "undo",
    "start",
    "alias",
)
FIELDS = ("ticket", "visitor", "trail", "press", "command", "text", "question", "leaving")
PATHS = ("/", "/link", "/link/{}", "/file", "/static/0-{}", "/try/{}", "/?start={}", "/?prolific={}", "/{}")
HEADERS = ("Accept-Language", "X-Forwarded-For", "X-Forwarded-Proto", "Origin", "Host", "Content-Type")


def mangled(rng, value):
    """A whole value, or one piece of a button's data, is swapped for an odd one."""
    pieces = value.split(":")
    pieces[rng.randrange(len(pieces))] = rng.choice(ODD)
    return rng.choice((":".join(pieces), value + rng.choice(ODD)))


def request(rng, page):
    fields = dict(rng.choice(page.controls).fields)
    method, path, headers = "POST", "/", {}
    match rng.randrange(8):
        case 0 | 1 if "press" in fields:
            fields["press"] = mangled(rng, fields["press"])
        case 2:
            name = rng.choice(FIELDS)
            fields[name] = mangled(rng, fields.get(name, ""))
        case 3:
            fields["text"] = f"/{rng.choice(COMMANDS)}{rng.choice(('', ' ' + rng.choice(ODD)))}"
        case 4:
            fields["text"] = rng.choice((rng.choice(ODD), f"The boy found a {TAG} coin."))
        case 5:
            method = rng.choice(("GET", "POST", "PUT"))
            path = rng.choice(PATHS).format(quote(rng.choice(ODD), "", errors="surrogatepass")[:3000])
        case 6:
            headers = {rng.choice(HEADERS): "".join(filter(str.isprintable, rng.choice(ODD)))[:3000]}
    headers = {"Content-Type": "application/x-www-form-urlencoded"} | headers
    return method, path, {"data": urlencode(fields, errors="surrogatepass"), "headers": headers}


@pytest.mark.parametrize("seed", SEEDS)
async def test_any_request_gets_a_page_and_the_game_goes_on(
    seed, host, open_game, database, monkeypatch, caplog
):
    monkeypatch.setattr(material, "textbook", lambda language: [])
    await cases.prepare(database)
    await host.start(open_game(**cases.ALL_ON))
    rng, bystander = random.Random(seed), await host.player()
    clients = [await host.player(), await host.player(), host.client()]
    query(database, "UPDATE players SET trust = 'earned' WHERE rowid = 2")
    for _ in range(REQUESTS):
        client = rng.choice(clients)
        if not (client.page and client.page.controls):
            await client.open()
        method, path, options = request(rng, client.page)
        sent = f"{method} {path} {options}"
        with capped(sent) if len(sent) > LONG else nullcontext():  # the cap makes a request slow
            page = await client.ask(method, path, **options)
        assert page.status < 500 and TAG not in page.html, sent[:500]
    assert [one.exc_text or one.message for one in caplog.records if one.levelno >= logging.ERROR] == []
    before = votes(database)
    await bystander.write(cases.STORY)
    await bystander.press("✅")
    assert votes(database) == before + 1
