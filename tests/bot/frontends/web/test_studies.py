"""A study in the browser: personal links, Prolific, and the trial."""

import json
import re
from functools import partial
from urllib.parse import urlsplit

import pytest

from bot.cli.config import load
from bot.frontends.web import server
from bot.study import trial
from tests.bot.frontends.web.test_playing import STORY
from tests.support.playing import query, value

PROLIFIC = {"places": 2, "completion_code": "C1DONE"}
PID = "5a9d64f5f6dfdd0001eaa73d"


async def finish(client):
    await client.write(STORY)
    while client.page.button("✅"):
        await client.press("✅")
    return client.page


@pytest.fixture
async def prolific(host, study):
    study.set(prolific=PROLIFIC)
    await host.start(study.open())
    link = await server.prolific_link(host.game, host.address)
    return lambda pid: re.sub("{{%.*?%}}", "abc123", link.replace("{{%PROLIFIC_PID%}}", pid))


async def test_a_personal_link_is_used_up_only_by_consent(host, study):
    study.config.write_text(
        study.config.read_text("utf-8") + '[web]\nurl = "https://game.example.org/"\n', "utf-8"
    )
    [row] = await study.table("players", "invite")
    assert row["link"] == f"https://game.example.org/?start={row['code']}"
    await host.start(study.open())
    path, scanner = f"/?start={row['code']}", host.client()
    await scanner.open(path)
    await scanner.press("language")
    assert (await study.sheet(row["code"]))["status"] == "unused"
    ada = await host.client().join(path)
    assert (await ada.open(path)).url == f"{host.address}/"
    page = await finish(ada)
    assert 'class="box"' not in page.html.partition("</main>")[0]
    sheet = await study.sheet(row["code"])
    assert sheet["status"] == "completed" and sheet["completion_code"] in page.text
    assert value(study.database, "SELECT trust FROM players") == "given"
    assert "has been used" in (await scanner.press("agree")).text and not scanner.session.cookie_jar


async def test_a_code_can_be_typed(host, study):
    code, ada = await study.code(), (await host.start(study.open())).client()
    await ada.open()
    await ada.write("BBBB-CCCC-DDDD")
    await ada.write(code.lower())
    await ada.press("language")
    await ada.press("agree")
    assert (await study.sheet(code))["status"] == "active"


async def test_a_worker_is_sent_back_to_prolific_and_is_only_on_the_pay_sheet(host, study, prolific):
    ada = await host.client().join(prolific(PID))
    page = await finish(ada)
    assert page.headers["Location"] == "https://app.prolific.com/submissions/complete?cc=C1DONE"
    assert "cc=C1DONE" in (await ada.open(prolific(PID))).html
    [sheet] = await study.table("players", "export")
    assert (sheet["prolific_pid"], sheet["prolific_session"], sheet["status"]) == (PID, "abc123", "completed")
    corpus = await study.run("export")
    assert corpus and PID not in corpus
    await ada.write("/mydata")
    assert json.loads((await ada.open("/file")).html)["studies"][0]["prolific_pid"] == PID
    await ada.open()
    await ada.write("/forget")
    await ada.press("erase")
    assert not study.files_hold(PID)


async def test_an_id_opens_no_account_and_places_run_out(host, study, prolific):
    await host.client().open(prolific("neverConsents"))
    await host.client().join(prolific(PID))
    again = await host.client().open(prolific(PID))
    assert "another browser" in again.text and not again.controls
    late = host.client()
    await late.open(prolific("late"))
    await late.press("language")
    await host.client().join(prolific("second"))
    assert "no place left" in (await late.press("agree")).text
    assert len(study.rows("places")) == len(study.rows("players")) == 2


async def test_a_second_worker_in_one_browser_starts_afresh_and_the_first_gets_a_link(host, study, prolific):
    shared = await host.client().join(prolific(PID))
    [only] = (await shared.open(prolific("second"))).controls
    assert "/link/" not in (await shared.submit(only)).html
    await finish(await shared.join(shared.page.url))
    sheets = {row["prolific_pid"]: row["status"] for row in await study.table("players", "export")}
    assert sheets == {PID: "active", "second": "completed"}

    assert (await study.attempt("players", "link", "stranger")).failed
    first = host.client()
    await first.open(urlsplit((await study.run("players", "link", PID)).strip()).path)
    await first.press("Go on")
    await finish(first)
    assert {row["status"] for row in await study.table("players", "export")} == {"completed"}


async def test_prolifics_link_needs_its_key_and_its_ids(host, prolific):
    client = host.client()
    assert (await client.open(prolific(PID).replace("prolific=", "prolific=0"))).status == 404
    for pid in ("", "{{%PROLIFIC_PID%}}", "=SUM(A1)"):
        assert (await client.open(prolific(PID).replace(PID, pid))).status == 422


async def test_a_trial_shows_the_whole_study_and_stores_nothing(host, study, workers):
    study.set(quota=2, prolific=PROLIFIC)  # its clock is real, so a third answer could be too hasty
    settings, code = load(study.config), await study.code()
    await host.start(
        study.open(), partial(trial.opened, study.database, settings.game, settings.study, workers)
    )
    await (await host.client().join(f"/?start={code}")).write("A secret butler hid the silver spoon.")
    tables = ("players", "places", "judgments", "texts", "inbox")
    before = [study.rows(table) for table in tables]
    researcher = host.client()
    assert (await researcher.open("/try/guessed")).status == 404
    await researcher.open(await server.trial_link(host.game, host.address))
    await researcher.press("Start")
    await researcher.join(researcher.page.url)
    assert "complete?cc=C1DONE" in (await finish(researcher)).text
    assert [study.rows(table) for table in tables] == before
    [copy] = study.database.parent.glob("*/trial.db")
    assert not any(b"secret butler" in file.read_bytes() for file in copy.parent.iterdir())
    assert len(query(copy, "SELECT * FROM players")) == 1
    await host.stop()
    assert not copy.exists()
