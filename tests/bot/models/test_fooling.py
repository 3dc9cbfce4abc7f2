"""Which judge guesses in Fool Watsonson."""

import pytest

from bot.game import Style
from bot.models.settings import EngineSettings, JudgeSettings
from bot.models.workers import WorkerPool
from tests.bot.models.test_chat_in_play import answering
from tests.support import chat_model as fake
from tests.support.models import FakeModels
from tests.support.playing import part, query, seat

GUESSES = (
    "SELECT payload ->> 'judge', payload ->> 'judged' FROM items WHERE origin = 'fool' AND kind = 'pair'"
)


async def attempt(player):
    await player.write("/fool")
    story = part(player.card, Style.STORY)
    await player.write(sentence := f"The {max(story.split(), key=len).strip('.,')} was in Peru on a Tuesday.")
    return {"story": story, "sentences": [sentence]}


async def test_an_nli_model_guesses(open_game, database):
    with WorkerPool(
        EngineSettings(time_limit=120), FakeModels(judging=JudgeSettings(model="nli"))
    ) as workers:
        await workers.load_judge("en")
        async with open_game(workers=workers, language="en") as game:
            await attempt(seat(game, language="en"))
    assert query(database, GUESSES) == [("fake", "contradiction")]


@pytest.mark.parametrize(
    ("yes", "fault", "guesser"),
    [(True, None, "pen"), (False, None, "recogniser"), (True, fake.REFUSAL, "recogniser")],
)
async def test_a_chat_model_guesses_if_it_may_and_can(
    yes, fault, guesser, open_game, connect, server, database
):
    connect(source="off", judge={"model": "chat", "share": 0})
    server.always = fault
    async with open_game(language="en") as game:
        sent = await attempt(await answering(game, yes=yes, language="en"))
    ((judge, _),) = query(database, GUESSES)
    assert judge.startswith(f"{guesser}@") and server.heard == [sent] * yes
