"""Real true-or-false votes on entailment (Snow et al. 2008), in random order through the stopping rule.

python -m benchmarks.labels.two_way DATA/papers/crowd
"""

import argparse
import random
from collections import defaultdict
from pathlib import Path
from statistics import mean, stdev

from bot.labels import Ballot, StoppingRule, Verdict
from tests.support.vote_replay import Votes, replay

_ANSWERS = {"1": Verdict.FALSE.value, "2": Verdict.TRUE.value}


def load(folder: Path, name: str = "rte") -> tuple[Votes, dict[str, str]]:
    crowd, truth = ((folder / f"{name}_{part}.txt").read_text().splitlines() for part in ("crowd", "truth"))
    votes = defaultdict(list)
    for pair, voter, answer in map(str.split, crowd):
        votes[pair].append(Ballot(voter, _ANSWERS[answer]))
    return votes, {pair: _ANSWERS[answer] for pair, answer in map(str.split, truth)}


def measure(votes: Votes, truth: dict[str, str], seed: int) -> tuple[float, float]:
    """The share of labels that are right, and the votes a pair."""
    rng = random.Random(seed)
    shuffled = {pair: rng.sample(cast, len(cast)) for pair, cast in votes.items()}
    beliefs = replay(shuffled, StoppingRule(broad=True), rng).beliefs
    right = mean(beliefs[pair].label(broad=True).answer == truth[pair] for pair in votes)
    return right, mean(belief.votes for belief in beliefs.values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--orders", type=int, default=50)
    options = parser.parse_args()
    votes, truth = load(options.folder)
    right, costs = zip(*(measure(votes, truth, seed) for seed in range(options.orders)), strict=True)
    print(f"{mean(right):.2%} right (deviation {stdev(right):.1%}), {mean(costs):.2f} votes a pair")


if __name__ == "__main__":
    main()
