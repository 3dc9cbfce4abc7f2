"""Many stories on several cores: results in order, and only a few stories in memory at a time."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future
from functools import cache, partial
from typing import Any, TypeVar

from pebble import ProcessPool

from engine.pack import PackFiles
from engine.pipeline import Engine
from engine.processes import start_pool
from engine.results import Outcome

Item = TypeVar("Item")
Result = TypeVar("Result")

_AHEAD = 16  # stories a job, so that the others go on while one reads a long story

_task: Callable[[Any], Any]  # in a worker: what it does with an item


def read_all(
    language: str, files: PackFiles | None, stories: Iterable[str], jobs: int = 1, restore: bool = True
) -> Generator[Outcome, None, None]:
    """`Engine.read` of each story."""
    return apply_all(partial(_read, restore=restore), language, files, stories, jobs)


def apply_all(
    work: Callable[[Engine, Item], Result],
    language: str,
    files: PackFiles | None,
    items: Iterable[Item],
    jobs: int = 1,
) -> Generator[Result, None, None]:
    """`work(engine, item)` for each item. With one job it runs in this process; with more, it must pickle.

    An error, of the work or of `items`, comes after all earlier results. Close the generator to stop early.
    """
    if jobs == 1:
        yield from map(partial(work, Engine(language, files)), items)
        return
    pool = start_pool(jobs, partial(_prepare, work, language, files))
    try:
        for future in _in_order(pool, items, jobs * _AHEAD):
            yield future.result()
    finally:
        pool.stop()
        pool.join()


def _read(engine: Engine, story: str, restore: bool) -> Outcome:
    return engine.read(story, restore)


def _in_order(pool: ProcessPool, items: Iterable[Item], ahead: int) -> Iterator[Future[Any]]:
    pending: deque[Future[Any]] = deque()
    try:
        for item in items:
            pending.append(pool.schedule(_run, [item]))
            while pending and (pending[0].done() or len(pending) >= ahead):
                yield pending.popleft()
    except Exception:
        yield from pending
        raise
    yield from pending


def _prepare(work: Callable[[Engine, Any], Any], language: str, files: PackFiles | None) -> None:
    global _task
    engine = cache(partial(Engine, language, files))  # loaded by the first item, which can report a bad pack
    _task = lambda item: work(engine(), item)  # noqa: E731


def _run(item: object) -> Any:
    return _task(item)
