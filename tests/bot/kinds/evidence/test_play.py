"""The evidence case as it is played."""

import asyncio
import json
import subprocess
import sys

import pytest

from bot.corpus.formats import ExportOptions
from bot.corpus.inputs import ImportOptions, InputFile
from bot.corpus.intake import importing
from bot.corpus.intake.staging import Terms
from bot.frontends.seat import buttons
from bot.frontends.telegram.service import Service
from bot.frontends.telegram.settings import TelegramSettings
from bot.game import EventKind, Style
from bot.kinds.evidence import msr, payloads
from bot.kinds.evidence.formats import FORMATS
from bot.kinds.evidence.payloads import Links
from bot.labels import Checks, Voter
from bot.store import Database
from bot.store.collected import Window
from tests.bot.frontends.telegram.conftest import fake, patience, plain_loopback  # noqa: F401
from tests.support.playing import finish, in_case, part, query, seat, value, words
from tests.support.telegram.hurry import HurriedClock
from tests.support.telegram.people import Person, until
from tests.support.telegram.server import TOKEN

ON = {"kinds": {"evidence": "on"}, "language": "en"}
STORY, CLAIM = "The old cook bought a large carp .", "The cook got a fish ."
SAME = {(0, 0), (2, 1), (4, 3), (7, 5)}
RIGHT = SAME | {(3, 2), (6, 4)}
SOLUTION = "got=bought fish=carp ."


def file(story=STORY, claim=CLAIM, sure=()):
    pair = msr.Alignment(tuple(story.split()), tuple(claim.split()), frozenset(sure), frozenset())
    return msr.written(1, pair) + "\n"


async def stock(database, text=None, name="new.txt", gold=False):
    source = InputFile(name, ".txt", (text or file()).encode())
    async with Database.open(database) as store:
        await FORMATS.load(store, source, ImportOptions(), Terms("en", gold=gold))


async def exported(database, folder):
    folder.mkdir(exist_ok=True)
    async with Database.open(database) as store, store.snapshot() as db:
        await FORMATS.export(db, "msr", folder, ExportOptions(Window()))
    return sorted(folder.iterdir())


def answers(database):
    sql = "SELECT answer FROM counted_judgments JOIN items ON items.id = item WHERE kind = ? ORDER BY arrival"
    return [Links.parse(answer) for (answer,) in query(database, sql, payloads.KIND)]


async def play(game, name, *moves):
    """Returns the player, and all that they were told."""
    player, said = seat(game, name), []
    for move in ("/evidence", *moves):
        said += await player.enter(move)
    return player, words(*said)


@pytest.fixture
async def game(database, open_game):
    await stock(database)
    async with open_game(**ON) as game:
        yield game


async def test_a_word_takes_one_press(game, database):
    ada, _ = await play(game, "ada")
    assert part(ada.card, Style.CLAIM) == "The cook 【got】 a fish ."
    await ada.enter("bought")
    await ada.enter("carp")
    assert part(ada.card, Style.RECORD) == "✓ Same words: The, cook, a\n🔗 got ← bought\n🔗 fish ← carp"
    await ada.enter("✔")
    assert answers(database) == [Links(RIGHT, set(), SAME)]


async def test_any_link_can_be_changed(game, database):
    several = ("➕", "carp", "old", "old", "~", "large", "▶")
    await play(game, "ada", "old", "◀", "~", "bought", *several, "The", "∅", "cook", "▶", "✔")
    assert answers(database) == [Links(SAME - {(0, 0)} | {(6, 4)}, {(3, 2), (5, 4)}, SAME)]


async def test_a_double_tap_is_one_move_and_a_slip_changes_nothing(game, database):
    ada, _ = await play(game, "ada")
    bought = ada.button("bought")
    await ada.press(bought)
    await ada.press(bought)
    assert "no such word" in words(*await ada.write("got=old fish=trout"))
    await ada.enter("✔")
    assert answers(database)[0].sure == SAME | {(3, 2)}


async def test_an_old_card_cannot_answer_with_links_that_it_does_not_show(game, database):
    ada, _ = await play(game, "ada", "bought", "carp")
    done = ada.button("✔")
    await ada.enter(">")
    await ada.press(done)
    assert answers(database) == []


async def test_undo_brings_the_links_back_to_be_mended(game, database):
    await play(game, "ada", "got=old fish=carp .", "/undo", "got=bought .")
    assert [one.sure for one in answers(database)] == [RIGHT]


async def test_three_players_have_a_pair_and_only_work_earns_agreement(game, database):
    await play(game, "ada", SOLUTION)
    assert ": 0/1" in (await play(game, "ben", "✔"))[1]
    assert "1/1, +3" in (await play(game, "cyril", SOLUTION))[1]
    dana, _ = await play(game, "dana")
    assert not dana.button("✔") and len(answers(database)) == 3


async def test_gold_catches_a_player_who_only_presses_done(database, open_game):
    for name in ("Ann", "Bob", "Cid", "Dot"):
        await stock(database, file(f"{STORY} {name}", sure=RIGHT), gold=True)
        await stock(database, file(f"{STORY} {name} {name}"))
    async with open_game(**ON, gold=True) as game:
        for name, move in (("ada", SOLUTION), ("ben", "✔")):
            for _ in range(4):
                await play(game, name, move, move, "/stop")
    rows = query(database, "SELECT account, record FROM reliabilities JOIN accounts USING (player)")
    ada, ben = (Checks(*Voter(*json.loads(record)).gold) for _, record in sorted(rows))
    assert ada.hits == ada.squares > 0 and ben.squares > 0 == ben.hits


