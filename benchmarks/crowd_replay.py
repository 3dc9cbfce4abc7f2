"""Real crowd votes on entailment (Snow et al. 2008), replayed in random order through the stopping rule.

    python -m benchmarks.crowd_replay ../shared/data/papers/crowd

The model sees no gold answer, and only the votes that the rule has asked for so far.
"""

import argparse
import heapq
import random
from collections import defaultdict
from pathlib import Path
from statistics import mean, stdev
from typing import NamedTuple

from bot.labels import LabelModel, StoppingRule, fit

Vote = tuple[str, str, str]
REFIT_EVERY = 200


class Result(NamedTuple):
    accuracy: float
    votes_an_item: float


def replay(votes: list[Vote], truth: dict[str, str], rule: StoppingRule, neediest: bool, seed: int) -> Result:
    """The next vote goes to the `neediest` open item or else to any. A refit may reopen one."""
    rng, answers = random.Random(seed), sorted(set(truth.values()))
    model = LabelModel.untrained(answers)
    unused: dict[str, list[Vote]] = defaultdict(list)
    for vote in rng.sample(votes, len(votes)):
        unused[vote[0]].append(vote)
    taken: list[Vote] = []
    on: dict[str, list[tuple[str, str]]] = defaultdict(list)
    queue: list[tuple[float, float, str]] = []

    def offer(item: str) -> None:
        label, count = model.label(on[item]), len(on[item])
        if unused[item] and not rule.is_met(label, count):
            heapq.heappush(queue, (rule.place(label, count) if neediest else 0, rng.random(), item))

    for item in unused:
        offer(item)
    while queue:
        item, voter, answer = unused[heapq.heappop(queue)[2]].pop()
        on[item].append((voter, answer))
        taken.append((item, voter, answer))
        offer(item)
        if len(taken) % REFIT_EVERY == 0 or not queue:
            model = fit(taken, answers)
            queue.clear()
            for item in unused:
                offer(item)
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
    parser.add_argument("--orders", type=int, default=50)
    parser.add_argument("--confidence", type=float, default=StoppingRule.confidence)
    options = parser.parse_args()
    votes, truth = load(options.folder, options.set)
    rule = StoppingRule(confidence=options.confidence)
    for order, neediest in (("the neediest item first", True), ("any open item", False)):
        results = [replay(votes, truth, rule, neediest, seed) for seed in range(options.orders)]
        accuracies, costs = zip(*results, strict=True)
        print(
            f"{order}: {mean(accuracies):.2%} right (deviation {stdev(accuracies):.1%}), "
            f"{mean(costs):.2f} votes an item, over {options.orders} orders"
        )


if __name__ == "__main__":
    main()
