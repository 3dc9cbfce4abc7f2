import json

import pytest

from tests.engine.recognition.test_aligner import FILE

PAIRS = [
    ("The cook bought a fresh salmon.", "The cook bought a fish."),
    ("The cook bought a salmon.", "The cook did not buy a salmon."),
    ("The cook bought a salmon.", "My sister plays the violin."),
]
TABLE = "\ufeffText;Hypothesis\r\n" + "".join(f"{a};{b}\r\n" for a, b in PAIRS)
XML = "<corpus>" + "".join(f"<pair><t>{a}</t><h>{b}</h></pair>" for a, b in PAIRS) + "</corpus>"


def records(result):
    assert not result.failed, result.error
    return [json.loads(line) for line in result.out.splitlines()]


@pytest.fixture
def labelled(written, invented):
    lines = (json.dumps(dict(zip(("premise", "hypothesis", "label"), one, strict=False))) for one in invented)
    return written("\n".join(lines), "pairs.jsonl")


@pytest.mark.parametrize(("content", "name"), [(TABLE, "pairs.csv"), (XML, "pairs.xml")])
def test_a_file_gets_a_label_a_pair_in_order(watsonson, written, database, content, name):
    found = records(watsonson("recognise", written(content, name), "--lang", "en", "--json"))
    assert [one["label"] for one in found] == ["entailment", "contradiction", "neutral"]
    assert all(one["rules"] and 0 < one["confidence"] <= 1 for one in found)
    assert not database.exists()


def test_one_pair_is_printed_as_text(watsonson):
    result = watsonson(
        "recognise", "--lang", "en", "--labels", 2, "--pair", "Tom slept.", "Tom slept.\x1b[2J"
    )
    assert result.out.startswith("yes ")
    assert "\x1b" not in result.out


def test_a_model_is_trained_on_a_file_and_then_used(watsonson, labelled, tmp_path):
    model = tmp_path / "model.json"
    (report,) = records(
        watsonson("recognise", labelled, "--lang", "xx", "--folds", 2, "--train", model, "--json")
    )
    assert report["pairs"] == sum(sum(row.values()) for row in report["confusion"].values()) == 60
    assert report["accuracy"] > 0.9
    result = watsonson("recognise", "--model", model, "--pair", "tudlep bimbam lopata", "tudlep nix bimbam")
    assert result.out.startswith("contradiction")
    assert "on 60 pairs" in watsonson("recognise", labelled, "--model", model, "--evaluate").out
    assert "model for xx" in watsonson("recognise", labelled, "--model", model, "--lang", "en").error


def test_a_model_is_trained_on_the_games_labels(watsonson, labelled, tmp_path):
    assert not watsonson("import", labelled, "--lang", "xx").failed
    result = watsonson("recognise", "--lang", "xx", "--train", tmp_path / "model.json")
    assert "60 pairs from the game" in result.error
    assert set(json.loads((tmp_path / "model.json").read_text())["decisions"]) == {"follows", "contradicts"}


def test_training_never_replaces_its_pairs(watsonson, labelled):
    before = labelled.read_bytes()
    assert watsonson("recognise", labelled, "--lang", "xx", "--train", labelled).failed
    assert labelled.read_bytes() == before


@pytest.mark.parametrize(
    ("content", "arguments", "message"),
    [
        ("premise,hypothesis\nA dog.,A cat.\nA dog.,\n", [], "line 3: the hypothesis is empty"),
        ("A story alone.\n", [], "expected a premise and a hypothesis"),
        (TABLE, [], "no recogniser yet"),
        (TABLE, ["--evaluate"], "no labelled pairs"),
        (TABLE, ["--model", "missing.json"], "Cannot read the model"),
        ("premise,hypothesis,label\nA dog.,A cat.,no\n", ["--train", "-"], "has 0 and 1"),
        ("premise,hypothesis,label\nA dog.,A cat.,no\n", ["--evaluate", "--labels", 3], "too coarse"),
    ],
)
def test_bad_input_gets_a_plain_error(watsonson, written, content, arguments, message):
    result = watsonson("recognise", written(content), "--lang", "xx", *arguments)
    assert (result.failed, result.out) == (True, "")
    assert message in result.error


def test_align_prints_links_that_it_can_score(watsonson, written):
    table = written(TABLE, "pairs.csv")
    first = records(watsonson("align", table, "--lang", "en", "--json"))[0]
    assert {"text": 5, "hypothesis": 4, "relation": "wider"}.items() <= first["links"][4].items()
    own = written(watsonson("align", table, "--lang", "xx", "--msr").out)
    assert records(watsonson("align", own, "--lang", "xx", "--score", "--json"))[0]["f1"] == 1


def test_align_keeps_the_tokens_of_an_msr_file(watsonson, written):
    (found,) = records(watsonson("align", written(FILE), "--lang", "en", "--json"))
    assert found["hypothesis"] == ["Zoë", "had", "one", "."]
