"""Seeded players who do anything through every front end, and what must still be true of the database."""

import errno
import random
import re
import sqlite3
from contextlib import AsyncExitStack, closing, contextmanager, nullcontext
from functools import partial
from itertools import cycle
from unittest import mock

from filelock import FileLock

from bot.cli.options import Options
from bot.errors import StoreError
from bot.frontends.seat import Chat, buttons
from bot.game import EventKind, policy
from bot.game.dialogue import operating
from bot.game.kinds import all_kinds, by_command
from bot.game.manager import Game
from bot.game.voting import labelling, moderation, refitting
from bot.players import accounts
from bot.store import recounting, tallies
from bot.study import codes
from tests.bot.game.operating import Operator, dealt
from tests.bot.game.seats import Direct, InBrowser, InTerminal, OnTelegram, Tap, front_ends
from tests.support.playing import SteadyClock, query, value
from tests.support.study import toml

# Each player's own words hold their mark, which stands nowhere else.
MARKS = ("Quentin", "Ursula", "Xavier", "Yolanda", "Zachary", "Winifred")
OPERATOR = MARKS[0]
STORIES = (
    "{} bought a big carp at the market and gave it to the baker.",
    "{} found an old coin in the forest. The teacher sold it.",
    "{} sneezed. The doctor opened the window.",
    "{} wrote to jane@example.org and closed the door.",
)
WHO = ("the neighbour", "a tired driver", "some customer", "the old landlord", "an angry tenant")
DID = ("complains about noise", "wants the money back", "cannot sleep", "needs help", "lost a parcel")
JUNK = (
    "",
    "carp",
    "7",
    "11",
    "3,5",
    "1=2 .",
    "0",
    ".",
    "=",
    "added(nouns) > 0",
    "x(",
    "🙂",
    "\0",
    "a " * 600,
)
RULES = ("Whoever sneezes has a cold", "Whoever yawns is tired")
COMMANDS = (
    *policy.COMMANDS,
    *by_command(),
    "x",
    *operating.COMMANDS,
    "adjudicate",
    "code",
    "round The baker sold a cake.",
    "language en",
    "alias Sherlock",
)
VOTES = "SELECT count(*) FROM judgments"
CASES = ("old", "old", "old", "undo", "undo", "briefs", "briefs", *by_command())


