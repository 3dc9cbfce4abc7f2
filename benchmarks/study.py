"""docs/guide/study.md, followed to the letter, with simulated participants in place of `serve`.

    python -m benchmarks.study --data DATA [--keep FOLDER]

A tenth of the participants are careless. `tests/support/simulated_players.py` holds the other assumptions.
"""

import argparse
import shlex
import subprocess
import sys
from functools import partial
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.speed import archive
from bot.models.loader import Models
from bot.models.settings import EngineSettings
from bot.models.workers import WorkerPool
from tests.support.paths import ROOT
from tests.support.study_guide import follow

LONGEST_PASSAGE = 500  # characters
TARGET, QUOTA = 20_000, 1150  # the page's


def run(folder: Path, line: str, typed: str) -> str:
    program = f"import sys; sys.path.insert(0, {str(ROOT)!r}); from bot.cli import main; main()"
    command = [sys.executable, "-c", program, *shlex.split(line)[1:]]
    done = subprocess.run(command, cwd=folder, input=typed, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise RuntimeError(f"{line}: {done.stderr}")
    return done.stdout


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--keep", type=Path, help="a new folder to work in")
    parser.add_argument("--passages", type=int, default=3000)
    parser.add_argument("--share", type=float, default=1, help="of the passages, the target and the quota")
    options = parser.parse_args()
    passages = islice(archive.stories(options.data, LONGEST_PASSAGE), int(options.passages * options.share))
    stories = [(text, "PDT-C 2.0", "unknown") for text in passages]
    with TemporaryDirectory() as scratch, WorkerPool(EngineSettings(), Models()) as workers:
        folder = options.keep or Path(scratch)
        folder.mkdir(exist_ok=True)
        total, sizes = 0.0, {"target": int(TARGET * options.share), "quota": int(QUOTA * options.share)}
        for command, output, seconds, _ in follow(folder, stories, partial(run, folder), workers, **sizes):
            total += seconds
            print(f"{seconds:7.1f} s  {command}", *output.splitlines()[:14], sep="\n           ", flush=True)
        size = sum(file.stat().st_size for file in folder.glob("study.db*"))
        print(f"{total:7.1f} s  in all, and a database of {size / 1e6:.0f} MB")
        print((folder / "corpus-v1" / "README.md").read_text("utf-8").split("---\n", 2)[2])


if __name__ == "__main__":
    main()
