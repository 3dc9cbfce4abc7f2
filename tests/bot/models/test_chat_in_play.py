"""Whose stories go to the chat model, and what becomes of a case when it fails."""

import asyncio
import json

import pytest

from bot.frontends.seat import Chat, Seat
from bot.game import EventKind
from bot.models.loader import Models
from bot.models.settings import ChatSettings, EngineSettings
from bot.models.workers import WorkerPool
from bot.players import personal
from tests.support import chat_model as fake
from tests.support.playing import OTHER_STORY, STORY, finish, in_case, query, seat, value, words
from tests.support.telegram.people import until

GERMAN = "Der Nachbar kaufte einen Karpfen. Die Oma kochte eine Suppe."


def asked(player):
    return [one for row in player.card.buttons for one in row if one.data.startswith("sending:")]


async def answering(game, name="ada", *, yes=True, language=None):
    player = seat(game, name, language)
    await player.write("/start")
    await player.press(asked(player)[not yes])
    return player


def origins(database, story=STORY):
    sql = "SELECT DISTINCT items.origin FROM items JOIN texts ON texts.id = text WHERE typed = ?"
    return {origin for (origin,) in query(database, sql, story)}


async def test_an_earlier_player_is_asked_again_and_their_story_waits(open_game, connect, server, database):
    async with open_game() as game:
        await in_case(game, story=OTHER_STORY)
    connect()
    async with open_game() as game:
        ada = Seat(game, "test", "ada")
        await ada.write(STORY)
        assert "127.0.0.1" in words(ada.card) and "pen" in words(ada.card) and not server.requests
        await ada.press(yes := asked(ada)[0])
        assert server.stories == [STORY] and origins(database) == {"engine", "chat"} and ada.button("✅")
    connect(url=server.url.replace("127.0.0.1", "localhost"))
    async with open_game() as game:
        ada = Seat(game, "test", "ada")
        await ada.press(yes)  # which named the former host
        await ada.write("/start")
        assert asked(ada) and "localhost" in words(ada.card)


async def test_a_story_told_to_a_group_is_played_at_once_and_is_not_sent(open_game, connect, server):
    connect()
    async with open_game() as game:
        ada = seat(game)
        await ada.write("/start")
        ada.chat = Chat("club", group=True)
        await ada.write(f"/round {STORY}")
        assert STORY in words(ada.card) and ada.button("✅") and not server.requests


async def test_its_sentences_are_marked_explained_and_tallied(open_game, connect, database):
    connect(source="alone")
    async with open_game() as game:
        ada = await answering(game)
        await ada.write(STORY)
        await ada.enter("✅")
        assert "jazykový model" in words(*await ada.write("/why"))
        assert set(await finish(ada)) < fake.SENTENCES.keys()
    ((origin, pack),) = query(
        database, "SELECT DISTINCT origin, payload ->> 'pack' FROM items JOIN judgments ON item = items.id"
    )
    assert origin == "chat" and pack.startswith("pen@")
    assert value(database, "SELECT successes FROM tallies WHERE key = ?", f"chat:{pack}") >= 3


@pytest.mark.parametrize(
    ("yes", "command", "story"),
    [
        (False, "", STORY),
        (True, "/private ", STORY),
        (True, "", f"{STORY} Zavolal na 777 123 456."),
        (True, "", f"{STORY} Pepík se smál."),
    ],
)
async def test_a_story_that_may_not_go_is_played_on_the_engine(
    yes, command, story, open_game, connect, server, database
):
    connect(source="alone", judge={"model": "chat"})
    async with open_game(held_words=("pepík",)) as game:
        ada = await answering(game, yes=yes)
        await ada.write(command + story)
        assert ada.button("✅") and origins(database, story) == {"engine"}
    assert not server.requests


async def test_no_forward_goes_nor_a_copy_of_anothers_private_story(open_game, connect, server):
    connect()
    async with open_game() as game:
        ada, bob = await answering(game), await answering(game, "bob")
        await bob.move(EventKind.FORWARD, OTHER_STORY)
        await ada.write(f"/private {STORY}")
        await bob.write(STORY)
        assert bob.button("✅")
    assert not server.requests


@pytest.mark.parametrize("second_thought", ["command", "edit"])
async def test_a_waiting_story_can_still_be_made_private(
    second_thought, open_game, connect, server, database
):
    connect()
    async with open_game() as game:
        ada = seat(game)
        await ada.write(STORY)
        await (
            ada.write("/private")
            if second_thought == "command"
            else ada.move(EventKind.EDIT, f"/private {STORY}")
        )
        await ada.press(asked(ada)[0])
        assert ada.button("✅")
    assert not server.requests
    assert value(database, "SELECT visibility FROM texts WHERE typed = ?", STORY) == "private"


