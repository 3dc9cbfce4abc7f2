"""A judge: a pair in, and a chance for each label out."""

import hashlib
from collections.abc import Mapping
from typing import NamedTuple, Protocol

from engine import Engine

Chances = Mapping[str, float]  # by label; they add up to one


class Judge(Protocol):
    """It serves one language, in a worker process, and may block."""

    name: str  # with its version; stored beside its answers

    def chances(self, premise: str, hypothesis: str) -> Chances:
        """Of the three labels, or of "yes" and "no"."""


class Opinions(NamedTuple):
    judge: str
    chances: tuple[Chances, ...]  # a two-way judge's are of entailment and `nli.NO`


def recogniser_of(engine: Engine) -> Judge:
    from engine.recognition import Reader, Recogniser  # slow to import

    recogniser = Recogniser(Reader(engine))
    recogniser.name = versioned("recogniser", engine.version, recogniser.model.model_dump_json())
    return recogniser


def versioned(name: str, *contents: str) -> str:
    """A name that changes with all that the model's answers depend on."""
    digest = hashlib.sha256("\0".join(contents).encode()).hexdigest()
    return f"{name}@{digest[:8]}"
