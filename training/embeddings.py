"""Word vectors from raw text."""

import re
import zlib
from collections.abc import Iterable
from pathlib import Path

from gensim.models import FastText

DIMENSION = 64


def train_vectors(lines: Iterable[str], target: Path) -> None:
    """fastText, so that rare forms of a word lie near its common ones. The narrow window favours syntax."""
    words: dict[str, str] = {}  # one string a word, not one an occurrence
    sentences = [[words.setdefault(w, w) for w in re.findall(r"\w+|\S", line.lower())] for line in lines]
    sentences.sort(key=lambda sentence: zlib.crc32(" ".join(sentence).encode()))  # mixes the sources
    model = FastText(
        sentences,
        vector_size=DIMENSION,
        sg=1,
        window=3,
        min_count=3,
        sample=1e-4,
        alpha=0.05,
        min_n=4,
        max_n=5,
        bucket=300_000,
        epochs=4,
        workers=1,  # more would make the result depend on timing
    )
    model.wv.save(str(target), separately=[])
