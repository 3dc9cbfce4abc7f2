"""CPU time and peak memory of the corpus commands, on simulated votes.

    python -m benchmarks.corpus_scale 100000 1000000

Each story has eight pairs, and each pair one to seven votes from 500 players of varied accuracy.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from bot.corpus.figures import paper
from bot.labels import Verdict
from engine import old_cases

PLAYERS = 500
START = 1_800_000_000
SECONDS = 30 * 86400


def simulate(votes: int, rng: random.Random) -> Iterator[dict[str, object]]:
    players = [(rng.randbytes(12).hex(), rng.betavariate(8, 2)) for _ in range(PLAYERS)]
    stories, cast, number = old_cases("en"), 0, 0
    while cast < votes:
        story, number = f"{stories[number // 8 % len(stories)]} ({number // 8})", number + 1
        herring = rng.random() < 0.3
        kind = "sister-term" if herring else rng.choice(list(paper.MODULES))
        (truth,) = rng.choices(list(Verdict), (1, 8, 1) if herring else (8, 1, 1))
        voters = rng.sample(players, min(rng.randint(1, 7), votes - cast))
        cast += len(voters)
        at = START + SECONDS * cast // votes
        yield {
            "premise": story,
            "hypothesis": f"This is the simulated hypothesis number {number}.",
            "story_id": "",
            "origin": "engine",
            "intended": "neutral" if herring else "entailment",
            "transformation": kind,
            "signature": [f"{kind}:word{rng.randrange(300)}>other"],
            "votes": [
                {"player": who, "answer": truth if rng.random() < skill else rng.choice(list(Verdict))}
                | {"asked_at": at - rng.randint(2, 12), "at": at}
                for who, skill in voters
            ],
        }


def measure(database: Path, *arguments: object) -> str:
    command = [sys.executable, "-m", "bot.cli", "--db", str(database), *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{command} failed")
    return f"{usage.ru_utime + usage.ru_stime:6.1f} s {usage.ru_maxrss / 1024:5.0f} MB"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", type=int, nargs="+")
    for votes in parser.parse_args().sizes:
        with tempfile.TemporaryDirectory() as folder:
            file, database = Path(folder, "votes.jsonl"), Path(folder, "corpus.db")
            with file.open("w") as out:
                out.writelines(json.dumps(row) + "\n" for row in simulate(votes, random.Random(0)))
            print(f"{votes:,} votes, {file.stat().st_size / 1e6:.0f} MB of JSON Lines")
            print("  import", measure(database, "import", file, "--lang", "en"), flush=True)
            print("  export", measure(database, "export"), flush=True)
            print("  stats ", measure(database, "stats", "--json"), flush=True)
            print("  merge ", measure(Path(folder, "empty.db"), "merge", database), flush=True)


if __name__ == "__main__":
    main()
