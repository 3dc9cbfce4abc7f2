"""When a story is shared, and what hiding and editing do to it."""

import pytest

from tests.support.playing import PHONE_STORY, question, words
from tests.support.site import DAY, story

A, B = story("Quentin"), "Ursula found an old coin in the forest. The teacher sold it."


async def meets(person, word):
    """Whether any number of old cases brings the word."""
    person.heard.clear()
    for _ in range(3):
        await person.write("/old")
    return word in "".join(person.heard)


async def is_shared(site, word):
    ben = await site.join("stranger")
    return word in words(*await ben.write(f"/start case-{site.key_of(word)}"))


@pytest.mark.parametrize("then", [[], ["/stop"], ["/skip", "/stop"], ["✅", "/undo"]])
async def test_a_story_is_shared_only_once_it_is_played(site, then):
    async with site.open():
        ada = await site.join("ada")
        for move in (A, *then):
            await ada.enter(move)
        site.clock.now += DAY
        assert not await is_shared(site, "Quentin")
        await ada.play(A)
        assert await meets(await site.join("ben"), "Quentin")


async def test_private_hides_the_story_that_was_told_last_even_if_again(site):
    async with site.open():
        ada = await site.join("ada")
        for each in (A, B, A):
            await ada.play(each)
        assert "is private" in words(*await ada.write("/private"))
    assert not await site.publishes("Quentin") and await site.publishes("Ursula")


async def test_private_after_retelling_anothers_story_hides_nothing_and_claims_nothing(site):
    async with site.open():
        await (await site.join("ada")).play(A)
        ben = await site.join("ben")
        for each in (B, A):
            await ben.play(each)
        assert "is private" not in words(*await ben.write("/private"))
    assert await site.publishes("Quentin") and await site.publishes("Ursula")


async def test_a_private_telling_does_not_share_what_another_left_unplayed(site):
    async with site.open():
        await (await site.join("ada")).write(A)
        await (await site.join("ben")).play(f"/private {A}")
    assert not await site.publishes("Quentin")


@pytest.mark.parametrize("way", ["in another language", "told again", "through a fruitless edit"])
async def test_an_edit_of_a_private_story_is_private(site, way):
    async with site.open():
        ada = await site.join("ada")
        if way == "in another language":
            await ada.write("/language cs")
        message = await ada.tell(A)
        if way == "in another language":
            await ada.press(ada.offered("retell"))
        await ada.press(ada.offered("hide"))
        if way == "told again":
            message = await ada.tell(A)
        elif way == "through a fruitless edit":
            await ada.edit(message, "Quentin")
        await ada.edit(message, A.replace("big", "small"))
        await ada.play()
    assert site.rows("SELECT premise, visibility FROM texts WHERE origin = 'player'") == [
        (A.replace("big", "small"), "private")
    ]


@pytest.mark.parametrize(
    ("before", "after"),
    [(["✅"], "/stop"), (["✅"], "/why"), (["❌"], "/start"), (["🤪", "="], "x"), ([], "❌")],
)
async def test_a_story_that_is_hidden_mid_case_is_not_quoted_again(site, before, after):
    async with site.open():
        ada, ben = await site.join("ada"), await site.join("ben")
        await ada.play(A)
        for move in (f"/start case-{site.key_of('Quentin')}", *before):
            await ben.enter(move)
        await ada.write("/private")
        assert "Quentin" not in words(*await ben.enter(after))
    assert site.rows("SELECT count(*) FROM judgments WHERE player = ?", site.id_of("ben")) == [(1,)]


async def test_a_report_stands_against_the_edited_story(site):
    async with site.open():
        ada, ben = await site.join("ada"), await site.join("ben")
        message = await ada.tell(A)
        await ben.write(A)
        await ben.report()
        await ada.edit(message, A.replace("big", "small"))
        await ada.play()
    assert not await site.publishes("Quentin")
    assert "small carp" in await site.run("players", "reports")


async def test_a_removed_story_cannot_be_corrected_into_a_public_one(site):
    async with site.open():
        ada = await site.join("ada")
        for move in ("/language cs", PHONE_STORY):
            await ada.write(move)
        await ada.press(ada.offered("correct"))
        await site.run("players", "remove", site.key_of("kapra a dal"))
        await ada.play("Soused koupil na trhu velkého kapra a dal ho mamince.")
    assert not await site.publishes("mamince")


async def test_an_edit_that_changes_nothing_does_nothing(site):
    async with site.open():
        ada = await site.join("ada")
        await ada.write("/language cs")
        message = await ada.tell(PHONE_STORY)
        await ada.press(ada.offered("correct"))
        await ada.write("Soused koupil na trhu velkého kapra a dal ho mamince.")
        assert await ada.edit(message, PHONE_STORY) == []
        assert site.rows("SELECT 1 FROM texts WHERE premise LIKE '%ho mamince.'")

        await ada.write("/old")
        before = question(ada.card)
        assert await ada.edit(message, PHONE_STORY) == []
        await ada.write("/start")
        assert question(ada.card) == before
        assert await ada.edit(message, PHONE_STORY.capitalize())
