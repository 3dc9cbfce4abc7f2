import asyncio
import json
import re
import shutil
import sqlite3
from dataclasses import replace
from functools import partial

import pytest

from bot.frontends.seat import plain
from bot.frontends.telegram.service import Service
from bot.frontends.telegram.settings import TelegramSettings
from bot.kinds.lesson import catalogue, material, taught_rules
from bot.store import Database, items
from bot.store.origins import Origin
from engine import Engine
from tests.bot.frontends.telegram.conftest import patience, plain_loopback  # noqa: F401
from tests.bot.frontends.telegram.test_serve import answer_to, welcome
from tests.bot.kinds.lesson.helpers import ON, PLANTED, RULE, earned, enter, id_of, plant
from tests.bot.kinds.lesson.test_verbs import play, witness  # noqa: F401
from tests.support.pack import PACKS
from tests.support.playing import seat, words
from tests.support.telegram.clock import FakeClock
from tests.support.telegram.hurry import HurriedClock
from tests.support.telegram.people import Person
from tests.support.telegram.server import TOKEN, fake_telegram

UNSEEN = (
    "recognise",
    "--lang",
    "en",
    "--labels",
    2,
    "--pair",
    "The pilot ate a pie yesterday.",
    "The pilot ate a pie.",
)


@pytest.fixture
def command(watsonson, monkeypatch):
    monkeypatch.setattr(material, "textbook", lambda language: [])
    return partial(asyncio.to_thread, watsonson)


async def listed(command, *options):
    return [json.loads(line) for line in (await command("rules", "--json", *options)).out.splitlines()]


async def test_recognise_uses_a_predicate_until_it_is_retired(command, database, open_game, tmp_path):
    await plant(database)
    async with open_game(**ON) as game:
        await enter(seat(game, "ben"), "/lesson", 'shared("door")', "❌", "🎓")
        await enter(seat(game), "/lesson", RULE, "❌", "🎓")
        (rule,) = await listed(command)
        assert rule["weight"] > 1 and rule["label"] == "no" and rule["held"] == rule["fired"] > 0
        assert [one["standing"] for one in await listed(command, "--all")] == ["refused", "live"]
        assert "held-out pairs" in (await command("rules")).out

        for options in ((), ("--teacher", id_of(database, "ada"))):
            answer = (await command(*UNSEEN, *options)).out
            assert answer.startswith("no") and 'taught:dropped("yesterday")' in answer
        assert (await command(*UNSEEN, "--no-taught")).out.startswith("yes")
        assert "no live predicate" in (await command(*UNSEEN, "--teacher", id_of(database, "ben"))).error
        votes = [f"{story},{claim},{worker},{label}\n" for story, claim, label in PLANTED for worker in "abc"]
        (table := tmp_path / "votes.csv").write_text("premise,hypothesis,worker,label\n" + "".join(votes))
        await command("import", table, "--lang", "en")
        scored = await command("recognise", "--lang", "en", "--evaluate", "--json")
        assert json.loads(scored.out)["accuracy"] == 0.5  # its weights know these labels, so it sits out

        await command("recognise", "--lang", "en", "--train", tmp_path / "model.json")
        assert [one["rule"] for one in json.loads((tmp_path / "model.json").read_text())["taught"]] == [
            rule["text"]
        ]

        assert not (await command("rules", "retire", rule["id"][:8])).failed
        assert (await command(*UNSEEN)).out.startswith("yes")
        again = await enter(seat(game, "cyril"), "/lesson", f"{RULE} and shared(verbs)", "❌", "🎓")
        assert "retired it" in words(*again)


async def test_the_operator_formalises_plain_words_and_their_author_is_paid(command, database, open_game):
    await plant(database, PLANTED)
    async with open_game(**ON) as game:
        ada = seat(game)
        await enter(ada, "/lesson", "the day before is \x1b[31mmissing", "❌", "/stop")
        assert "\x1b" not in (await command("rules")).out
        formalise = partial(command, "rules", "formalise", (await listed(command))[0]["id"])
        assert "at character 1" in (await formalise("eval(1)")).error
        assert "backwards" in (await formalise(RULE, "--label", "yes")).error
        assert "Accepted" in (await formalise(RULE)).out and (await formalise(RULE)).failed
        assert "Your words were made into a rule" in words(*await ada.write("/me"))
    assert earned(database, "ada", "formalised") == 60
    assert "No rule matches" in (await command("rules", "retire", "")).error


