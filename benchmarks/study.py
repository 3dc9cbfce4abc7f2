"""docs/guide/study.md, followed to the letter, with simulated participants in place of `serve`.

    python -m benchmarks.study --data DATA [--keep FOLDER]

A tenth of the participants are careless. `tests/support/simulated_players.py` holds the other assumptions.
"""

import argparse
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.speed import archive
from tests.support.study_guide import follow

LONGEST_PASSAGE = 500  # characters


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--keep", type=Path, help="a new folder to work in")
    parser.add_argument("--passages", type=int, default=2500)
    options = parser.parse_args()
    passages = islice(archive.stories(options.data, LONGEST_PASSAGE), options.passages)
    stories = [(text, "PDT-C 2.0", "unknown") for text in passages]
    with TemporaryDirectory() as scratch:
        folder = options.keep or Path(scratch)
        folder.mkdir(exist_ok=True)
        total = 0.0
        for command, output, seconds in follow(folder, stories):
            total += seconds
            print(f"{seconds:7.1f} s  {command}", *output.splitlines()[:14], sep="\n           ", flush=True)
        size = sum(file.stat().st_size for file in folder.glob("study.db*"))
        print(f"{total:7.1f} s  in all, and a database of {size / 1e6:.0f} MB")
        print((folder / "corpus-v1" / "README.md").read_text("utf-8").split("---\n", 2)[2])


if __name__ == "__main__":
    main()
