import functools
import random

import pytest

from engine.recognition import Example, Reader, Recogniser
from tests.support.pack import real_engine


@pytest.fixture(scope="session")
def reader_of(engine_of):
    return functools.cache(lambda language: Reader(engine_of(language) if language else None))


@pytest.fixture(scope="session")
def shipped(reader_of):
    return {language: Recogniser(reader_of(language)) for language in ("en", "cs")}


@pytest.fixture(scope="session")
def invented():
    """Pairs in a language that nobody speaks: a part follows, `nix` denies, and a new word is open."""
    rng = random.Random(0)
    words = ["".join(rng.choices("bdgklmnprstvaeiou", k=7)) for _ in range(400)]
    examples = []
    for _ in range(20):
        *told, new = rng.sample(words, 7)
        for claimed, label in (
            (told[:3], "entailment"),
            ([*told[:2], "nix", told[2]], "contradiction"),
            ([*told[:2], new], "neutral"),
        ):
            examples.append(Example(" ".join(told), " ".join(claimed), label))
    return examples


@pytest.fixture(scope="session")
def engine_of():
    return real_engine
