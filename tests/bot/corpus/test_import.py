import sqlite3
from contextlib import closing

import pytest

from tests.support.corpus import votes_table
from tests.support.paths import PAPERS, needs_papers
from tests.support.playing import STORY, query, question, seat, value

PAIRS = (
    f"id,premise,hypothesis,label\n7,{STORY},Soused koupil rybu.,ENTAILMENT\n8,{STORY},Soused spal.,neutral\n"
)


def dump(database):
    with closing(sqlite3.connect(database)) as connection:
        return [line for line in connection.iterdump() if "sqlite_sequence" not in line]


@pytest.mark.parametrize(
    "content",
    [PAIRS, "story\n" + STORY, votes_table([(1, "a", "yes"), (1, "b", "no"), (2, "a", "yes")])],
    ids=["pairs", "stories", "votes"],
)
def test_a_second_import_changes_nothing(run, written, database, content):
    assert " 0 added" not in run("import", written(content, "first.csv"))
    before = dump(database)
    again = run("import", written(content, "again.csv"), "--batch", "first")
    counts = [line for line in again.splitlines() if "added" in line]
    assert counts and all(": 0 added" in line for line in counts)
    assert dump(database) == before


def test_imported_labels_are_exported_as_the_source_s(run, written, exported):
    out = run("import", written(PAIRS, "a.csv"), "--licence", "CC0-1.0")
    assert "Pairs: 2 added, 0 already present" in out
    assert [
        (row["source_id"], row["label"], row["nli"], row["labelled_by"], row["licence"], row["language"])
        for row in exported()
    ] == [
        ("7", "true", None, "source", "CC0-1.0", "cs"),
        ("8", "false", None, "source", "CC0-1.0", "cs"),
    ]


@pytest.mark.parametrize("now", [1_800_000_000 + step * 2.5e-7 for step in range(4)])
def test_an_export_keeps_the_file_s_order(run, written, exported, monkeypatch, now):
    monkeypatch.setattr("time.time", lambda: now)
    run("import", written(votes_table((item, "a", "yes") for item in range(100))))
    assert [int(row["id"]) for row in exported()] == list(range(100))


def test_one_bad_row_keeps_all_out_unless_it_is_skipped(watsonson, run, written, database):
    file = written(PAIRS + "9,Pes spí.,,true\n", "a.csv")
    result = watsonson("import", file)
    assert result.failed and "line 4: the hypothesis is empty" in result.error
    assert query(database, "SELECT count(*) FROM texts") == [(0,)]
    assert "1 refused" in run("import", file, "--skip-refused")
    assert value(database, "SELECT count(*) FROM items") == 2


def test_a_row_may_contradict_neither_the_file_nor_the_database(watsonson, run, written, database):
    assert "line 3: says false" in watsonson("import", written(votes_table([(1, "a", 1), (1, "a", 0)]))).error
    run("import", written(PAIRS))
    run("import", written(votes_table([(1, "a", 1)])))
    before = dump(database)
    assert "already true" in watsonson("import", written(votes_table([(2, "b", 1), (1, "a", 0)]))).error
    assert "already neutral" in watsonson("import", written(PAIRS.replace("neutral", "no"))).error
    assert dump(database) == before


def test_a_bare_table_keeps_its_items_and_classes_and_hides_its_workers(run, written, exported):
    worker = "5f3a9c0d1e2b4a6c8d7e9f01"  # shaped like our pseudonyms, as Prolific's ids are
    table = votes_table([("A", 987654321, "cat"), ("A", worker, "Cat"), ("a", 987654321, "dog")])
    run("import", written(table), "--format", "votes")
    run("import", written("A\t987654321\t1\n"), "--format", "votes", "--source", "other")
    rows = exported("--labels", "majority")
    assert [(row["source"], row["id"], row["label"]) for row in rows] == [
        ("other", "A", "true"),
        ("votes", "A", "cat"),
        ("votes", "a", "dog"),
    ]
    assert "987654321" not in (everything := run("export", "--full")) and worker not in everything


def test_a_misspelt_answer_does_not_become_a_class(watsonson, written):
    result = watsonson("import", written(votes_table([(1, "a", "true"), (2, "a", "ture")])))
    assert "line 3: unknown label “ture”" in result.error


def test_votes_find_a_pair_by_its_exported_id(run, written, exported):
    run("import", written(PAIRS))
    pair = exported()[1]["id"]
    run("import", written(votes_table([(pair, worker, "contradiction") for worker in "abc"])))
    row = exported()[0]
    assert (row["id"], row["label"], row["nli"], row["source_label"]) == (
        pair,
        "false",
        "contradiction",
        "neutral",
    )


def test_gold_pairs_are_control_questions_and_stay_out(watsonson, run, written, database, exported):
    assert "needs a label" in watsonson("import", written("premise,hypothesis\na b,c d"), "--gold").error
    run("import", written(PAIRS), "--gold")
    assert query(database, "SELECT gold, origin FROM items") == [("true", "gold"), ("unknown", "gold")]
    assert exported() == []


@pytest.fixture
def stocked(run, written):
    run("import", written(PAIRS))


async def test_imported_pairs_can_be_played(stocked, real_game):
    player = seat(real_game)
    await player.write(STORY)
    assert question(player.card) in [(STORY, "Soused koupil rybu."), (STORY, "Soused spal.")]


@needs_papers
@pytest.mark.parametrize(
    ("file", "rows", "pairs", "language"),
    [
        ("rte/rte2_dev.xml.xz", "800 read (400 false, 400 true)", 798, "en"),  # two pairs stand twice
        ("rte/rte2_test.xml.xz", "800 read (400 false, 400 true)", 800, "en"),
        ("rte/rte3_dev.xml.xz", "800 read (388 false, 412 true)", 800, "en"),
        ("rte/rte3_test.xml.xz", "800 read (390 false, 410 true)", 800, "en"),
        (
            "zeller-pado/german_social_media_DEVEL.xml.xz",
            "1,507 read (86 entailment, 1,421 false)",
            1507,
            "und",
        ),
        (
            "zeller-pado/german_social_media_TEST.xml.xz",
            "1,507 read (86 entailment, 1,421 false)",
            1507,
            "und",
        ),
        ("sick/SICK.txt.xz", "9,840 read (1,424 contradiction, 2,821 entailment, 5,595 neutral)", 9840, "en"),
    ],
)
def test_published_corpora_import_with_their_counts(run, database, file, rows, pairs, language):
    assert f"Rows: {rows}, 0 refused" in run("import", PAPERS / file)
    assert query(database, "SELECT language, count(*) FROM items GROUP BY 1") == [(language, pairs)]


@needs_papers
@pytest.mark.parametrize(("name", "crowd_kit"), [("rte", 742), ("bluebird", 96)])
def test_crowd_labels_are_as_accurate_as_crowd_kit_s(run, exported, name, crowd_kit):
    run("import", PAPERS / f"crowd/{name}_crowd.txt", "--format", "votes")
    truth = dict(map(str.split, (PAPERS / f"crowd/{name}_truth.txt").read_text().splitlines()))
    assert sum(row["label"] == truth[row["id"]] for row in exported()) >= crowd_kit
