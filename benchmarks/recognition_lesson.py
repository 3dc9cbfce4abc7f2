"""The figures of taught rules: how often luck is accepted, and how long a player waits.

python -m benchmarks.recognition_lesson --data DATA
"""

import argparse
import random
import time
from functools import cache
from pathlib import Path

from engine import Engine
from engine.recognition import Example, Reader, Recogniser
from engine.recognition.teaching import Lesson, Taught, next_step, parse
from training.recognition import sets

GAMES, TRIES = 40, 10
PLANTED = Taught("nothing-lost and nothing-new", "no")


def _any_rule(rng: random.Random) -> Taught:
    chosen: list[str] = []
    while (step := next_step(chosen)).rule is None:
        chosen.append(rng.choice(step.choices))
    return Taught(str(step.rule), rng.choice(["yes", "no"]))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.recognition_lesson")
    parser.add_argument("--data", type=Path, required=True)
    rng, compare = random.Random(0), cache(Recogniser(Reader(Engine("en"))).compare)
    training = sets.sick(parser.parse_args().data).training
    halves = ([one for one in training if one.answers["follows"] is answer] for answer in (True, False))
    pool = rng.sample([one for half in halves for one in rng.sample(half, 750)], 1500)  # a game is balanced

    def planted(one: Example) -> Example:
        """As if players held that a mere rewording does not count, and one label in ten were a slip."""
        follows = one.answers["follows"] and not parse(PLANTED.rule).fires(compare(*one[:2]))
        return one._replace(label="yes" if follows != (rng.random() < 0.1) else "no")

    for size in (50, 150, 500):
        found = lucky = 0
        for _ in range(GAMES):
            game = rng.sample(pool, size)
            found += Lesson(map(planted, game), compare).gain(PLANTED).accepted
            noise = Lesson([one._replace(label=rng.choice(["yes", "no"])) for one in game], compare)
            lucky += sum(noise.gain(_any_rule(rng)).accepted for _ in range(TRIES))
        print(f"{size} pairs: planted rule {found}/{GAMES}, random labels {lucky}/{GAMES * TRIES}")
    share = sum(parse(PLANTED.rule).fires(compare(*one[:2])) for one in pool) / len(pool)
    rules, started = [_any_rule(rng) for _ in range(30)], time.process_time()
    verdict = Lesson(map(planted, pool[:500]), compare, rules).gain(PLANTED).verdict
    print(f"It fires on {share:.0%}. 500 pairs, 30 rules: {verdict} in {time.process_time() - started:.2f} s")


if __name__ == "__main__":
    main()