@contextmanager
def disk_full_after(writes):
    """Every writer takes this lock first, so no connection commits more than that."""
    acquire, left = FileLock.acquire, iter(range(writes))

    def or_refuse(lock, *arguments, **options):
        if lock.lock_file.endswith(".write.lock") and next(left, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")
        return acquire(lock, *arguments, **options)

    with mock.patch.object(FileLock, "acquire", or_refuse):
        yield


class Troop:
    def __init__(self, seed, database, workers, watsonson, fake):
        self.rng, self.database, self.workers, self.fake = random.Random(seed), database, workers, fake
        self.clock, self.shown, self.invitations, self.log = SteadyClock(), ["start"], ["case-0"], []
        seats = [Direct(OPERATOR, operator=True), *map(Direct, MARKS[1:3])]
        seats += [InTerminal(MARKS[3]), InBrowser(MARKS[4]), OnTelegram(fake, 987_654_321)]
        self.seats, self.browser = dict(zip(MARKS, seats, strict=True)), seats[4].client
        self.groups = {seat.frontend: Chat("group", group=True) for seat in seats if seat.has_groups}
        self.cases = cycle(self.rng.sample(CASES, len(CASES)))
        self.config = database.with_name("config.toml")
        self.operator, self.mishaps = Operator(self, watsonson), set()
        self.running = AsyncExitStack()

    async def sit(self, config, moves, commands=(), first=()):
        """The operator's commands are spread evenly among the players' moves."""
        self.config.write_text(toml(config))
        self.policy = Options(self.config, self.database).settings.policy()
        self.settings = self.policy.settings
        async with self.running:
            await self._open()
            for command in first:
                await self._operate(command)
            for seat in self.seats.values():
                await self._join(seat)
            waiting = dealt(commands, self.rng) if commands else []
            while moves > 0:
                mark, run = self.rng.choice(MARKS), min(moves, self.rng.randint(1, 12))
                for _ in range(run):
                    await self._move(mark, self.seats[mark])
                    if self.rng.random() < len(waiting) / moves:
                        await self._operate(waiting.pop(0))
                    moves -= 1
                    await self.game.idle()  # so that a seed plays the same on a busy machine
            await self._check_caches()
        self._check_books()

    async def _open(self):
        rng = random.Random(self.rng.random())
        opening = Game.open(self.database, self.policy, self.workers, clock=self.clock, rng=rng)
        self.game = await self.running.enter_async_context(opening)
        await self.game.idle()
        tap = Tap(self.game)
        self.browser.address = await self.running.enter_async_context(front_ends(tap, self.fake))
        for seat in self.seats.values():
            seat.game = tap

    async def _operate(self, command):
        """One that meets a full disk is run again."""
        with mock.patch.object(self.game, "handle", partial(self._handle_and_rest, self.game.handle)):
            await self.operator.make_ready(command)
        self.log.append(arguments := self.operator.filled(command))
        if is_restore := arguments[0] == "restore":
            await self.running.aclose()
        with disk_full_after(self.rng.randrange(4)) if self.rng.random() < 0.4 else nullcontext():
            result = await self.operator.run(arguments)
        if "No space" in result.error:
            self.mishaps.add("command")
            await self.operator.run(arguments)
        if is_restore:  # and players keep the buttons of a future that is gone
            await self._open()

    async def _handle_and_rest(self, handle, event):
        """So that no refit races with the next move."""
        replies = await handle(event)
        await self.game.idle()
        return replies

    async def _move_in_trouble(self, seat, kind, data):
        """The disk fills during the move, or the game is killed there. It is played at most once."""
        is_killed, before = self.rng.random() < 0.3, value(self.database, VOTES)
        with disk_full_after(self.rng.randrange(2 if seat.frontend == "web" else 4)):
            try:
                await seat.move(kind, data)
            except StoreError:
                self.mishaps |= {seat.frontend, "kill" if is_killed else "turn"}
            if is_killed:
                await self.running.aclose()
        if is_killed:
            await self._open()
        await seat.recover()
        assert not query(self.database, "SELECT event FROM inbox WHERE status != 'done'"), self.log[-15:]
        assert not data.startswith("answer") or 0 <= value(self.database, VOTES) - before <= 1

    async def _join(self, seat):
        if study := getattr(self.policy, "study", None):
            async with self.game.store.transaction() as db:
                [place] = await codes.issue(db, study.name, "main", 1, study.quota, None, self.clock())
            await seat.write(f"/start {place.code}")
        if self.rng.random() < 0.5:
            await seat.join()
        else:  # with the practice still to come
            await seat.write("/language en")
            for button in (one for one in buttons(seat.card) if one.data.startswith("agree")):
                await seat.press(button)

    async def _move(self, mark, seat):
        rng, offered = self.rng, [one.data for one in buttons(seat.card)]
        answers = [data for data in offered if data.startswith("answer")]
        sentence = f"{mark} says that {rng.choice(WHO)} {rng.choice(DID)}."
        if answers and rng.random() < 0.6:
            await self._send(seat, EventKind.BUTTON, rng.choice(answers))
        elif not answers and seat.card.expects_text and "old" not in offered and rng.random() < 0.6:
            await self._send(seat, EventKind.TEXT, rng.choice((sentence, sentence, sentence, *RULES)))
        elif (roll := rng.random()) < 0.25:
            await self._send(seat, EventKind.BUTTON, rng.choice(offered or self.shown))
        elif roll < 0.5:
            await self._send(seat, EventKind.COMMAND, next(self.cases))
        elif roll < 0.52:
            await self._invite(seat, self.seats[rng.choice(MARKS)])
        elif roll < 0.6:
            await self._send(seat, EventKind.COMMAND, rng.choice(COMMANDS))
        elif roll < 0.68:
            await self._send(seat, EventKind.TEXT, rng.choice(STORIES).format(mark))
        elif roll < 0.76:
            kind = rng.choice((EventKind.TEXT, EventKind.TEXT, EventKind.EDIT, EventKind.OTHER))
            await self._send(seat, kind, rng.choice((*JUNK, sentence)))
        elif roll < 0.93:
            await self._send(seat, EventKind.BUTTON, self._old_button(), fresh=False)
        elif roll < 0.97:
            await self._in_the_group(seat if seat.has_groups else self.seats[OPERATOR])
        elif roll < 0.98:
            self.clock.now += 86_400
            await self.game.tick("test")
        elif roll < 0.99:
            await self._ban(seat)
        else:
            await self._forget(mark, seat)

    def _old_button(self):
        """Anyone's, as it was or with one field changed."""
        fields = self.rng.choice(self.shown[-self.rng.choice((30, 3000)) :]).split(":")
        if self.rng.random() < 0.4:
            others = [*self.rng.choice(self.shown).split(":"), "", "-1", "9" * 30, "true", "²"]
            fields[self.rng.randrange(len(fields))] = self.rng.choice(others)
        return ":".join(fields)

    async def _send(self, seat, kind, data, fresh=True):
        self.log.append((seat.frontend, seat.chat.id, kind.value, data))
        if data not in ("forget", "erase") and self.rng.random() < 0.06:
            await self._move_in_trouble(seat, kind, data)
            return
        replies = await seat.move(kind, data)
        story = self.log[-15:]
        async with self.game.store.snapshot() as db:
            assert not await db.value("SELECT count(*) FROM inbox WHERE status != 'done'"), story
        if kind is EventKind.BUTTON and seat.frontend != "web":
            assert [bool(reply.press) for reply in replies] == [True] + [False] * (len(replies) - 1), story
        for reply in replies:
            keys = [one.key for one in buttons(reply)]
            assert reply.parts or not reply.buttons, ("buttons need a message", story)
            assert all(text.strip() for _, text in reply.parts), ("an empty paragraph", story)
            assert len(set(keys)) == len(keys), ("two buttons with one key", story)
            assert all(len(one.data.encode()) <= 64 for one in buttons(reply)), story
            self.shown += [one.data for one in buttons(reply)]
            self.invitations += filter(None, [reply.invitation])
        if fresh and kind is not EventKind.EDIT and not (seat.chat.group or seat.operator):
            last = replies[-1]
            assert last.buttons or last.expects_text or last.file or last.toast, ("no way on", story)

    async def _in_the_group(self, seat):
        """The others who can be in it join in."""
        members = [one for one in self.seats.values() if one.frontend == seat.frontend]
        for number, member in enumerate([seat, *members]):
            private, member.chat = member.chat, self.groups[seat.frontend]
            if number and (offered := buttons(member.card)):
                await self._send(member, EventKind.BUTTON, self.rng.choice(offered).data)
            else:
                await self._send(member, EventKind.COMMAND, "round")
            member.chat = private

    async def _invite(self, seat, guest):
        await self._send(seat, EventKind.COMMAND, "invite")
        await self._send(guest, EventKind.COMMAND, f"start {self.invitations[-1]}")

    async def _ban(self, seat):
        """Whoever was banned before is let back."""
        async with self.game.store.transaction() as db:
            target = await accounts.find(db, seat.frontend, seat.account)
            for player in await accounts.everyone(db):
                banned = player == target and player.banned_at is None
                await moderation.set_banned(db, player, banned, self.settings.stopping_rule, self.clock())

    async def _forget(self, mark, seat):
        known = query(self.database, "SELECT player, account FROM accounts WHERE account = ?", seat.account)
        await self._send(seat, EventKind.COMMAND, "forget")
        await self._send(seat, EventKind.BUTTON, "erase")
        with closing(sqlite3.connect(self.database)) as connection:
            rows = [row for row in connection.iterdump() if "'forgotten:" not in row]
        assert [row for row in rows if any(trace in row for trace in (mark, *sum(known, ())))] == []
        await self._join(seat)

    async def _check_caches(self):
        async with self.game.store.snapshot() as db:
            stored = {key: one for key, one in (await tallies.everything(db, "en")).items() if any(one)}
            assert stored == (await recounting.count_tallies(db)).get("en", {})
            for kind in (
                kind for kind in all_kinds().values() if not kind.scale
            ):  # no model has a say in these
                model, voted = await refitting.learn(db, kind)
                for item in (item for item in voted if not item.gold):
                    rule = self.settings.stopping_rule
                    assert item.cached == labelling.judge(kind, model, rule, item.ballots, item.needs)
        assert not query(
            self.database,
            """SELECT * FROM labels JOIN counted_items ON id = item
            WHERE votes != (SELECT count(*) FROM counted_judgments WHERE item = labels.item)""",
        )

    def _check_books(self):
        # After a kill, the bot answers a press again and repeats an edit.
        assert not [
            why for _, why in self.fake.refusals if not re.search("too old|not modified|Conflict", why)
        ]
        for fault in (
            "players WHERE points != (SELECT total(points) FROM ledger WHERE player = players.id)",
            "players WHERE points != (SELECT total(points) FROM weeks WHERE player = players.id)",
            """judgments AS j WHERE asked_at
            AND (SELECT total(reason = 'answer') FROM ledger WHERE judgment = j.id) != 1""",
            "judgments AS j WHERE retracted_at AND (SELECT total(points) FROM ledger WHERE judgment = j.id)",
            "judgments WHERE retracted_at AND revealed_at",
            "judgments JOIN items ON items.id = item WHERE author = player",
            "places WHERE NOT withdrawn AND votes != (SELECT total(counts) FROM work WHERE place = id)",
            # An operator goes on adjudicating past their quota.
            f"places JOIN accounts USING (player) WHERE votes > quota AND account != '{OPERATOR}'",
            "items WHERE kind = 'ruling' AND parent IS NULL",
            "pragma_foreign_key_check",
        ):
            assert value(self.database, f"SELECT count(*) FROM {fault}") == 0, fault
