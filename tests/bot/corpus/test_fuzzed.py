"""A damaged file of any format is read or refused in one line, within a cap on time and memory."""

import json
import random

import pytest

from bot.corpus.evaluation import predictions
from bot.corpus.evaluation.headings import Headings
from bot.corpus.inputs import BadRow, ImportOptions, InputFile, read
from bot.errors import UserError
from tests.bot.corpus.test_reading import FORMS
from tests.support.fuzzing import SEEDS, capped, mutated, swollen

MARKS = [
    piece.encode()
    for piece in (*",;\t\"'\n\r{}[]<>&:. 0\0²\ufeff", "null", "NaN", "1e999", "-1", "9" * 30, "\\ud800", "id")
] + [b"\xff"]
ODD = (None, True, -1, 10**30, 1e308, "", "²", "\0", "\ud800", "[", "31/31/2027", [], [[]], [{}], {"a": [1]})

PAIR = {"premise": "Jana prodala kolo.", "hypothesis": "Jana měla kolo."}
VOTE = {"player": "a" * 24, "answer": "false", "detail": "unknown", "at": "2027-01-31", "by_author": False}
EXPORTED = PAIR | {
    **{"id": "b" * 24, "story_id": "c" * 24, "language": "cs", "label": "false", "nli": "neutral"},
    **{"votes": [VOTE], "vote_count": 1, "settled": True, "signature": ["clause"], "intended": "neutral"},
    **{"origin": "engine", "phenomena": ["negation"], "meta": {"a": 1}, "batch": "x", "decision": "true"},
}
NESTED = {
    "id": 1,
    "data": PAIR,
    "annotations": [{"completed_by": 7, "result": [{"value": {"choices": ["yes"]}}]}],
}
PREDICTED = {"id": "1", "label": "neutral", "chances": {"entailment": 0.2, "neutral": 0.8}}
TABLES = {
    **FORMS,
    "export.jsonl": json.dumps(EXPORTED),
    "nested.json": json.dumps([NESTED]),
    "votes.csv": "premise,hypothesis,worker,label,at\nPes spí.,Pes leží.,ada,true,14/03/2026 9:05\n",
    "lists.csv": "premise,hypothesis,annotator_labels\nPes spí.,Pes leží.,\"['neutral', 'entailment']\"\n",
}
PREDICTIONS = {
    "model.jsonl": json.dumps(PREDICTED),
    "model.csv": "id,prediction,chance_entailment,chance_neutral\n1,neutral,0.2,0.8\n2,entailment,1,0\n",
    "bare.tsv": "1\tneutral\n2\tcontradiction\n",
}


def as_entries(source):
    for entry in read(source, ImportOptions(language="cs")):
        if isinstance(entry, BadRow):
            raise UserError(f"{source.name}: {entry.reason}")


def as_predictions(source):
    for one in predictions.read(source, Headings("votes")).by_id.values():
        assert one.chances is None or sum(one.chances.values()) == pytest.approx(1)


def is_read(reader, name, content):
    source = InputFile(name, "." + name.rpartition(".")[2], content)
    try:
        reader(source)
    except UserError as error:
        assert name in str(error) and len(str(error)) < 1000, content[:2000]
        return False
    return True


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(("reader", "files"), [(as_entries, TABLES), (as_predictions, PREDICTIONS)])
def test_a_damaged_file(reader, files, seed):
    rng = random.Random(seed)
    files = {name: one if isinstance(one, bytes) else one.encode() for name, one in files.items()}
    names = [name for name in files if not name.endswith(".gz")]
    assert all(is_read(reader, name, files[name]) for name in names)
    outcomes = set()
    for number, name in enumerate(rng.choices(names, k=120)):
        content = (
            mutated(files[name], MARKS, rng) if number % 10 else swollen(files[name], MARKS, rng, 20_000)
        )
        with capped(content):
            outcomes.add(is_read(reader, name, content))
    assert outcomes == {True, False}


def each_value_changed(value):
    yield from ODD
    for key, inner in value.items() if isinstance(value, dict) else ():
        yield from (value | {key: odd} for odd in each_value_changed(inner))
    for inner in value if isinstance(value, list) else ():
        yield from ([odd] for odd in each_value_changed(inner))


@pytest.mark.parametrize(
    ("reader", "record"), [(as_entries, EXPORTED), (as_entries, NESTED), (as_predictions, PREDICTED)]
)
def test_any_json_value_in_any_field(reader, record):
    assert {is_read(reader, "a.jsonl", json.dumps(one).encode()) for one in each_value_changed(record)} == {
        True,
        False,
    }


def test_a_long_language_code_is_refused_at_once():
    content = json.dumps(PAIR | {"language": f"en{'_a' * 2000}!"}).encode()
    with capped(content):
        assert not is_read(as_entries, "a.jsonl", content)


def test_half_a_character_in_any_field_is_refused_or_not_read(run, written):
    rows = [json.dumps(one) for one in each_value_changed(EXPORTED)]
    rows = [row.replace("kolo", f"kolo {number}") for number, row in enumerate(rows) if "ud800" in row]
    run("import", written("\n".join([json.dumps(EXPORTED), *rows]), "a.jsonl"), "--skip-refused")
    assert "kolo" in run("export", "--full")
