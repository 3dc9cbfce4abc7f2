import os
import signal
from pathlib import Path

import pytest

from bot.frontends.seat import Seat
from bot.game import Attachment, Emotion, Style
from bot.game.attachments import MakeFile
from bot.game.dialogue import dispatch
from bot.labels import StoppingRule
from bot.models import workers as module
from bot.models.jobs import JudgeSentences
from bot.models.loader import Models
from bot.models.settings import EngineSettings
from bot.models.workers import WorkerPool
from tests.support.models import CLAIMS, DIES, HANGS, FakeJudge, FakeModels
from tests.support.playing import OTHER_STORY, STORY, finish, in_case, part, query, question, value
from tests.support.telegram.people import until


def export(database: Path):
    return MakeFile(database, Attachment("corpus.jsonl"), 10**6, StoppingRule())


@pytest.mark.skipif(not hasattr(os, "getpriority"), reason="needs POSIX")
async def test_the_engine_yields_to_the_game_and_no_chore_waits_for_it(real_game, workers, database):
    await (await in_case(real_game)).enter("✅")
    (engine,) = workers.process_ids
    assert os.getpriority(os.PRIO_PROCESS, engine) == min(os.nice(0) + module.NICENESS, 19)
    os.kill(engine, signal.SIGSTOP)
    try:
        assert b"hypothesis" in await workers.chore(export(database))
    finally:
        os.kill(engine, signal.SIGCONT)


async def test_an_idle_clerk_is_ended_and_the_next_chore_gets_another(real_game, database, monkeypatch):
    monkeypatch.setattr(module, "CLERK_STAYS_SECONDS", 0.01)
    with WorkerPool(EngineSettings(), Models()) as own:
        for _ in range(2):
            assert await own.chore(export(database)) == b""
            await until(lambda: not own._clerk.is_alive)
        assert own.process_ids == []


async def test_the_greeting_needs_no_engine(open_game):
    with WorkerPool(EngineSettings(), Models()) as own:
        async with open_game(workers=own) as game:
            (greeting,) = await Seat(game, "test", "ada").sit()
            assert greeting.buttons
            assert own.process_ids == []


@pytest.fixture
async def faked(open_game):
    with WorkerPool(EngineSettings(time_limit=120), FakeModels()) as own:
        async with open_game(workers=own, language="en") as game:
            yield game, own


async def test_another_source_makes_a_whole_case(faked, database):
    game, _ = faked
    assert sorted(await finish(await in_case(game, story=STORY))) == sorted(CLAIMS)
    made = """SELECT origin, json_extract(payload, '$.pack'), count(*)
        FROM items JOIN judgments ON item = items.id GROUP BY 1, 2"""
    assert query(database, made) == [("fake", "fake-1", 2)]


async def test_a_turn_can_ask_any_judge(faked, real_game, monkeypatch):
    heard = []

    async def ask_the_judge(turn):
        heard.extend(
            turn.consult(JudgeSentences("en", "Jana sold Mark a bike.", ("Jana sold a bike.",))).chances
        )

    monkeypatch.setattr(dispatch, "play", ask_the_judge)
    for game in (faked[0], real_game):
        await Seat(game, "test", f"ada{len(heard)}", "en").sit()
    fake, real = heard
    assert fake == FakeJudge().chances("", "")
    assert real.keys() == fake.keys() and sum(real.values()) == pytest.approx(1)
    assert max(real, key=real.get) == "entailment"


@pytest.mark.parametrize(("story", "seconds"), [(HANGS, 0.1), (DIES, 120)])
async def test_a_worker_that_hangs_or_dies_is_replaced_and_its_player_told(
    story, seconds, faked, database, caplog
):
    game, own = faked
    ada = await in_case(game, story=STORY)
    before, worker = question(ada.card), own.process_ids
    own.time_limit = seconds
    (reply,) = await ada.write(story)
    own.time_limit = 120
    assert reply.emotion is Emotion.SAD and question(reply) == before
    assert f"died, or needed more than {seconds} s" in caplog.text
    assert value(database, "SELECT count(*) FROM texts WHERE origin = 'player'") == 1

    await ada.write(OTHER_STORY)
    assert part(ada.card, Style.STORY) == OTHER_STORY
    assert own.process_ids not in ([], worker)


async def test_a_worker_that_was_killed_while_idle_costs_nobody_a_story(faked):
    game, own = faked
    ada = await in_case(game, story=STORY)
    os.kill(*own.process_ids, signal.SIGKILL)
    await until(lambda: not own._workers[0].is_alive)
    await ada.write(OTHER_STORY)
    assert part(ada.card, Style.STORY) == OTHER_STORY
