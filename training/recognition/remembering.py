"""Parses and generated hypotheses, kept on disk between runs."""

import pickle
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from engine import Engine
from engine.recognition.reading import Reader
from training.steps import replacing


@contextmanager
def remembering(engine: Engine, work: Path) -> Iterator[Reader]:
    """Delete the file to have the texts read by a changed parser or generator."""
    path = work / f"recognition-{engine.language}.pickle"
    kept: tuple[dict[str, Any], ...] = pickle.loads(path.read_bytes()) if path.exists() else ({}, {})
    reader, size = Reader(engine), sum(map(len, kept))
    reader.words, reader.generated = _keeping(reader.words, kept[0]), _keeping(reader.generated, kept[1])
    try:
        yield reader
    finally:
        if sum(map(len, kept)) > size:
            work.mkdir(parents=True, exist_ok=True)
            with replacing(path) as draft:
                draft.write_bytes(pickle.dumps(kept))


def _keeping(read: Callable[[str], Any], kept: dict[str, Any]) -> Callable[[str], Any]:
    def recall(text: str) -> Any:
        if text not in kept:
            kept[text] = read(text)
        return kept[text]

    return recall
