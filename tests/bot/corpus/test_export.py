import csv
import io
import json
import random

import pytest
import yaml
from openpyxl import load_workbook

from bot.corpus import aggregation
from tests.support.corpus import forget, player, votes_table
from tests.support.playing import OTHER_STORY, STORY, query

AWKWARD = [
    ('=HYPERLINK("x")', "-2+3 je <b>málo</b> & dost"),
    ("@Petr řekl;=1+1", "'=už s apostrofem"),
    ("+420 volá, „ahoj“", "</pair> ]]>"),
]


@pytest.fixture
def awkward(run, written):
    lines = [json.dumps({"premise": t, "hypothesis": h, "label": "yes"}) for t, h in AWKWARD]
    run("import", written("\n".join(lines)), "--lang", "cs")


REPORT = """INSERT INTO withdrawals (id, kind, subject, at)
    SELECT 1, 'reported', key, 0 FROM texts WHERE premise = ?"""


def test_a_full_export_imported_afresh_gives_the_same_exports(played, awkward, run, written, tmp_path):
    run("import", written(votes_table([(1, "a", "x"), (1, "b", "y"), (2, "b", "y")])))
    run("players", "ban", player(played, "ben"))
    query(played, REPORT, OTHER_STORY)
    full = run("export", "--full")
    rows = list(map(json.loads, full.splitlines()))
    assert all(any(row[name] for row in rows) for name in ("known_answer", "banned", "signature", "source"))
    assert any(row["visibility"] == "held" for row in rows) and any(not row["id"] for row in rows)

    copy = tmp_path / "copy.db"
    run("import", written(full, "full.jsonl"), db=copy)
    assert run("export", "--full", db=copy) == full
    assert run("export", db=copy) == run("export")
    assert query(copy, "SELECT * FROM tallies") == query(played, "SELECT * FROM tallies") != []
    run("import", written(full, "full.jsonl"))
    assert run("export", "--full") == full


def test_the_default_export_comes_back_with_its_votes(played, run, exported, written, tmp_path):
    # Gold questions inform the model, and are not in this export.
    query(played, "DELETE FROM judgments WHERE item IN (SELECT id FROM items WHERE gold IS NOT NULL)")
    run("import", written(run("export"), "a.jsonl"), db=tmp_path / "copy.db")
    assert exported(db=tmp_path / "copy.db") == exported() != []


def test_an_old_export_brings_back_no_undone_vote_and_no_forgotten_player(played, run, exported, written):
    old = written(run("export", "--full"), "old.jsonl")
    query(played, "UPDATE judgments SET retracted_at = 2e9 WHERE player = ?", player(played, "ben"))
    forget(played, player(played, "cyril"))
    before = exported("--full")
    assert "forgotten" in run("import", old)
    assert exported("--full") == before


def test_what_must_not_be_published_stays_out(played, run, exported):
    assert {row["premise"] for row in exported()} == {STORY, OTHER_STORY}
    run("players", "ban", ben := player(played, "ben"))
    query(played, REPORT, OTHER_STORY)
    assert {row["premise"] for row in exported()} == {STORY}
    for form in ("jsonl", "csv", "votes", "rte"):
        out = run("export", "--format", form)
        assert STORY in out and not any(secret in out for secret in (ben, OTHER_STORY, "cyril"))
    assert OTHER_STORY not in run("report", "--out", "-")


@pytest.mark.parametrize("options", [["csv"], ["csv", "--semicolons"], ["xlsx"], ["rte"]], ids=" ".join)
def test_pairs_survive_every_format(awkward, run, exported, tmp_path, options):
    run("export", "--out", tmp_path / "out", "--format", *options)
    run("import", tmp_path / "out", db=tmp_path / "copy.db")
    kept = "id", "premise", "hypothesis", "label", "language"
    before, after = (
        [[row[name] for name in kept] for row in exported(**db)] for db in ({}, {"db": tmp_path / "copy.db"})
    )
    assert before == after and [tuple(row[1:3]) for row in after] == AWKWARD


