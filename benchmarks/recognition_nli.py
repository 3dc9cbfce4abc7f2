"""A public NLI model on a seeded sample of each test set. Needs torch and transformers."""

import json
import random
import time
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from benchmarks.hypotheses.nli import MODEL
from engine.recognition.labels import Example

SAMPLE = 300


def sample(examples: Sequence[Example]) -> list[Example]:
    return random.Random(0).sample(examples, SAMPLE)


@cache
def _judge() -> Any:
    import torch
    from transformers import pipeline

    torch.set_num_threads(1)
    return pipeline("text-classification", model=MODEL, dtype="float32")


def judged(pairs: Sequence[tuple[str, str]], kept: Path) -> tuple[list[str], float]:
    """The three-way labels, and the processor seconds a pair. They are slow to get, so `kept` holds them."""
    if not kept.exists():
        judge, order = _judge(), sorted(set(pairs), key=lambda pair: (len("".join(pair)), pair))
        started = time.process_time()
        answers = judge([{"text": a, "text_pair": b} for a, b in order], batch_size=8, truncation=True)
        seconds = (time.process_time() - started) / len(order)
        labels = {pair: answer["label"] for pair, answer in zip(order, answers, strict=True)}
        kept.parent.mkdir(parents=True, exist_ok=True)
        kept.write_text(json.dumps([[labels[pair] for pair in pairs], seconds]))
    found, seconds = json.loads(kept.read_text())
    return found, seconds
