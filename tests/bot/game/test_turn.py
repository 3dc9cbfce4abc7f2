import asyncio
import os
import signal
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from bot.errors import StoreError
from bot.game import Button, Event, EventKind, Style, manager
from bot.game.kinds import kind_of
from bot.store import database as store
from bot.store import group_commit
from tests.support.playing import OTHER_STORY, in_case, part, query, question, seat, value

VOTES = "SELECT count(*) FROM judgments"


def press(button, event_id="1", player="ada"):
    return Event("test", event_id, player, player, EventKind.BUTTON, button.data, press=event_id)


def message(text, event_id, player):
    return Event("test", event_id, player, player, EventKind.TEXT, text)


async def play(game, event):
    await game.accept(event)
    return await game.handle(event)


async def test_an_event_delivered_twice_is_played_once(real_game, database):
    event = press((await in_case(real_game)).button("✅"))
    assert [await real_game.accept(event), await real_game.accept(event)] == [[event], []]
    assert [len(await real_game.handle(event)), len(await real_game.handle(event))] == [1, 0]
    assert not await real_game.accept(event)
    assert value(database, VOTES) == 1


async def test_a_turn_asked_for_at_once_shares_the_commit_of_its_event(real_game, database, monkeypatch):
    event = press((await in_case(real_game)).button("✅"))
    assert await real_game.handle(event) == [], "it is not accepted yet"
    commits, commit = [], group_commit.commit
    monkeypatch.setattr(
        group_commit, "commit", lambda *args, **kwargs: commits.append(1) or commit(*args, **kwargs)
    )
    new, replies = await asyncio.gather(real_game.accept(event), real_game.handle(event))
    assert new == [event] and replies and len(commits) == value(database, VOTES) == 1


async def test_a_done_event_keeps_no_content_and_is_forgotten_after_days(real_game, database, game_clock):
    await play(real_game, message("kapr", "old", "ada"))
    assert query(database, "SELECT id, account, event FROM inbox") == [("old", None, None)]
    await real_game.accept(message("kapr", "waiting", "ada"))
    game_clock.now += manager.REMEMBER_EVENTS_SECONDS + 1
    await real_game.accept(message("kapr", "new", "ada"))
    assert query(database, "SELECT id FROM inbox ORDER BY arrival") == [("waiting",), ("new",)]


async def test_a_restart_finds_the_unhandled_event_and_the_unsent_reply(open_game, database):
    async with open_game() as game:
        event = press((await in_case(game)).button("✅"))
        await game.accept(event)
    async with open_game() as game:
        assert await game.unhandled("test") == [event]
        assert await game.unhandled("another front end") == []
        replies = await game.handle(event)
    async with open_game() as game:
        assert await game.unhandled("test") == []
        assert await game.outbox("test") == replies
        await game.mark_sent(replies[0], "7")
        assert await game.outbox("test") == []
    assert value(database, VOTES) == 1


async def test_a_double_tap_is_one_vote_and_costs_no_edit(real_game, database):
    ada = await in_case(real_game)
    true, false = ada.button("✅"), ada.button("❌")
    await ada.press(true)
    (second,) = await ada.press(false)
    assert second.press and second.toast and not second.parts
    assert query(database, "SELECT answer FROM judgments") == [("true",)]


async def test_a_spent_button_on_an_old_message_brings_back_the_current_question(real_game):
    ada = await in_case(real_game)
    true = ada.button("✅")
    await ada.press(true)
    (reply,) = await play(real_game, replace(press(true), message="yesterday's"))
    assert question(reply) == question(ada.card)
    assert reply.replaces is None


