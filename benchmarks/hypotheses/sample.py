"""What is measured: the cases that the game offers a newcomer on an empty database."""

import lzma
import random
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from engine import Engine, Hypothesis, select
from training.ranking.labels import Verdict, key_of

_OF_EACH_TEXT = 5_000
_TEXTS = {
    "cs": ("tatoeba", "wmt-news", "prose-20c", "prose-capek"),
    "en": ("tatoeba", "simple-wikipedia", "novels"),
}


class Case(NamedTuple):
    story: str
    offered: list[Hypothesis]

    def judged(self, verdicts: Mapping[str, Verdict]) -> dict[str, tuple[Hypothesis, Verdict]]:
        """Its labelled sentences, by their keys."""
        keyed = {key_of(self.story, each.text): each for each in self.offered}
        return {key: (each, verdicts[key]) for key, each in keyed.items() if key in verdicts}


def case(engine: Engine, story: str) -> Case:
    return Case(story, select(engine.generate(story), {}, 0, random.Random(story)))


def others(engine: Engine, case: Case, count: int) -> list[Hypothesis]:
    """Sentences that the ranker passed over, so that it can learn from them. The better are likelier."""
    rng = random.Random(case.story)
    rest = [each for each in engine.generate(case.story) if each not in case.offered and not each.filler]
    rest.sort(key=lambda each: -(rng.random() ** (1 / (each.score * each.interest + 0.01))))
    return rest[:count]


def corpus(data: Path, language: str) -> Iterator[str]:
    """Corpus sentences, in a fixed random order and equally from each kind of text."""
    rng = random.Random(0)
    paths = (data / f"{language}-text" / f"{name}.txt.xz" for name in _TEXTS[language])
    texts = [
        rng.sample(lzma.decompress(path.read_bytes()).decode().splitlines(), _OF_EACH_TEXT) for path in paths
    ]
    return (text for group in zip(*texts, strict=True) for text in group if len(text) <= 400)
