"""Trouble in one chat, or with one upload, holds up nothing else."""

import pytest

from bot.frontends.telegram import connections, media
from bot.frontends.telegram import service as service_module
from bot.game import Attachment, Emotion, Part, Reply, Style
from tests.bot.frontends.telegram.test_service import ask, texts
from tests.support.telegram.people import Person, until
from tests.support.telegram.server import Fault

pytestmark = pytest.mark.filterwarnings("ignore:.*retry_after")  # the library warns of its own use of it
WORDS = (Part(Style.SPEECH, "words"),)


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(media, "IN_ORDER_SECONDS", 0.05)


@pytest.mark.parametrize("picture", [False, True])
async def test_barred_chats_delay_no_other_even_if_they_would_fill_the_slots(
    fake, running, parrot, picture, monkeypatch
):
    monkeypatch.setattr(service_module, "GRACE", 0.1)
    barred, free = [Person(fake, number) for number in range(101, 113)], Person(fake, 200)
    for person in barred:
        fake.flood.bar(person.chat_id, 3600)
    for person in (*barred, free):
        parrot.owe(Reply(str(person.chat_id), WORDS, emotion=Emotion.SAD, picture=picture))
    async with running(messages_per_second=2):
        await until(lambda: "words" in texts(free) and fake.refused(429) >= len(barred))
    assert len(parrot.unsent) == len(barred)
    # One chat's words may overtake the picture's first upload, before that has been refused.
    assert fake.refused(429) <= len(barred) + picture


@pytest.mark.parametrize("extra", [{"file": Attachment("mine")}, {"picture": True}], ids=["file", "picture"])
async def test_a_slow_upload_goes_once_and_its_chat_goes_on(fake, running, irena, parrot, monkeypatch, extra):
    monkeypatch.setattr(service_module, "PATIENCE", 1)
    parrot.files = {"mine": b"data"}
    parrot.owe(Reply("101", WORDS, **extra))
    fake.uploads_pass.clear()
    async with running():
        await until(lambda: fake.files)
        began = fake.clock.now()
        irena.say("meanwhile")
        await until(lambda: "meanwhile" in texts(irena))
        await until(lambda: fake.clock.now() - began > 1.5 * fake.clock.speed)
        fake.uploads_pass.set()
        await until(lambda: not parrot.unsent and "" in texts(irena))
    # On a busy machine a message may time out too, and is then repeated.
    assert list(dict.fromkeys(texts(irena))) == ["words", "meanwhile", ""] and len(fake.files) == 1


async def test_an_upload_that_timed_out_may_still_arrive_and_is_not_repeated(
    fake, running, irena, parrot, monkeypatch
):
    monkeypatch.setattr(connections, "UPLOAD_PATIENCE", 0.2)
    parrot.files = {"mine": b"data"}
    parrot.owe(Reply("101", WORDS, language="cs", file=Attachment("mine")))
    fake.uploads_pass.clear()
    async with running():
        await until(lambda: not parrot.unsent)
    assert texts(irena) == ["words", "file-unsure in cs"] and fake.calls["sendDocument"] == 1


async def test_an_upload_that_always_fails_is_given_up(fake, running, irena, parrot):
    fake.choose_fault = lambda method: Fault.FILTERED if method in ("sendDocument", "sendPhoto") else None
    parrot.files = {"mine": b"data"}
    parrot.owe(Reply("101", WORDS, language="cs", picture=True, file=Attachment("mine")))
    async with running():
        await until(lambda: not parrot.unsent)
    assert texts(irena) == ["words", "file-unsure in cs"]


async def test_each_topic_of_a_forum_is_answered_in_its_thread(fake, running, parrot):
    first, second, general = (Person(fake, number, group=-5) for number in (1, 2, 3))
    first.enter_topic(7)
    second.enter_topic(8)
    async with running():
        for person in (first, second, general):
            person.say(f"/round@watsonson_test_bot {person.user['id']}")
        await until(lambda: len(first.sees) == 3)
        topics = {message.text: message.topic for message in first.sees}
        gone = first.chat.posted.pop(next(one.id for one in first.sees if one.topic == 7))
        first.press(gone, "yes")
        await until(lambda: len(first.sees) == 3)
    assert topics == {"round 1": 7, "round 2": 8, "round 3": None} and first.sees[-1].topic == 7
    assert len({event.chat for event in parrot.played}) == 3


async def test_anonymous_admins_of_two_groups_are_answered_and_are_not_one_player(fake, running, parrot):
    admins = [Person(fake, 1, group=group) for group in (-5, -6)]
    async with running():
        for admin in admins:
            admin.anonymous = True
            admin.say("/round@watsonson_test_bot")
        await ask(Person(fake, 2), "hello")
        await until(lambda: all(admin.sees for admin in admins))
    assert len({event.player for event in parrot.played}) == 3
