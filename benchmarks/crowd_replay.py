"""Real crowd votes on entailment (Snow et al. 2008), replayed in random order through the stopping rule.

    python -m benchmarks.crowd_replay ../shared/data/papers/crowd

The model sees no gold answer, and only the votes that the rule has asked for so far.
"""

import argparse
import random
from collections import defaultdict
from pathlib import Path
from statistics import mean, stdev
from typing import NamedTuple

from bot.labels import Model, StoppingRule, fit

Vote = tuple[str, str, str]
REFIT_EVERY = 200


class Result(NamedTuple):
    accuracy: float
    votes_an_item: float


def replay(votes: list[Vote], truth: dict[str, str], rule: StoppingRule, seed: int) -> Result:
    answers = sorted(set(truth.values()))
    model = Model.untrained(answers)
    taken: list[Vote] = []
    on: dict[str, list[tuple[str, str]]] = defaultdict(list)
    for item, voter, answer in random.Random(seed).sample(votes, len(votes)):
        if not rule.is_met(model.label(on[item]), len(on[item])):
            on[item].append((voter, answer))
            taken.append((item, voter, answer))
            if len(taken) % REFIT_EVERY == 0:
                model = fit(taken, answers)
    model = fit(taken, answers)
    right = sum(model.label(on[item]).answer == answer for item, answer in truth.items())
    return Result(right / len(truth), len(taken) / len(truth))


def load(folder: Path, name: str) -> tuple[list[Vote], dict[str, str]]:
    crowd, truth = (
        [line.split() for line in (folder / f"{name}_{part}.txt").read_text().splitlines()]
        for part in ("crowd", "truth")
    )
    return [(item, voter, answer) for item, voter, answer in crowd], {row[0]: row[1] for row in truth}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--set", default="rte")
    parser.add_argument("--orders", type=int, default=20)
    parser.add_argument("--confidence", type=float, nargs="+", default=[StoppingRule.confidence])
    options = parser.parse_args()
    votes, truth = load(options.folder, options.set)
    for confidence in options.confidence:
        rule = StoppingRule(confidence=confidence)
        accuracies, costs = zip(
            *(replay(votes, truth, rule, seed) for seed in range(options.orders)), strict=True
        )
        print(
            f"confidence {confidence}: {mean(accuracies):.1%} right (deviation {stdev(accuracies):.1%}), "
            f"{mean(costs):.2f} votes an item, over {options.orders} orders"
        )


if __name__ == "__main__":
    main()
