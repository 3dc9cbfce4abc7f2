"""Is any answered vote lost or doubled when the web server is killed at random?

    python -m benchmarks.web_chaos [--players 50] [--kills 100]

It runs `watsonson web` on loopback, and exits non-zero if one is.
"""

import argparse
import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.web.chaos import run_chaos


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--players", type=int, default=50)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        figures = asyncio.run(run_chaos(Path(folder), options.players, options.kills, options.seed))
    for name, value in figures.items():
        print(f"{name:22}{value:8,}")
    sys.exit(bool(figures["lost"] or figures["doubled or made up"]))


if __name__ == "__main__":
    main()
