"""Where the kinds of case, studies, bans and erasures meet."""

import json
import sqlite3
from contextlib import closing

import pytest

from bot.corpus.figures import backlog
from bot.corpus.intake import merging
from bot.frontends.seat import Chat, Seat, buttons
from bot.game import EventKind, Style
from bot.labels import Checks, Voter
from bot.store import Database, label_cache, rulings
from bot.study import codes, participants, payroll
from bot.study.settings import StudySettings
from tests.bot.kinds.briefs.test_play import DOG, PARAPHRASE, PARCEL, SUMMARY, bring
from tests.bot.kinds.lesson.helpers import ON, ban, enter, id_of, plant
from tests.support.playing import (
    OTHER_STORY,
    STORY,
    finish,
    in_case,
    part,
    policy_of,
    query,
    seat,
    value,
    words,
)

STUDY = StudySettings(name="s", contact="a@example.org", consent_version="1", consent="Text")
BRIEFS = {"language": "en", "kinds": {"briefs": "on"}}
SENTENCE = "Kvido snědl celého kapra."


async def forget(player):
    await player.write("/forget")
    await player.move(EventKind.BUTTON, "erase")


def stories(database):
    return query(database, "SELECT typed FROM texts WHERE origin = 'player'")


def votes(database):
    return value(database, "SELECT count(*) FROM judgments")


def doubt(database, name, kind):
    record = json.dumps(Voter(gold=Checks([15, 15], [15, 15], hits=0, squares=30)))
    query(
        database, "INSERT OR REPLACE INTO reliabilities VALUES (?, ?, ?)", id_of(database, name), kind, record
    )


async def offer_a_sentence(game):
    """Returns the narrator, and another player who is asked for a sentence about their story."""
    ada = await in_case(game)
    await finish(ada)
    ben = seat(game, "ben")
    await enter(ben, "/old", "🤪")
    await ben.press(next(one for one in buttons(ben.card) if one.data.startswith("write")))
    return ada, ben


async def skip_to_the_sentence(player, opening):
    await player.write(opening)
    for _ in range(10):
        if part(player.card, Style.CLAIM) != SENTENCE:
            await player.write("/skip")
    assert part(player.card, Style.CLAIM) == SENTENCE


async def test_a_forgotten_sentence_does_not_stay_in_its_ruling(real_game, database):
    _, ben = await offer_a_sentence(real_game)
    await enter(ben, SENTENCE, "/stop")
    for name, answer in (("ada", "✅"), ("dana", "🤪")):
        voter = seat(real_game, name)
        await voter.write("/start")
        query(database, "UPDATE labels SET open = item = (SELECT max(id) FROM items)")
        await skip_to_the_sentence(voter, STORY if name == "ada" else "/old")
        await enter(voter, answer, "/stop")
    eva = seat(real_game, "eva")
    eva.operator = True
    await skip_to_the_sentence(eva, "/adjudicate")
    await forget(ben)
    assert SENTENCE not in words(*await eva.write("/start"))
    with closing(sqlite3.connect(database)) as connection:
        assert not [row for row in connection.iterdump() if "Kvido" in row]
    assert query(database, "SELECT * FROM inbox WHERE status = 'failed'") == []


async def test_an_expert_who_has_seen_the_votes_cannot_undo_their_own(real_game, database):
    await enter(await in_case(real_game), "✅", "/stop")
    eva = await in_case(real_game, "eva")
    await eva.enter("🤪")
    first, eva.chat, eva.operator = eva.chat, Chat("another"), True
    assert part((await eva.write("/adjudicate"))[-1], Style.RECORD)
    eva.chat = first
    await eva.write("/undo")
    assert value(database, "SELECT count(retracted_at) FROM judgments") == 0


async def test_a_banned_players_reports_do_not_return_when_they_are_forgotten(real_game, database):
    await finish(await in_case(real_game))
    ben = seat(real_game, "ben")
    await enter(ben, "/old", "/report", "1")
    assert query(database, "SELECT * FROM open_reports")
    await ban(real_game, "ben")
    await forget(ben)
    assert query(database, "SELECT * FROM open_reports") == []


