"""The commands that work on a corpus, as processes, each beside a bare program that touches the same data."""

import json
import random
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.corpus_scale import simulate
from benchmarks.speed.archive import LANGUAGE, SHORT_STORY, stories
from benchmarks.speed.row import Row
from benchmarks.speed.timing import python, seconds, side_by_side, watsonson
from bot.corpus.examples import pairs_in
from bot.corpus.inputs import ImportOptions, InputFile
from engine import Engine

# The floors. None checks, labels or indexes anything.
_STORE = """import json, sqlite3, sys
db = sqlite3.connect(sys.argv[2]); db.execute("CREATE TABLE votes (premise, hypothesis, player, answer)")
with db:
    db.executemany("INSERT INTO votes VALUES (?, ?, ?, ?)", (
        (pair["premise"], pair["hypothesis"], vote["player"], vote["answer"])
        for pair in map(json.loads, open(sys.argv[1])) for vote in pair["votes"]))"""
_DUMP = """import json, sqlite3, sys
db = sqlite3.connect(sys.argv[1])
for table in ("texts", "items", "judgments"):
    for row in db.execute(f"SELECT * FROM {table}"): sys.stdout.write(json.dumps(row))"""
_COPY = "import sqlite3, sys; sqlite3.connect(sys.argv[1]).execute('VACUUM INTO ?', sys.argv[2:])"
_PARSE = """import sys; from ufal import udpipe; from engine.parser import SEARCH
model = udpipe.Model.load(sys.argv[1])
parse = udpipe.Pipeline(model, "tokenize", udpipe.Pipeline.DEFAULT, SEARCH, "conllu").process
for line in open(sys.argv[2], encoding="utf-8"): parse(line)"""

Command = Callable[[], list[str]]  # a function, since some need a new file each time


class _Bench:
    def __init__(self, folder: Path, rounds: int) -> None:
        self._folder, self._rounds, self._numbers = folder, rounds, count()
        folder.mkdir()

    def new(self, suffix: str = ".db") -> Path:
        return self._folder / f"{next(self._numbers)}{suffix}"

    def lines(self, lines: list[str], suffix: str = ".txt") -> Path:
        file = self.new(suffix)
        file.write_text("\n".join(lines), "utf-8")
        return file

    def rows(self, size: str, beside: str, floor: Command, works: dict[str, Command]) -> Iterator[Row]:
        runs = (partial(lambda command: seconds(command()), command) for command in (floor, *works.values()))
        theirs, *ours = side_by_side(self._rounds, *runs)
        for work, taken in zip(works, ours, strict=True):
            yield Row(f"`{work}`, {size}", taken, "s", beside, theirs)


def rows(data: Path, quick: bool) -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        small, large = _Bench(Path(folder, "small"), 3), _Bench(Path(folder, "large"), 1)
        seconds(
            python(
                "import bot.corpus.exports.release, bot.game.manager, engine.recognition, "
                "sklearn.linear_model"
            )
        )
        yield from _corpus(small, 1000)
        yield from _engine(small, data, 10)
        if not quick:
            yield from _corpus(large, 100_000)
            yield from _engine(large, data, 800)
        yield from _other_kinds(small, data / "papers")


def _corpus(bench: _Bench, votes: int) -> Iterator[Row]:
    file, database = (
        bench.lines(list(map(json.dumps, simulate(votes, random.Random(1)))), ".jsonl"),
        bench.new(),
    )
    seconds(watsonson(database, "import", file, "--lang", "en"))
    size, on = f"{votes:,} votes", partial(watsonson, database)
    yield from bench.rows(
        *(size, "bare inserts", lambda: python(_STORE, file, bench.new())),
        {
            "import": lambda: watsonson(bench.new(), "import", file, "--lang", "en"),
            "merge": lambda: watsonson(bench.new(), "merge", database),
        },
    )
    reading = ("export", "export --format csv", "stats", "players", "progress")
    yield from bench.rows(
        *(size, "a bare dump", lambda: python(_DUMP, database)),
        {work: partial(on, *work.split()) for work in reading}
        | {
            "report": lambda: on("report", "--out", "-"),
            "export --format release": lambda: on("export", "--format", "release", "--out", bench.new("")),
        },
    )
    yield from bench.rows(
        *(size, "`VACUUM INTO`", lambda: python(_COPY, database, bench.new())),
        {"backup": lambda: on("backup", bench.new())},
    )


def _engine(bench: _Bench, data: Path, size: int) -> Iterator[Row]:
    """With the loading of the models, on one core."""
    told, none = bench.lines(list(islice(stories(data, SHORT_STORY), size))), bench.new()

    def prepare() -> list[str]:
        seconds(watsonson(database := bench.new(), "import", told, "--lang", LANGUAGE))
        return watsonson(database, "prepare", "--jobs", 1)

    yield from bench.rows(
        *(f"{size} stories", "a bare parse", partial(python, _PARSE, _parser(LANGUAGE), told)),
        {work: partial(watsonson, none, work, told, "--lang", LANGUAGE) for work in ("generate", "analyse")}
        | {"prepare --jobs 1": prepare},
    )
    pairs = pairs_in(InputFile.open(data / "papers" / "rte" / "rte3_test.xml.xz"), ImportOptions())[:size]
    file = bench.lines(
        [json.dumps({"premise": one.premise, "hypothesis": one.hypothesis}) for one in pairs], ".jsonl"
    )
    sides = bench.lines([side for one in pairs for side in (one.premise, one.hypothesis)])
    yield from bench.rows(
        *(f"{size} pairs", "a bare parse", partial(python, _PARSE, _parser("en"), sides)),
        {
            work: partial(watsonson, none, work, file, "--lang", "en", "--json")
            for work in ("recognise", "align")
        },
    )


def _other_kinds(bench: _Bench, papers: Path) -> Iterator[Row]:
    database = bench.new()
    links = [papers / "msr-rte2006" / f"RTE2_test_{annotator}.align.txt.xz" for annotator in "ABC"]
    ratings = papers / "wordsim353" / "set2.tab"
    for file in (*links, ratings):
        seconds(watsonson(database, "import", file))
    works = ("stats --kind evidence", "export --format msr", "stats --kind words", "export --format wordsim")
    yield from bench.rows(
        *("the papers' files", "a bare dump", lambda: python(_DUMP, database)),
        {
            "import --format msr": lambda: watsonson(bench.new(), "import", links[0]),
            "import --format wordsim": lambda: watsonson(bench.new(), "import", ratings),
        }
        | {work: partial(watsonson, database, *work.split()) for work in works},
    )


def _parser(language: str) -> Path:
    return Engine(language).pack.models["parser"]
