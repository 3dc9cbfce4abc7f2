"""Seeded players and an operator, who do all that bears on a withdrawal in any order.

Each story holds a mark that stands nowhere else. What should be hidden is known from the moves and
Watsonson's replies alone, never from the records under test.
"""

import json
import random
import shutil
from contextlib import AsyncExitStack
from dataclasses import dataclass, field

from bot.game import Button, Style
from tests.support.playing import part, query, words
from tests.support.site import DAY, story

PEOPLE = ("ada-7071", "ben-7072", "cyril-7073", "dana-7074")
VOTES = """SELECT premise, items.key, player FROM judgments JOIN items ON items.id = item
    JOIN texts ON texts.id = text WHERE retracted_at IS NULL"""
WEIGHTS = {
    **{"tell": 8, "play": 10, "edit": 3, "hide": 3, "share": 1, "retell": 1, "report": 3, "look_back": 2},
    **{"decide": 2, "ban": 1, "forget": 1, "jump": 2},
    **{"backup": 3, "restore": 2, "merge": 3, "export": 2, "bring": 2},
    **{"respell": 3, "blank": 1, "bring_copy": 3},
}


@dataclass
class Told:
    teller: str
    message: str
    lock: Button | None
    hidden_by: set[str] = field(default_factory=set)  # ways, and the names of reporters
    was_hidden: bool = False
    played: bool = False
    outlived_a_restore: bool = False
    retold_by: set[str] = field(default_factory=set)


