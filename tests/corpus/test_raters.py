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
@pytest.mark.parametrize("length", [4, 11])
def test_an_export_beside_its_original_adds_nobody(run, written, tmp_path, order, length):
    scores = [*range(length)]
    original = written(table(scores, scores, scores[::-1]), "list.csv")
    run("import", original, "--lang", "en")
    export = written(run("export", "--format", "wordsim"), "export.csv")
    first, second = (original, export)[::order]
    run("import", first, "--lang", "en", db=(other := tmp_path / "other.db"))
    assert "under another name, with the same scores: 3" in run("import", second, "--lang", "en", db=other)
    assert counts(run, db=other) == {"3"}


@pytest.mark.parametrize("scores", [[1, 5, 9], [5] * 12])
def test_raters_who_may_agree_by_chance_stay_two(run, written, scores):
    for name in ("rater ada", "rater ben"):
        run("import", written(table(scores).replace("rater 0", name), "list.csv"), "--lang", "en")
    assert counts(run) == {"2"}


def test_lists_are_not_mixed_under_one_name(watsonson, run, written):
    for name in ("one.csv", "two.csv"):
        run("import", written(table([1, 2]), name), "--lang", "en")
    export = written(run("export", "--format", "wordsim"), "export.csv")
    assert "several lists" in watsonson("import", export, "--source", "one").error