async def test_a_summary_of_a_withdrawn_text_is_not_published_as_a_story(open_game, database):
    await bring(database, DOG, PARCEL)
    async with open_game(**BRIEFS) as game:
        ada = seat(game)
        await ada.write("/briefs")
        query(database, "UPDATE texts SET visibility = 'removed' WHERE premise = ?", DOG)
        await ada.write(SUMMARY)
        assert (stories(database), votes(database), part(ada.card, Style.STORY)) == ([], 0, PARCEL)


async def test_a_sentence_about_an_erased_story_is_not_published_as_a_story(real_game, database):
    ada, ben = await offer_a_sentence(real_game)
    await forget(ada)
    await ben.write(OTHER_STORY)
    assert stories(database) == []


async def test_an_undo_from_the_menu_reopens_a_case_of_the_same_kind(open_game, database):
    await bring(database, DOG)
    async with open_game(**BRIEFS) as game:
        ada = seat(game)
        await ada.write("/briefs")
        first = buttons(ada.card)
        await enter(ada, SUMMARY, "/undo")
        assert buttons(ada.card) == first


@pytest.mark.parametrize(("record", "paid"), [(None, True), ("pair", False), ("brief-rating", False)])
async def test_a_doubted_player_is_not_paid_for_work_that_has_no_gold(open_game, database, record, paid):
    await bring(database, DOG)
    async with open_game(**BRIEFS) as game:
        ada = seat(game)
        await ada.write("/briefs")
        if record:
            doubt(database, "ada", record)
        await ada.write(SUMMARY)
    assert votes(database) == 1 and bool(value(database, "SELECT points FROM players")) == paid


async def test_a_kind_that_is_switched_off_takes_no_more_answers(open_game, database):
    async with open_game(kinds={"words": "on"}) as game:
        ada = seat(game)
        await ada.write("/words")
        old = ada.button("7")
    async with open_game(kinds={"words": "off"}) as ada.game:
        await ada.press(old)
        await ada.write("/start")
        assert old not in buttons(ada.card)
        await ada.press(old)
    assert votes(database) == 0


async def test_a_vote_is_kept_though_its_story_was_hidden_meanwhile(real_game, database):
    ada = await in_case(real_game)
    await finish(ada)
    ben, before = seat(real_game, "ben"), votes(database)
    await ben.write("/old")
    await ada.write("/private")
    await ben.enter("✅")
    assert votes(database) == before + 1 and not ben.button("✅")


async def test_a_question_with_no_story_cannot_be_reported(open_game):
    async with open_game(kinds={"words": "on"}) as game:
        ada = seat(game)
        await enter(ada, "/words", "/report")
        assert ada.button("7")


async def test_a_group_has_no_round_where_another_kind_is_the_only_one(open_game, database):
    async with open_game(kinds={"words": "only"}) as game:
        ada = seat(game)
        await ada.write("/start")
        ada.chat = Chat("club", group=True)
        for data in ("round", "join"):
            await ada.move(EventKind.BUTTON, data)
    assert query(database, "SELECT * FROM questions") == []


async def test_a_study_asks_nothing_that_the_open_game_left(open_game, database):
    async with open_game() as game:
        ben = seat(game, "ben")
        await enter(ben, "/old", "✅")
        old = ben.button("✅")
        await finish(await in_case(game))
    before = votes(database)
    async with open_game(study=STUDY) as ben.game:
        await ben.join()
        await ben.press(old)
        for opening in ("/start", "/old", STORY):
            await ben.write(opening)
            assert not ben.button("✅")
        async with ben.game.store.snapshot() as db:
            assert [row async for row in backlog.cached_standings(db, None)] == []
    assert votes(database) == before


async def test_an_edit_tells_no_story_once_stories_are_off(open_game, database):
    async with open_game() as game:
        ada = seat(game)
        await ada.write("kapr")
    async with open_game(kinds={"words": "only"}) as ada.game:
        await ada.move(EventKind.EDIT, STORY)
    assert stories(database) == []


async def test_gold_counts_once_in_a_study_and_not_if_it_is_undone(open_game, database):
    async with open_game(study=STUDY, gold=True, questions=1) as game:
        ada = await in_case(game)
        await finish(ada)
        await enter(ada, "/undo", "✅", OTHER_STORY)
    gold = "SELECT count(*) FROM counted_judgments JOIN items ON items.id = item WHERE origin = 'gold'"
    record = json.loads(value(database, "SELECT record FROM reliabilities"))
    assert Checks(*Voter(*record).gold).size == value(database, gold) > 0


