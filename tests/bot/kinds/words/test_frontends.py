"""Word pairs through real keystrokes, and through the real bot against the fake Telegram."""

from functools import partial

from tests.bot.frontends.telegram.conftest import patience, plain_loopback  # noqa: F401
from tests.bot.frontends.telegram.test_serve import answer_to, welcome
from tests.bot.frontends.terminal.test_screen import CTRL_D, type_keys
from tests.support.playing import query
from tests.support.telegram.clock import FakeClock
from tests.support.telegram.people import Person
from tests.support.telegram.process import BotProcess
from tests.support.telegram.server import fake_telegram


async def test_in_the_terminal(open_game, database):
    async with open_game(kinds={"words": "on"}) as game:
        screen = await type_keys(game, f"/words\r10\r\r1\r<\r7,5\rx\rb\r*\r{CTRL_D}")
    answers = query(database, "SELECT answer FROM counted_judgments ORDER BY arrival")
    assert answers == [("10",), ("7.5",), ("unknown-2",)]
    assert "Celkem za případ" in screen


async def test_in_telegram(tmp_path):
    def press(card, label):
        data = next(button["callback_data"] for button in card.buttons if label in button["text"])
        return partial(irena.press, card, data)

    config = '[game]\ngold = false\n[game.kinds]\nwords = "on"'
    async with fake_telegram(FakeClock(speed=20)) as fake, BotProcess(fake, tmp_path, config):
        irena = Person(fake, 101)
        card = await welcome(irena)
        for label in ("⋯", "🔗", "10", "🤷", "ani jedno"):
            card = await answer_to(irena, press(card, label))
        card = await answer_to(irena, lambda: irena.say("7.5"))
        card = await answer_to(irena, press(card, "Uzavřít"))
    summary = "\n".join(message.text for message in irena.sees[-3:])
    assert all(answer in summary for answer in (": 10\n", ": 🤷\n", ": 7,5\n"))
    assert "words" in fake.menus["cs"]
