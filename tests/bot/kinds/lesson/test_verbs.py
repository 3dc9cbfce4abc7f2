import json
import shutil

import pytest

from bot.frontends.seat import Seat
from bot.game import Attachment, EventKind, Style
from bot.kinds.lesson import inducing, taught_rules, verb_trials
from bot.study.settings import StudySettings
from tests.bot.kinds.lesson.helpers import ON, ban, earned, enter, id_of
from tests.support.playing import part, query, seat, value, words

EXAMPLE = "Whoever sneezes has a cold"
JURY = ("ben", "cyril", "dana", "emil", "fritz")
_TRIED = []


@pytest.fixture
async def game(open_game):
    async with open_game(**ON, fixed_share=0) as game:
        yield game


async def teach(game, example=EXAMPLE, name="ada"):
    player = seat(game, name)
    await enter(player, f"/teach {example}", "📨")
    return player


async def voter(game, database, name, denials=verb_trials.FEWEST_DENIALS, answers=verb_trials.SEASONED_FROM):
    """With a record of right answers on the gold questions."""
    player = seat(game, name)
    await player.write("/start")
    for gold, count in (("false", denials), ("true", answers - denials)):
        query(
            database,
            """INSERT INTO judgments (id, item, player, answer, answered_at, revealed_at)
            SELECT ?1 || id, id, ?1, ?2, 1, 1 FROM items
            WHERE kind = 'pair' AND gold = iif(?2 = 'true', ?2, 'unknown') LIMIT ?3""",
            *(id_of(database, name), gold, count),
        )
    return player


async def play(player, opening, button="✅"):
    """Votes on the sentences about a cold, skips the rest, and returns those sentences."""
    await player.write(opening)
    seen = []
    while player.button("✅"):
        if " a cold" in (claim := part(player.card, Style.CLAIM)):
            seen.append(claim)
            await player.enter(button)
        else:
            await player.write("/skip")
    return seen


async def standing(game):
    async with game.store.snapshot() as db:
        return (await verb_trials.hear(db, (await taught_rules.everything(db))[0])).standing


async def convince(game, database):
    """Trusted players come until the draw has found its witnesses. Returns the name of the last."""
    for name in (f"witness{number}" for number in range(verb_trials.MOST_VOTES)):
        assert await standing(game) == "trial"
        assert await play(await voter(game, database, name), "/old")
        if await standing(game) == "live":
            return name
    raise AssertionError("The rule never went live.")


@pytest.fixture
async def witness(open_game, database, game_clock, tmp_path_factory):
    """The database holds Ada's live rule, whose trial is played only once. Returns its last witness."""
    if _TRIED:
        name, copy, game_clock.now = _TRIED
        shutil.copy(copy, database)
        return name
    async with open_game(**ON, fixed_share=0) as game:
        await teach(game)
        name = await convince(game, database)
    query(database, "VACUUM INTO ?", str(copy := tmp_path_factory.mktemp("tried") / "game.db"))
    _TRIED.extend((name, copy, game_clock.now))
    return name


async def test_five_trusted_friends_cannot_confirm_a_rule_among_themselves(game, database):
    await teach(game)
    for name in JURY:
        assert await play(await voter(game, database, name), "/old")
    assert await standing(game) == "trial" and not earned(database, "ada", "rule-live")


async def test_a_rule_that_an_earlier_release_let_three_confirm_goes_back_to_the_players(game, database):
    await teach(game)
    for name in JURY[:3]:
        await play(await voter(game, database, name), "/old")
    query(database, "UPDATE rules SET accepted_at = 1")
    query(database, "UPDATE items SET trial_votes = 3 WHERE trial_votes")
    query(database, "UPDATE labels SET open = 0")
    assert "The miller had a cold." not in await play(seat(game, "eva"), "/private The miller sneezed.")
    await convince(game, database)


@pytest.mark.parametrize(
    "moves", [("✅", "/why"), ("✅", "/stop", "/why")], ids=["at once", "after the case"]
)
async def test_a_confirmed_rule_fires_for_another_player_who_can_ask_why(moves, witness, game, database):
    ada = Seat(game, "test", "ada")  # joining again would tell her the news
    eva = seat(game, "eva")
    await eva.write("The miller sneezed.")
    while part(eva.card, Style.CLAIM) != "The miller had a cold.":
        assert eva.button("✅"), words(eva.card)
        await eva.write("/skip")
    assert "one of the players taught me" in words(*await enter(eva, *moves))
    await enter(eva, "/stop", "/old")
    assert "+30 points" in (news := words(*await ada.write("/me"))) and "+2 points" in news
    assert dict(
        query(database, "SELECT origin, count(*) FROM items WHERE author IS NOT NULL GROUP BY 1")
    ) == {
        "taught-trial": 4,
        "taught": 1,
    }
    assert not earned(database, "ada", "sentence") and not await play(ada, "The baron sneezed.")


async def test_its_author_is_never_asked_and_it_is_not_used_on_trial(game):
    ada = await teach(game)
    assert not await play(ada, "/old") and not await play(ada, "/daily")
    assert "The miller had a cold." not in await play(seat(game, "eva"), "The miller sneezed.")


