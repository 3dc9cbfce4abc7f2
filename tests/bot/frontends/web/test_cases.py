"""Each kind of case, with plain forms."""

import re

import pytest

from bot.kinds.lesson import material
from tests.bot.kinds.briefs.test_play import DOG, bring
from tests.support.playing import query, seat, value, words
from tests.support.web import cases


async def unseen(*screen):
    pass


@pytest.fixture
async def ada(host, open_game, database, monkeypatch):
    monkeypatch.setattr(material, "textbook", lambda language: [])
    await cases.prepare(database)
    return await (await host.start(open_game(**cases.ALL_ON))).player()


@pytest.mark.parametrize("name", cases.CASES)
async def test_a_case_is_played_and_stored(name, ada, database):
    await cases.play(name, ada, database, unseen)
    assert ada.page.status == 200


async def test_what_a_new_account_writes_in_any_case_waits_for_its_trust(ada, host, database):
    for name in ("fool", "briefs", "teach", "lesson"):
        await cases.CASES[name][0](ada, unseen)
    assert not query(database, "SELECT 1 FROM rules WHERE accepted_at")
    bob = seat(host.game, "bob", "en")

    async def shown_to_bob():
        shown = ""
        for command in ("/consult", "/briefs", "/old"):
            shown += words(*await bob.write(command))
            while bob.button("Skip"):
                shown += words(*await bob.write("/skip"))
        return {phrase for phrase in ("cold Tuesday", cases.SUMMARY, " a cold.") if phrase in shown}

    assert not await shown_to_bob()
    query(database, "UPDATE players SET trust = 'earned' WHERE trust = 'new'")
    bob = seat(host.game, "cyril", "en")
    assert cases.SUMMARY in await shown_to_bob()


async def test_the_days_grid_is_offered_once_with_the_games_address(site):
    ada = await site.player()
    await cases.CASES["daily"][0](ada, unseen)
    [shared] = re.findall(r"data-shared>(.*?)</p>", ada.page.html, re.DOTALL)
    assert "👉" in shared and shared.endswith(f"{site.address}/")
    assert ada.page.text.count("mystery no. 1") == 1


async def test_only_an_expert_adjudicates(host, open_game, database):
    await host.start(open_game())
    eva, bob = await host.player(), await host.player()
    expert = await cases.appoint_expert(host, open_game, database)
    assert not (await bob.write("/adjudicate")).button("❌")
    await eva.write("/adjudicate")
    await eva.press("❌")
    assert value(database, cases.DECIDED_BY) == expert


async def test_a_summary_is_reworded_and_the_rewording_rated(host, open_game, database):
    await bring(database, DOG)
    await host.start(open_game(language="en", kinds={"briefs": "only"}))
    await cases.reword_and_rate(host.game, await host.player(), await host.player(), database, unseen)
