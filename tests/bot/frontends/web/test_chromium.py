"""The pages in a real browser. Each screen that is looked at must pass axe."""

import re

import pytest
from playwright.async_api import expect

from bot.frontends.web import server
from bot.kinds.lesson import material
from tests.bot.frontends.web.test_playing import votes
from tests.bot.frontends.web.test_studies import PID, PROLIFIC
from tests.support.playing import value
from tests.support.web import cases
from tests.support.web.chromium import DESKTOP, PHONE, chromium

expect.set_options(timeout=60_000)  # a busy machine fails nothing
sizes = pytest.mark.parametrize(
    ("size", "device"), [("phone", PHONE), ("desktop", DESKTOP)], ids=["phone", "desktop"]
)


@pytest.fixture
async def new_tab():
    async with chromium() as opener:
        yield opener


@sizes
async def test_each_kind_of_case(new_tab, host, open_game, database, monkeypatch, size, device):
    monkeypatch.setattr(material, "textbook", lambda language: [])
    await cases.prepare(database)
    await host.start(open_game(**cases.ALL_ON))
    tab = await new_tab(host.address, size, color_scheme="dark" if size == "phone" else "light", **device)
    await tab.open()
    await tab.look("welcome")
    await tab.join()
    await tab.look("menu")
    for name in cases.CASES:
        await cases.play(name, tab, database, tab.look)
    expert = await cases.appoint_expert(host, open_game, database)
    await tab.write("/adjudicate")
    await tab.look("adjudication")
    await tab.press("❌")
    assert value(database, cases.DECIDED_BY) == expert
    await tab.page.locator("summary").click()
    await tab.look("drawer")
    await tab.press("Sign out")
    await tab.look("link")
    await tab.open("/nowhere")
    await tab.look("refusal")


@sizes
async def test_a_study_from_prolifics_link_to_its_completion(new_tab, host, study, size, device):
    """On the phone it is in Czech, with the plain persona."""
    is_phone = size == "phone"
    study.set({"persona": "plain"} if is_phone else None, prolific=PROLIFIC)
    await host.start(study.open())
    link = re.sub("{{%.*?%}}", PID, await server.prolific_link(host.game, host.address))
    looks = {"locale": "cs"} if is_phone else {"color_scheme": "dark"}
    tab = await new_tab(host.address, f"study-{size}", **looks, **device)
    await tab.page.route("https://app.prolific.com/**", lambda route: route.fulfill(body="Thank you"))
    await tab.open(link)
    await tab.press("language")
    await tab.look("consent")
    await tab.press("agree")
    await tab.look("practice")
    assert PID not in tab.page.url
    await tab.press("stop")
    await tab.write("Soused koupil na trhu velkého kapra a dal ho babičce." if is_phone else cases.STORY)
    for _ in range(2):
        await tab.press("✅")
    await tab.button("✅").click()
    await tab.page.wait_for_url("https://app.prolific.com/submissions/complete?cc=C1DONE")
    await tab.open()
    await tab.look("completed")
    [sheet] = await study.table("players", "export")
    assert (sheet["prolific_pid"], sheet["status"]) == (PID, "completed")


async def test_keys_double_clicks_and_a_restart_each_give_one_vote(new_tab, host, open_game, database):
    await host.start(open_game(language="en"))
    tab = await new_tab(host.address, "keys", **DESKTOP)
    page = tab.page
    await tab.open()
    await tab.join()
    async with tab.turning():
        await page.locator("textarea").press("1")  # a digit in a story presses nothing
        await page.locator("textarea").fill(cases.STORY)
        await page.keyboard.press("Enter")
    for key, count in (("2", 1), ("<", 0)):
        async with tab.turning():
            await page.keyboard.press(key)
        assert votes(database) == count
    await expect(page.locator("#announcer")).to_contain_text(await page.locator(".claim").inner_text())

    async with tab.turning():
        await tab.button("✅").click()
    await tab.button("✅").hover()
    await page.mouse.down(click_count=2)  # the second half, on the next question
    await page.mouse.up(click_count=2)
    await page.go_back()
    assert page.url.startswith(host.address)
    await page.reload()
    # A click of its own, a quarter of a second after the question has come.
    await page.evaluate("""() => {
      const moves = document.querySelector(".moves"), again = moves.cloneNode(true);
      moves.replaceWith(again);
      again.getAnimations({subtree: true}).forEach((one) => { one.pause(); one.currentTime = 250; });
    }""")
    await tab.button("✅").click(force=True)
    await page.reload()
    assert votes(database) == 1

    await host.stop()
    async with tab.turning():
        await tab.button("❌").click()
        await expect(page.locator("#trouble")).to_contain_text("cannot be reached")
        await tab.look("offline")
        await host.start(open_game(language="en"))
    assert votes(database) == 2

    cookies = {"cookies": await page.context.cookies(), "origins": []}
    plain = await new_tab(host.address, "plain", java_script_enabled=False, storage_state=cookies)
    await plain.open()
    async with plain.page.expect_navigation():
        await plain.button("✅").press("Enter")
    await plain.page.reload()
    await plain.page.go_back()
    assert votes(database) == 3
