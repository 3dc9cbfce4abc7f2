"""How the evidence case would treat Brockett's annotators and idle players; what identical words score.

python -m benchmarks.evidence DATA/papers/msr-rte2006
"""

import random
import sys
from collections import Counter
from itertools import product
from pathlib import Path
from statistics import fmean

from bot.corpus.inputs import InputFile
from bot.kinds.evidence import msr, payloads
from bot.kinds.evidence.msr import Alignment
from bot.kinds.evidence.payloads import Cells, Links, is_word


def baselines(files: list[list[Alignment]]) -> None:
    gold = msr.by_majority(files)
    first = [payloads.identical(pair.text, pair.hypothesis, by_neighbours=False) for pair in gold]

    def equals(pair: Alignment) -> Cells:
        cells = product(enumerate(pair.text), enumerate(pair.hypothesis))
        return frozenset((at, word) for (at, a), (word, b) in cells if a.casefold() == b.casefold())

    def with_case(pair: Alignment) -> Cells:
        told, claimed = ([token.encode().hex() for token in side] for side in pair[:2])
        return payloads.identical(told, claimed, by_neighbours=False)

    def words(pair: Alignment, cells: Cells) -> Cells:
        return frozenset(cell for cell in cells if is_word(pair.hypothesis[cell[1]]))

    unanimous = [a._replace(sure=a.sure & b.sure & c.sure) for a, b, c in zip(*files, strict=True)]
    for name, found, against in (
        ("every equal", [*map(equals, gold)], gold),
        ("no punctuation", [*map(words, gold, first)], [p._replace(sure=words(p, p.sure)) for p in gold]),
        ("letter case counts", [*map(with_case, gold)], gold),
        ("against all three", first, unanimous),
    ):
        print(f"{name:18} F1 {msr.score(found, against).f1:.1%}")


def agreement(files: list[list[Alignment]]) -> None:
    rng, asked = random.Random(0), []
    outcomes: dict[str, Counter[bool | None]] = {}
    for versions in zip(*files, strict=True):
        told, claimed = versions[0][:2]
        same = payloads.identical(told, claimed)
        linked = {word for _, word in same}
        remaining = [at for at, token in enumerate(claimed) if is_word(token) and at not in linked]
        words = [at for at, token in enumerate(told) if is_word(token)]
        asked.append(len(remaining))
        answers = [Links(one.sure, one.possible, same) for one in versions]
        for left_out, own in enumerate(answers):
            others = answers[:left_out] + answers[left_out + 1 :]
            players = {
                "an annotator": own,
                "only presses done": Links(same, offered=same),
                "taps at random": Links(same | {(rng.choice(words), at) for at in remaining}, offered=same),
            }
            for name, answer in players.items():
                outcomes.setdefault(name, Counter())[answer.agrees(others)] += 1
    print(f"Words to decide in a pair: {fmean(asked):.1f}")
    for name, counts in outcomes.items():
        shares = (counts[outcome] / counts.total() for outcome in (True, False, None))
        print("{:18} agrees {:.1%}, disagrees {:.1%}, not compared {:.1%}".format(name, *shares))


if __name__ == "__main__":
    annotators = [msr.read(InputFile.open(file)) for file in sorted(Path(sys.argv[1]).glob("RTE2_test_*"))]
    agreement(annotators)
    baselines(annotators)
