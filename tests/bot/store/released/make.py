"""Writes the fixture of the first release. It runs only in a checkout of that commit:

mkdir OLD && git archive 05e1466 | tar -x -C OLD && cd OLD && PYTHONPATH=. python PATH/TO/make.py
"""

import asyncio
import lzma
import random
import subprocess
import sys
import tempfile
from pathlib import Path

from bot.frontends.seat import Seat
from bot.game.kinds import all_kinds
from bot.game.manager import Game
from bot.models.loader import Models
from bot.models.settings import EngineSettings
from bot.models.workers import WorkerPool
from bot.players import retention
from bot.study import codes
from bot.study.settings import StudySettings
from tests.support.playing import SteadyClock, finish, policy_of, query, value
from tests.support.study import DEFAULTS, forget, offers

HERE = Path(__file__).parent
STORY = "{} bought a big carp at the market and gave it to the baker."


def run(database, *arguments):
    command = [sys.executable, "-m", "bot.cli", "--db", database, *map(str, arguments)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout


async def withdraw_in_every_way(played, database):
    """Each of these players tells a story under their own name."""
    seats = {}
    for name in ("Public", "Private", "Held", "Removed", "Reported", "Released", "Banned", "Forgotten"):
        story = STORY.format(f"Mr {name}son") + " He wrote to jane@example.org." * (name == "Held")
        seats[name] = await moves(played, name.lower(), story)
        assert await finish(seats[name]), (name, seats[name].card)
    key = {name: value(database, "SELECT key FROM texts WHERE instr(typed, ?)", name) for name in seats}
    await seats["Private"].write("/private")
    for name in ("Reported", "Released"):
        for move in (f"/start case-{key[name]}", "/report"):
            await seats["Public"].write(move)
        await seats["Public"].press(offers(seats["Public"], "reported"))
    await forget(seats["Forgotten"])
    run(database, "players", "remove", key["Removed"])
    run(database, "players", "release", key["Released"])
    run(database, "players", "ban", value(database, "SELECT player FROM accounts WHERE account = 'banned'"))
    await seats["Public"].write(STORY.format("Mrs Midcase"))


async def moves(played, name, *lines):
    seat = Seat(played, "test", name, "en", operator=name == "operator")
    await seat.join()
    for line in lines:
        await seat.enter(line)
    return seat


async def play_every_kind(played):
    await finish(await moves(played, "ada", "/alias Irene", STORY.format("The cook")), "✅")
    await finish(await moves(played, "ben", STORY.format("The cook")), "🤪")
    await moves(played, "operator", "/adjudicate", "🚫")
    await moves(played, "cyril", "/old", "❌", "/undo", "🤪", "=", "The cook sold the carp to the baker.")
    await finish(await moves(played, "ada", "A small boy found an old coin in the forest and sold it."))
    linker = await moves(played, "cyril", "/words", "7", "3", "/stop", "/evidence")
    for _ in range(12):
        if button := linker.button("✔") or linker.button("∅") or linker.button("📋"):
            await linker.press(button)
    await moves(played, "ada", "/briefs", "Somebody has trouble with a machine at home.", "/stop")
    await moves(played, "ben", "/briefs", "A household appliance is giving its owner problems.", "/stop")
    await moves(played, "cyril", "/briefs", "🎯", "/stop")
    await moves(played, "ben", "/teach Whoever sneezes has a cold", "📨", "/stop")
    await moves(played, "ada", "/lesson", 'dropped("or")', "❌", "🎓", "/stop")


async def take_part(played, clock):
    """One participant finishes, one stops and one withdraws. A code is revoked, and one unused."""
    async with played.store.transaction() as db:
        *used, revoked, _ = await codes.issue(db, "spring", "main", 5, 3, clock() + 3600, clock())
        await retention.expire(db, [revoked.id])
    for name, place, votes in zip(("dana", "emil", "flora"), used, (3, 1, 1), strict=True):
        seat = Seat(played, "test", name, "en")
        await seat.write(f"/start {place.code}")
        while offers(seat, "language", "age", "agree", "native"):
            await seat.enter("1")
        for line in ("/stop", "/remind", STORY.format(name.title()), *["✅"] * votes):
            await seat.enter(line)
    await forget(seat)


async def play(database, workers):
    clock = SteadyClock()

    def opened(**settings):
        settings = policy_of(language="en", questions=3, gold=False, **settings)
        return Game.open(database, settings, workers, clock=clock, rng=random.Random(0))

    async with opened(kinds=dict.fromkeys(("words", "evidence", "briefs", "lesson"), "on")) as played:
        await play_every_kind(played)
    async with opened(study=StudySettings(**DEFAULTS)) as played:
        await take_part(played, clock)
    clock.now += 86_400
    async with opened() as played:
        await withdraw_in_every_way(played, database)
        await played.idle()


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        WorkerPool(EngineSettings(workers=1, time_limit=120), Models()) as workers,
    ):
        database, votes = Path(folder, "game.db"), Path(folder, "votes.csv")
        votes.write_text("item,worker,label\n1,a,yes\n1,b,no\n2,a,no\n")
        run(database, "import", votes)
        asyncio.run(play(database, workers))
        voted = query(database, "SELECT DISTINCT kind FROM items JOIN judgments ON item = items.id")
        assert not (missing := all_kinds().keys() - {kind for (kind,) in voted}), missing
        run(database, "backup", Path(folder, "05e1466.db"))
        Path(folder, "05e1466.jsonl").write_bytes(run(database, "export"))
        for name in ("05e1466.db", "05e1466.jsonl"):
            (HERE / f"{name}.xz").write_bytes(lzma.compress(Path(folder, name).read_bytes()))


if __name__ == "__main__":
    main()
