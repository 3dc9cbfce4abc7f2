"""The real python-telegram-bot application against the fake, through every kind of trouble."""

import asyncio
import socket

import pytest

from bot.errors import UserError
from bot.frontends.telegram import flood, pacing
from bot.frontends.telegram import inbox as inbox_module
from bot.frontends.telegram import service as service_module
from bot.game import Attachment, Emotion, Event, EventKind, Part, Reply, Style
from tests.support.telegram.hurry import HurriedClock
from tests.support.telegram.people import Person, until
from tests.support.telegram.server import Fault
from tests.support.telegram.updates import SECRET_HEADER


def texts(person):
    return [message.text for message in person.sees]


async def ask(person, text):
    person.say(text)
    return await until(lambda: next((message for message in person.sees if message.text == text), None))


def webhook_on(listener):
    listener.bind(("127.0.0.1", 0))
    port = listener.getsockname()[1]
    return {"url": f"http://127.0.0.1:{port}/hook.v1", "secret": "s" * 16, "port": port}


async def test_a_press_costs_one_answer_and_one_edit(fake, running, irena, parrot):
    async with running():
        press = irena.press(await ask(irena, "hello"), "yes")
        await until(lambda: press.answered)
    assert (texts(irena), press.toast) == (["yes"], "noted")
    assert [fake.calls[name] for name in ("sendMessage", "editMessageText", "answerCallbackQuery")] == [
        1,
        1,
        1,
    ]
    assert parrot.shown_in == {1: "2", 2: "2"}
    assert not fake.refusals.keys() - {(409, "Conflict: terminated by other getUpdates request")}


async def test_menus_and_kinds_of_update_are_set(fake, running):
    fake.updates.allowed = ["poll"]  # left by an earlier program
    async with running():
        await until(lambda: len(fake.menus) == len(fake.group_menus) == 3)
    assert fake.menus["cs"] == {"help": "help in cs", "forget": "forget in cs"}
    assert fake.menus[""] == fake.menus["en"] != fake.menus["cs"]
    assert fake.group_menus == {
        "": {"help": "help in en"},
        "cs": {"help": "help in cs"},
        "en": {"help": "help in en"},
    }
    assert set(fake.updates.allowed) == {"message", "edited_message", "callback_query", "my_chat_member"}


@pytest.mark.parametrize("step", ["accept", "handle", "mark_sent"])
async def test_a_full_disk_acknowledges_nothing_unsaved_and_loses_nothing(fake, running, irena, parrot, step):
    async with running():
        question = await ask(irena, "hello")
        await until(lambda: not parrot.unsent)
        parrot.disk_full = {step}
        press = irena.press(question, "yes")
        irena.say("later")
        await until(lambda: parrot.failures >= 3)
        assert press.answered == (step == "mark_sent")
        assert len(fake.updates.unconfirmed()) == (2 if step == "accept" else 0)
        parrot.disk_full = set()
        await until(lambda: len(irena.sees) == 2)
    assert parrot.heard() == ["hello", "yes", "later"]
    assert texts(irena) == ["yes", "later"] and not parrot.unsent


async def test_updates_that_come_together_are_saved_together(fake, running, parrot):
    people = [Person(fake, number) for number in range(101, 106)]
    for person in people:
        person.say("hello")
    async with running():
        await until(lambda: all(person.sees for person in people))
    assert parrot.savings == 1


async def test_a_press_that_shows_nothing_waits_for_no_message(fake, running, irena, parrot, monkeypatch):
    monkeypatch.setattr(pacing, "SECONDS_QUEUED", 0.01)  # room for one reply
    monkeypatch.setattr(service_module, "GRACE", 0.01)
    fake.fail_next("sendMessage", Fault.TIMEOUT)
    stuck = parrot.owe(Reply("101", (Part(Style.SPEECH, "stuck"),)))
    parrot.owe(Reply("-5", press="1", toast="noted"))
    async with running():
        await until(lambda: list(parrot.unsent) == [stuck.id])


async def test_a_bug_in_saving_ends_the_bot_and_leaves_the_update_with_telegram(fake, service, irena):
    irena.say("unsavable")
    with pytest.raises(ValueError, match="a bug in the store"):
        await service().run()
    assert len(fake.updates.unconfirmed()) == 1


async def test_a_bug_in_one_move_stops_nothing_else(running, irena, caplog):
    async with running():
        press = irena.press(await ask(irena, "hello"), "bug")
        await ask(irena, "again")
    assert press.answered and "a bug in the game" in caplog.text


async def test_what_a_crash_left_goes_first(fake, running, irena, parrot):
    await fake.sendMessage({"chat_id": "101", "text": "question"})
    irena.press(irena.sees[0], "x")
    fake.clock.advance(20_000)  # the press is now too old to answer
    parrot.owe(Reply("101", (Part(Style.SPEECH, "owed"),), press=next(iter(fake.presses))))
    await parrot.accept(Event("telegram", "9", "101", "101", EventKind.TEXT, "saved"))
    irena.say("waiting")
    async with running():
        await until(lambda: len(irena.sees) == 4)
    assert texts(irena) == ["question", "owed", "saved", "waiting"]
    assert fake.refused(400) == 1 and not parrot.unsent