@pytest.mark.parametrize(
    "there",
    [
        "INSERT INTO withdrawals (id, kind, subject, at) VALUES ('forgotten:' || ?1, 'forgotten', ?1, 1)",
        "INSERT INTO withdrawals (id, kind, subject, at) VALUES ('ban', 'banned', ?, 1)",
    ],
)
async def test_a_step_is_open_again_when_a_merge_takes_its_only_answer(open_game, database, tmp_path, there):
    await bring(database, DOG)
    async with open_game(**BRIEFS) as game:
        await enter(seat(game), "/briefs", SUMMARY, "/stop")
        await enter(seat(game, "ben"), "/briefs", PARAPHRASE, "/stop")
    other = tmp_path / "other.db"
    async with Database.open(other):
        query(other, there, id_of(database, "ben"))
    await merging.merge(database, other)
    async with open_game(**BRIEFS) as game:
        await game.idle()
        cyril = seat(game, "cyril")
        await cyril.write("/briefs")
        assert part(cyril.card, Style.CLAIM) == SUMMARY


async def test_a_trial_keeps_its_pairs_open_and_out_of_the_random_sample(open_game, database):
    async with open_game(language="en", kinds={"lesson": "on"}, fixed_share=1) as game:
        await enter(seat(game), "/teach Whoever sneezes has a cold", "📨")
        for name in ("ben", "cyril"):
            await enter(seat(game, name), "/old", "✅", "/stop")
    tried = "SELECT fixed_votes, open FROM items JOIN labels ON item = id WHERE origin = 'taught-trial'"
    assert votes(database) == 3 and query(database, tried) == [(None, 1)] * 4


async def test_forgetting_does_not_clear_a_ban_from_the_pay_sheet(open_game):
    async with open_game(study=STUDY) as game:
        [place] = await game.store.run(lambda db: codes.issue(db, STUDY.name, "main", 1, 9, None, 0))
        ada = Seat(game, "test", "ada")
        await ada.write(f"/start {place.code}")
        await ada.join()
        await ban(game, "ada")
        await forget(ada)
        async with game.store.snapshot() as db:
            receipt = await participants.by_code(db, place.code)
            assert receipt.withdrawn
            assert (await payroll.row(db, policy_of(STUDY), receipt, 0, answers=False))["status"] == "banned"


async def test_no_sentence_is_invited_on_a_story_that_nobody_will_see(real_game):
    ada = await in_case(real_game, story=f"/private {STORY}")
    await ada.enter("🤪")
    assert not [one for one in buttons(ada.card) if one.data.startswith("write")]


@pytest.mark.parametrize(("answers", "disputed"), [("✅🤪", 1), ("✅🤪✅", 0)])
async def test_two_against_one_is_no_dispute(open_game, answers, disputed):
    async with open_game(questions=1, second_opinions=0) as game:
        for number, answer in enumerate(answers):
            await enter(seat(game, f"player {number}"), "/daily", answer)
        assert len(await game.store.run(lambda db: rulings.disputed(db, "", "cs", 9))) == disputed


async def test_a_vote_from_elsewhere_on_a_labelled_pair_is_noticed(open_game, database):
    async with open_game() as game:
        await enter(await in_case(game), "✅")
    query(database, "INSERT INTO players (id, language, created_at) VALUES ('w', 'cs', 0)")
    copied = "SELECT 'v', item, 'w', 'nonsense', 0 FROM judgments"
    query(database, f"INSERT INTO judgments (id, item, player, answer, answered_at) {copied}")
    async with open_game() as game:
        await game.idle()
        async with game.store.snapshot() as db:
            assert (await label_cache.get(db, value(database, "SELECT item FROM judgments"))).votes == 2


async def test_a_rule_that_never_holds_costs_no_exam(open_game, database, monkeypatch):
    monkeypatch.setattr("bot.kinds.lesson.material.textbook", lambda language: [])
    await plant(database)
    async with open_game(**ON) as game:
        ada = seat(game)
        await enter(ada, "/lesson", 'dropped("today")', "❌")
        assert not ada.button("🎓")
        await enter(ada, 'dropped("today")', "✅")
        assert ada.button("🎓")
