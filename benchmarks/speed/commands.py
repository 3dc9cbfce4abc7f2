"""The commands that work on a corpus, as processes, each beside a bare program that touches the same data."""

import json
import random
import shutil
import subprocess
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.corpus_scale import simulate
from benchmarks.speed.archive import LANGUAGE, SHORT_STORY, stories
from benchmarks.speed.row import Row
from benchmarks.speed.timing import python, seconds, watsonson
from bot.corpus.examples import pairs_in
from bot.corpus.inputs import Entry, ImportOptions, InputFile
from engine import Engine

VOTES, STORIES = 100_000, 400  # and each is also timed on a tenth
_AT_MOST = {f"`import`, {VOTES:,} votes": 8}
_STUDY = """[study]
name = "speed"
contact = "lab@example.org"
consent_version = "1"
consent = { cs = "Souhlas.", en = "Consent." }"""
_OPEN = "import sys, watsonson; list(watsonson.open_corpus(sys.argv[1]))"
# So that no command pays for compiling these.
_COMPILE = """import bot.cli.app, bot.corpus.exports.release, bot.game.manager, engine.recognition
import sklearn.linear_model, sklearn.tree, sklearn.feature_extraction.text"""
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
    def __init__(self, folder: Path) -> None:
        self._folder, self._numbers = folder, count()

    def new(self, suffix: str = ".db") -> Path:
        return self._folder / f"{next(self._numbers)}{suffix}"

    def copy(self, database: Path) -> Path:
        return Path(shutil.copy(database, self.new()))

    def lines(self, lines: list[str], suffix: str = ".txt") -> Path:
        file = self.new(suffix)
        file.write_text("\n".join(lines), "utf-8")
        return file

    def rows(self, size: str, beside: str, floor: Command, works: dict[str, Command]) -> Iterator[Row]:
        theirs = seconds(floor())
        for work, command in works.items():
            name = f"`{work}`, {size}"
            yield Row(name, seconds(command()), "s", beside, theirs, _AT_MOST.get(name))


def rows(data: Path, quick: bool) -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        bench = _Bench(Path(folder))
        seconds(python(_COMPILE))
        for works, size in ((partial(_corpus, bench), VOTES), (partial(_engine, bench, data), STORIES)):
            yield from (small := list(works(size // 10)))
            if not quick:
                yield from (large := list(works(size)))
                more, less = max(zip(large, small, strict=True), key=lambda two: two[0].ours / two[1].ours)
                yield Row(f"steepest growth: {more.work}", more.ours, "s", "a tenth", less.ours, at_most=12)
        yield from _other_kinds(bench, data / "papers")


def _corpus(bench: _Bench, votes: int) -> Iterator[Row]:
    file, database = (
        bench.lines(list(map(json.dumps, simulate(votes, random.Random(1)))), ".jsonl"),
        bench.new(),
    )
    size, on = f"{votes:,} votes", partial(watsonson, database)
    yield from bench.rows(
        *(size, "bare inserts", lambda: python(_STORE, file, bench.new())),
        {
            "import": lambda: on("import", file, "--lang", "en", "--batch", "all"),
            "merge": lambda: watsonson(bench.new(), "merge", database),
            "batches withdraw": lambda: watsonson(bench.copy(database), "batches", "withdraw", "all"),
        },
    )
    reading = ("export", "export --format csv", "stats", "players", "progress", "batches", "pairs gold")
    exported = map(json.loads, subprocess.check_output(on("export")).splitlines())
    guesses = bench.lines(["id,label", *(f"{pair['id']},entailment" for pair in exported)], ".csv")
    study = partial(on, "--config", bench.lines([_STUDY], ".toml"))
    release = partial(on, "export", "--format", "release")
    yield from bench.rows(
        *(size, "a bare dump", lambda: python(_DUMP, database)),
        {work: partial(on, *work.split()) for work in reading}
        | {
            "evaluate FILE": lambda: on("evaluate", guesses),
            "open_corpus()": lambda: python(_OPEN, database),
            "players invite": lambda: study("players", "invite", "--count", votes // 100),
            "players export": lambda: study("players", "export"),
            "report": lambda: on("report", "--out", "-"),
            "export --format release": lambda: release("--out", bench.new("")),
            "export --format release --no-hard": lambda: release("--no-hard", "--out", bench.new("")),
        },
    )
    yield from bench.rows(
        *(size, "`VACUUM INTO`", lambda: python(_COPY, database, bench.new())),
        {
            "backup": partial(on, "backup", backup := bench.new()),
            "restore": lambda: watsonson(bench.copy(database), "restore", backup),
        },
    )


def _engine(bench: _Bench, data: Path, size: int) -> Iterator[Row]:
    """With the loading of the models, on one core."""
    told, none = bench.lines(list(islice(stories(data, SHORT_STORY), size))), bench.new()

    def prepare() -> list[str]:
        seconds(watsonson(database := bench.new(), "import", told, "--lang", LANGUAGE))
        return watsonson(database, "prepare", "--jobs", 1)

    yield from bench.rows(
        *(f"{size} stories", "a bare parse", partial(python, _PARSE, _parser(LANGUAGE), told)),
        {
            work: partial(watsonson, none, *work.split(), told, "--lang", LANGUAGE)
            for work in ("generate", "generate --challenge", "analyse")
        }
        | {"prepare --jobs 1": prepare},
    )
    pairs = pairs_in(InputFile.open(data / "papers" / "rte" / "rte3_test.xml.xz"), ImportOptions())[:size]
    file = bench.lines([json.dumps(_settled(one, place)) for place, one in enumerate(pairs)], ".jsonl")
    seconds(watsonson(settled := bench.new(), "import", file, "--lang", "en"))
    sides = bench.lines([side for one in pairs for side in (one.premise, one.hypothesis)])
    yield from bench.rows(
        *(f"{size} pairs", "a bare parse", partial(python, _PARSE, _parser("en"), sides)),
        {
            work: partial(watsonson, none, work, file, "--lang", "en", "--json")
            for work in ("recognise", "align")
        }
        | {
            "evaluate --model recogniser": partial(watsonson, settled, "evaluate", "--model", "recogniser"),
            "retrain": partial(watsonson, settled, "retrain", "--lang", "en"),
        },
    )


def _settled(pair: Entry, place: int) -> dict[str, object]:
    """As an export has it, with three like votes. One in four is a sentence that fooled the recogniser."""
    meant, mistaken = ("entailment", "neutral")[:: 1 if pair.label in ("true", "entailment") else -1]
    votes = [{"player": name, "answer": meant} for name in "ABC"]
    row = {"premise": pair.premise, "hypothesis": pair.hypothesis, "story_id": "", "votes": votes}
    defeat = {"origin": "fool", "intended": meant, "judged": mistaken, "judged_by": "recogniser"}
    return {**row, **(defeat if place % 4 == 0 else {})}


def _other_kinds(bench: _Bench, papers: Path) -> Iterator[Row]:
    database = bench.new()
    links = [papers / "msr-rte2006" / f"RTE2_test_{annotator}.align.txt.xz" for annotator in "ABC"]
    ratings = papers / "wordsim353" / "set2.tab"
    for file in (*links, ratings):
        seconds(watsonson(database, "import", file))
    works = ["stats --kind evidence", "export --format msr", "stats --kind words", "export --format wordsim"]
    works += ["rules", "doctor"]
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
