"""Any moves, in every kind of case and front end, beside an operator, with kills and a full disk."""

from contextlib import AsyncExitStack

import pytest
import typer.main

from bot.cli.app import app
from bot.kinds.fool import retraining
from tests.bot.frontends.telegram.conftest import patience, plain_loopback  # noqa: F401
from tests.bot.game import operating
from tests.bot.game.monkeys import Troop
from tests.bot.game.operating import IN_ANY_GAME
from tests.support.fuzzing import SEEDS
from tests.support.playing import query
from tests.support.telegram.clock import FakeClock
from tests.support.telegram.server import fake_telegram

MOVES = 300

ON = dict.fromkeys(("words", "evidence", "briefs"), "on")
STUDY = {"name": "s", "contact": "a@example.org", "consent_version": "1", "consent": "Terms", "quota": 25}
# The troop runs the front ends itself, and the last two never touch the database.
NOT_OPERATED = {"play", "web", "serve", "replay", "generate", "analyse"}
MADE_READY = {"restore", "retrain", "align", "adjudicate", "rules formalise", "rules export"}


def game(study=None, **settings):
    return {"game": {"language": "en", "questions": 3, "fixed_share": 0.3} | settings, "study": study}


@pytest.fixture
async def new_troop(database, workers, watsonson, monkeypatch):
    monkeypatch.chdir(database.parent)  # where the terminal saves its downloads
    monkeypatch.setattr(retraining, "MOST_OTHERS", 5)
    async with fake_telegram(FakeClock(speed=0), per_second=None) as fake, AsyncExitStack() as stack:

        def new(seed):
            troop = Troop(seed, database, workers, watsonson, fake)
            stack.push_async_callback(troop.browser.session.close)
            return troop

        yield new


@pytest.mark.parametrize("seed", SEEDS)
async def test_the_open_game_survives_and_keeps_its_books(seed, database, new_troop):
    troop = new_troop(seed)
    await troop.sit(
        game(kinds=ON | {"lesson": "on"}, evidence_hints=bool(seed % 2)),
        2 * MOVES,
        IN_ANY_GAME + operating.IN_THE_OPEN_GAME,
        operating.AT_THE_START,
    )
    await troop.sit(game(kinds={("words", "evidence", "briefs", "lesson")[seed % 4]: "only"}), MOVES // 4)
    kinds = query(database, "SELECT DISTINCT kind FROM judgments JOIN items ON items.id = item")
    assert len(query(database, "SELECT DISTINCT frontend FROM inbox")) == 4
    assert len(kinds) >= 5 and {"turn", "kill", "command"} <= troop.mishaps
    assert not MADE_READY - troop.operator.done, troop.operator.refusals


@pytest.mark.parametrize("seed", SEEDS)
async def test_a_study_takes_over_an_open_game_and_none_of_its_cases(seed, database, new_troop):
    troop = new_troop(-1 - seed)
    await troop.sit(game(kinds=ON | {"lesson": "on"}), MOVES // 4)
    await troop.sit(game(kinds={"words": "only"}, study=STUDY), MOVES // 10)
    await troop.sit(
        game(kinds={"words": "on"}, study=STUDY), 2 * MOVES // 3, IN_ANY_GAME + operating.IN_A_STUDY
    )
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


def test_the_operator_has_every_command():
    lines = (
        operating.AT_THE_START
        + operating.OPENING
        + IN_ANY_GAME
        + operating.IN_THE_OPEN_GAME
        + operating.IN_A_STUDY
    )
    run = [f"{command} " for line in lines for command in line.split("; ")]
    names = {
        f"{name} {inner}".strip()
        for name, command in typer.main.get_command(app).commands.items()
        for inner in getattr(command, "commands", [""])
    }
    assert {name for name in names if not any(one.startswith(f"{name} ") for one in run)} == NOT_OPERATED
