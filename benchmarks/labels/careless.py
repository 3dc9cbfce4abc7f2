"""Who is doubted: simulated voters, of whom a tenth guess on some share of their pairs.

    python -m benchmarks.labels.careless

Otherwise they all err on 5 to 20% of pairs, and more on hard ones. A pair gets four votes, and 4% are gold.
"""

import random
from statistics import mean

from bot.labels import PAIR_SCALE, Role, Verdict, Voter
from bot.labels.estimation import fit
from tests.support.simulated_players import HARD_ERRORS, HARD_PAIRS

PEOPLE, ANSWERS, SEEDS = 40, 1000, 5
CARELESS = range(9, PEOPLE, 10)


def simulate(guessed: float, rng: random.Random) -> list[tuple[float, Voter]]:
    """Each careless voter's share of right answers, and what the model makes of them."""
    errors, classes = [rng.uniform(0.05, 0.2) for _ in range(PEOPLE)], PAIR_SCALE.classes
    truths = rng.choices(classes, (47, 26, 22, 5), k=PEOPLE * ANSWERS // 4)
    votes = []
    for item, truth in enumerate(truths):
        hardness = HARD_ERRORS if rng.random() < HARD_PAIRS else 1
        slips = [0 if one == truth else 1 if one == Verdict.NONSENSE else 4 for one in classes]
        for voter in rng.sample(range(PEOPLE), 4):
            answer = rng.choices(classes, slips)[0] if rng.random() < errors[voter] * hardness else truth
            if voter in CARELESS and rng.random() < guessed:
                answer = rng.choice(classes)
            votes.append((item, str(voter), answer, Role.FULL.value))
    model = fit(votes, PAIR_SCALE, {item: truths[item] for item in range(0, len(truths), 25)})
    return [
        (mean(answer == truths[item] for item, who, answer, _ in votes if who == name), model.voter(name))
        for name in map(str, CARELESS)
    ]


def main() -> None:
    print("guessed  right  skill  weight  doubted")
    for guessed in (0, 0.5, 0.7):
        found = [one for seed in range(SEEDS) for one in simulate(guessed, random.Random(seed))]
        figures = ((right, one.skill, one.weight, one.is_doubted) for right, one in found)
        print(
            "{:7.0%} {:6.0%} {:6.2f} {:7.2f} {:8.0%}".format(guessed, *map(mean, zip(*figures, strict=True)))
        )


if __name__ == "__main__":
    main()
