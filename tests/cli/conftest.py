import functools
import sys
from typing import NamedTuple

import pytest

import engine
from bot.cli import main

_load_once = functools.cache(engine.Engine)


class Result(NamedTuple):
    failed: bool
    out: str
    error: str


@pytest.fixture
def watsonson(monkeypatch, capsys, database):
    """Runs the real command in this process, on a scratch database."""
    monkeypatch.setattr(engine, "Engine", _load_once)
    monkeypatch.setattr("engine.batch.Engine", _load_once)
    monkeypatch.delenv("WATSONSON_TELEGRAM_TOKEN", raising=False)

    def run(*arguments, db=database):
        monkeypatch.setattr(sys, "argv", ["watsonson", "--db", str(db), *map(str, arguments)])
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
