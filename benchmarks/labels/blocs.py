"""A simulated bloc, whose members give the same wrong answer on one pair in five and are honest otherwise.

    python -m benchmarks.labels.blocs [--players 50] [--pairs 2000] [--share 0.4]

An honest answer is wrong 5 to 20% of the time, by the player, and 2.5 times as often on a tenth of the pairs.
"""

import argparse
from statistics import mean

from tests.support.bloc import measure


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--players", type=int, default=50)
    parser.add_argument("--pairs", type=int, default=2000)
    parser.add_argument("--share", type=float, default=0.4)
    parser.add_argument("--seeds", type=int, nargs="+", default=range(10))
    options = parser.parse_args()
    results = [measure(options.players, options.pairs, options.share, seed) for seed in options.seeds]
    for name in results[0]:
        values = [result[name] for result in results]
        print(f"{name:28}{mean(values):7.1f} (from {min(values):.1f} to {max(values):.1f})")


if __name__ == "__main__":
    main()
