import json
import unicodedata

import pytest
import typer

from bot.cli.app import app
from engine import tally_keys
from tests.support.paths import ROOT
from tests.support.playing import OTHER_STORY, STORY, query

MANUAL = ROOT / "docs/reference/commands.md"


def rows(result):
    assert not result.failed, result.error
    return [json.loads(line) for line in result.out.splitlines()]


def test_generate_gives_a_few_of_all_the_candidates(watsonson, written, database):
    stories = written(f"{STORY}\n\n{OTHER_STORY}\n")
    default, top, every = (
        rows(watsonson("generate", stories, "--lang", "cs", "--json", *more))
        for more in ([], ["--top", "2"], ["--all"])
    )
    assert [row["story"] for row in top] == [STORY, STORY, OTHER_STORY, OTHER_STORY]
    assert len(top) < len(default) <= 16 < len(every)
    assert all(row in every for row in default)
    assert list(default[0])[:5] == ["story", "hypothesis", "intended", "signature", "score"]
    assert default[0]["hypothesis"] in watsonson("generate", stories).out
    assert not database.exists()


def test_generate_drops_what_players_have_rejected(watsonson, written, database):
    stories = written(STORY)
    before = rows(watsonson("generate", stories, "--json"))
    swapped = next(row for row in before if ">" in row["signature"][-1])  # votes cannot ban a general step
    watsonson("replay", written("ada says /start", "script.txt"))
    for key in tally_keys(swapped["signature"]):
        query(database, "INSERT INTO tallies VALUES ('cs', ?, 0, 500, 0)", key)
    assert swapped not in rows(watsonson("generate", stories, "--json"))


def test_a_file_from_windows_or_macos_gives_the_same_hypotheses(watsonson, written):
    saved = "\ufeff" + unicodedata.normalize("NFD", STORY) + "\r\n"
    assert watsonson("generate", written(saved)) == watsonson("generate", written(STORY))


def test_a_line_that_is_no_story_is_named_and_the_rest_go_on(watsonson, written):
    result = watsonson("generate", written(f"kapr\n{STORY}\n"), "--json")
    assert rows(result)
    assert "input.txt:1: no story (one-word)" in result.error


def test_analyse_prints_phrases_or_the_parse(watsonson, written):
    stories = written(STORY)
    assert any(
        line.split()[:2] == ["VERB", "koupil"] for line in watsonson("analyse", stories).out.split("\n")
    )
    assert "\n1\tSoused\tsoused\t" in "\n" + watsonson("analyse", stories, "--conllu").out


def test_replayed_votes_are_exported_with_ties_as_null_and_no_names(watsonson, written, tmp_path):
    moves = f"ada says {STORY}\nada presses ✅\nada presses ✅\nben says {STORY}\nben presses ❌\n"
    assert not watsonson("replay", written(moves)).failed
    result = watsonson("export")
    single, tied = sorted(rows(result), key=lambda row: row["vote_count"])
    assert (tied["label"], single["label"]) == (None, "true")
    assert {(vote["answer"], vote["by_author"]) for vote in tied["votes"]} == {
        ("true", True),
        ("false", False),
    }
    assert '"ben"' not in result.out

    watsonson("export", "--out", tmp_path / "corpus.jsonl")
    assert (tmp_path / "corpus.jsonl").read_text("utf-8") == result.out
    assert "judgments: 3" in watsonson("doctor").out


def test_replay_leaves_the_configured_database_alone(written, tmp_path):
    config = written('database = "real.db"', "config.toml")
    app(["--config", str(config), "replay", str(written("ada says /start"))], standalone_mode=False)
    assert not (tmp_path / "real.db").exists()


def test_doctor_reports_a_database_from_a_newer_release(watsonson, written, database):
    watsonson("replay", written("ada says /start"))
    query(database, "PRAGMA user_version = 99")
    result = watsonson("doctor")
    assert result.failed
    assert "✓ pack cs" in result.out and "✗ database" in result.out and "newer release" in result.out


def assert_one_line(result, message):
    assert result.failed
    assert message in result.error
    assert len(result.error.splitlines()) == 1


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["serve"], "No Telegram token"),
        (["export"], "There is no database"),
        (["play", "--lang", "tlh"], "no language pack for 'tlh'"),
        (["generate", "missing.txt"], "Cannot read missing.txt"),
        (["generate", "-", "--all", "--top", "2"], "only one of --top, --all"),
        (["generate", "-", "--top", "0"], "--top"),
        (["dance"], "dance"),
        (["stats", "--config", "study.toml"], "--config goes before the command"),
        (["--config"], "requires an argument"),
        (["play", "--participant"], "needs the study's config"),
        (["import", "stories.docx"], "formatted document"),
        (["export", "--out", "corpus.jsonl.gz"], "writes no .gz file"),
        (["export", "--format", "wordsim", "--out", "list.xlsx"], "writes no .xlsx file"),
        (["backup", "no-such-folder/"], "There is no folder"),
        (["--config", "missing.toml", "doctor"], "Cannot read missing.toml"),
    ],
)
def test_a_mistake_gets_one_line(watsonson, arguments, message):
    assert_one_line(watsonson(*arguments), message)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (bytes(range(256)), "not UTF-8"),
        (b"Pes spi. " * 2000, "input.txt:1: over 10,000 characters"),
    ],
    ids=["binary", "long"],
)
def test_a_bad_file_gets_one_line(watsonson, written, content, message):
    assert_one_line(watsonson("generate", written(content)), message)


def test_an_unwritable_database_gets_one_line(watsonson, written):
    assert_one_line(watsonson("play", db=written("a file") / "game.db"), "Cannot create the database")


def test_a_broken_model_of_the_users_is_reported_before_the_game_starts(watsonson, written):
    written("not a model", "mine.udpipe")
    config = written('[packs.cs]\nparser = "mine.udpipe"', "config.toml")
    assert_one_line(watsonson("--config", config, "play"), "mine.udpipe")


@pytest.mark.parametrize("name", typer.main.get_command(app).commands)
def test_every_command_has_help_and_is_in_the_manual(watsonson, name):
    assert not typer.main.get_command(app).commands[name].get_short_help_str(62).endswith("...")
    assert typer.main.get_command(app).commands[name].help
    assert f"watsonson {name}" in watsonson(name, "--help").out
    assert f"`{name}" in MANUAL.read_text("utf-8")
