"""Is any vote lost, doubled or stuck when the bot is killed at random and Telegram fails at random?

    python -m benchmarks.telegram_chaos [--players 200] [--kills 100]

It runs `watsonson serve` against the fake Bot API on loopback, and exits non-zero if the audit fails.
"""

import argparse
import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.telegram.chaos import run_chaos


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--players", type=int, default=200)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--faults", type=float, default=0.02, help="the share of calls that fail")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        figures = asyncio.run(
            run_chaos(Path(folder), options.players, options.kills, options.seed, options.faults)
        )
    for name, value in figures.items():
        print(f"{name:22}{value:8,}")
    print("Every delivered press is in the database once, the points match, and no dialogue is stuck.")


if __name__ == "__main__":
    main()