async def test_consent_is_shown_taken_back_and_erased(open_game, connect, server, database):
    connect()
    async with open_game() as game:
        ada = await answering(game)
        await ada.write("/mydata")
        await ada.press(asked(ada)[1])
        await ada.write(STORY)
        assert ada.button("✅") and not server.requests
        async with game.store.snapshot() as db:
            held = await personal.everything(db, value(database, "SELECT id FROM players"))
        assert [(one["host"], one["granted"]) for one in held["permissions"]] == [("127.0.0.1", 0)]
        await ada.write("/forget")
        await ada.move(EventKind.BUTTON, "erase")
    assert not query(database, "SELECT * FROM permissions")


async def test_a_restored_yes_is_asked_for_again(open_game, connect, run, database, tmp_path):
    connect()
    async with open_game() as game:
        await answering(game)
    await asyncio.to_thread(run, "backup", tmp_path / "copy.db")
    await asyncio.to_thread(run, "restore", tmp_path / "copy.db")
    assert query(database, "SELECT * FROM players") and not query(database, "SELECT * FROM permissions")


@pytest.mark.parametrize(
    "fault", [fake.HANG, fake.RATE_LIMIT, fake.REFUSAL, fake.writing([("Ano.", "yes")])], ids=range(4)
)
async def test_when_it_fails_the_player_gets_the_engines_sentences(
    fault, open_game, connect, server, database, caplog
):
    connect(source="alone", judge={"model": "chat"}, time_limit=0.1 if fault is fake.HANG else 120)
    server.always = fault
    async with open_game() as game:
        ada = await answering(game)
        await ada.write(STORY)
        assert ada.button("✅") and origins(database) == {"engine"}
    assert caplog.text.count("A model could not read") == 2  # as a source, and as a judge


async def test_a_slow_answer_delays_only_its_own_player(open_game, connect, server, database):
    connect()
    server.script = [fake.HANG]
    async with open_game() as game:
        ada, bob = await answering(game), await answering(game, "bob")
        slow = asyncio.create_task(ada.write(STORY))
        await until(lambda: server.requests)
        await bob.write(OTHER_STORY)
        assert "chat" in origins(database, OTHER_STORY) and await finish(bob) and not slow.done()
        server.ending.set()
        await slow
        assert ada.button("✅")


async def test_the_days_cap_outlasts_a_restart(open_game, connect, server, database, game_clock):
    connect(calls_a_day=1)
    for name, story, later in (("ada", STORY, 0), ("bob", OTHER_STORY, 0), ("cy", "Pes našel kost.", 86_400)):
        game_clock.now += later
        async with open_game() as game:
            await (await answering(game, name)).write(story)
    assert server.stories == [STORY, "Pes našel kost."] and origins(database, OTHER_STORY) == {"engine"}


async def test_an_obeyed_instruction_changes_only_sentences(open_game, connect, server, database):
    connect(source="alone")
    forged = {"origin": "gold", "gold": "true", "score": 9, "premise": "Other.", "label": "entailment"}
    sentences = [forged | {"text": text} for text in fake.SENTENCES]
    server.always = fake.saying(json.dumps({"points": 999, "story": "Other.", "sentences": sentences}))
    async with open_game() as game:
        await (await answering(game)).write(STORY)
    made = """SELECT DISTINCT premise, items.origin, gold, payload ->> 'score'
        FROM items JOIN texts ON texts.id = text WHERE texts.origin = 'player'"""
    assert query(database, made) == [(STORY, "chat", None, 0.9)]


async def test_a_language_with_no_pack_is_played(open_game, server, database):
    chat = ChatSettings(url=server.url, model="pen", languages=("de",), time_limit=120)
    with WorkerPool(EngineSettings(time_limit=120), Models(chat=chat)) as workers:
        async with open_game(workers=workers, language="de") as game:
            ada = await answering(game, language="de")
            server.script = [fake.REFUSAL]
            assert "try again later" in words(*await ada.write(GERMAN))
            assert "may not be sent" in words(*await ada.write(f"/private {GERMAN}"))
            assert not query(database, "SELECT * FROM texts WHERE language = 'de'")
            assert "2 clauses: +" in words(*await ada.write(GERMAN))
            assert len(await finish(ada)) >= 4 and origins(database, GERMAN) == {"chat"}
