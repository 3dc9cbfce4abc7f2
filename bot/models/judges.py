"""A judge: a pair in, and a chance for each label out."""

from collections.abc import Mapping
from typing import Protocol

from engine import Engine

Chances = Mapping[str, float]  # by label; they add up to one


class Judge(Protocol):
    """It serves one language, in a worker process, and may block."""

    name: str  # stored beside its answers

    def chances(self, premise: str, hypothesis: str) -> Chances: ...


def recogniser_of(engine: Engine) -> Judge:
    from engine.recognition import Reader, Recogniser  # slow to import

    return Recogniser(Reader(engine))
