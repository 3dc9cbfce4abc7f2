"""The real library and the real game, against the fake of the Bot API."""

import asyncio
from functools import partial

from bot.frontends.telegram.service import Service
from bot.frontends.telegram.settings import TelegramSettings
from tests.bot.frontends.telegram.conftest import patience, plain_loopback
from tests.bot.frontends.telegram.test_serve import answer_to
from tests.support.study import DAY
from tests.support.telegram.clock import FakeClock
from tests.support.telegram.hurry import HurriedClock
from tests.support.telegram.people import Person, until
from tests.support.telegram.server import TOKEN, fake_telegram

__all__ = ["patience", "plain_loopback"]


async def test_a_link_leads_through_long_terms_and_a_blocked_bot_stops_reminding(study, monkeypatch):
    monkeypatch.setattr("bot.frontends.telegram.inbox.TICK_SECONDS", 0.05)
    terms = "\n\n".join(f"{number}. <b>{'Účast je dobrovolná. ' * 20}" for number in range(20)) + "Konec."
    study.set(consent=terms)
    [invitation] = await study.table("players", "invite", "--bot", "my_bot")
    async with fake_telegram(FakeClock(speed=5)) as fake, study.open() as game:
        irena = Person(fake, 101)
        service = Service(game, TelegramSettings(api_url=fake.url), TOKEN, HurriedClock(fake.clock))
        running = asyncio.create_task(service.run())
        try:
            start = f"/start {invitation['link'].partition('start=')[2]}"
            card = await answer_to(irena, partial(irena.say, start))
            await answer_to(irena, partial(irena.press, card, card.buttons[0]["callback_data"]))
            shown = " ".join(message.text for message in irena.sees)
            assert shown.count("<b>Účast") == 20 and "Konec." in shown
            await answer_to(irena, partial(irena.say, "/remind"))

            study.clock.now += DAY
            await until(lambda: "0/3" in irena.sees[-1].text and "Spisy" in irena.sees[-1].text)
            irena.block()
            study.clock.now += DAY
            await until(lambda: study.rows("reminders")[0][-1] == 2)
            study.clock.now += DAY
            await until(lambda: study.rows("reminders") == study.rows("outbox") == [])
        finally:
            service.stop()
            await running
