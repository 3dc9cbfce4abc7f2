"""What is measured: the hypotheses that the game offers, on an empty database, for stories it was not tuned
on.
"""

import hashlib
import json
import lzma
import random
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from engine import Engine, Hypothesis, select

HERE = Path(__file__).parent
LEAST_OF_A_KIND = 40
_MOST_TOP_UP_TEXTS = 12_000
_TEXTS = {
    "cs": ("tatoeba", "wmt-news", "pdtc-spoken", "prose-capek", "multi30k"),
    "en": ("tatoeba", "simple-wikipedia", "novels", "common-voice"),
}


class Offer(NamedTuple):
    source: str  # passages, everyday, or corpus for those that only fill up a rare kind
    story: str
    hypothesis: Hypothesis

    @property
    def key(self) -> str:
        return key_of(self.story, self.hypothesis.text)


def key_of(story: str, hypothesis: str) -> str:
    """Labels are filed under a digest, since the passages may not be redistributed."""
    return hashlib.sha256(f"{story}\n{hypothesis}".encode()).hexdigest()[:12]


def stories(data: Path, language: str) -> dict[str, list[str]]:
    """The passages on even lines, since those on odd lines were tuned on, and the everyday stories."""
    rows = (data / f"{language}-stories" / "stories.jsonl").read_text(encoding="utf-8").splitlines()
    everyday = (HERE / "stories" / f"{language}.txt").read_text(encoding="utf-8").splitlines()
    return {
        "passages": [json.loads(row)["text"] for row in rows[1::2]],
        "everyday": [line for line in everyday if not line.startswith("#")],
    }


def offers(engine: Engine, source: str, story: str) -> list[Offer]:
    chosen = select(engine.generate(story), {}, 0, random.Random(story))
    return [Offer(source, story, hypothesis) for hypothesis in chosen]


def corpus(data: Path, language: str, sentences: int = 1) -> Iterator[str]:
    """Runs of neighbouring corpus sentences, in a fixed random order and equally from each kind of text."""
    rng = random.Random(0)
    texts = []
    for name in _TEXTS[language]:
        lines = (
            lzma.decompress((data / f"{language}-text" / f"{name}.txt.xz").read_bytes()).decode().splitlines()
        )
        runs = [" ".join(lines[start : start + sentences]) for start in range(0, len(lines), sentences)]
        texts.append(rng.sample(runs, min(len(runs), _MOST_TOP_UP_TEXTS)))
    return (text for group in zip(*texts, strict=False) for text in group if len(text) <= 1000)


def top_up(engine: Engine, data: Path, have: list[Offer]) -> list[Offer]:
    """What the game offers for corpus sentences, of the kinds that the stories gave too rarely to measure."""
    counts = Counter(offer.hypothesis.kind for offer in have)
    extra = []
    for text in islice(corpus(data, engine.language), _MOST_TOP_UP_TEXTS):
        for offer in {each.hypothesis.kind: each for each in offers(engine, "corpus", text)}.values():
            if counts[offer.hypothesis.kind] < LEAST_OF_A_KIND:
                counts[offer.hypothesis.kind] += 1
                extra.append(offer)
        if min(counts.values()) >= LEAST_OF_A_KIND:
            break
    return extra
