"""Helpers for tests that play. They assume nothing about which hypotheses the engine offers."""

import sqlite3
from contextlib import closing

from bot.frontends.replay import Clock
from bot.frontends.seat import Seat
from bot.game import Style
from bot.game.open_game import OpenGame
from bot.game.settings import GameSettings
from bot.store import Database, totals
from bot.study.policy import Study

STORY = "Soused koupil na trhu velkého kapra a dal ho babičce. Babička uvařila dobrou polévku."
OTHER_STORY = "Malý chlapec našel v lese starou minci a prodal ji učiteli."
PHONE_STORY = "soused koupil na trhu velkeho kapra a dal ho babicce"


def query(database, sql, *values):
    """Through a second connection, which sees only what is committed."""
    with closing(sqlite3.connect(database)) as connection, connection:
        return connection.execute(sql, values).fetchall()


def value(database, sql, *values):
    return query(database, sql, *values)[0][0]


def part(reply, style):
    return next((text for own, text in reply.parts if own is style), None)


def question(reply):
    return part(reply, Style.STORY), part(reply, Style.CLAIM)


def words(*replies):
    return "\n".join(text for reply in replies for _, text in reply.parts)


class Regular(Seat):
    """Passes through the welcome before the first move."""

    joined = False

    async def move(self, kind, data=""):
        if not self.joined:
            self.joined = True
            await self.join()
        return await super().move(kind, data)


def seat(game, name="ada", language=None):
    return Regular(game, "test", name, language)


async def in_case(game, name="ada", story=STORY):
    player = seat(game, name)
    await player.write(story)
    assert player.button("✅"), words(player.card)
    return player


async def finish(player, button="✅"):
    """Answers to the end of the case, and returns the sentences that were judged."""
    claims = []
    while player.button(button):
        claims.append(part(player.card, Style.CLAIM))
        await player.enter(button)
    return claims


async def from_more(player, button):
    """Presses a button that lies behind the menu's third."""
    await player.write("/more")
    return await player.press(player.button(button))


def policy_of(study=None, **settings):
    return Study(GameSettings(**settings), study) if study else OpenGame(GameSettings(**settings))


class SteadyClock(Clock):
    """Moves on whenever it is read, so that no player seems to answer without reading."""

    def __call__(self):
        self.now += 1
        return self.now


async def check_totals(database):
    """What the triggers keep is what counting gives."""
    async with Database.open(database) as store, store.snapshot() as db:
        kept = await totals.counted(db)
    [counted] = query(
        database,
        """SELECT (SELECT count(*) FROM players), (SELECT count(*) FROM texts WHERE origin = 'player'),
            (SELECT count(*) FROM counted_judgments), total(votes > 0), total(votes > 1), count(settled)
        FROM labels WHERE kind = 'pair' AND item IN (SELECT id FROM counted_items)""",
    )
    assert kept == counted
    live = "SELECT count(*) FROM judgments WHERE player = players.id AND retracted_at IS NULL"
    assert not query(database, f"SELECT id FROM players WHERE vote_count != ({live})")
