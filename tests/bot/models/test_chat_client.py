"""The chat model's answers, sound or not, and what is made of them."""

import asyncio
import gzip
import json
import logging

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.cli import doctor
from bot.cli.config import load
from bot.errors import UserError
from bot.models.chat import judging, writing
from bot.models.chat.client import ATTEMPTS, KEY_VARIABLE, MOST_BYTES, ChatClient
from bot.models.jobs import UnusableAnswerError, WorkerError
from bot.models.settings import ChatSettings
from bot.printing import printable
from tests.support import chat_model as fake
from tests.support.chat_model import Response, saying
from tests.support.telegram.people import until

STORY = "Jana sold Mark a bike."
KEY = "sk-not-a-real-key-123"


async def ask(server, work=lambda *given: writing.write(*given, "de", STORY), **more):
    async def may_call():
        return True

    chat = ChatSettings(url=server.url, model="pen", **{"time_limit": 120} | more)
    client = ChatClient(chat, may_call)
    try:
        return await work(client, chat)
    finally:
        await client.close()


def kept(*sentences, held_words=()):
    answer = {"sentences": [{"text": text, "label": "neutral"} for text in sentences]}
    return [one.text for one in writing.hypotheses(answer, STORY, "pen", held_words)]


async def test_the_story_goes_apart_from_the_operators_instructions(server, written):
    assert len((await ask(server))["sentences"]) == len(fake.SENTENCES)
    await ask(server, prompt=str(written("\ufeffRhyme in $language, for $5.\r\n")), temperature=0)
    (headers, usual), (_, own) = server.requests
    assert "Authorization" not in headers and "temperature" not in usual and own["temperature"] == 0
    assert [one["role"] for one in usual["messages"]] == ["system", "user"]
    assert "in German" in usual["messages"][0]["content"] and server.stories == [STORY, STORY]
    assert own["messages"][0]["content"].startswith("Rhyme in German, for $5.\n\nThe user's message")


@pytest.mark.parametrize(
    "wrapped",
    [
        "```json\n{}\n```",
        "<think>{no}</think>\n{}",
        " {}\n",
        "Sure! {} Anything else?",
        "In {your} form:\n```JSON\n{}\n```\nSee {above}.",
    ],
)
async def test_json_is_read_through_the_usual_wrappings(server, wrapped):
    server.always = saying(wrapped.replace("{}", '{"sentences": []}'))
    assert await ask(server) == {"sentences": []}


@pytest.mark.parametrize(
    "response",
    [
        fake.REFUSAL,
        fake.BROKEN_JSON,
        saying("I am sorry, but I cannot."),
        saying("[" * 50_000),
        saying(json.dumps("x" * MOST_BYTES)),
        Response(b"<html>"),
        Response(b'{"choices": []}'),
        Response(b"\xff"),
        Response(gzip.compress(saying("{}").body), headers=(("Content-Encoding", "gzip"),)),
        Response(status=400),
    ],
    ids=range(10),
)
async def test_an_unusable_answer_is_not_asked_for_again(server, response):
    server.always = response
    with pytest.raises(UnusableAnswerError):
        await ask(server)
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    ("response", "calls", "message"),
    [
        (fake.RATE_LIMIT, ATTEMPTS, "status 429"),
        (Response(status=429, headers=(("Retry-After", "3600"),)), 1, "status 429"),
        (Response(status=422), 1, "JSON schema"),
        (Response(status=503), ATTEMPTS, "status 503"),
        (Response(status=401), 1, KEY_VARIABLE),
        (Response(status=307, headers=(("Location", "/v1/chat/completions"),)), 1, "status 307"),
        (fake.HANG_UP, 1, "cannot be reached"),
    ],
)
async def test_a_failing_server_is_tried_only_while_there_is_hope(server, response, calls, message):
    server.always = response
    with pytest.raises(WorkerError, match=message):
        await ask(server)
    assert len(server.requests) == calls


async def test_a_passing_rate_limit_is_waited_out_and_a_silent_server_is_not(server):
    server.script = [fake.RATE_LIMIT, Response(status=500)]
    assert await ask(server)
    server.always = fake.HANG
    with pytest.raises(WorkerError, match=r"no answer in 0\.05 s"):
        await ask(server, time_limit=0.05)


async def test_a_rate_limit_that_uses_up_the_time_is_no_time_out(server, monkeypatch):
    limits, timeout = {}, asyncio.timeout
    monkeypatch.setattr(asyncio, "timeout", lambda seconds: limits.setdefault(seconds, timeout(seconds)))
    server.script = [fake.RATE_LIMIT, fake.HANG]
    asking = asyncio.create_task(ask(server, time_limit=999))
    await until(lambda: len(server.requests) == 2)
    limits[999].reschedule(0)
    with pytest.raises(WorkerError, match="429; its rate limit"):
        await asking


