import os
import signal
from pathlib import Path

import pytest

from bot.game import Attachment
from bot.game import readers as module
from bot.game.readers import Readers
from bot.game.settings import EngineSettings
from bot.game.worker import MakeFile
from tests.playing import in_case
from tests.telegram.fake.people import until


def export(database: Path):
    return MakeFile(database, Attachment("corpus.jsonl"), 10**6)


@pytest.mark.skipif(not hasattr(os, "getpriority"), reason="needs POSIX")
async def test_the_engine_yields_to_the_game_and_no_chore_waits_for_it(real_game, readers, database):
    await (await in_case(real_game)).enter("✅")
    (engine,) = readers.process_ids
    assert os.getpriority(os.PRIO_PROCESS, engine) == min(os.nice(0) + module.NICENESS, 19)
    os.kill(engine, signal.SIGSTOP)
    try:
        assert b"hypothesis" in await readers.chore(export(database))
    finally:
        os.kill(engine, signal.SIGCONT)


async def test_an_idle_clerk_is_ended_and_the_next_chore_gets_another(real_game, database, monkeypatch):
    monkeypatch.setattr(module, "CLERK_STAYS_SECONDS", 0.01)
    with Readers(EngineSettings(), {}) as own:
        for _ in range(2):
            assert await own.chore(export(database)) == b""
            await until(lambda: own._clerk.process is None)
        assert own.process_ids == []