@pytest.mark.usefixtures("witness")
async def test_live_verb_rules_export_as_knowledge_until_retired(command, open_game, tmp_path):
    out = tmp_path / "verbs-taught.txt"
    async with open_game(**ON, fixed_share=0) as game:
        assert re.search("live +[34]/4", (await command("rules")).out)
        assert '"taught-trial"' in (await command("export")).out
        assert not (await command("rules", "export", "--lang", "en", "--out", out)).failed
        made = Engine("en", replace(PACKS["en"], knowledge=(out, *PACKS["en"].knowledge))).generate(
            "The miller sneezed."
        )
        assert "The miller had a cold." in [one.text for one in made]
        await command("rules", "retire", (await listed(command))[0]["id"])
        assert not await play(seat(game, "eva"), "The miller sneezed.")
    assert "taught" not in (await command("export")).out
    assert (await command("rules", "export", "--lang", "en")).failed


async def test_listing_takes_work_in_step_with_one_authors_rules(migrated, tmp_path, monkeypatch):
    connect, ticks = sqlite3.connect, []

    def counting(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.set_progress_handler(lambda: ticks.append(1), 100)
        return connection

    async def work(size):
        copy = shutil.copy(migrated, tmp_path / f"{size}.db")
        async with Database.open(copy) as store, store.transaction() as db:
            await db.change("INSERT INTO players (id, language, created_at) VALUES ('ada', 'en', 0)")
            for number in range(size):
                await taught_rules.add(db, rule := taught_rules.NewRule("en", "verb", "ada", str(number)), 0)
                payload = json.dumps({"signature": [f"taught:{rule.id}"]})
                made = (
                    items.NewItem(f"{number} {n}", "pair", "en", None, payload, Origin.ON_TRIAL, "ada")
                    for n in range(4)
                )
                await items.add(db, made, 0)
            ticks.clear()
            assert [one["sentences"] for one in await catalogue.entries(db)] == [4] * size
            return len(ticks)

    monkeypatch.setattr(sqlite3, "connect", counting)
    assert await work(200) < 12 * await work(20)


async def test_as_the_only_kind_with_numbered_buttons(open_game):
    moves = "/lesson", "🧩", "2", "1", "1", "2", "1", "❌", "/teach", "Whoever sneezes has a cold"
    async with open_game(language="en", kinds={"lesson": "only"}) as game:
        ada = seat(game)
        shown = "\n".join([plain(reply) for move in moves for reply in await ada.enter(move)])
    assert "dropped(words) > 2 → ❌" in shown and "someone has a cold" in shown and "New story" not in shown


async def test_in_telegram(open_game):
    def press(card, label):
        data = next(button["callback_data"] for button in card.buttons if label in button["text"])
        return partial(irena.press, card, data)

    async with fake_telegram(FakeClock(speed=20)) as fake, open_game(kinds={"lesson": "on"}) as game:
        bot = Service(game, TelegramSettings(api_url=fake.url), TOKEN, HurriedClock(fake.clock))
        running, irena = asyncio.create_task(bot.run()), Person(fake, 101)
        try:
            card = await welcome(irena)
            for label in ("⋯", "🎓", "🧩", "Co vypadlo", "slovesa", "Míň než"):
                card = await answer_to(irena, press(card, label))
            assert "vynecháno(slovesa) <" in card.text
            card = await answer_to(irena, lambda: irena.say("/teach Kdo kýchá, ten má rýmu"))
            await answer_to(irena, press(card, "📨"))
        finally:
            bot.stop()
            await running
    assert "📌 někdo kýchá" in "\n".join(message.text for message in irena.sees[-3:])
    assert {"lesson", "teach"} <= set(fake.menus["cs"])
