"""Fixtures that run the real command."""

import json
import sys
from contextlib import nullcontext
from typing import NamedTuple

import pytest

import engine
from bot.cli import main
from bot.cli.options import Options
from tests.support.pack import fixture_engine


class Result(NamedTuple):
    failed: bool
    out: str
    error: str


@pytest.fixture
def engine_of():
    """Tests of the real packs override it."""
    return fixture_engine


@pytest.fixture
def watsonson(monkeypatch, capsys, database, engine_of, workers):
    """Runs the real command in this process, on a scratch database."""
    monkeypatch.setattr(engine, "Engine", engine_of)
    monkeypatch.setattr("engine.batch.Engine", engine_of)
    start_workers = Options.workers

    def lend_workers(options, judge=None, count=None):
        """Those of the whole session, which have the fixture pack loaded, unless the test needs others."""
        own = {"packs", "engine", "judge", "chat"} & options.settings.model_fields_set
        is_usual = engine_of is fixture_engine and not own and judge in (None, "recogniser")
        return nullcontext(workers) if is_usual else start_workers(options, judge, count)

    monkeypatch.setattr(Options, "workers", lend_workers)
    monkeypatch.setenv("PYTHONSAFEPATH", "")
    monkeypatch.delenv("WATSONSON_TELEGRAM_TOKEN", raising=False)

    def run(*arguments, db=database):
        named = ["--db", db] if db else []
        monkeypatch.setattr(sys, "argv", ["watsonson", *map(str, [*named, *arguments])])
        with pytest.raises(SystemExit) as ending:
            main()
        out, error = capsys.readouterr()
        code = ending.value.code
        return Result(bool(code), out, error + code if isinstance(code, str) else error)

    return run


@pytest.fixture
def written(tmp_path):
    def write(content, name="input.txt"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture
def run(watsonson):
    """A command that must succeed; returns what it printed."""

    def succeed(*arguments, **options):
        result = watsonson(*arguments, **options)
        assert not result.failed, result.error
        return result.out

    return succeed


@pytest.fixture
def exported(run):
    return lambda *arguments, **options: list(
        map(json.loads, run("export", *arguments, **options).splitlines())
    )


@pytest.fixture
def stats(run):
    def refuse(constant):
        raise AssertionError(f"{constant} in the figures")

    return lambda *arguments, **options: json.loads(
        run("stats", "--json", *arguments, **options), parse_constant=refuse
    )