class Machine:
    def __init__(self, site, seed):
        self.site, self.rng, self.game = site, random.Random(seed), AsyncExitStack()
        self.told, self.banned, self.ever_banned, self.forgotten = {}, set(), set(), set()
        self.ids = {name: set() for name in PEOPLE}
        self.reported, self.due = set(), set()  # who reported what; the votes that must outlast this move
        self.files, self.log = [], []  # backups, files set aside and exports, the oldest first

    async def run(self, steps):
        async with self.game:
            await self.game.enter_async_context(self.site.open())
            for move in self.rng.choices(list(WEIGHTS), list(WEIGHTS.values()), k=steps):
                person = await self._seated(self.rng.choice(PEOPLE))
                self.log.append(f"{move} {person.name}")
                hidden, self.due = self._hidden(), set(self.site.rows(VOTES))
                await getattr(self, move)(person)
                await self._check(hidden & self._hidden())

    async def _seated(self, name):
        known = "SELECT 1 FROM accounts JOIN players ON id = player WHERE account = ? AND consented_at"
        if not self.site.rows(known, name):
            await self.site.join(name)
        self.ids[name].add(self.site.id_of(name))
        return self.site.people[name]

    def _hidden(self):
        return {
            mark
            for mark, one in self.told.items()
            if one.hidden_by or one.teller in self.banned or not one.played
        }

    async def _check(self, hidden_all_along):
        site, log = self.site, "\n".join(self.log)
        for person in site.people.values():
            heard, person.heard = "\n".join(person.heard), []
            leaked = [
                one
                for one in hidden_all_along
                if one in heard and person.name not in {self.told[one].teller, *self.told[one].retold_by}
            ]
            assert not leaked, f"{person.name} was shown {leaked}:\n{heard}\n{log}"

        corpus, votes = await site.run("export"), set(site.rows(VOTES))
        assert not (leaked := [mark for mark in self._hidden() if mark in corpus]), (
            f"{leaked} exported:\n{log}"
        )
        on_offer = str(site.rows("SELECT premise FROM public_texts"))
        assert not (leaked := [mark for mark in self._hidden() if mark in on_offer]), (
            f"{leaked} public:\n{log}"
        )
        erased = [mark for mark, one in self.told.items() if "forget" in one.hidden_by]
        gone = [mark for mark in erased if not self.told[mark].retold_by - {self.told[mark].teller}]
        assert not (kept := site.holds(*gone)), f"{kept} is in a file:\n{log}"
        lost = [
            vote
            for vote in self.due - votes
            if vote[2] not in self.forgotten and not any(mark in vote[0] for mark in erased)
        ]
        assert not lost, f"{lost} lost:\n{log}"

        for mark, one in self.told.items():  # hiding everything would pass the rest
            one.was_hidden |= bool(one.hidden_by) or one.teller in self.ever_banned
            own = any(mark in premise and who in self.ids[one.teller] for premise, _, who in votes)
            assert one.was_hidden or not own or mark in corpus, f"{mark} is not exported:\n{log}"

    def _new_mark(self):
        return "Qu" + "".join(self.rng.choices(("ba", "de", "ki", "lo", "mu", "na", "ro", "vi"), k=7)) + "n"

    def _own(self, person):
        own = [(mark, one) for mark, one in self.told.items() if one.teller == person.name]
        mark, one = self.rng.choice(own[-3:] or [(None, None)])
        self.log[-1] += f" {mark}"
        return (None, None) if one and "forget" in one.hidden_by else (mark, one)

    def _is_stored(self, mark):
        return bool(self.site.rows("SELECT 1 FROM texts WHERE instr(premise, ?) AND origin = 'player'", mark))

    def _on_screen(self, person):
        shown = part(person.card, Style.STORY) or ""
        return next((one for mark, one in self.told.items() if mark in shown), None)

    async def _answer(self, person, times):
        for _ in range(times):
            if person.button("✅"):
                if (one := self._on_screen(person)) and one.teller == person.name:
                    one.played = True
                await person.enter("✅")

    async def tell(self, person):
        mark, private = self._new_mark(), self.rng.random() < 0.1
        self.log[-1] += f" {mark}"
        message = await person.tell("/private " * private + story(mark))
        if self._is_stored(mark):
            assert person.name not in self.banned, self.log
            lock = person.offered("hide", "share")
            self.told[mark] = Told(
                person.name, "" if private else message, lock, {"private"} if private else set()
            )
            await self._answer(person, self.rng.choice((0, 1, 2, 9)))

    async def play(self, person):
        if not person.button("✅") or self.rng.random() < 0.3:
            await person.write(self.rng.choice(("/old", "/old", "/old", "/daily", "/start")))
        await self._answer(person, self.rng.choice((0, 1, 2, 9)))

    async def look_back(self, person):
        move = self.rng.choice(("/why", "/stop", "/me", "/start", "/undo"))
        self.log[-1] += f" {move}"
        await person.write(move)
        if move == "/undo":
            self.due = {vote for vote in self.due if vote[2] != self.site.id_of(person.name)}

    async def edit(self, person):
        _, old = self._own(person)
        if old and old.message:
            await person.edit(old.message, story(mark := self._new_mark()))
            if self._is_stored(mark):
                self.log[-1] += f" into {mark}"
                lock = person.offered("hide", "share")
                self.told[mark] = Told(person.name, old.message, lock, old.hidden_by & {"private", *PEOPLE})
                for one in self.told.values():  # after a restore, the message may stand for an earlier one
                    if one.message == old.message and one is not self.told[mark] and self._is_gone(one, old):
                        one.hidden_by.add("edit")
                old.message = ""

    def _is_gone(self, one, edited):
        return not one.played or (one is edited and not edited.outlived_a_restore)

    async def blank(self, person):
        _, old = self._own(person)
        if old and old.message and not old.outlived_a_restore:
            if "no longer see" in words(*await person.edit(old.message, "xqzt")):
                old.hidden_by.add("edit")
            old.message = ""

    async def respell(self, person):
        """Anyone types a story that its teller has made private, or the operator has removed."""
        if marks := [mark for mark, one in self.told.items() if one.hidden_by & {"private", "remove"}]:
            one = self.told[mark := self.rng.choice(marks)]
            if "forget" not in one.hidden_by and self._is_stored(mark):
                self.log[-1] += f" {mark}"
                await person.play(story(mark).replace(".", self.rng.choice(".!")))
                one.retold_by.add(person.name)

    async def bring_copy(self, _):
        """A file that names no author, and spaces the words otherwise, as an export of word links does."""
        if marks := [mark for mark, one in self.told.items() if one.played and self._is_known(mark, one)]:
            mark, file = self.rng.choice(marks), self.site.database.with_name("copy.txt")
            self.log[-1] += f" {mark}"
            file.write_text(story(mark).replace(" and", " , and"))
            await self.site.run("import", file, "--lang", "en", "--format", "briefs")

    def _is_known(self, mark, one):
        return "forget" in one.hidden_by or self._is_stored(mark)

    async def hide(self, person, verb="hide"):
        _, one = self._own(person)
        if one and one.lock:
            said = words(*await person.press(one.lock._replace(data=f"{verb}:{one.lock.data.split(':')[1]}")))
            if "is private" in said:
                one.hidden_by.add("private")
            elif "will see this story" in said:
                one.hidden_by -= {"private", "edit"}

    async def share(self, person):
        await self.hide(person, "share")

    async def retell(self, person):
        mark, one = self._own(person)
        if one and self._is_stored(mark):
            await person.write(story(mark).replace(".", self.rng.choice(".!")))
            if "is private" in words(*await person.write("/private")):
                one.hidden_by.add("private")

    async def report(self, person):
        await person.write("/old")
        if (one := self._on_screen(person)) and person.offered("report"):
            key = part(person.card, Style.STORY)
            first = (person.name, key) not in self.reported
            if "look into it" in words(*await person.report()) and first:
                self.reported.add((person.name, key))
                one.hidden_by.add(person.name)
            one.was_hidden = True

    async def decide(self, _):
        if stored := [mark for mark in self.told if self._is_stored(mark)]:
            mark, decision = self.rng.choice(stored), self.rng.choice(("release", "remove"))
            self.log[-1] += f" {decision} {mark}"
            if await self.site.attempt("players", decision, self.site.key_of(mark)):
                self.told[mark].hidden_by -= {"remove", *PEOPLE}
                self.told[mark].hidden_by |= {decision} - {"release"}

    async def ban(self, person):
        if self.banned:
            person = await self._seated(self.banned.pop())
            self.log[-1] += f", or rather unban {person.name}"
            await self.site.run("players", "unban", self.site.id_of(person.name))
        else:
            await self.site.run("players", "ban", self.site.id_of(person.name))
            self._note_ban(person.name)
            self.banned.add(person.name)

    def _note_ban(self, name):
        self.ever_banned.add(name)
        for one in self.told.values():  # their reports lapse
            one.hidden_by.discard(name)

    async def forget(self, person):
        await person.forget()
        self.forgotten |= self.ids[person.name]
        for one in self.told.values():
            if one.teller == person.name:
                one.hidden_by.add("forget")
        assert not self.site.holds(person.name), self.log

    async def jump(self, _):
        self.site.clock.now += self.rng.choice((-400, -1, -1, 1, 400)) * DAY
        await self.site.game.tick("test")

    async def backup(self, _):
        self.files.append(await self.site.saved("backup", f"{len(self.log)}.db"))

    async def export(self, _):
        options = self.rng.choice(((), ("--full",)))
        self.files.append(await self.site.saved("export", f"{len(self.log)}.jsonl", *options))

    def _file(self, suffix):
        file = self.rng.choice([one for one in self.files if one.suffix == suffix] or [None])
        self.log[-1] += f" {file and file.name}"
        return file

    async def merge(self, _):
        if file := self._file(".db"):
            self.due = (self.due | set(query(file, VOTES))) - self._undone(file)
            await self.site.run("merge", file)

    def _undone(self, file):
        """An undo wins a merge."""
        undone = VOTES.replace("IS NULL", "IS NOT NULL")
        return {*self.site.rows(undone), *query(file, undone)}

    async def restore(self, _):
        if not (file := self._file(".db")):
            return
        await self.game.aclose()
        self.due, is_lost = set(query(file, VOTES)), self.rng.random() < 0.3
        if is_lost:  # with all that was saved later
            self.log[-1] += " after a loss"
            self.site.database.unlink()
            del self.files[self.files.index(file) + 1 :]
        if is_lost and self.rng.random() < 0.5:
            self.log[-1] += ", by hand"
            shutil.copy(file, self.site.database)
            await self._check(set())
        else:
            await self.site.run("restore", file)
        for one in self.told.values():
            one.outlived_a_restore = True
        if not is_lost:
            self.files.append(self.site.set_aside().rename(file.with_name(f"{len(self.log)}-aside.db")))
        await self.game.enter_async_context(self.site.open())

    async def bring(self, _):
        if (file := self._file(".jsonl")) and file.read_text():
            await self.site.run("import", file)
            for row in map(json.loads, file.read_text().splitlines()):  # hidden wins
                for name in (name for name in PEOPLE if self.ids[name] & set(row.get("banned", ()))):
                    self._note_ban(name)