@pytest.mark.parametrize("record", [{"answers": 5}, {"denials": 0}], ids=["newcomers", "yes-men"])
async def test_untrusted_players_confirm_nothing_and_leave_the_trial_open(record, game, database):
    await teach(game)
    for number in range(5):
        assert await play(await voter(game, database, f"friend{number}", **record), "/old")
    assert await standing(game) == "trial"
    await convince(game, database)


async def test_a_rejected_rule_never_fires_and_cannot_be_taught_again(game, database):
    await teach(game)
    for name in JURY[:2]:
        await play(await voter(game, database, name), "/old", "🤪")
    assert await standing(game) == "rejected" and not await play(seat(game, "eva"), "The miller sneezed.")
    assert "did not confirm" in words(*await seat(game, "filip").write(f"/teach {EXAMPLE}"))


async def test_a_report_stops_the_trial(game, database):
    await teach(game)
    await enter(seat(game, "eva"), "/old", "/report", "1", "/stop")
    for name in JURY:
        await play(await voter(game, database, name), "/old")
    assert await standing(game) == "suspended" and not earned(database, "ada", "rule-live")


@pytest.mark.parametrize("who", ["author", "witness"])
async def test_a_ban_takes_it_out_of_use_until_it_is_lifted(who, witness, game, database):
    banned = {"author": "ada", "witness": witness}[who]
    await ban(game, banned)
    assert "The miller had a cold." not in await play(seat(game, "eva"), "The miller sneezed.")
    await ban(game, banned, False)
    assert "The baron had a cold." in await play(seat(game, "eva"), "The baron sneezed.")
    assert earned(database, "ada", "rule-live") == 30


async def test_live_votes_can_turn_against_it(witness, game):
    for name, who in zip(("eva", "filip", "gita"), ("miller", "baron", "hunter"), strict=True):
        assert f"The {who} had a cold." in await play(seat(game, name), f"The {who} sneezed.", "🤪")
    assert await standing(game) == "suspended"
    assert "The pilot had a cold." not in await play(seat(game, "hana"), "The pilot sneezed.")


async def test_uses_pay_up_to_a_limit_and_private_stories_stay_private(witness, game, database, monkeypatch):
    monkeypatch.setattr(verb_trials, "PAID_USES", 1)
    eva = seat(game, "eva")
    assert await play(eva, "/private The hunter sneezed.") and not earned(database, "ada", "rule-used")
    for who in ("miller", "baron"):
        assert await play(eva, f"The {who} sneezed.")
    assert earned(database, "ada", "rule-used") == 2
    data = json.loads(await game.contents(Attachment("x", id_of(database, "ada")), 10**6))
    assert "hunter" not in str(data) and len(data["rules"]) == 1


async def test_an_erased_author_takes_the_rule_and_its_pairs(witness, game, database):
    ada = seat(game)
    await play(seat(game, "eva"), "The miller sneezed.")
    await ada.write("/forget")
    await ada.move(EventKind.BUTTON, "erase")
    for rest in (
        "rules",
        "rule_forms",
        "items WHERE payload LIKE '%taught:%'",
        "texts WHERE origin LIKE 'taught%'",
    ):
        assert value(database, f"SELECT count(*) FROM {rest}") == 0


async def test_a_study_uses_no_taught_rule(witness, open_game, database):
    study = StudySettings(name="pilot", stories="on", contact="the lab", consent_version="1", consent="Yes?")
    async with open_game(language="en", study=study) as game:
        eva = seat(game, "eva")
        eva.operator = True  # who needs no code
        await eva.write("The miller sneezed.")
    made = query(
        database, "SELECT payload FROM items JOIN texts ON texts.id = text WHERE premise LIKE '%miller sn%'"
    )
    assert made and "taught" not in str(made)


async def test_held_words_and_the_limit_keep_rules_from_trial(open_game, database):
    examples = [f"Whoever {verb} has a cold" for verb in ("sneezes", "sniffs", "shivers", "coughs")]
    async with open_game(**ON, held_words=["thief", "stole"]) as game:
        ada = seat(game)
        for hostile in ("Whoever sings is a thief", "Whoever sings steals", "Whoever sings visits evil.com"):
            await ada.write(f"/teach {hostile}")
            assert "stole" not in words(ada.card) and "thief" not in words(ada.card)
            assert not ada.button("📨") or "steals" in words(ada.card)
        for example in examples[: inducing.MOST_UNCONFIRMED]:
            await enter(ada, f"/teach {example}", "📨")
        assert "has to wait" in words(*await ada.write(f"/teach {examples[-1]}")) and not ada.button("📨")
    assert value(database, "SELECT count(*) FROM rules") == inducing.MOST_UNCONFIRMED


async def test_what_he_knows_he_shows_off_and_the_player_goes_on(open_game):
    async with open_game(kinds={"lesson": "on"}) as game:
        ada = seat(game)
        await ada.write("/teach Kdo chrápe, ten spí")
        shown = part(ada.card, Style.RECORD).splitlines()
        assert len(shown) == 3 and all("chráp" in line and " sp" in line.partition("→")[2] for line in shown)
        first = part((await ada.write("kdo kycha ma rymu"))[-1], Style.RECORD)
        other = part((await ada.enter("🎲"))[-1], Style.RECORD)
        await ada.enter("📨")
        stories = query(game.store.path, "SELECT premise FROM texts WHERE origin = 'taught-trial'")
    assert first != other and [line.partition(" → ")[0] for line in other.splitlines()] == [
        s for (s,) in stories
    ]
