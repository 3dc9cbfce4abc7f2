import pytest
from telegram import Update, User

from bot.frontends.telegram.translation import to_event
from bot.game import EventKind
from tests.support.telegram.api import BOT, BotApi, Posted
from tests.support.telegram.clock import FakeClock
from tests.support.telegram.people import Person
from tests.support.telegram.rules import Shown


@pytest.fixture
def fake():
    return BotApi(FakeClock(speed=0), 30)


def last_event(fake):
    return to_event(Update.de_json(fake.updates.unconfirmed()[-1]), User.de_json(BOT))


def last_move(fake):
    event = last_event(fake)
    return event and (event.kind, event.data)


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("Sam spal.", (EventKind.TEXT, "Sam spal.")),
        ("🤪 /help", (EventKind.TEXT, "🤪 /help")),
        ("/Help", (EventKind.COMMAND, "help")),
        ("/alias@Watsonson_Test_Bot  🤪 Irena ", (EventKind.COMMAND, "alias 🤪 Irena")),
        ("/help@other_bot", None),
        ("/start case-7_A", (EventKind.COMMAND, "start case-7_A")),
        ("/start <b>", (EventKind.COMMAND, "start")),
        ("/start " + "a" * 65, (EventKind.COMMAND, "start")),
    ],
)
def test_messages(fake, irena, typed, move):
    irena.say(typed)
    assert last_move(fake) == move


@pytest.mark.parametrize(("tag", "language"), [("cs", "cs"), ("pt-br", "pt"), ("en-US", "en"), (None, None)])
def test_language(fake, tag, language):
    Person(fake, 1, language=tag).say("a")
    assert last_event(fake).language == language


def test_an_edit_names_its_message_and_runs_no_command(fake, irena):
    message = irena.say("Sam spl.")
    irena.edit(message, "Sam spal.")
    assert last_move(fake) == (EventKind.EDIT, "Sam spal.")
    assert last_event(fake).message == str(message["message_id"])
    irena.edit(message, "/help")
    assert last_move(fake) == (EventKind.EDIT, "/help")


def test_a_sticker_is_a_move_and_a_notice_is_not(fake, irena):
    irena.send_sticker()
    assert last_move(fake) == (EventKind.OTHER, "")
    message = irena.say("a")
    message["pinned_message"] = dict(message)
    del message["text"]
    assert last_move(fake) is None


def test_a_press_on_an_inaccessible_message(fake, irena):
    irena.press(Posted(7, 101, Shown("a"), [], 1), "x", accessible=False)
    event = last_event(fake)
    assert (event.kind, event.data, event.chat, event.message) == (EventKind.BUTTON, "x", "101", "7")
    assert event.press in fake.presses


def test_in_a_group_only_what_is_said_to_the_bot_counts(fake):
    member = Person(fake, 1, group=-5)
    fake.updates.add("message", member.say("chatter that an administrator bot hears"))
    assert last_move(fake) is None
    message = member.say("Sam spal.", reply_to=Posted(7, -5, Shown("a"), [], 1))
    event = last_event(fake)
    assert (event.data, event.chat, event.player, event.group) == ("Sam spal.", "-5", "1", True)
    message["sender_chat"] = message["chat"]
    assert last_move(fake) is None


@pytest.mark.parametrize("text", ["Sam spal.", "/new Sam spal.", "/forget"])
def test_forwarded_words_do_not_even_reach_the_inbox(fake, irena, text):
    irena.forward(text)
    assert last_move(fake) == (EventKind.FORWARD, "")
