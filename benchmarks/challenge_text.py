"""Corpus sentences that give hard questions, one a line, until each phenomenon has enough groups.

python -m benchmarks.challenge_text LANG --data DATA > sentences.txt

The engine gives nothing for most sentences, and a pattern finds the likely ones a thousand times faster.
`generate --challenge` makes the same groups of the output. The counts go to standard error.
"""

import argparse
import lzma
import random
import re
import sys
import tomllib
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from engine import Balance, Engine

LONGEST = 20  # words
ENOUGH, MOST_TRIED = 120, 8_000  # groups and sentences of one phenomenon
# The plainest text comes first.
SOURCES = {
    "en": ("tatoeba", "common-voice simple-wikipedia", "novels"),
    "cs": (
        "tatoeba common-voice",
        "pdtc-spoken pdtc-written wmt-news pirati-news multi30k",
        "parliament prose-20c prose-capek",
    ),
}
_BOUNDARY = re.compile(r"(?<=[a-z]{4}\.) (?=[A-Z])")
_DONE = r"\b(?i:od|při|za|vy|u|po|pře|pro|na|do|vz|roz|se|o|z)\w+l[aiy]?\b"
CUES = tomllib.loads(
    Path(__file__).with_name("challenge_cues.toml").read_text("utf-8").replace("{done}", _DONE)
)


def corpus(language: str, data: Path) -> list[str]:
    """Short whole sentences without quotations, shuffled within each rank of sources."""
    found = []
    for names in SOURCES[language]:
        lines: set[str] = set()
        for name in names.split():
            with lzma.open(data / f"{language}-text/{name}.txt.xz", "rt", encoding="utf-8") as file:
                # Some files have a paragraph a line, and some a space before each comma.
                text = _BOUNDARY.sub("\n", file.read().replace(" ,", ",").replace(" .", "."))
            lines.update(line.strip() for line in text.splitlines() if 2 <= line.count(" ") < LONGEST)
        whole = sorted(filter(re.compile(r"[^\W\da-z_][\w ,'$%-]+\.").fullmatch, lines))
        found += random.Random(0).sample(whole, len(whole))
    return found


def fruitful(engine: Engine, sentences: list[str]) -> Iterator[str]:
    balance, counts, read = Balance(), Counter[str](), set[str]()
    for phenomenon, cue in CUES[engine.language].items():
        fresh = (each for each in filter(re.compile(cue).search, sentences) if each not in read)
        for sentence in islice(fresh, MOST_TRIED):
            if counts[phenomenon] >= ENOUGH:
                break
            read.add(sentence)
            if groups := balance.choose(engine.challenge(sentence)):
                counts.update(each.phenomenon for each in groups)
                yield sentence
        print(f"{phenomenon}: {counts[phenomenon]} groups, {len(read):,} sentences read", file=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.challenge_text")
    parser.add_argument("language", choices=SOURCES)
    parser.add_argument("--data", type=Path, required=True)
    options = parser.parse_args()
    print(*fruitful(Engine(options.language), corpus(options.language, options.data)), sep="\n")


if __name__ == "__main__":
    main()