async def test_an_update_counts_once_and_a_reused_id_counts_again(fake, running, irena, parrot):
    first_id = fake.updates.next_id
    message = irena.say("once")
    async with running():
        await until(lambda: irena.sees)
    fake.updates.next_id = first_id
    fake.updates.add("message", message)  # as when a crash comes before the confirmation
    async with running():
        await ask(irena, "twice")
        await until(lambda: not fake.updates.unconfirmed())
        fake.clock.advance(8 * 24 * 3600)
        fake.updates.next_id = 5
        await ask(irena, "after a quiet week")
    fake.updates.next_id = first_id
    async with running():
        await ask(irena, "under an old id")
    assert parrot.heard() == ["once", "twice", "after a quiet week", "under an old id"]


async def test_a_slow_move_holds_back_only_its_own_player(fake, running, irena, parrot, monkeypatch):
    monkeypatch.setattr(inbox_module, "TYPING_AFTER", 0.01)
    async with running():
        irena.say("think")
        irena.say("next")
        await ask(Person(fake, 102), "other")
        await until(lambda: fake.calls["sendChatAction"])
        assert not irena.sees
        parrot.thought_over.set()
    assert texts(irena) == ["think", "next"]


async def test_what_time_brings_is_sent_with_no_move(running, irena, parrot, monkeypatch):
    monkeypatch.setattr(inbox_module, "TICK_SECONDS", 0.01)
    parrot.due = [Reply("101", (Part(Style.SPEECH, text),)) for text in ("second", "first")]
    async with running():
        await until(lambda: len(irena.sees) == 2)
    assert texts(irena) == ["first", "second"] and not parrot.unsent


async def test_a_stop_waits_only_so_long_and_the_next_start_goes_on(running, irena, parrot, monkeypatch):
    monkeypatch.setattr(service_module, "GRACE", 0.3)
    async with running():
        irena.say("think")
        await until(lambda: parrot.inbox)
    assert not irena.sees
    parrot.thought_over.set()
    async with running():
        await until(lambda: irena.sees)
    assert texts(irena) == ["think"]


@pytest.mark.filterwarnings("ignore:.*retry_after")  # the library warns of its own use of it
@pytest.mark.parametrize("fault", Fault)
async def test_faults_on_the_way_lose_nothing(fake, running, irena, parrot, fault, monkeypatch):
    if fault is Fault.TIMEOUT:
        monkeypatch.setattr(service_module, "PATIENCE", 0.4)
    for method in ("getMe", "sendMessage", "editMessageText", "answerCallbackQuery"):
        fake.fail_next(method, fault)
    async with running():
        press = irena.press(await ask(irena, "hello"), "yes")
        await until(lambda: press.answered)
    assert fake.injected[fault] == 4 and press.toast == "noted" and not parrot.unsent
    # No bot can tell a lost reply from a lost request, so the send shows twice. The edit is harmless.
    # So it does if a busy machine is slower than the short time limit.
    first, *again = texts(irena)
    assert first == "yes" and (fault is Fault.TIMEOUT or again == ["hello"] * (fault is Fault.LOST_REPLY))


@pytest.mark.parametrize("fault", [Fault.LOST_REPLY, Fault.PORTAL, Fault.NO_SUCH_PAGE, Fault.OTHER_JSON])
async def test_polling_outlives_a_lost_batch_and_a_strange_page(fake, running, irena, fault):
    fake.fail_next("deleteWebhook", fault)
    fake.fail_next("getUpdates", fault)
    irena.say("hello")
    async with running():
        await until(lambda: irena.sees)
    assert texts(irena) == ["hello"]


async def test_a_deleted_message_is_replaced_by_a_new_one(running, irena):
    async with running():
        question = await ask(irena, "hello")
        del irena.chat.posted[question.id]
        irena.press(question, "yes", accessible=False)
        await until(lambda: irena.sees)
    assert texts(irena) == ["yes"]


async def test_a_long_reply_is_split_and_ends_with_the_buttons(running, irena, parrot):
    async with running():
        irena.say("🤪" * 4096)
        await until(lambda: parrot.played)
    assert "".join(texts(irena)) == "🤪" * 4096
    assert [bool(message.buttons) for message in irena.sees] == [False, True]


async def test_a_refused_reply_does_not_block_the_outbox(running, parrot, caplog):
    parrot.owe(Reply("999", (Part(Style.SPEECH, "to nobody"),)))
    async with running():
        await until(lambda: not parrot.unsent)
    assert "Chat not found" in caplog.text


async def test_sending_stops_at_a_403_until_the_player_is_back(fake, running, irena, parrot):
    irena.chat.blocked = True
    for text in "abc":
        parrot.owe(Reply("101", (Part(Style.SPEECH, text),)))
    async with running():
        await until(lambda: not parrot.unsent)
        irena.block(False)
        await ask(irena, "back")
    assert fake.refused(403) == 1 and texts(irena) == ["back"]


