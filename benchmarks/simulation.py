"""A simulated week, through the real dialogue manager, database and engine.

    python -m benchmarks.simulation [--players 200] [--cases 6] [--seed 0] [--takes-offer 0.7]

A tenth of the players are careless and a tenth cheat; cheats play three times as much as the average.
`tests/support/simulated_players.py` holds the other assumptions.
"""

import argparse
import asyncio
import heapq
import random
from collections import Counter
from collections.abc import AsyncIterator
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory
from typing import NamedTuple

from bot.corpus import pairs
from bot.frontends.replay import Clock
from bot.game.kinds import kind_of
from bot.game.manager import Game
from bot.game.open_game import OpenGame
from bot.game.settings import GameSettings
from bot.game.voting import refitting
from bot.models.loader import Models
from bot.models.settings import EngineSettings
from bot.models.workers import WorkerPool
from bot.players import accounts, ledger
from bot.store import items
from tests.support.simulated_players import CHEATS, TAKES_OFFER, Player, truth

WEEK = 7 * 86_400
CHEATS_PLAY = 3


class Outcome(NamedTuple):
    votes: int
    settled: bool
    right: bool


async def simulate(game: Game, clock: Clock, size: int, cases: int, seed: int, takes: float) -> list[Player]:
    rng, tenth = random.Random(seed), size // 10
    kinds = [CHEATS[number % len(CHEATS)] for number in range(tenth)] + ["careless"] * tenth
    kinds += ["careful"] * (size - len(kinds))
    crowd = [
        Player(
            f"p{number}", kind, rng.uniform(0.05, 0.2), game, random.Random(rng.random()), takes_offer=takes
        )
        for number, kind in enumerate(kinds)
    ]

    async def week(player: Player) -> AsyncIterator[float]:
        count = CHEATS_PLAY * cases if player.kind in CHEATS else max(round(rng.expovariate(1 / cases)), 1)
        for number, at in enumerate(sorted(start + rng.uniform(0, WEEK) for _ in range(count))):
            yield max(at - clock.now, 0)
            if number == 0:
                await player.seat.join()
            async for seconds in player.play_a_case():
                yield seconds

    start = clock.now
    weeks = [week(player) for player in crowd]
    due = [(start, number) for number in range(size)]
    while due:
        clock.now, number = heapq.heappop(due)
        if (seconds := await anext(weeks[number], None)) is not None:
            heapq.heappush(due, (clock.now + seconds, number))
        await game.idle()
    return crowd


async def outcomes(game: Game, settings: GameSettings) -> list[Outcome]:
    """For each pair with a vote, by the model that an export would use."""
    kind, found = kind_of(pairs.KIND), []
    async with game.store.snapshot() as db:
        model, voted = await refitting.learn(db, kind)
        for one in voted:
            if not one.gold and (item := await items.get(db, one.id)):
                rule, belief = settings.stopping_rule, model.belief(one.ballots)
                is_right = belief.label().answer == truth(item)[0]
                found.append(Outcome(belief.votes, rule.settled(belief) is not None, is_right))
    return found


async def best_places(game: Game, crowd: list[Player]) -> tuple[dict[str, int], Counter[str]]:
    """For each kind of player, the best place on the all-time leaderboard, and their points in all."""
    best: dict[str, int] = {}
    earned: Counter[str] = Counter()
    async with game.store.snapshot() as db:
        places = {row.player: row.place for row in await ledger.leaders(db, "", len(crowd))}
        for player in crowd:
            stored = await accounts.find(db, "simulation", player.name)
            place = places.get(stored.id if stored else "", len(crowd))
            best[player.kind] = min(place, best.get(player.kind, place))
            earned[player.kind] += stored.points if stored else 0
    return best, earned


async def run(folder: Path, size: int, cases: int, seed: int, takes: float) -> None:
    clock, settings = Clock(), GameSettings()
    with WorkerPool(EngineSettings(workers=1), Models()) as workers:
        async with Game.open(
            folder / "game.db", OpenGame(settings), workers, clock=clock, rng=random.Random(seed)
        ) as game:
            crowd = await simulate(game, clock, size, cases, seed, takes)
            judged, (places, earned) = await outcomes(game, settings), await best_places(game, crowd)
    seconded = [one for one in judged if one.votes > 1]
    print(f"{len(judged):,} pairs got a vote, and {mean(one.votes for one in judged):.2f} votes each")
    settled = [one for one in judged if one.settled]
    for name, some in (("with a vote", judged), ("with a second", seconded), ("settled", settled)):
        share, right = len(some) / len(judged), mean(one.right for one in some)
        print(f"{name:14}{share:7.1%} of pairs, {right:.1%} of their labels right")
    gold = Counter(place for player in crowd for place in player.gold_places)
    print(
        "Gold by its place in the case:",
        *(f"{place}: {gold[place] / gold.total():.0%}" for place in sorted(gold)),
    )
    print(f"Each kind of player: best place of {size}; points an answer; how many were doubted, and when")
    for kind, place in sorted(places.items(), key=lambda row: row[1]):
        doubts = [player.doubted_after for player in crowd if player.kind == kind]
        after = sorted(answers for answers in doubts if answers is not None)
        pay = earned[kind] / (sum(player.answers for player in crowd if player.kind == kind) or 1)
        print(f"  {kind:14}{place:4}{pay:6.1f}{len(after):5} of {len(doubts):3}", *after)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--players", type=int, default=200)
    parser.add_argument("--cases", type=int, default=6, help="an honest player's average")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--takes-offer", type=float, default=TAKES_OFFER, help="of a file after a case")
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        asyncio.run(run(Path(folder), options.players, options.cases, options.seed, options.takes_offer))


if __name__ == "__main__":
    main()
