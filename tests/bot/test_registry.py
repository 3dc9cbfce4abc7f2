"""A kind of case is one folder. Each test plays on a copy of the source, with one added or deleted."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from tests.support.paths import ROOT
from tests.support.playing import STORY, query


@pytest.fixture
def source(tmp_path):
    for package in ("bot", "personas"):
        shutil.copytree(ROOT / package, tmp_path / package)
    return tmp_path


def command(source, *arguments):
    paths = {"PYTHONPATH": os.pathsep.join(map(str, (source, ROOT)))}
    line = [sys.executable, "-m", "bot.cli", "--db", "game.db", *arguments]
    done = subprocess.run(line, cwd=source, env=os.environ | paths, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_a_new_kind_needs_only_its_folder_and_its_lines(source):
    toy = shutil.copytree(ROOT / "tests/support/toy_kind", source / "bot/kinds/toy")
    shutil.move(toy / "en.toy.ftl", source / "personas/common")
    (source / "toy.toml").write_text('[game]\nlanguage = "en"\n[game.kinds]\ntoy = "on"\n')
    (source / "script.txt").write_text("ada says /toy\nada presses Short\nada sees mouse is short\n")
    command(source, "--config", "toy.toml", "replay", "script.txt")
    votes = "SELECT answer FROM judgments JOIN items ON items.id = item WHERE kind = 'toy'"
    assert query(source / "game.db", votes) == [("short",)]


def test_pairs_are_played_and_exported_with_every_other_kind_deleted(source):
    for folder in (source / "bot/kinds").iterdir():
        if folder.is_dir() and folder.name != "pairs":
            shutil.rmtree(folder)
    (source / "script.txt").write_text(f"ada says {STORY}\nada keeps-pressing ✅\n", "utf-8")
    command(source, "replay", "script.txt")
    exported = list(map(json.loads, command(source, "export").splitlines()))
    assert {(pair["premise"], pair["votes"][0]["answer"]) for pair in exported} == {(STORY, "true")}
    assert "rules" not in command(source, "--help").split()
