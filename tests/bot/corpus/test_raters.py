"""A word list's raters count once, whatever names they come under."""

import csv
import io

import pytest


def table(*raters):
    rows = [f"a{n},b{n}," + ",".join(map(str, scores)) for n, scores in enumerate(zip(*raters, strict=True))]
    return "\n".join(["word 1,word 2," + ",".join(f"rater {n}" for n in range(len(raters))), *rows])


def counts(run, **options):
    rows = csv.DictReader(io.StringIO(run("export", "--format", "wordsim", **options)))
    return {row["ratings"] for row in rows}


@pytest.mark.parametrize("order", [1, -1])
def test_an_export_beside_its_original_is_refused(watsonson, run, written, tmp_path, order):
    scores = [*range(4)]
    original = written(table(scores, scores, scores[::-1]), "list.csv")
    run("import", original, "--lang", "en")
    export = written(run("export", "--format", "wordsim"), "export.csv")
    first, second = (original, export)[::order]
    run("import", first, "--lang", "en", db=(other := tmp_path / "other.db"))
    assert "repeats 12 votes" in watsonson("import", second, "--lang", "en", db=other).error
    assert counts(run, db=other) == {"3"}
    run("import", second, "--lang", "en", "--new-voters", db=other)
    assert counts(run, db=other) == {"6"}


@pytest.mark.parametrize("scores", [[1, 5, 9], [5] * 12, [*range(11)]])
def test_two_raters_with_the_same_scores_stay_two(run, written, scores):
    for name in ("rater ada", "rater ben"):
        run("import", written(table(scores).replace("rater 0", name), "list.csv"), "--lang", "en")
    assert counts(run) == {"2"}


def test_lists_are_not_mixed_under_one_name(watsonson, run, written):
    for name in ("one.csv", "two.csv"):
        run("import", written(table([1, 2]), name), "--lang", "en")
    export = written(run("export", "--format", "wordsim"), "export.csv")
    assert "several lists" in watsonson("import", export, "--source", "one").error


def test_a_worker_called_w1_makes_no_word_list_of_a_table_of_votes(run, written):
    votes = written("item,worker,label\n1,w1,1\n1,w2,0\n", "votes.csv")
    assert "Votes: 2 added" in run("import", votes)
