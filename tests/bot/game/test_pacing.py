"""What "next" puts forward, and what the end of a case tells."""

import json
import re

import pytest

from bot.corpus.pairs import Pair
from bot.game import Style
from bot.game.voting.votes import SURE_FROM
from bot.kinds.pairs.play import visible_steps
from bot.labels import Checks, Voter
from bot.players import points
from engine import Label, old_cases
from personas.questions import posers
from tests.support.playing import OTHER_STORY, STORY, finish, in_case, part, query, seat, value, words


async def close(player):
    """Returns what "next" would then give."""
    await player.write("/stop")
    return player.button("▶️").data


async def test_next_never_gives_two_plain_cases_in_a_row(real_game, database):
    for name in "ab":  # so that a file always waits
        await finish(await in_case(real_game, name))
    await finish(await in_case(real_game, "c", OTHER_STORY))
    ada, played = seat(real_game), []
    await ada.write("/daily")
    await finish(ada)
    await ada.enter("Nikdo")
    for number in range(7):
        played.append(ada.button("▶️").data)
        await ada.enter("▶️")
        if number == 3:
            query(database, "UPDATE players SET points = ?", points.RANKS_FROM[1])
        await close(ada)
    assert played == ["old", "mystery", "fool", "old", "mystery", "fool", "teach"]
    assert ada.button("▶️").data == "mystery"


async def test_the_offer_after_a_story_names_a_change_and_one_follows_it(real_game):
    await finish(await in_case(real_game))
    ben = await in_case(real_game, "ben", OTHER_STORY)
    assert await close(ben) == "consult" and "/daily" in words(ben.card)
    await ben.enter("▶️")
    assert await close(ben) == "daily"


async def test_one_key_cannot_score_well_and_each_miss_shows_what_he_meant(real_game):
    ada = await in_case(real_game)
    while ada.button("✅"):
        said = words(*await ada.enter("🤷"))
    (seen, laid), (accepted, offered) = (
        map(int, one) for one in re.findall(r"[🎣🔎] [^:\n]+: (\d)/(\d)", said)
    )
    assert accepted == 0 < offered and said.count("já myslel") == offered + laid - seen


async def test_the_lines_after_a_mystery_add_up(real_game):
    for name, accused in (("ada", "Jana"), ("ben", "Nikdo")):
        player = seat(real_game, name)
        await player.write("/daily")
        await finish(player)
        said = words(*await player.enter(accused))
        *gains, total = map(int, re.findall(r"\+(\d+) bod", said))
        assert sum(gains) + int(re.search(r"z toho (\d+)", said)[1]) == total


async def test_a_player_who_often_errs_earns_little_for_answering(real_game, database):
    ada = seat(real_game)
    await ada.write("/old")
    record = json.dumps(Voter(gold=Checks([20, 20], [20, 20], hits=28, squares=40)))
    query(database, "INSERT INTO reliabilities SELECT id, 'pair', ? FROM players", record)
    answers = len(await finish(ada))
    assert value(database, "SELECT total(points) FROM ledger WHERE judgment NOT NULL") == answers
    assert "jen 1 bod" in part(ada.card, Style.NOTE)


@pytest.mark.parametrize("language", ["cs", "en"])
def test_every_shipped_old_case_has_posers_whose_labels_cannot_be_counted_out(language):
    found = [posers(language, story) for story in old_cases(language)]
    assert all(len(own) == 3 and {one.intended for one in own} <= {*Label} for own in found)
    assert len({tuple(sorted(one.intended for one in own)) for own in found}) > 1


async def test_half_of_a_shipped_old_case_is_written_and_he_gives_the_writers_reason(real_game, database):
    ada = seat(real_game)
    await ada.write("/old")
    written = {one.sentence: one.reason for one in posers("cs", part(ada.card, Style.STORY))}
    while ada.button("✅"):
        claim = part(ada.card, Style.CLAIM)
        said = words(*await ada.enter("🤪"))
        assert claim not in written or written[claim] in words(*await ada.write("/why"))
    assert said.count("já myslel") == 6
    origins = query(database, "SELECT origin, count(*) FROM items WHERE gold IS NULL GROUP BY 1")
    assert origins == [("engine", 3), ("old-case", 3)]


async def test_he_asks_for_a_story_before_the_second_old_case(real_game, database):
    ada = seat(real_game)
    await ada.write("/daily")
    await finish(ada)
    await ada.enter("Nikdo")
    assert ada.button("▶️").data == "old" and "story-idea" not in value(
        database, "SELECT state FROM dialogues"
    )
    await ada.write("/fool")
    assert await close(ada) == "old" and "story-idea" in value(database, "SELECT state FROM dialogues")


async def test_one_careless_player_costs_a_careful_newcomer_no_points(real_game, database):
    ada = await in_case(real_game)
    record = Voter(ordinary=Checks([2, 4, 0], [3.2, 2.6, 0.2], hits=2.6, squares=4.5))  # four of six differ
    assert record.skill < SURE_FROM and not record.is_doubted
    query(database, "INSERT INTO reliabilities SELECT id, 'pair', ? FROM players", json.dumps(record))
    answers = len(await finish(ada))
    assert value(database, "SELECT total(points) FROM ledger WHERE judgment NOT NULL") == 2 * answers


async def test_that_first_votes_pay_later_is_explained_once(real_game):
    ada, said = seat(real_game), []
    for story in (STORY, OTHER_STORY):
        await ada.write(story)
        await ada.enter("✅")
        said.append("🧭" in words(*await ada.write("/stop")))
    assert said == [True, False]


async def test_a_doubted_player_is_not_scolded_after_their_grief(real_game, database):
    ada = await in_case(real_game, story="Včera mi umřela maminka. Soused koupil kapra.")
    record = json.dumps(Voter(gold=Checks([20, 20], [20, 20], hits=20, squares=40)))
    query(database, "INSERT INTO reliabilities SELECT id, 'pair', ? FROM players", record)
    await ada.enter("✅")
    assert "odpovědi se" not in words(*await ada.write("/stop"))


@pytest.mark.parametrize(("sentence", "count"), [("Máma zapnula troubu.", 2), ("Buchta byla domácí.", 1)])
def test_the_reveal_names_a_replaced_word_only_if_the_sentence_has_it(sentence, count):
    steps = ("synonym:mamka>máma", "circumstance:upéci")
    assert visible_steps(Pair(hypothesis=sentence, signature=steps)) == list(steps[-count:])
