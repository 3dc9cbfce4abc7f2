"""The other tests prove only as much as the fake refuses."""

import asyncio
import json

import pytest

from tests.support.telegram.clock import FakeClock
from tests.support.telegram.people import Person, until
from tests.support.telegram.server import TOKEN, fake_telegram


@pytest.fixture
def patience():
    """The clock stands still, so the real limits hold."""


@pytest.fixture
async def fake():
    async with fake_telegram(FakeClock(speed=0)) as fake:
        yield fake


@pytest.fixture
def call(fake, http):
    async def post(method, token=TOKEN, **form):
        response = await http.post(f"{fake.url}/bot{token}/{method}", data=form)
        return response.json() | {"status": response.status_code}

    return post


def buttons(data):
    return json.dumps({"inline_keyboard": [[{"text": "x", "callback_data": data}]]})


async def test_wrong_token_and_unknown_method(call):
    assert (await call("getMe", token="1:wrong"))["status"] == 401
    assert (await call("sendPigeon"))["status"] == 404


@pytest.mark.parametrize(
    "form",
    [
        {"text": " "},
        {"text": "🤪" * 2049},
        {"text": "a < b", "parse_mode": "HTML"},
        {"text": "<b>a", "parse_mode": "HTML"},
        {"text": "<blink>a</blink>", "parse_mode": "HTML"},
        {"text": "a", "reply_markup": buttons("č" * 33)},
    ],
)
async def test_bad_messages(call, irena, form):
    assert (await call("sendMessage", chat_id=101, **form))["status"] == 400
    assert not irena.sees


async def test_identical_edit_late_answer_long_answer_and_bad_menu(fake, call, irena):
    await call("sendMessage", chat_id=101, text="a")
    assert (
        "not modified" in (await call("editMessageText", chat_id=101, message_id=1, text="a"))["description"]
    )
    irena.press(irena.sees[0], "x")
    (press,) = fake.presses
    assert (await call("answerCallbackQuery", callback_query_id=press, text="a" * 201))["status"] == 400
    fake.clock.advance(16)
    assert "too old" in (await call("answerCallbackQuery", callback_query_id=press))["description"]
    assert (await call("setMyCommands", commands='[{"command": "Help", "description": "x"}]'))[
        "status"
    ] == 400


@pytest.mark.parametrize(
    ("chats", "gap", "allowed"), [(range(1, 40), 0, 30), ([1] * 9, 0, 5), ([-1] * 25, 2, 20)], ids=str
)
async def test_rates(fake, call, chats, gap, allowed):
    for chat in chats:
        Person(fake, 1, group=chat)
        last = await call("sendMessage", chat_id=chat, text="a")
        fake.clock.advance(gap)
    assert sum(len(chat.posted) for chat in fake.chats.values()) == allowed
    assert last["status"] == 429 and last["parameters"]["retry_after"] >= 1


async def test_updates_come_again_until_confirmed(call, irena):
    for text in "abc":
        irena.say(text)
    first, second = (await call("getUpdates", limit=2))["result"]
    assert (await call("getUpdates", offset=first["update_id"] + 10**6, limit=1))["result"] == [first]
    assert (await call("getUpdates", offset=second["update_id"], limit=1))["result"] == [second]
    assert (await call("getUpdates", limit=1))["result"] == [second]


async def test_updates_expire_and_allowed_kinds_stick(fake, call, irena):
    await call("sendMessage", chat_id=101, text="a")
    await call("getUpdates", allowed_updates='["message", "callback_query"]')
    await call("getUpdates")
    irena.edit(irena.say("a"), "b")
    irena.press(irena.sees[0], "x")
    for seconds, left in [(149, 2), (2, 1), (24 * 3600, 0)]:
        fake.clock.advance(seconds)
        assert len(fake.updates.unconfirmed()) == left


async def test_the_older_poll_and_a_poll_under_a_webhook_conflict(fake, call):
    older = asyncio.create_task(call("getUpdates", timeout=30))
    await until(lambda: fake.calls["getUpdates"])
    assert (await call("getUpdates"))["status"] == 200
    assert (await older)["status"] == 409
    await call("setWebhook", url=fake.url)
    assert (await call("getUpdates"))["status"] == 409


async def test_privacy_mode(fake):
    member = Person(fake, 1, group=-5)
    for text in ["chatter", "/help", "/help@other_bot", "/help@watsonson_test_bot"]:
        member.say(text)
    assert [update["message"]["text"] for update in fake.updates.unconfirmed()] == [
        "/help@watsonson_test_bot"
    ]


async def test_an_unanswered_press_fails_the_test():
    with pytest.raises(AssertionError, match="unanswered"):
        async with fake_telegram() as fake:
            person = Person(fake, 1)
            await fake.sendMessage({"chat_id": "1", "text": "a"})
            person.press(person.sees[0], "x")
            await fake.getUpdates({})
