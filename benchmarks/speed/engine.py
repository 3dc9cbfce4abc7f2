"""The engine beside a bare parse, on long and on hard input, and `generate` on two cores."""

import json
import random
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from ufal import udpipe

import watsonson
from benchmarks.speed import archive
from benchmarks.speed.row import Row
from benchmarks.speed.timing import megabytes
from engine import LANGUAGES, Engine, old_cases
from engine.parser import SEARCH
from engine.pipeline import MAX_CHARACTERS

# A clause, a conjunction, and words that the parser gladly nests in each other.
_HARD_PARTS = {
    "cs": ("Petr koupil kolo", "a", ["chtěl", "že", "v lese", "otce"]),
    "en": ("Peter bought a bike", "and", ["wanted to", "that", "in the forest", "father's"]),
}


def rows(data: Path, quick: bool) -> Iterator[Row]:
    for language in LANGUAGES:
        lines = (data / f"{language}-stories" / "stories.jsonl").read_text("utf-8").splitlines()
        passages = [json.loads(line)["text"] for line in lines]
        random.Random(0).shuffle(passages)
        yield from _in_python(language, passages[: 40 if quick else 200], quick)
    yield from _command(data, 300 if quick else 2000)


def _in_python(language: str, passages: list[str], quick: bool) -> Iterator[Row]:
    start = time.process_time()
    engine = Engine(language)
    loading = (time.process_time() - start) * 1000
    start = time.process_time()
    model = udpipe.Model.load(str(engine.pack.models["parser"]))
    yield Row(
        f"load the pack, {language}", loading, "ms", "its UDPipe model", (time.process_time() - start) * 1000
    )
    # With the engine's own narrow search, which is faster than UDPipe's default.
    bare = udpipe.Pipeline(model, "tokenize", udpipe.Pipeline.DEFAULT, SEARCH, "conllu").process
    engine.read(old_cases(language)[0])
    # Each is read once, so that no cache has seen it.
    ours, floor = _medians(passages, engine.read, bare)
    yield Row(f"story to hypotheses, {language}", ours, "ms", "a bare parse", floor, at_most=5)
    # The densest kind: plain stories that give most hypotheses a word. The engine was developed on these.
    ours, floor = _medians(old_cases(language)[1:], engine.read, bare)
    yield Row(f"an old case to hypotheses, {language}", ours, "ms", "a bare parse", floor, at_most=5)
    ours, floor = _medians(passages, engine.analyse, bare)
    yield Row(f"analyse, {language}", ours, "ms", "a bare parse", floor)
    ours, floor = _medians(passages, engine.challenge, bare)
    yield Row(f"story to challenge groups, {language}", ours, "ms", "a bare parse", floor)
    package = watsonson.load(language)
    for work, some in ((package.recognise, passages[::2]), (package.align, passages[1::2])):
        ours, floor = _medians(some, partial(_paired, work), partial(_paired, lambda *two: [*map(bare, two)]))
        yield Row(f"{work.__name__} a pair, {language}", ours, "ms", "a bare parse", floor)
    long = short = 0.0
    for first in range(0, len(passages) - 9, 10):
        ten = passages[first : first + 10]
        long += _timed(engine.read, " ".join(ten)) / (len(passages) // 10)
        short += sum(_timed(engine.read, each) for each in ten) / (len(passages) // 10 * 10)
    yield Row(f"ten stories as one, {language}", long, "ms", "one of them", short, at_most=12)
    hard = islice(_hard_texts(language), 0, None, 3 if quick else 1)
    yield Row(
        f"the slowest hard input, {language}",
        max(map(partial(_timed, engine.read), hard)),
        "ms",
        at_most=1000,
    )


def _paired(work: Callable[[str, str], object], passage: str) -> object:
    """With its own first sentence as the hypothesis."""
    return work(passage, passage.partition(". ")[0])


def _timed(work: Callable[[str], object], text: str) -> float:
    start = time.process_time()
    work(text)
    return (time.process_time() - start) * 1000


def _medians(texts: list[str], *works: Callable[[str], object]) -> list[float]:
    """The works take turns, so that a busy moment slows them alike."""
    times = [[_timed(work, text) for work in works] for text in texts]
    return [median(column) for column in zip(*times, strict=True)]


def _hard_texts(language: str) -> Iterator[str]:
    """Each is as long as the engine allows."""
    clause, conjunction, nesting = _HARD_PARTS[language]
    rng = random.Random(0)
    units = [
        " ".join(old_cases(language)) + " ",
        f" {conjunction} ".join([clause] * 100) + ". ",
        f" {conjunction} ".join([clause] * 30) + ". ",
        f"{clause}. ",
        "a",
        ",",
        *(
            f"{clause} {f'{word} ' * times}{clause}. "
            for word in nesting
            for times in (12, 35, 55, 80, 110, 180)
        ),
        *("".join(chr(rng.randrange(top)) for _ in range(MAX_CHARACTERS)) for top in (0x250, 0x110000)),
    ]
    return ((unit * (MAX_CHARACTERS // len(unit) + 1))[:MAX_CHARACTERS] for unit in units)


class _Run(NamedTuple):
    speed: float  # stories a second, with the start
    early: float  # MB, at the peak so far, after a fifth of the stories
    late: float  # and just before the end


def _command(data: Path, count: int) -> Iterator[Row]:
    stories = list(islice(archive.stories(data, archive.SHORT_STORY), count))
    with TemporaryDirectory() as folder:
        file = Path(folder, "stories.txt")
        file.write_text("\n".join(stories), "utf-8")
        one, two = (_generate(file, len(stories), jobs) for jobs in (1, 2))
    work = f"generate --jobs 2, {len(stories):,} stories"
    yield Row(work, two.speed, "a second", "one job", one.speed)
    yield Row(f"{work}: memory at the end", two.late, "MB", "after a fifth", two.early)
    yield Row("generate, one job: memory", one.late, "MB", at_most=500)


def _generate(file: Path, count: int, jobs: int) -> _Run:
    options = ["--db", str(file.with_name("none.db")), "generate", str(file), "--lang", archive.LANGUAGE]
    start, done, memory = time.perf_counter(), 0, []
    with subprocess.Popen(
        [sys.executable, "-m", "bot.cli", *options, "--jobs", str(jobs)],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as process:
        assert process.stdout
        for line in process.stdout:
            if line == b"\n" or line.startswith(b"watsonson: "):  # a story's end, or a warning instead
                done += 1
                if done in (count // 5, count - 50):
                    memory.append(megabytes(process.pid, "VmHWM"))
    if process.returncode or done != count:
        raise RuntimeError(f"generate ended with status {process.returncode} after {done} of {count} stories")
    return _Run(count / (time.perf_counter() - start), *memory)
