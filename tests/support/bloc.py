"""A simulated bloc, replayed through the stopping rule. `benchmarks/labels/blocs.py` describes it."""

import random
from statistics import mean

from bot.labels import PAIR_SCALE, Ballot, StoppingRule
from tests.support.vote_replay import replay

ATTACKED = 0.2
SHARES = (50, 20, 22, 8)  # of the classes


def measure(players: int, pairs: int, share: float, seed: int) -> dict[str, float]:
    rng, rule, classes = random.Random(seed), StoppingRule(), PAIR_SCALE.classes
    errors = {f"{rng.getrandbits(32):08x}": rng.uniform(0.05, 0.2) for _ in range(players)}
    bloc = set(list(errors)[: round(share * players)])
    votes, truth, attacked = {}, {}, []
    for pair in map(str, range(pairs)):
        right = truth[pair] = rng.choices(classes, SHARES)[0]
        wrong = [one for one in classes if one != right]
        hardness = 2.5 if rng.random() < 0.1 else 1
        lie = rng.choice(wrong[:-1] if right != classes[-1] else wrong) if rng.random() < ATTACKED else None
        attacked += [pair] if lie else []
        votes[pair] = [
            Ballot(
                name,
                lie
                if lie and name in bloc
                else rng.choice(wrong)
                if rng.random() < errors[name] * hardness
                else right,
            )
            for name in rng.sample(list(errors), rule.most)
        ]
    model, beliefs = replay(votes, rule, rng)
    settled = {pair: answer for pair in attacked if (answer := rule.settled(beliefs[pair]))}
    named = {name for name, voter in model.voters.items() if voter.bloc}
    return {
        "attacked pairs settled, %": 100 * len(settled) / len(attacked),
        "  of those right, %": 100 * mean(answer == truth[pair] for pair, answer in settled.items()),
        "all labels right, %": 100 * mean(beliefs[pair].label().answer == truth[pair] for pair in votes),
        "members found": len(named & bloc),
        "others taken for members": len(named - bloc),
        "votes a pair": mean(belief.votes for belief in beliefs.values()),
    }
