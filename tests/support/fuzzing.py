"""Damaged input, and a cap on what reading it may cost."""

import os
import signal
import tracemalloc
from contextlib import contextmanager

import pytest

SEEDS = range(int(os.environ.get("WATSONSON_SEEDS", "1")))  # more of them make a longer search
MOST_SECONDS = 10  # of the processor, so that a busy machine changes nothing
MOST_BYTES = 50_000_000


def mutated(text, pieces, rng):
    """Text or bytes, with a few pieces put in or cut out."""
    for _ in range(rng.randint(1, 4)):
        place, piece = rng.randrange(len(text) + 1), rng.choice([text[:0], *pieces])
        text = text[:place] + piece + text[place + rng.choice([0, 0, 1, 5]) :]
    return text


def swollen(text, pieces, rng, size):
    """With a piece, or a part of the text itself, repeated to about `size`."""
    place = rng.randrange(len(text))
    piece = rng.choice([rng.choice(pieces), text[place : place + rng.randint(1, 40)]])
    return text[:place] + piece * (size // len(piece)) + text[place:]


@contextmanager
def capped(given):
    """Fails with the input that took too much time or memory."""

    def give_up(*_):
        pytest.fail(f"over {MOST_SECONDS} s for {given[:2000]!r}")

    before = signal.signal(signal.SIGVTALRM, give_up)
    signal.setitimer(signal.ITIMER_VIRTUAL, MOST_SECONDS)
    tracemalloc.start()
    try:
        yield
    finally:
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)
        assert peak < MOST_BYTES, f"{peak:,} bytes for {given[:2000]!r}"