async def test_a_label_is_read_in_any_letter_case(server):
    server.script = [fake.writing([("Mark paid.", " Entailment")]), saying('{"labels": ["NEUTRAL."]}')]
    assert writing.hypotheses(await ask(server), STORY, "pen", ())[0].intended == "entailment"
    assert (await ask(server, lambda *given: judging.judge(*given, STORY, ["One."]))).chances[0]["neutral"]


def test_doctor_makes_one_call_and_counts_it(server, config, watsonson, run, written, monkeypatch):
    monkeypatch.setattr(doctor, "_pack", lambda *_: {})  # loading them is slow, and is tested elsewhere
    run("import", written(STORY), "--lang", "en")
    settings = "--config", config("calls_a_day = 2")
    server.script = [Response(status=400)]
    assert "Not in order: chat model" in watsonson(*settings, "doctor").error
    assert "✓ chat model" in run(*settings, "doctor")
    assert watsonson(*settings, "doctor").failed and len(server.requests) == 2 and STORY not in server.stories


async def test_the_key_reaches_only_the_server_even_if_that_repeats_it(server, monkeypatch, caplog):
    monkeypatch.setenv(KEY_VARIABLE, f"{KEY}\n")
    caplog.set_level(logging.DEBUG)
    server.script = [Response(f"bad key {KEY}".encode(), 401), fake.writing([(f"It is {KEY}.", "neutral")])]
    for _ in range(2):
        with pytest.raises(WorkerError) as error:
            await ask(server)
        assert KEY not in str(error.value)
    assert server.requests[0][0]["Authorization"] == f"Bearer {KEY}" and KEY not in caplog.text
    monkeypatch.setenv(KEY_VARIABLE, f"{KEY}\nmore")
    with pytest.raises(UserError, match=f"^{KEY_VARIABLE} holds a space"):
        await ask(server)


async def test_no_proxy_takes_a_story_off_this_machine(server, monkeypatch):
    with fake.FakeChatModel() as proxy:
        for name in ("HTTP_PROXY", "http_proxy"):
            monkeypatch.setenv(name, proxy.url.removesuffix("/v1"))
        for name in ("NO_PROXY", "no_proxy"):
            monkeypatch.delenv(name, raising=False)
        assert await ask(server)


@pytest.mark.parametrize("labels", [["neutral"], ["neutral", "maybe"], ["neutral", ["neutral"]], "nn"])
async def test_a_judge_must_give_each_sentence_one_label(server, labels):
    server.always = saying(json.dumps({"labels": labels}))
    with pytest.raises(UnusableAnswerError):
        await ask(server, lambda *given: judging.judge(*given, STORY, ["One.", "Two."]))


def test_sentences_are_screened_like_a_players():
    unfit = "Mail a@b.cz now.", "See www.example.org.", "Press /forget.", "Jana sold Mark.", "Ha " * 101, "12"
    assert kept(*unfit, "A damned bike.", "Mark\x1b[2J paid\u202e.", "mark paid", held_words=["damn*"]) == [
        "Mark paid."
    ]
    assert len(kept(*(f"It has {number} gears." for number in range(500)))) == writing.SENTENCES


@settings(max_examples=60)
@given(st.lists(st.text(st.characters())))
def test_no_sentence_holds_a_character_that_steers_a_screen_or_cannot_be_stored(sentences):
    for text in kept("Mark paid.", *sentences):
        assert text.encode() and printable(text) == text and "\n" not in text


@pytest.mark.parametrize(
    "answer", [None, [], {"sentences": "no"}, {"sentences": [1, {"text": 2, "label": []}]}]
)
def test_an_answer_of_another_shape_is_unusable(answer):
    with pytest.raises(UnusableAnswerError, match="no sentence"):
        writing.hypotheses(answer, STORY, "pen", ())


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ('[judge]\nmodel = "chat"', "needs the table"),
        ('[chat]\nmodel = "m"\nurl = "localhost:8081"', "chat.url: give an address"),
        (f'[chat]\nmodel = "m"\nurl = "http://me:{KEY}@localhost"', "no password"),
        (f'[chat]\nmodel = "m"\nurl = "http://localhost"\nkey = "{KEY}"', "unknown key chat.key"),
        ('[chat]\nmodel = "m"\nurl = "http://localhost"\nprompt = "lost.txt"', "chat.prompt: Cannot read"),
        ('[game]\nlanguage = "de"\n[chat]\nmodel = "m"\nurl = "http://localhost"', "no language pack"),
    ],
)
def test_a_slip_in_the_config_is_named(written, source, message):
    with pytest.raises(UserError, match=message) as error:
        load(written(source))
    assert KEY not in str(error.value)
