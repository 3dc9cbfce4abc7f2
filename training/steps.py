"""A build as a list of steps, each skipped while its results are still good.

A step may stand in any module of its language's folder, where the build finds it:

    @step(needs=("data/cs-text", "work/forms.tsv"), makes=("models/words.klm",))
    def language_model(folders: Folders) -> None:
        \"\"\"Count n-grams.\"\"\"

A path starts with the name of one of the three folders. A step runs after the steps that make what it needs.
"""

import hashlib
import inspect
import json
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from graphlib import TopologicalSorter
from pathlib import Path
from typing import NamedTuple


class BuildError(Exception):
    """The build cannot go on, for a reason that its user can mend."""


class Folders(NamedTuple):
    data: Path  # the corpora and lexicons, only read
    work: Path  # what steps hand to each other
    models: Path  # the finished pack

    def path(self, name: str) -> Path:
        folder, _, rest = name.partition("/")
        return self[self._fields.index(folder)] / rest


class Step(NamedTuple):
    name: str
    run: Callable[[Folders], None]
    needs: tuple[str, ...]
    makes: tuple[str, ...]

    @property
    def summary(self) -> str:
        return (inspect.getdoc(self.run) or "").partition("\n")[0]


def step(*, needs: Sequence[str], makes: Sequence[str]) -> Callable[[Callable[[Folders], None]], Step]:
    return lambda run: Step(run.__name__.replace("_", "-"), run, tuple(needs), tuple(makes))


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A scratch path that becomes `path` when the block ends, so that no reader meets half a file."""
    scratch = path.with_name(f".partial-{path.name}")
    try:
        yield scratch
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


def save(data: bytes, path: Path) -> None:
    with replacing(path) as scratch:
        scratch.write_bytes(data)


def plan(steps: Sequence[Step], wanted: Collection[str] = ()) -> list[Step]:
    """The wanted steps (by default all) and those that they rest on, in an order that works."""
    if unknown := set(wanted) - {step.name for step in steps}:
        raise BuildError(
            f"no step is called {min(unknown)!r}: choose from {', '.join(s.name for s in steps)}"
        )
    makers = {name: step for step in steps for name in step.makes}
    graph: dict[Step, list[Step]] = {}
    pending = [step for step in steps if not wanted or step.name in wanted]
    for step in pending:
        if step not in graph:
            graph[step] = [makers[name] for name in step.needs if name in makers]
            pending += graph[step]
    return list(TopologicalSorter(graph).static_order())


def build(
    steps: Sequence[Step],
    folders: Folders,
    redo: Collection[str] = (),
    say: Callable[[str], None] = print,
) -> None:
    """Run the steps in order. One is skipped if it has finished before on the very same inputs."""
    made = {name for step in steps for name in step.makes}
    for step in steps:
        for name in step.needs:
            if name not in made and not folders.path(name).exists():
                raise BuildError(f"step {step.name} needs {folders.path(name)}, which does not exist")
    for number, step in enumerate(steps, 1):
        title = f"[{number}/{len(steps)}] {step.name}"
        stamp = folders.work / "finished" / f"{step.name}.json"
        if step.name not in redo and stamp.exists() and stamp.read_text() == _state(step, folders):
            say(f"{title}: up to date")
            continue
        say(f"{title}: {step.summary}")
        stamp.unlink(missing_ok=True)
        for path in (stamp, *map(folders.path, step.makes)):
            path.parent.mkdir(parents=True, exist_ok=True)
        started = time.monotonic()
        step.run(folders)
        if missing := [name for name in step.makes if not folders.path(name).exists()]:
            raise BuildError(f"step {step.name} did not make {folders.path(missing[0])}")
        stamp.write_text(_state(step, folders))
        say(f"{title}: done in {time.monotonic() - started:.0f} s")


def _state(step: Step, folders: Folders) -> str:
    return json.dumps({name: _digest(folders.path(name)) for name in step.needs + step.makes}, indent=1)


def _digest(path: Path) -> str:
    """By content, as a checkout or a copy changes the times of files."""
    digest = hashlib.sha256()
    for file in sorted(path.rglob("*")) if path.is_dir() else [path]:
        if file.is_file():
            with file.open("rb") as stream:
                digest.update(hashlib.file_digest(stream, "sha256").digest())
    return digest.hexdigest()
