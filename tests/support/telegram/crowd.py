"""Simulated players, and the audit of the database against what they did."""

import asyncio
import contextlib
import math
import random
import sqlite3
from collections import Counter, defaultdict
from collections.abc import AsyncIterator
from pathlib import Path

from bot.game.kinds import by_command
from tests.support.telegram.api import Posted, Press
from tests.support.telegram.people import Person
from tests.support.telegram.server import FakeTelegram
from tests.support.telegram.updates import PRESS_LIFE

ANSWERS = {"✅": "true", "❌": "false", "🤪": "nonsense"}
UNTRACKED = ("undo", *by_command())  # the audit knows only votes on pairs; other cases unlock with rank
NAMES = ("Jana", "Eva", "Marie", "Lucie", "Tereza", "Anna", "Klára", "Zuzana")
THINGS = ("nové kolo", "starou knihu", "velký dort", "červené auto", "černou tašku", "drahý obraz")


def vote_buttons(message: Posted) -> dict[str, str]:
    """Each answer's button data; empty if the message asks for no vote."""
    return {ANSWERS[b["text"][0]]: b["callback_data"] for b in message.buttons if b["text"][0] in ANSWERS}


class Player(Person):
    """Makes one move for each change in the chat, and so waits for ever if the bot forgets them."""

    def __init__(self, fake: FakeTelegram, id: int, seed: int) -> None:
        super().__init__(fake, id)
        self.votes: list[tuple[frozenset[str], str, Press]] = []  # question, answer, press
        self.moves = 0
        self._random = random.Random(f"{seed} {id}")

    async def play(self, enough: asyncio.Event) -> None:
        """Plays until told that it is enough, and then gets one more new question and answers it."""
        await self._move_and_wait()
        while not enough.is_set():
            await self._move_and_wait()
        so_far = len(self.counted_votes())
        while len(self.counted_votes()) == so_far:
            await self._move_and_wait()

    def counted_votes(self) -> list[str]:
        """What the database must hold: for each question, the first vote that reached the bot."""
        first: dict[frozenset[str], str] = {}
        for question, answer, press in self.votes:
            if press.delivered:
                first.setdefault(question, answer)
        return list(first.values())

    async def _move_and_wait(self) -> None:
        before = self._seen()
        press = self._move()
        self.moves += 1
        while self._seen() <= before:
            self.chat.changed.clear()
            try:
                async with asyncio.timeout(PRESS_LIFE / self.api.clock.speed):
                    await self.chat.changed.wait()
            except TimeoutError:
                if press and not press.delivered:  # Telegram let it expire
                    return

    def _seen(self) -> float:
        card = self._card()
        return card.changed_at if card else -math.inf

    def _card(self) -> Posted | None:
        """The message with buttons that changed last. A picture, or words alone, are nothing to answer."""
        cards = (one for one in self.sees if any("callback_data" in button for button in one.buttons))
        return max(cards, key=lambda one: one.changed_at, default=None)

    def _move(self) -> Press | None:
        chance = self._random.random()
        card = self._card()
        data = [button["callback_data"] for button in card.buttons] if card else []
        if card is None:
            self.say("/start")
        elif buttons := vote_buttons(card):
            for _ in range(2 if chance < 0.1 else 1):  # a double tap, perhaps on two buttons
                answer = self._random.choice(sorted(buttons))
                self.votes.append((frozenset(buttons.values()), answer, self.press(card, buttons[answer])))
            return self.votes[-1][2]
        elif data[0].startswith(("language:", "agree")):
            return self.press(card, data[0])
        elif chance < 0.2:
            name, thing = self._random.choice(NAMES), self._random.choice(THINGS)
            self.say(f"{name} koupila {thing} za {self._random.randint(5, 9999)} korun a odešla domů.")
        elif chance < 0.6:
            self.say("/old")
        else:
            return self.press(
                card, self._random.choice([one for one in data if not one.startswith(UNTRACKED)])
            )
        return None


@contextlib.asynccontextmanager
async def crowd(fake: FakeTelegram, size: int, seed: int, patience: float) -> AsyncIterator[list[Player]]:
    """They play during the block. After it, each must manage another vote within `patience` seconds."""
    players, enough = [Player(fake, 1000 + number, seed) for number in range(size)], asyncio.Event()
    games = [asyncio.create_task(player.play(enough)) for player in players]
    try:
        yield players
        enough.set()
        finished, stuck = await asyncio.wait(games, timeout=patience)
        assert not stuck, f"{len(stuck)} of {size} dialogues are stuck"
        await asyncio.gather(*finished)
    finally:
        for game in games:
            game.cancel()


def audit(database: Path, fake: FakeTelegram, players: list[Player]) -> dict[str, int]:
    """Fails unless each delivered press is in the database once, with its vote and its points."""
    with contextlib.closing(sqlite3.connect(database)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert not db.execute("SELECT * FROM inbox WHERE status != 'done'").fetchall()
        assert not db.execute("SELECT * FROM outbox").fetchall()
        saved = Counter(id.partition("-")[2] for (id,) in db.execute("SELECT id FROM inbox"))
        delivered = [name for name, press in fake.presses.items() if press.delivered]
        assert not [name for name in delivered if saved[name] != 1], "presses were lost or doubled"

        votes = defaultdict(list)
        for account, answer, payments in db.execute(
            """SELECT account, answer,
                (SELECT count(*) FROM ledger WHERE judgment = judgments.id AND reason = 'answer')
            FROM judgments JOIN accounts USING (player) ORDER BY judgments.rowid"""
        ):
            assert payments == 1, f"a vote of {account} was paid {payments} times"
            votes[account].append(answer)
        for player in players:
            assert votes[str(player.chat_id)] == player.counted_votes(), (
                f"{player.chat_id} cast {player.counted_votes()}, and has {votes[str(player.chat_id)]}"
            )

        assert not db.execute(
            """SELECT player FROM ledger WHERE coalesce(judgment, text) IS NOT NULL
            GROUP BY player, reason, judgment, text HAVING count(*) > 1"""
        ).fetchall(), "points were paid twice"
        assert not db.execute(
            """SELECT id FROM players
            WHERE points != (SELECT total(points) FROM ledger WHERE player = players.id)"""
        ).fetchall(), "points differ from the ledger"
    return {"presses delivered": len(delivered), "votes": sum(map(len, votes.values()))}