async def test_banned_and_forgotten_players_leave_the_export_for_good(game, database, tmp_path):
    ada, _ = await play(game, "ada", SOLUTION)
    await play(game, "ben", SOLUTION, "/alias Moran")
    old = await exported(database, tmp_path / "before")
    boss = seat(game, "boss")
    boss.operator = True
    await boss.write("/ban Moran")
    await ada.write("/forget")
    await ada.move(EventKind.BUTTON, "erase")
    for path in old:
        await stock(database, path.read_text("utf-8"), path.name)
    assert len(old) == 2 and await exported(database, tmp_path / "after") == []


async def test_it_opens_at_the_second_rank(database, open_game):
    await stock(database)
    async with open_game(language="en") as game:
        ada, said = await play(game, "ada")
        assert "rank of Sergeant" in said and not ada.button("🔎")
        query(database, "UPDATE players SET points = 400")
        assert (await play(game, "ada"))[0].button("bought")


async def test_pairs_of_any_label_become_evidence_unless_they_are_nonsense(database, open_game):
    rows = ["premise,hypothesis,label", "A cat slept.,A pet slept.,true", "A dog ran.,A dog sat.,false"]
    rows += ["A cow ate.,Cow of the.,nonsense", "A hen sat down.,A hen sat.,true"]
    async with Database.open(database) as store:
        await importing.load(
            store, InputFile("a.csv", ".csv", "\n".join(rows).encode()), ImportOptions(), Terms("en")
        )
    async with open_game(**ON) as game:
        ada, _ = await play(game, "ada")
        cards = [ada.card, (await ada.enter("✔"))[-1]]
        await ada.enter("✔")
    assert {part(card, Style.CLAIM) for card in cards} == {"A 【pet】 slept.", "A dog 【sat】."}
    assert not ada.button("✔") and not {"✅", "❌"} & set(words(*cards, ada.card))


async def test_a_players_story_is_evidence_only_while_it_is_public(database, open_game, tmp_path):
    async with open_game(kinds={"evidence": "on"}, evidence_hints=True) as game:
        ada = await in_case(game)
        await finish(ada)
        await ada.write("/private")
        assert not (await play(game, "ben"))[0].button("✔")
        story = value(database, "SELECT id FROM texts WHERE visibility = 'private'")
        await ada.move(EventKind.BUTTON, f"share:{story}")
        await play(game, "ben", "✔")
        (path,) = await exported(database, tmp_path / "out")
        await stock(database, path.read_text("utf-8"), path.name)
        assert [one.hinted for one in answers(database)] == [True]
        await ada.write("/forget")
        await ada.move(EventKind.BUTTON, "erase")
    assert value(database, "SELECT count(*) FROM items WHERE kind = 'evidence'") == 0


async def test_an_answer_is_marked_if_hints_were_seen_though_they_are_now_off(database, open_game, tmp_path):
    await stock(database)
    async with open_game(**ON, evidence_hints=True) as game:
        ada, _ = await play(game, "ada")
        assert "fish ← carp" in words(ada.card)
    async with open_game(**ON) as ada.game:
        await ada.enter("✔")
    (path,) = await exported(database, tmp_path / "out")
    assert path.read_text("utf-8").startswith("# sentence pair 1 hinted\n")


async def test_the_longest_story_is_played_in_one_telegram_message(database, open_game, fake):  # noqa: F811
    story = " ".join([*(f"<w{number}>" for number in range(1200)), "x" * 300, "The cook bought a carp ."])
    await stock(database, file(story))
    irena = Person(fake, 101, language="en")

    async def press(label):
        def found():
            cards = [one for one in irena.sees if one.buttons][-1:]
            return next(((card, one) for card in cards for one in card.buttons if label in one["text"]), None)

        card, button = await until(found)
        before = card.buttons
        assert len(before) <= 45 and max(map(len, card.keyboard)) <= 5 and len(card.text) < 2500
        irena.press(card, button["callback_data"])
        await until(lambda: [one for one in irena.sees if one.buttons][-1].buttons != before)

    async with open_game(language="en", kinds={"evidence": "only"}) as game:
        bot = Service(game, TelegramSettings(api_url=fake.url), TOKEN, HurriedClock(fake.clock))
        task = asyncio.create_task(bot.run())
        try:
            irena.say("/language en")
            await press("agree")
            irena.say("/stop")
            irena.say("/evidence")
            for label in ("« Page", "» Page", "bought", "carp", "✔"):
                await press(label)
        finally:
            bot.stop()
            await task
    (answer,) = answers(database)
    assert answer.sure - answer.offered == {(1203, 2), (1205, 4)}


async def test_in_the_terminal_as_the_only_kind(database, tmp_path):
    await stock(database)
    config = tmp_path / "only.toml"
    config.write_text('[game.kinds]\nevidence = "only"\n')
    command = [sys.executable, "-m", "bot.cli", "--db", database, "--config", config, "play", "--lang", "en"]
    moves = "\n".join(["1", "/stop", "/evidence", "4", "7 6?", "."])
    shown = await asyncio.to_thread(subprocess.check_output, command, input=moves, encoding="utf-8")
    assert "fish ← ≈large, carp" in shown and "New story" not in shown
    assert answers(database) == [Links(RIGHT, {(5, 4)}, SAME)]


async def test_keys_are_unique_and_a_number_in_the_story_is_not_one(database, open_game):
    await stock(database, file("In 3 days , 0 of them came .", "Nobody came ."))
    async with open_game(**ON) as game:
        ada, _ = await play(game, "ada")
    keys = [button.key for button in buttons(ada.card)]
    assert len(set(keys)) == len(keys)
    assert [ada.button(key).key for key in keys] == keys


async def test_the_overview_has_no_button_for_a_stop_that_links_to_itself(game):
    ada, _ = await play(game, "ada", "#")
    assert [button.label for button in buttons(ada.card) if button.key.isdigit()] == CLAIM.split()[:-1]