async def test_button_data_is_checked_against_the_database(real_game, database):
    ada, ben = await in_case(real_game), seat(real_game, "ben")
    await ben.press(ada.button("✅"))  # a question that was put to another player
    item = int(ada.button("✅").data.split(":")[1])
    unasked, unknown = f"answer:{item + 1}:true", f"answer:{item}:maybe"
    for data in [unasked, unknown, f"skip:{item + 1}", f"answer:{'9' * 30}:true", "correct:1", "", "::"]:
        (reply,) = await ada.move(EventKind.BUTTON, data)
        assert reply.press and not reply.parts
    assert value(database, VOTES) == 0


async def test_a_locked_database_acknowledges_nothing(open_game, database, monkeypatch):
    monkeypatch.setattr(store, "LOCK_WAIT_SECONDS", 0.01)
    async with open_game() as game:
        event = press((await in_case(game)).button("✅"))
        await game.accept(event)
        with closing(sqlite3.connect(database)) as other:
            other.execute("BEGIN IMMEDIATE")
            with pytest.raises(StoreError, match="locked"):
                await game.handle(event)
        assert value(database, VOTES) == 0
        assert await game.handle(event)
        assert value(database, VOTES) == 1


async def test_a_bug_rolls_the_turn_back_and_keeps_the_event(real_game, database, monkeypatch):
    ada = await in_case(real_game)
    true = ada.button("✅")
    with monkeypatch.context() as patch:
        patch.setattr(kind_of("pair"), "react", lambda *_: 1 / 0)
        (reply,) = await ada.press(true)
    assert reply.press and "pokazilo" in part(reply, Style.SPEECH)
    assert value(database, VOTES) == 0
    assert true.data in value(database, "SELECT event FROM inbox WHERE status = 'failed'")
    assert await real_game.unhandled("test") == []
    await ada.press(true)
    assert value(database, VOTES) == 1


async def test_a_slow_story_holds_up_its_own_player_only(real_game, workers):
    ada = await in_case(real_game)
    await seat(real_game, "ben").write("/start")
    events = [message(OTHER_STORY, "story", "ben"), message("", "next", "ben"), press(ada.button("✅"))]
    for event in events:
        await real_game.accept(event)
    (worker,) = workers.process_ids
    os.kill(worker, signal.SIGSTOP)
    try:
        story, after_it, vote = (asyncio.create_task(real_game.handle(event)) for event in events)
        assert (await vote)[0].toast
        assert not story.done() and not after_it.done()
    finally:
        os.kill(worker, signal.SIGCONT)
    assert part((await after_it)[0], Style.STORY) == OTHER_STORY


async def test_a_full_disk_acknowledges_no_vote_and_loses_none(real_game, database):
    async def limit_pages(count):
        async with real_game.store.snapshot() as db:
            await db.value(f"PRAGMA max_page_count = {count}")

    ada, acknowledged, failures = seat(real_game), 0, 0
    await ada.write("/old")
    await limit_pages(1)  # SQLite raises this to the present size
    for number in range(400):
        event = press(ada.button("✅") or Button("", "old", ""), f"event {number}")
        try:
            replies = await play(real_game, event)
        except StoreError as error:
            assert "disk is full" in str(error)
            assert value(database, VOTES) == acknowledged
            failures += 1
            await limit_pages(10**6)
            replies = await play(real_game, event)
            await limit_pages(1)
        acknowledged += event.data.startswith("answer")
        ada.chat.card = replies[-1]
        if failures == 5:
            break
    assert failures == 5 and value(database, VOTES) == acknowledged > 0


async def test_players_who_ask_for_an_old_case_at_once_have_no_story_read_twice(
    real_game, workers, monkeypatch
):
    crowd, requests, read = [seat(real_game, f"p{number}") for number in range(12)], [], workers.run
    for player in crowd:
        await player.write("/start")
    monkeypatch.setattr(workers, "run", lambda request: requests.append(request) or read(request))
    await asyncio.gather(*(player.write("/old") for player in crowd))
    assert all(player.button("✅") for player in crowd)
    assert sorted(request.text for request in requests) == sorted(
        {question(player.card)[0] for player in crowd}
    )
