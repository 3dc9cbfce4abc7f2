"""Slips of the hand lose nothing and mislead nobody."""

import json
import subprocess
import sys

import pytest

from bot.cli import main
from tests.support.paths import ROOT

PAIRS = "premise,hypothesis,label\nThe dog sleeps.,An animal sleeps.,true\nJo sings.,Jo is mute.,false\n"
WORDS = "word 1,word 2,rater A,rater B\ncat,dog,7,8\ncar,auto,10,9\nsun,cup,0,1\n"


@pytest.fixture
def run(watsonson):
    def succeed(*arguments):
        result = watsonson(*arguments)
        assert not result.failed, result.error
        return result

    return succeed


@pytest.mark.parametrize("command", ["export", "report"])
@pytest.mark.parametrize("name", ["game.db", "game.db.tombstones", "week-1.db", "my.toml"])
def test_no_output_replaces_what_cannot_be_made_again(watsonson, run, written, tmp_path, command, name):
    run("import", written(PAIRS, "pairs.csv"), "--lang", "en")
    run("backup", tmp_path / "week-1.db")
    config, before = written("# Mine.", "my.toml"), (tmp_path / name).read_bytes()
    assert "Name another file" in watsonson("--config", config, command, "--out", tmp_path / name).error
    assert (tmp_path / name).read_bytes() == before


@pytest.mark.parametrize(
    ("name", "start"), [("a.CSV", "\ufeffid,".encode()), ("a.xlsx", b"PK"), ("a.xml", b"<?"), ("a.txt", b"{")]
)
def test_the_name_of_the_output_chooses_its_format(run, written, tmp_path, name, start):
    run("import", written(PAIRS, "pairs.csv"), "--lang", "en")
    assert run("export", "--out", tmp_path / name).error == ""
    assert (tmp_path / name).read_bytes().startswith(start)


def test_an_import_with_no_config_says_where_it_went(written, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "data")
    monkeypatch.setattr(sys, "argv", ["watsonson", "import", str(written(PAIRS, "a.csv")), "--lang", "en"])
    with pytest.raises(SystemExit):
        main()
    assert f"the default, {tmp_path / 'data' / 'watsonson.db'}" in capsys.readouterr().out


def test_an_export_says_what_it_lacks_and_the_report_has_it(run, written):
    run("import", written(WORDS, "list.csv"), "--lang", "en")
    assert "no labelled pair" in (said := run("export").error) and "words (--format wordsim)" in said
    page = run("report", "--out", "-").out
    assert "Word pairs: agreement" in page and "Disputed pairs" not in page
    run("import", written(PAIRS, "pairs.csv"), "--lang", "en")
    assert run("export").error == "" and "fits --lang" in run("export", "--lang", "cz").error
    assert "words (--format wordsim). Only `backup`" in run("export", "--full").error


def test_a_game_of_pairs_alone_lacks_nothing(run, written):
    run("replay", written("ada says Soused koupil kapra.\nada presses ✅"))
    assert run("export", "--full").error == ""


def test_a_forgotten_licence_and_source_can_be_given_later_but_not_changed(run, written):
    table = written(PAIRS, "pairs.csv")
    run("import", table, "--lang", "en")
    assert "have one now: 2" in run("import", table, "--lang", "en", "--licence", "MIT", "--source", "A").out
    run("import", table, "--lang", "en", "--licence", "CC0-1.0", "--source", "B")
    pairs = map(json.loads, run("export").out.splitlines())
    assert {(pair["licence"], pair["story_source"]) for pair in pairs} == {("MIT", "A")}


def test_a_story_is_removed_by_its_id_in_the_export(watsonson, run, written):
    run("import", written(PAIRS, "pairs.csv"), "--lang", "en")
    first, second = run("export").out.splitlines()
    run("players", "remove", story := json.loads(first)["story_id"])
    assert run("export").out.splitlines() == [second]
    run("players", "release", story)
    assert run("export").out.splitlines() == [first, second]
    assert "There is no story" in watsonson("players", "remove", "9" * 30).error


def test_labels_that_nobody_judged_make_no_release(watsonson, run, written, tmp_path):
    run("import", written(PAIRS, "pairs.csv"), "--lang", "en", "--licence", "CC BY 4.0")
    assert "No pair has a vote" in watsonson("export", "--format", "release", "--out", tmp_path / "v1").error
    assert "no settled pairs" in watsonson("recognise", "--lang", "en", "--evaluate").error


@pytest.mark.parametrize("command", ["import", "play"])
def test_a_start_loads_no_heavy_library(written, database, command):
    program = (
        "import atexit, sys; from bot.cli import main; atexit.register(lambda: print(*sys.modules)); main()"
    )
    files = [written(PAIRS, "pairs.csv")] if command == "import" else []
    arguments = "--db", database, command, *files, "--lang", "en"
    done = subprocess.run(
        [sys.executable, "-c", program, *arguments], cwd=ROOT, input=b"", capture_output=True, check=True
    )
    assert not {b"numpy", b"scipy", b"jinja2", b"rich.console"} & set(done.stdout.split())
