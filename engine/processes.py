"""A pool of worker processes that leaves Ctrl-C to its parent, and does not outlive it."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from pebble import ProcessPool


def start_pool(workers: int, prepare: Callable[[], object]) -> ProcessPool:
    """Each worker calls `prepare` first. End the pool with `stop` and `join`."""
    context = multiprocessing.get_context("spawn")  # forking is not safe beside the caller's threads
    pool = ProcessPool(workers, initializer=_start_worker, initargs=(prepare,), context=context)
    with _interrupts_held():
        _ = pool.active  # asking starts the workers
    return pool


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A worker started meanwhile inherits this, so Ctrl-C cannot reach it before it learns to ignore it."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(prepare: Callable[[], object]) -> None:
    threading.Thread(target=_end_with_parent, daemon=True).start()
    prepare()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