async def test_news_of_a_block_saves_even_the_403(fake, running, irena, parrot):
    async with running():
        irena.say("think")
        irena.block()
        await ask(Person(fake, 102), "other")
        parrot.thought_over.set()
    assert "think" in parrot.heard() and not fake.refused(403) and not parrot.unsent


async def test_another_poller_is_reported_and_outlasted(fake, running, irena, caplog):
    async with running():
        await fake.getUpdates({})
        await ask(irena, "hello")
    assert "Another program is taking this bot's updates" in caplog.text


async def test_a_wrong_token_is_one_clear_error(fake, service):
    fake.token = "1:other"
    with pytest.raises(UserError, match="rejected the token"):
        await service().run()


async def test_a_revoked_token_ends_the_bot(fake, service, irena):
    task = asyncio.create_task(service().run())
    await until(lambda: len(fake.menus) == len(fake.group_menus) == 3)
    fake.token = "1:other"
    irena.block()  # ends the poll that is open
    with pytest.raises(UserError, match="rejected the token"):
        await task


@pytest.mark.parametrize("fault", [Fault.BAD_GATEWAY, Fault.NO_SUCH_PAGE])
async def test_a_server_that_stays_down_is_one_clear_error(fake, service, fault):
    fake.choose_fault = lambda method: fault
    with pytest.raises(UserError, match=r"Cannot reach Telegram at 127\.0\.0\.1"):
        await service().run()


async def test_a_webhook_needs_the_secret_and_confirms_only_what_is_saved(fake, running, irena, parrot, http):
    with socket.socket() as free:
        webhook = webhook_on(free)
    async with running(webhook=webhook):
        message = irena.say("hello")
        await until(lambda: irena.sees)
        for headers in ({}, {SECRET_HEADER: "x" * 16}):
            response = await http.post(
                webhook["url"], json={"update_id": 1, "message": message}, headers=headers
            )
            assert response.status_code == 403
        parrot.disk_full = {"accept"}
        irena.say("patience")
        await until(lambda: parrot.failures >= 2)
        assert fake.updates.unconfirmed()
        parrot.disk_full = set()
        await until(lambda: not fake.updates.unconfirmed())
    assert texts(irena) == ["hello", "patience"] and not fake.calls["getUpdates"]


async def test_a_taken_port_is_one_clear_error(service):
    with socket.socket() as taken:
        webhook = webhook_on(taken)
        taken.listen()
        with pytest.raises(UserError, match="Cannot listen on"):
            await service(webhook=webhook).run()


async def test_a_picture_is_uploaded_once_and_again_only_if_telegram_has_lost_it(fake, running, parrot):
    people = [Person(fake, number) for number in (101, 102, 103)]

    async def show_everyone():
        fake.clock.advance(10)
        for person in people:
            parrot.owe(
                Reply(str(person.chat_id), (Part(Style.SPEECH, "hi"),), emotion=Emotion.SAD, picture=True)
            )
        async with running():
            await until(lambda: not parrot.unsent)

    await show_everyone()
    await show_everyone()
    assert list(fake.files.values()) == [b"a sad face"]
    fake.files.clear()
    await show_everyone()
    assert list(fake.files.values()) == [b"a sad face"]
    for person in people:
        assert [message.text for message in person.sees] == ["", "hi"] * 3


async def test_a_file_follows_its_message_unless_it_is_empty_or_too_large(fake, running, irena, parrot):
    parrot.files = {"some": b"data", "empty": b"", "huge": None}
    fake.fail_next("sendDocument", Fault.BAD_GATEWAY)
    for name in parrot.files:
        parrot.owe(Reply("101", (Part(Style.SPEECH, name),), language="cs", file=Attachment(name)))
    async with running():
        await until(lambda: not parrot.unsent)
    assert texts(irena) == ["some", "", "empty", "huge", "file-failed in cs"]
    assert fake.files[irena.sees[1].file] == b"data"


async def test_a_flood_is_slowed_with_one_polite_word_and_loses_nothing(
    fake, running, irena, parrot, monkeypatch
):
    monkeypatch.setattr(flood, "BURST", 2)
    monkeypatch.setattr(flood, "SECONDS_A_MOVE", 10_000)
    served, sleep = asyncio.Event(), HurriedClock.sleep
    monkeypatch.setattr(
        HurriedClock,
        "sleep",
        lambda clock, seconds: served.wait() if seconds > 100 else sleep(clock, seconds),
    )
    moves = [str(number) for number in range(6)]
    async with running():
        for text in moves:
            irena.say(text)
        await ask(Person(fake, 102), "other")
        assert len(parrot.played) == 3
        served.set()
    assert [text for text in texts(irena) if text not in moves] == ["slow-down in cs"]
    assert [text for text in parrot.heard() if text != "other"] == moves
