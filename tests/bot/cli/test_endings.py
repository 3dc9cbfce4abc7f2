"""Real processes that are stopped, starved or cut off: one line at most, and no copy left behind."""

import os
import resource
import signal
import sqlite3
import stat
import subprocess
import sys
from itertools import product
from pathlib import Path

import pytest

from bot.store import Database
from tests.support.paths import ROOT
from tests.support.playing import value

# The real command, which sends itself a signal once a function has returned for the first time.
STOPPED = """
import inspect, os, pkgutil, sys
from bot.cli import main

owner, name = sys.argv.pop(1).rsplit(".", 1)
number, owner = int(sys.argv.pop(1)), pkgutil.resolve_name(owner)
real = getattr(owner, name)

def stop(result):
    setattr(owner, name, real)
    os.kill(os.getpid(), number)
    return result

async def later(*args, **options):
    return stop(await real(*args, **options))

setattr(owner, name, later if inspect.iscoroutinefunction(real) else lambda *args: stop(real(*args)))
main()
"""


def process(database, *arguments, start=("-m", "bot.cli"), **options):
    command = [sys.executable, *map(str, (*start, "--db", database, *arguments))]
    options = {"stdout": subprocess.PIPE} | options
    return subprocess.run(command, cwd=ROOT, stderr=subprocess.PIPE, text=True, check=False, **options)


def stopped(after, number, database, *arguments):
    return process(database, *arguments, start=("-c", STOPPED, after, int(number)))


def holders(folder, word=b"Quokka"):
    return {file.name for file in folder.rglob("*") if file.is_file() and word in file.read_bytes()}


@pytest.fixture
def corpus(watsonson, written, database):
    rows = "".join(f"Quokka {n} slept.,It rested.,ada,true\n" for n in range(200))
    table = written("premise,hypothesis,worker,label\n" + rows, "table.csv")
    assert not watsonson("import", table, "--lang", "en").failed
    table.unlink()
    return database


COPYING = {
    "backup": ("bot.store:Database.copy_to", "backup", "{far}/new.db"),
    "restore": ("bot.corpus.intake.union.copy", "restore", "{far}/old.db"),
    "merge": ("bot.corpus.intake.union.copy", "merge", "{far}/old.db"),
    "full": ("bot.corpus.exports.writers.json_lines", "export", "--full", "--out", "{far}/full.jsonl"),
    "release": (
        "bot.corpus.exports.release._write_splits",
        "export",
        "--format",
        "release",
        "--out",
        "{far}/v1",
    ),
}


@pytest.mark.parametrize(
    ("command", "number"), [*product(COPYING, [signal.SIGTERM, signal.SIGKILL]), ("full", signal.SIGHUP)]
)
def test_a_stopped_command_leaves_no_copy(watsonson, corpus, tmp_path, monkeypatch, command, number):
    (far := tmp_path / "far").mkdir()
    monkeypatch.setenv("TMPDIR", str(far))
    watsonson("backup", far / "old.db")
    after, *arguments = (part.format(far=far) for part in COPYING[command])
    result = stopped(after, number, corpus, *arguments)
    assert result.returncode and not result.stderr
    if number == signal.SIGKILL:
        assert holders(tmp_path) > {"game.db", "old.db"}
        watsonson("stats")
    assert holders(tmp_path) == {"game.db", "old.db"}
    assert not list(tmp_path.rglob(".*"))


async def test_an_erasure_in_the_running_bot_reaches_a_killed_commands_copy_but_no_live_one(
    database, tmp_path
):
    from bot import drafts

    (far := tmp_path / "far").mkdir()
    async with Database.open(database) as store:
        stopped("bot.store:Database.copy_to", signal.SIGKILL, database, "backup", far / "new.db")
        (dead,) = far.glob("*.part")
        with drafts.scratch(database) as alive:
            assert await store.scrub()
            assert alive.exists() and not dead.exists()


def test_a_full_export_is_private_and_no_export_opens_up_the_file_it_replaces(watsonson, corpus, tmp_path):
    def mode(*arguments):
        watsonson("export", "--out", out, *arguments)
        return stat.S_IMODE(out.stat().st_mode)

    out, umask = tmp_path / "out.jsonl", os.umask(0o022)
    try:
        assert [mode(), mode("--full"), mode()] == [0o644, 0o600, 0o600]
    finally:
        os.umask(umask)


@pytest.mark.parametrize("command", [["export"], ["export", "--format", "csv"], ["stats"]])
def test_a_reader_that_has_had_enough_is_no_fault(corpus, command):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "w") as pipe:  # noqa: PTH123
        assert process(corpus, *command, stdout=pipe).stderr == ""


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("command", [["export"], ["stats"]])
def test_output_to_a_full_disk_is_one_line(corpus, command):
    with Path("/dev/full").open("w") as full:
        result = process(corpus, *command, stdout=full)
    assert result.returncode == 1 and result.stderr.count("\n") == 1 and "No space left" in result.stderr


@pytest.mark.parametrize("kind", ["jsonl", "xlsx", "release"])
def test_an_export_that_does_not_fit_is_one_line_and_leaves_nothing(corpus, tmp_path, kind):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, 50_000))

    result = process(corpus, "export", "--format", kind, "--out", tmp_path / "out", preexec_fn=limit)
    assert result.stderr.count("\n") == 1 and "Cannot write" in result.stderr
    assert holders(tmp_path) == {"game.db"}


def test_a_small_import_needs_little_memory(database, written):
    def limit():
        resource.setrlimit(resource.RLIMIT_AS, (900 * 2**20, 900 * 2**20))

    table = written("item,worker,label\n1,a,true\n2,a,false\n", "votes.csv")
    assert process(database, "import", table, preexec_fn=limit).stderr == ""
    assert value(database, "SELECT count(*) FROM judgments") == 2


def test_an_old_sqlite_is_named_and_no_database_is_made(watsonson, written, database, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    assert "needs 3.35 or newer" in watsonson("import", written("Ann slept."), "--lang", "en").error
    assert not database.exists()
