"""What a study takes out of the game."""

import pytest

from bot.frontends.seat import buttons
from bot.game.settings import KindSettings
from bot.study.settings import StudySettings
from tests.support.playing import OTHER_STORY, STORY, finish, in_case, policy_of, query, seat, value, words


def settings_of(**more):
    return StudySettings(
        name="s", contact="lab@example.org", consent_version="1", consent="Podmínky.", **more
    )


def operator(game, name):
    """Who needs no code."""
    player = seat(game, name)
    player.operator = True
    return player


async def telling(game, name="ada", story=STORY):
    player = operator(game, name)
    await player.write(story)
    return player


def hypotheses(database):
    sql = "SELECT json_extract(payload, '$.hypothesis') FROM items WHERE origin = 'engine' ORDER BY id"
    return query(database, sql)


@pytest.mark.parametrize(
    ("settings", "is_frozen"), [({"study": settings_of(stories="on")}, True), ({}, False)]
)
async def test_votes_steer_the_generator_only_in_the_open_game(open_game, database, settings, is_frozen):
    async with open_game(**settings) as game:
        await telling(game)
    before = hypotheses(database)
    query(
        database,
        """INSERT OR IGNORE INTO tallies SELECT 'cs', step.value, 0, 500, 500
        FROM items, json_each(payload, '$.signature') AS step WHERE step.value LIKE '%>%'""",
    )
    query(database, "DELETE FROM items WHERE origin = 'engine'")
    query(database, "DELETE FROM texts WHERE origin = 'player'")
    async with open_game(**settings) as game:
        await telling(game, "ben")
    assert before and (hypotheses(database) == before) == is_frozen


@pytest.mark.parametrize("on", [False, True])
async def test_explanations_agreement_and_leaders_are_off_unless_switched_on(open_game, database, on):
    settings = settings_of(stories="on", explanations=on, agreement_points=on, leaderboards=on)
    async with open_game(study=settings) as game:
        await finish(await telling(game))
        ben = await telling(game, "ben")
        await finish(ben)
        assert ("🤝" in words(ben.card)) == on
        await ben.write("/more")
        assert {one.data.partition(":")[0] for one in buttons(ben.card)} & {"why", "top"} == (
            {"why", "top"} if on else set()
        )
        assert ("→" in words(*await ben.write("/why"))) == on
        assert ("🥇" in words(*await ben.write("/top"))) == on
    assert (
        bool(value(database, "SELECT count(*) FROM ledger WHERE reason IN ('agreement', 'confirmed')")) == on
    )


@pytest.mark.parametrize(("stories", "stored"), [("on", [("public",)]), ("held", [("held",)]), ("off", [])])
async def test_stories_are_shared_held_or_refused(open_game, database, stories, stored):
    async with open_game(study=settings_of(stories=stories)) as game:
        ada = await telling(game)
        await ada.write(f"/new {STORY}")
        if stored:
            await ada.enter("🤪")
            assert bool(ada.button("✏️")) == (stories == "on")
    assert query(database, "SELECT visibility FROM texts WHERE origin = 'player'") == stored


async def test_the_shipped_old_cases_stay_out(open_game):
    async with open_game(study=settings_of()) as game:
        ada = operator(game, "ada")
        await ada.write("/old")
        assert not ada.button("✅")


async def test_another_pack_makes_no_pairs_for_the_same_study(open_game, database, caplog):
    async with open_game(study=settings_of(stories="on")) as game:
        ada = await telling(game)
        query(
            database, "UPDATE items SET payload = json_set(payload, '$.pack', 'cs-old') WHERE stamp NOTNULL"
        )
        before = hypotheses(database)
        await ada.write(OTHER_STORY)
    assert hypotheses(database) == before and "with the pack cs-old" in caplog.text


async def test_a_study_goes_on_with_the_pack_that_an_upgrade_brings(study, database, written, caplog):
    async def prepare(story):
        await study.run("import", written(f"story\n{story}\n", "stories.csv"), "--lang", "cs")
        await study.run("prepare", "--jobs", "1")

    await prepare(STORY)
    released = "study=spring watsonson=0.1.0 consent=1 persona=watsonson votes=2-5@0.9"
    query(database, "UPDATE items SET stamp = ?, payload = json_set(payload, '$.pack', 'cs-old')", released)
    await prepare(OTHER_STORY)
    async with study.open() as game:
        assert (await telling(game, story="Učitel koupil nové auto.")).button("✅")
    made = """SELECT json_extract(payload, '$.pack') = 'cs-old', stamp = ? FROM items
        WHERE origin = 'engine' GROUP BY text, 1, 2 ORDER BY text"""
    assert query(database, made, released) == [(True, True), (False, False), (False, False)]
    assert caplog.text.count("with the pack cs-old") == 1


async def test_the_open_game_stamps_nothing(real_game, database):
    await finish(await in_case(real_game))
    assert query(database, "SELECT stamp FROM items UNION SELECT stamp FROM judgments") == [(None,)]


def test_other_kinds_come_only_by_the_operators_wish():
    kinds = policy_of(study=settings_of(), kinds=KindSettings(words="on")).settings.kinds
    assert [command for command, switch in kinds if switch != "off"] == ["words"]
    with pytest.raises(ValueError, match="no lesson"):
        policy_of(study=settings_of(), kinds=KindSettings(lesson="on"))
