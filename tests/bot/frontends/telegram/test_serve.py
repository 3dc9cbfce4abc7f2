"""`watsonson serve` as a process: the real command, library, game, database and engine, against the fake."""

import contextlib
import json
import platform
import signal
import sqlite3
import subprocess
import sys
from functools import partial
from urllib.parse import parse_qs, urlsplit

import pytest

from tests.support.paths import ROOT
from tests.support.telegram.chaos import run_chaos
from tests.support.telegram.clock import FakeClock
from tests.support.telegram.crowd import ANSWERS, vote_buttons
from tests.support.telegram.people import Person, until
from tests.support.telegram.process import BotProcess
from tests.support.telegram.server import TOKEN, Fault, fake_telegram

KEY = TOKEN.partition(":")[2]
STORY = "Jana koupila v obchodě nové kolo a odjela domů."


@pytest.fixture
async def fake(request):
    async with fake_telegram(FakeClock(speed=getattr(request, "param", 1))) as fake:
        yield fake


async def answer_to(person, move):
    """Makes the move, and returns the chat's last message once it has changed."""
    person.chat.changed.clear()
    move()
    await until(lambda: person.chat.changed.is_set() and person.sees[-1].buttons)
    return person.sees[-1]


async def welcome(person):
    """Through the language and consent, and past the practice."""
    card = await answer_to(person, lambda: person.say("/start"))
    while not vote_buttons(card):
        card = await answer_to(person, partial(person.press, card, card.buttons[0]["callback_data"]))
    return await answer_to(person, lambda: person.say("/stop"))


@pytest.mark.parametrize("fake", [20], indirect=True)
async def test_a_whole_case_with_a_kill_in_the_middle(fake, irena, tmp_path):
    cast = []
    async with BotProcess(fake, tmp_path, "[game]\ngold = false") as bot:
        greeting = await welcome(irena)
        assert greeting.buttons and not vote_buttons(greeting)
        card = await answer_to(irena, lambda: irena.say(STORY))
        while buttons := vote_buttons(card):
            assert STORY in card.text
            if len(cast) == 1:
                await bot.end(signal.SIGKILL)
                await bot.start()
                await bot.ready()
            cast.append((card.text, list(ANSWERS.values())[len(cast) % 3]))
            card = await answer_to(irena, partial(irena.press, card, buttons[cast[-1][1]]))
        assert await bot.end(signal.SIGTERM) == 0

        before = len(bot.output)
        await bot.start("export")
        assert await bot.end() == 0
    pairs = [json.loads(line) for line in bot.output[before:].splitlines()]
    assert len(pairs) == len(cast) > 1
    for shown, answer in cast:
        assert [pair["label"] for pair in pairs if f"\n{pair['hypothesis']}\n" in shown] == [answer]
    assert sum(STORY in message.text for message in irena.sees) == 1, "the case stays in one message"
    assert {fake.files[message.file][:4] for message in irena.sees if message.file} == {b"\x89PNG"}
    assert {"start", "help"} <= fake.menus[""].keys() & fake.menus["cs"].keys()
    assert not fake.refused(429)


@pytest.mark.parametrize("fake", [20], indirect=True)
async def test_an_operator_gets_the_corpus_and_a_player_a_link_and_their_data(fake, irena, tmp_path):
    boss, boss_in_group = Person(fake, 7), Person(fake, 7, group=-5)
    async with BotProcess(fake, tmp_path, "operators = [7]"):
        await welcome(irena)
        card = await answer_to(irena, lambda: irena.say(STORY))
        await answer_to(irena, lambda: irena.press(card, vote_buttons(card)["true"]))
        for person in (boss, boss_in_group, irena):
            person.say("/export@watsonson_test_bot")
        irena.say("/invite")
        irena.say("/mydata")
        corpus = await until(lambda: next((one.file for one in boss.sees if one.file), None))
        await until(lambda: boss_in_group.sees and len(documents(fake, irena)) == 1)
    assert json.loads(fake.files[corpus])["premise"] == STORY
    assert json.loads(documents(fake, irena)[0])["accounts"] == [{"frontend": "telegram", "account": "101"}]
    assert not documents(fake, boss_in_group)
    (invitation,) = (one for one in irena.sees if one.buttons and "url" in one.buttons[0])
    (link,) = invitation.shown.tappable
    assert link.startswith("https://t.me/watsonson_test_bot?start=case-")
    assert parse_qs(urlsplit(invitation.buttons[0]["url"]).query) == {"url": [link]}


