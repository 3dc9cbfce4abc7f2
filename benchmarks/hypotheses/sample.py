"""What is measured: the hypotheses that the game offers, on an empty database, for stories it was not tuned
on.
"""

import hashlib
import json
import lzma
import random
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from engine import Engine, Hypothesis, select

HERE = Path(__file__).parent
LEAST_OF_A_KIND = 40
_OF_EACH_TEXT = 5_000
_LEAST_OFFERED_SCORE = 0.5
# Each kind of text, and how many of its neighbouring lines make sense together.
_TEXTS = {
    "cs": {"tatoeba": 1, "wmt-news": 3, "prose-20c": 2, "prose-capek": 2},
    "en": {"tatoeba": 1, "simple-wikipedia": 2, "novels": 2},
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


def corpus(data: Path, language: str, runs: bool = False) -> Iterator[str]:
    """Corpus sentences, or runs of them, in a fixed random order and equally from each kind of text."""
    rng = random.Random(0)
    texts = []
    for name, length in _TEXTS[language].items():
        packed = (data / f"{language}-text" / f"{name}.txt.xz").read_bytes()
        lines, step = lzma.decompress(packed).decode().splitlines(), length if runs else 1
        starts = rng.sample(range(0, len(lines), step), _OF_EACH_TEXT)
        texts.append([" ".join(lines[start : start + step]) for start in starts])
    return (text for group in zip(*texts, strict=True) for text in group if len(text) <= 400)


def top_up(engine: Engine, data: Path, have: list[Offer]) -> list[Offer]:
    """For each kind that the stories gave too rarely to measure, its best candidate in further corpus
    passages.
    """
    counts = Counter(offer.hypothesis.kind for offer in have)
    extra = []
    for text in corpus(data, engine.language, runs=True):
        for best in {each.kind: each for each in reversed(engine.generate(text))}.values():
            if counts[best.kind] < LEAST_OF_A_KIND and best.score >= _LEAST_OFFERED_SCORE:
                counts[best.kind] += 1
                extra.append(Offer("corpus", text, best))
        if len(extra) > LEAST_OF_A_KIND and min(counts.values()) >= LEAST_OF_A_KIND:
            break
    return extra