def test_the_table_of_votes_brings_every_vote_back(played, run, exported, written, tmp_path):
    run("import", written(run("export", "--format", "votes"), "votes.csv"), db=tmp_path / "copy.db")
    kept = "id", "votes", "signature", "intended"
    before, after = (
        [[row[name] for name in kept] for row in exported(**db)] for db in ({}, {"db": tmp_path / "copy.db"})
    )
    assert before == after


def test_no_cell_becomes_a_formula(awkward, run, tmp_path):
    for options in ([], ["--semicolons"]):
        out = run("export", "--format", "csv", *options)
        assert out.startswith("\ufeffid")
        for delimiter in ",;":  # Excel splits at its own locale's, whatever the file has
            cells = [cell for row in csv.reader(io.StringIO(out), delimiter=delimiter) for cell in row]
            assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))]
    run("export", "--format", "xlsx", "--out", tmp_path / "out.xlsx")
    cell = load_workbook(tmp_path / "out.xlsx").active["B2"]
    assert (cell.value, cell.data_type) == (AWKWARD[0][0], "s")


def test_the_three_methods_label_and_show_ties(run, written, exported):
    answers = {
        "split": "true false",
        "lean": "true nonsense nonsense",
        "junk": "nonsense",
        "clear": "false false",
    }
    votes = [
        (item, f"{item}{n}", one) for item, said in answers.items() for n, one in enumerate(said.split())
    ]
    run("import", written(votes_table(votes)))

    def labels(method):
        return [(row["label"], row["confidence"]) for row in exported("--labels", method)]

    assert labels("majority") == [(None, 0.5), ("nonsense", 0.6667), ("nonsense", 1), ("false", 1)]
    assert labels("average") == [(None, 0), ("true", 0.3333), ("nonsense", 1), ("false", 1)]
    assert [label for label, _ in labels("dawid-skene")] == [None, "nonsense", "nonsense", "false"]


def test_a_corpus_fitted_in_shards_still_outvotes_its_careless_majority(run, written, exported, monkeypatch):
    rng = random.Random(0)
    truth = [rng.random() < 0.5 for _ in range(600)]
    skills = [0.95, 0.95, 0.9, 0.5, 0.5, 0.5, 0.5]
    votes = [
        (n, w, true == (rng.random() < skill))
        for n, true in enumerate(truth)
        for w, skill in enumerate(skills)
    ]
    run("import", written(votes_table(votes)))

    def accuracy(*options):
        return sum(row["label"] == str(truth[int(row["id"])]).lower() for row in exported(*options)) / 600

    whole = accuracy()
    monkeypatch.setattr(aggregation, "SHARD", 500)
    assert accuracy() >= whole - 0.005 > accuracy("--labels", "majority") + 0.05


def test_a_release_splits_by_story_and_describes_itself(watsonson, run, written, tmp_path):
    rows = [
        f"Story {n}.,Claim {k}.,{w},{(n + k) % 2 == 1}" for n in range(60) for k in range(3) for w in "ab"
    ]
    table = written("\n".join(["premise,hypothesis,worker,label", *rows]))
    run("import", table, "--lang", "en", "--licence", "CC0-1.0")
    run("export", "--format", "release", "--out", folder := tmp_path / "v1")
    stories = [
        [json.loads(line)["premise"] for line in (folder / f"{split}.jsonl").read_text().splitlines()]
        for split in ("train", "dev", "test")
    ]
    assert all(stories) and sum(map(len, stories)) == 180 and sum(len(set(one)) for one in stories) == 60
    _, front, card = (folder / "README.md").read_text("utf-8").split("---\n", 2)
    declared = yaml.safe_load(front)
    assert (declared["license"], declared["language"]) == ("cc0-1.0", ["en"])
    record = json.loads((folder / "dev.jsonl").read_text().splitlines()[0])
    assert {feature["name"] for feature in declared["dataset_info"]["features"]} == set(record)
    assert f"| dev | {len(stories[1])} |" in card and "| Fleiss' κ, all pairs | 1.000" in card
    assert "replaces nothing" in watsonson("export", "--format", "release", "--out", folder).error
