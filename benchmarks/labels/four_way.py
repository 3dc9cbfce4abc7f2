"""Real four-way votes (Pavlick and Kwiatkowski 2019), which have no gold answer.

    python -m benchmarks.labels.four_way DATA/diagnostics/four-way-votes.tsv.xz

The voters are put in a random order, and a pair's label is compared with the commonest answer of its later
votes, where at least 60% of those agree. A tie scores what a draw between the tied answers would.
"""

import argparse
import lzma
import random
from collections import Counter, defaultdict
from collections.abc import Mapping
from pathlib import Path
from statistics import mean, stdev

from bot.labels import CLASS_NAMES, Ballot, Belief, StoppingRule
from tests.support.vote_replay import Votes, labelled, replay

FIXED = 5
CLEAR = 0.6
BATCH = 20  # pairs that a voter judged at one sitting


def load(path: Path, half: str = "all") -> Votes:
    """Every other batch of pairs was used to choose the model's constants, and the rest was held out."""
    classes = {name: one for one, name in CLASS_NAMES.items()}
    votes, judged = defaultdict(list), defaultdict(set)
    with lzma.open(path, "rt") as file:
        for pair, voter, answer in map(str.split, list(file)[1:]):
            votes[pair].append(Ballot(voter, classes[answer]))
            judged[voter].add(pair)
    batches = sorted({tuple(sorted(pairs)) for pairs in judged.values() if BATCH - 1 <= len(pairs) <= BATCH})
    development = {pair for batch in batches[::2] for pair in batch}
    return {
        pair: cast
        for pair, cast in votes.items()
        if half == "all" or (pair in development) == (half == "development")
    }


def truths(votes: Votes, after: int) -> dict[str, str]:
    found = {}
    for pair, cast in votes.items():
        answer, count = Counter(answer for _, answer, _ in cast[after:]).most_common(1)[0]
        if count >= CLEAR * len(cast[after:]):
            found[pair] = answer
    return found


def score(weights: Mapping[str, float], truth: str) -> float:
    best = [answer for answer, weight in weights.items() if weight > max(weights.values()) - 1e-9]
    return (truth in best) / len(best)


def accuracy(beliefs: Mapping[str, Belief], truth: Mapping[str, str]) -> float:
    return mean(
        score(dict(zip(CLASS_NAMES, beliefs[pair].chances, strict=True)), truth[pair]) for pair in truth
    )


def measure(votes: Votes, seed: int, rule: StoppingRule) -> dict[str, float]:
    rng = random.Random(seed)
    place = {
        voter: rng.random() for voter in sorted({voter for cast in votes.values() for voter, _, _ in cast})
    }
    votes = {pair: sorted(cast, key=lambda vote: place[vote[0]]) for pair, cast in votes.items()}
    first = {pair: cast[:FIXED] for pair, cast in votes.items()}
    truth, (model, fixed) = truths(votes, FIXED), labelled(first)
    by_majority = mean(score(Counter(answer for _, answer, _ in first[pair]), truth[pair]) for pair in truth)
    found = {
        "five votes, majority, % right": 100 * by_majority,
        "five votes, model, % right": 100 * accuracy(fixed, truth),
        "  the model's lead": 100 * (accuracy(fixed, truth) - by_majority),
        "  voters doubted, %": 100 * mean(voter.is_doubted for voter in model.voters.values()),
        "  voters in a bloc, %": 100 * mean(bool(voter.bloc) for voter in model.voters.values()),
    }
    # The rule may take more than five votes, so both sides are scored by those that it cannot take.
    later, stopped = truths(votes, rule.most), replay(votes, rule, rng).beliefs
    found |= {
        "stopping rule, % right": 100 * accuracy(stopped, later),
        "  its lead over five votes": 100 * (accuracy(stopped, later) - accuracy(fixed, later)),
        "  votes a pair": mean(belief.votes for belief in stopped.values()),
    }
    for name, beliefs, answers in (("five votes", fixed, truth), ("stopping rule", stopped, later)):
        settled = {pair: answer for pair in votes if (answer := rule.settled(beliefs[pair]))}
        commonest = {pair: Counter(answer for _, answer, _ in votes[pair][rule.most :]) for pair in settled}
        found |= {
            f"{name}, % settled": 100 * len(settled) / len(votes),
            f"  {name}, % of those right": 100
            * mean(settled[p] == answers[p] for p in settled if p in answers),
            f"  {name}, unclear pairs too": 100 * mean(score(commonest[p], settled[p]) for p in settled),
        }
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--half", choices=("all", "development", "held-out"), default="all")
    parser.add_argument("--orders", type=int, default=50)
    options = parser.parse_args()
    votes = load(options.file, options.half)
    results = [measure(votes, seed, StoppingRule()) for seed in range(options.orders)]
    print(f"{len(votes)} pairs; the mean of {options.orders} orders, and its standard error")
    for name in results[0]:
        values = [result[name] for result in results]
        print(f"{name:40}{mean(values):7.2f} ± {stdev(values) / len(values) ** 0.5:.2f}")


if __name__ == "__main__":
    main()
