"""What a release, and any default export, tells the public."""

import json
import re

import pytest
import yaml

from bot.corpus.exports import licences
from bot.printing import printable
from tests.support.paths import ROOT

HEADER = "premise,hypothesis,worker,label,at\n"


@pytest.fixture
def card(run, tmp_path):
    def release():
        run("export", "--format", "release", "--out", tmp_path / "v1")
        return (tmp_path / "v1" / "README.md").read_bytes().decode()

    return release


def test_only_a_full_export_gives_more_than_the_day(run, written, exported, card, tmp_path):
    rows = [f"Ann slept.,Ann rested.,worker{n},true,2027-01-31 14:05:1{n}\n" for n in range(8)]
    run("import", written(HEADER + "".join(rows), "votes.csv"), "--lang", "en")
    (pair,) = exported()
    assert {vote["at"] for vote in pair["votes"]} == {"2027-01-31"}
    assert (players := [vote["player"] for vote in pair["votes"]]) == sorted(players), "nor their order"
    card()
    released = "".join(file.read_text() for file in (tmp_path / "v1").iterdir())
    assert "14:05" not in released + run("export", "--format", "votes")
    assert exported("--full")[0]["votes"][0]["at"] == "2027-01-31T14:05:10+00:00"


@pytest.mark.parametrize(
    ("said", "name"),
    [
        (["CC0"], "cc0-1.0"),
        (["CC0", "CC0 1.0 Universal"], "cc0-1.0"),
        (["CC BY-SA 4.0 International"], "cc-by-sa-4.0"),
        (["MIT License"], "mit"),
        (["CC BY"], "other"),
        (["ask me"], "other"),
        (["CC0", "MIT"], "other"),
        (["unknown"], "unknown"),
    ],
)
def test_a_licence_gets_a_name_that_the_hub_takes(said, name):
    assert licences.on_the_hub(said) == name


def test_an_imported_name_cannot_steer_whoever_reads_the_card(run, written, card):
    row = {
        "premise": "Ann slept.",
        "hypothesis": "Ann rested.",
        "worker": "w",
        "label": "true",
        "licence": "CC0",
    }
    file = written(json.dumps(row | {"source": "a\x1b[2Jb\x07\u202ec\x9bd"}), "pairs.jsonl")
    run("import", file, "--lang", "en")
    text = card()
    assert printable(text) == text and "2Jb" in text
    assert yaml.safe_load(text.split("---\n")[1])["license"] == "cc0-1.0"
    assert "Non-commercial" not in text


def test_a_czech_card_says_that_non_commercial_models_wrote_its_hypotheses(played, card, exported):
    made = sum(pair["origin"] == "engine" for pair in exported())
    assert made and f"Non-commercial models wrote {made} of the Czech hypotheses" in card()


def test_the_notice_names_every_shipped_model():
    paragraphs = (ROOT / "NOTICE.md").read_text("utf-8").split("\n\n")
    for model in ROOT.glob("engine/languages/*/models/*"):
        named = rf"`{model.parts[-3]}/models/(.*`)?{re.escape(model.name)}`"
        assert any(re.search(named, paragraph, re.DOTALL) for paragraph in paragraphs), model
