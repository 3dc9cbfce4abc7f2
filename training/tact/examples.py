"""What the classifier learns from. A language's folder has a file for each class, and `kinds.txt`."""

import lzma
import random
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from bot.game.hearing import plain
from bot.game.tact import PASSAGE
from personas.classifier import Chances, features
from training import chat

HERE = Path(__file__).parent
LANGUAGES = sorted(path.parent.name for path in HERE.glob("*/kinds.txt"))
BORROWED = 0.5  # the weight of a story that was written for the parser or the ranker, and taken as ordinary
REAL = 0.1  # and that of a sentence of real text, which is labelled by its kinds of word alone
# Without real text, any sentence that is no anecdote would look like trouble. So many lines of each file:
TEXTS = {
    "cs": {"tatoeba": 12_000, "pdtc-spoken": 2500, "prose-capek": 1500, "prose-20c": 1500, "wmt-news": 1500},
    "en": {"tatoeba": 13_000, "common-voice": 1500, "novels": 3000, "simple-wikipedia": 1500},
}
GRAVE_KINDS = {"[death]", "[mourning]", "[disease]"}
DOUBTFUL_KINDS = {"[mind]", "[harm]", "[selfharm]", "[misery]", "[care]", "[disaster]"}
OWN_KINDS = {"[I]", "[me]", "[my]"}
ORDINARY, SAD = map(Chances._fields.index, ("ordinary", "sad"))


class Example(NamedTuple):
    words: list[str]
    label: int  # its place in `Chances`
    weight: float


def written(language: str) -> list[Example]:
    found = dict.fromkeys((*chat.stories(language), *_ranked_stories(language)), (ORDINARY, BORROWED))
    # These also correct a borrowed story that is not ordinary.
    for label, name in enumerate(Chances._fields):
        found |= dict.fromkeys(_lines(HERE / language / f"{name}.txt"), (label, 1.0))
    return [Example(plain(text).split(), *labelled) for text, labelled in found.items()]


def scraps(examples: list[Example], known: dict[str, str]) -> Iterator[Example]:
    """A word or two of each ordinary story. Without them, the alias "Grandma" would look like grief."""
    rng = random.Random(0)
    for one in examples:
        if one.label == ORDINARY and len(one.words) > 2:
            start = rng.choice((0, rng.randrange(len(one.words))))
            words = one.words[start : start + rng.choice((1, 2))]
            if not set(features(words, known).kinds) & (GRAVE_KINDS | DOUBTFUL_KINDS):
                yield Example(words, ORDINARY, BORROWED)


def real(language: str, data: Path) -> Iterator[Example]:
    """Sentences that may be the speaker's trouble are left out."""
    known = kinds(language)
    for name, count in TEXTS.get(language, {}).items():
        text = lzma.decompress((data / f"{language}-text" / f"{name}.txt.xz").read_bytes()).decode()
        for line in random.Random(0).sample(text.splitlines(), count):
            words = plain(line).split()[:PASSAGE]
            found = set(features(words, known).kinds)
            if not (found & OWN_KINDS and found & (GRAVE_KINDS | DOUBTFUL_KINDS)):
                yield Example(words, SAD if found & GRAVE_KINDS else ORDINARY, REAL)


def kinds(language: str) -> dict[str, str]:
    return {
        plain(word) + "*" * word.endswith("*"): kind
        for kind, line in _in_parts(HERE / language / "kinds.txt")
        for word in line.split()
    }


def _ranked_stories(language: str) -> Iterator[str]:
    for path in sorted((HERE.parent / "ranking" / language).glob("stories-*.txt")):
        yield from (line for part, line in _in_parts(path) if part != "real")


def _in_parts(path: Path) -> Iterator[tuple[str, str]]:
    part = ""
    for line in _lines(path):
        if line.startswith("["):
            part = line.strip("[]")
        else:
            yield part, line


def _lines(path: Path) -> list[str]:
    return [line for line in path.read_text("utf-8").splitlines() if line and not line.startswith("#")]
