"""An export and the table that it came from hold the same votes under different names."""

import random

import pytest

from tests.support.playing import value


def table(seed, *, bare=False, prefix="worker"):
    rng = random.Random(seed)
    votes = [(n, f"{prefix}{w}", rng.choice(["true", "false"])) for n in range(20) for w in range(6)]
    item = "{}" if bare else "Ann ate {} pears.,Ann ate."
    header = "item" if bare else "premise,hypothesis"
    return f"{header},worker,label\n" + "".join(f"{item.format(n)},{w},{said}\n" for n, w, said in votes)


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(("bare", "kind"), [(False, "jsonl"), (True, "jsonl"), (False, "votes")])
def test_they_are_refused_side_by_side(watsonson, run, written, tmp_path, order, bare, kind):
    source = written(table(0, bare=bare), "table.csv")
    run("import", source, "--lang", "en")
    export = written(run("export", "--format", kind), "export.jsonl" if kind == "jsonl" else "export.csv")
    assert "Votes: 0 added, 120 already present" in run("import", export), "its own database knows them"
    first, second = (source, export)[::order]
    run("import", first, "--lang", "en", db=(other := tmp_path / "other.db"))
    assert "repeats 120 votes" in watsonson("import", second, "--lang", "en", db=other).error
    assert value(other, "SELECT count(*) FROM judgments") == 120


def test_other_peoples_votes_on_the_same_pairs_come_in(run, written, tmp_path):
    run("import", written(table(0), "table.csv"), "--lang", "en")
    export = written(run("export"), "export.jsonl")
    assert "Votes: 120 added" in run("import", written(table(0, prefix="twin"), "twins.csv"), "--lang", "en")
    run("import", written(table(1), "other.csv"), "--lang", "en", db=(other := tmp_path / "other.db"))
    assert "Votes: 120 added" in run("import", export, db=other)


@pytest.mark.parametrize("order", [1, -1])
def test_a_merge_refuses_them_too(watsonson, run, written, database, tmp_path, order):
    first, other, copy = (tmp_path / f"{name}.db" for name in ("first", "other", "copy"))
    for one in (first, database):
        run("import", written(table(0), "table.csv"), "--lang", "en", db=one)
    for one in (other, copy):
        run("import", written(run("export", db=first), "export.jsonl"), db=one)
    assert "votes 0" in run("merge", copy, db=first), "its own database knows them"
    ours, theirs = (database, other)[::order]
    assert "repeats 120 votes" in watsonson("merge", theirs, db=ours).error
    assert value(ours, "SELECT count(*) FROM judgments") == 120
    assert "votes 120" in run("merge", theirs, "--new-voters", db=ours)
    assert "votes 0" in run("merge", theirs, db=ours)
