"""Any moves by any players, in every kind of case, with restarts under other settings."""

import os

import pytest

from bot.study.settings import StudySettings
from tests.bot.game.monkeys import Troop
from tests.support.playing import policy_of, query

SEEDS = range(int(os.environ.get("WATSONSON_SEEDS", "1")))  # more of them make a longer search
MOVES = 400

ON = dict.fromkeys(("words", "evidence", "briefs"), "on")
STUDY = StudySettings(name="s", contact="a@example.org", consent_version="1", consent="Terms", quota=25)


def game(**settings):
    return policy_of(language="en", questions=3, fixed_share=0.3, **settings)


@pytest.mark.parametrize("seed", SEEDS)
async def test_the_open_game_survives_and_keeps_its_books(seed, database, workers):
    troop = Troop(seed, database, workers)
    await troop.sit(game(kinds=ON | {"lesson": "on"}, evidence_hints=bool(seed % 2)), 2 * MOVES)
    await troop.sit(game(kinds={("words", "evidence", "briefs", "lesson")[seed % 4]: "only"}), MOVES // 4)
    kinds = query(database, "SELECT DISTINCT kind FROM judgments JOIN items ON items.id = item")
    assert len(kinds) >= 5


@pytest.mark.parametrize("seed", SEEDS)
async def test_a_study_takes_over_an_open_game_and_none_of_its_cases(seed, database, workers):
    troop = Troop(-1 - seed, database, workers)
    await troop.sit(game(kinds=ON | {"lesson": "on"}), MOVES // 2)
    await troop.sit(game(kinds={"words": "on"}, study=STUDY), MOVES)
    asked = query(
        database,
        """SELECT DISTINCT kind, iif(items.stamp IS NULL, texts.origin, 'the study')
        FROM judgments JOIN items ON items.id = item LEFT JOIN texts ON texts.id = text
        WHERE judgments.stamp IS NOT NULL""",
    )
    assert {kind for kind, _ in asked} - {"ruling"} == {"pair", "words"}
    assert {origin for kind, origin in asked if kind == "pair"}.isdisjoint(
        {"old-case", "player", "taught-trial"}
    )
