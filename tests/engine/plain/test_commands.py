"""A language that only the config knows, through the real commands."""

import json
import shutil
import subprocess
import sys

import pytest


@pytest.fixture
def watsonson(pack, tmp_path):
    config = tmp_path / "slovak.toml"
    config.write_text(f'[game]\nlanguage = "sk"\n[packs.sk]\nfolder = "{pack.name}"\n')

    def run(*arguments, typed=""):
        command = [sys.executable, "-m", "bot.cli", "--config", config, "--db", tmp_path / "db", *arguments]
        return subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", timeout=120)

    return run


def test_generate_takes_the_language(watsonson):
    lines = watsonson(
        "generate", "-", "--lang", "sk", "--all", "--json", typed="Peter zaspal a vrátil sa."
    ).stdout
    assert "Peter sa vrátil." in [json.loads(line)["hypothesis"] for line in lines.splitlines()]


def test_its_old_case_is_played_in_english_and_exported(watsonson, pack):
    (pack / "cases.txt").write_text("Peter zaspal a vrátil sa.\n", "utf-8")
    shown = watsonson("play", "--lang", "sk", typed="1\n/old\n✅\n/stop\n/language\n").stdout
    assert "✅ True" in shown and "] slovenčina" in shown
    (pair,) = map(json.loads, watsonson("export").stdout.splitlines())
    assert (pair["premise"], pair["language"]) == ("Peter zaspal a vrátil sa.", "sk")


def test_a_broken_pack_stops_the_game_with_one_line(watsonson, pack):
    shutil.rmtree(pack / "models")
    done = watsonson("play")
    assert done.returncode and done.stderr.count("\n") == 1 and "parser.udpipe" in done.stderr
