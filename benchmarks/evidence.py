"""How the evidence case would treat Brockett's annotators and two idle players, and what a pair takes.

python -m benchmarks.evidence ../shared/data/papers/msr-rte2006
"""

import random
import sys
from collections import Counter
from pathlib import Path
from statistics import fmean

from bot.corpus import links, msr
from bot.corpus.links import Links, is_word
from bot.corpus.reading import Source


def main(folder: Path) -> None:
    files = [msr.read(Source.open(file)) for file in sorted(folder.glob("RTE2_test_*"))]
    rng, asked = random.Random(0), []
    outcomes: dict[str, Counter[bool | None]] = {}
    for versions in zip(*files, strict=True):
        told, claimed = versions[0][:2]
        same = links.identical(told, claimed)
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
    main(Path(sys.argv[1]))
