"""The check for similar topics and the word-overlap baseline, on Zeller and Padó's (2013) German data.

    python -m benchmarks.briefs DATA/papers/zeller-pado [--split DEVEL]

The two files split the pairs of the same 22 texts and 137 hypotheses, and do not say from which text a
hypothesis came. It is one of its true texts, and the others are its true crossings. Three ways to choose
it are measured, and none asks the check. The ten hypotheses with no true text are the paper's negatives,
which the game would not cross.
"""

import argparse
import random
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from bot.kinds.briefs import overlap
from tests.support.crossings import Choice, Pairs, check, most_words, pairs_of

DRAWS = 200


def fewest_words(hypothesis: str, texts: Sequence[str]) -> str:
    return min(texts, key=lambda text: overlap.overlap(text, hypothesis))


def tally(pairs: Pairs) -> overlap.Tally:
    return Counter((overlap.overlap(*pair), is_true) for pair, is_true in pairs.items())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--split", choices=("DEVEL", "TEST"), default="TEST")
    arguments = parser.parse_args()
    splits = {split: pairs_of(arguments.folder, split) for split in ("DEVEL", "TEST")}
    everything, scored, rng = splits["DEVEL"] | splits["TEST"], splits[arguments.split], random.Random(0)
    ways: dict[str, tuple[Choice, int]] = {
        f"at random, mean of {DRAWS} draws": (lambda _, texts: rng.choice(texts), DRAWS),
        "the one with most of its words": (most_words, 1),
        "the one with fewest of its words": (fewest_words, 1),
    }
    for name, way in ways.items():
        found, true, asked, crossings = check(everything, scored, *way)
        print(
            f"Own text {name}: found {found:.1f} of {true:.1f} true crossings ({found / true:.1%}), "
            f"asking about {asked:.0f} of {crossings:.0f} ({asked / crossings:.1%})"
        )
    threshold = overlap.tuned(tally(splits["DEVEL"]))
    score = overlap.score(tally(scored), threshold)
    print(
        f"Word overlap from {threshold}, tuned on DEVEL: "
        f"precision {score.precision:.1%}, recall {score.recall:.1%}, F1 {score.f1:.1%}"
    )


if __name__ == "__main__":
    main()