def documents(fake, person):
    files = (fake.files[one.file] for one in person.sees if one.file)
    return [file for file in files if file.startswith(b"{")]


async def test_the_token_is_nowhere_at_the_most_verbose_level(fake, irena, tmp_path):
    for method in ("getMe", "sendMessage"):
        fake.fail_next(method, Fault.BAD_GATEWAY, Fault.LOST_REPLY)
    async with BotProcess(fake, tmp_path, 'log_level = "debug"') as bot:
        await answer_to(irena, lambda: irena.say("/help"))
        fake.token = "1:revoked"
        irena.say("/help")
        assert await bot.end() == 1
        await bot.start()  # now it is rejected at the start, where the library quotes it
        assert await bot.end() == 1
    assert bot.output.count("watsonson: Telegram rejected the token") == 2
    assert "HTTP Request: POST" in bot.output and "4242:[redacted]" in bot.output
    for file in tmp_path.iterdir():
        assert KEY.encode() not in file.read_bytes(), file


@pytest.mark.parametrize(
    ("token", "complaint"), [("", "No Telegram token"), (f"bot{TOKEN}", "should be digits")]
)
async def test_a_missing_or_misshapen_token_is_one_line(fake, tmp_path, token, complaint):
    async with BotProcess(fake, tmp_path, token=token) as bot:
        assert await bot.end() == 1
    (line,) = bot.output.splitlines()
    assert complaint in line and KEY not in line and not fake.calls


async def test_a_second_instance_is_refused_and_a_locked_database_is_waited_for(fake, irena, tmp_path):
    async with BotProcess(fake, tmp_path) as bot:
        await bot.ready()
        async with BotProcess(fake, tmp_path) as second:
            assert await second.end() == 1
        assert "Another `watsonson serve` is already using" in second.output
        assert fake.calls["getMe"] == 1

        with contextlib.closing(sqlite3.connect(bot.database)) as other_program:
            other_program.execute("BEGIN IMMEDIATE")
            irena.say("/help")
            await until(lambda: "database is locked" in bot.output)
            assert fake.updates.unconfirmed() and not irena.sees
        await until(lambda: irena.sees)


@pytest.mark.parametrize("fake", [20], indirect=True)
async def test_sigterm_finishes_the_work_in_hand(fake, irena, tmp_path):
    async with BotProcess(fake, tmp_path) as bot:
        await welcome(irena)
        assert await bot.end(signal.SIGTERM) == 0
        irena.say(STORY)
        await bot.start()
        await until(lambda: not fake.updates.unconfirmed())
        assert not vote_buttons(irena.sees[-1]), "the engine should still be loading"
        assert await bot.end(signal.SIGTERM) == 0
    assert vote_buttons(irena.sees[-1])


async def test_no_press_is_lost_or_doubled_by_kills_and_faults(tmp_path):
    figures = await run_chaos(tmp_path, size=10, kills=4, seed=7, fault_rate=0.02)
    assert figures["votes"] > 10


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="other allocators are left as they are")
def test_the_buffers_of_reads_leave_no_holes_in_the_heap():
    program = """
from bot.frontends.telegram.process import keep_buffers_off_the_heap
keep_buffers_off_the_heap()
bytes(2**20)  # by default, freeing this would send all smaller blocks to the heap
buffers = [bytes(256 * 1024) for _ in range(100)]
heap = [line.split()[0].split("-") for line in open("/proc/self/maps") if "[heap]" in line]
on_heap = sum(int(start, 16) <= id(one) < int(end, 16) for one in buffers for start, end in heap)
assert heap and on_heap < 50  # the first few may fill space that the imports have freed
"""
    subprocess.run([sys.executable, "-c", program], check=True, cwd=ROOT)
