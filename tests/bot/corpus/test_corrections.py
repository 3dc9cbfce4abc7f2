import shutil

import pytest

from tests.support.playing import query

TYPO, MENDED = "Jana prodlaa Markovi kolo.", "Jana prodala Markovi kolo."


def votes(story):
    rows = (f"w{n},{story},Věta {n}.,{who},true\n" for n in (1, 2) for who in ("ada", "ben"))
    return "id,premise,hypothesis,worker,label\n" + "".join(rows)


@pytest.fixture(autouse=True)
def own(run, written):
    run("import", written(votes(TYPO), "own.csv"), "--lang", "cs")


def test_one_pair_is_withdrawn_and_returns_with_its_votes(watsonson, run, exported, tmp_path):
    before = exported()
    run("backup", backup := tmp_path / "backup.db")
    run("pairs", "withdraw", "w1")
    run("restore", backup)
    assert [row["source_id"] for row in exported()] == ["w2"]
    run("pairs", "return", before[0]["id"][:8])
    assert exported() == before
    assert "is not withdrawn" in watsonson("pairs", "return", "w1").error
    run("pairs", "withdraw", "w1")
    run("players", "remove", before[0]["story_id"])
    assert "when its story is public" in run("pairs", "return", "w1")
    assert "No pair has the id" in watsonson("pairs", "withdraw", "w3").error


def test_a_command_that_changes_nothing_says_so(run, exported):
    pair = exported()[0]["id"]
    for command, first, again in (
        (("batches", "pause", "own"), "Paused", "was paused already"),
        (("batches", "resume", "own"), "Resumed", "was not paused"),
        (("batches", "set", "own", "--votes", 3), "Changed", "was set so already"),
        (("pairs", "withdraw", pair), "Withdrew", "was withdrawn already"),
    ):
        assert first in run(*command) and again in run(*command)
    run("batches", "withdraw", "own")
    assert "will return when" in run("pairs", "return", pair) and not exported()


def test_a_mended_story_keeps_its_votes_and_ids_everywhere(
    watsonson, run, written, exported, database, tmp_path
):
    expected = [row | {"premise": MENDED, "earlier_premises": [TYPO]} for row in exported()]
    old = shutil.copy(database, tmp_path / "old.db")
    assert "even with --yes" in watsonson("pairs", "mend", "w1", "Marek nemá nic.", "--yes").error
    run("pairs", "mend", "w1", MENDED)
    for story in (TYPO, MENDED):
        assert "Votes: 0 added" in run("import", written(votes(story), "own.csv"), "--lang", "cs")
    run("merge", old)
    run("merge", database, db=old)
    run("import", written(run("export", "--full"), "all.jsonl"), db=(fresh := tmp_path / "fresh.db"))
    assert exported() == exported(db=old) == exported(db=fresh) == expected


@pytest.mark.parametrize(
    "words", ["neprodala Markovi", "prodala Markovi 2.", "prý prodala Markovi", "dala Markovi"]
)
def test_a_mend_that_may_change_the_meaning_needs_a_yes(watsonson, run, words):
    assert "“prodlaa” to “prodala” (pairs: 2, votes: 4)" in run("pairs", "mend", "w1", MENDED)
    assert "--yes" in watsonson("pairs", "mend", "w1", f"Jana {words} kolo.").error


def test_the_card_owns_up_to_corrections(run, tmp_path):
    run("pairs", "mend", "w1", MENDED)
    run("pairs", "withdraw", "w2")
    run("export", "--format", "release", "--no-hard", "--out", tmp_path / "v1")
    card = (tmp_path / "v1" / "README.md").read_text("utf-8")
    assert "| mended a story | 1 |" in card and "| withdrawn a pair or a gold question | 1 |" in card


def test_an_import_says_what_it_does_to_known_pairs(run, written):
    def again(genre):
        table = written(f"premise,hypothesis,genre\n{TYPO},Věta 1.,{genre}", "own.csv")
        return run("import", table, "--lang", "cs")

    assert ["columns have changed: 1" in again(genre) for genre in "aab"] == [True, False, True]


def test_a_pair_made_gold_stays_and_its_correction_outlasts_a_merge(
    run, written, exported, database, tmp_path
):
    gold = written(f"premise,hypothesis,label\n{TYPO},Věta 1.,contradiction", "gold.csv")
    run("import", gold, "--gold", "--lang", "cs")
    assert [row["vote_count"] for row in exported()] == [2, 2]
    assert "contradiction  missed 2 of 2" in run("pairs", "gold")
    old = shutil.copy(database, tmp_path / "old.db")
    run("pairs", "correct", "w1", "entailment")
    assert "missed 0 of 2" in run("pairs", "gold")
    run("merge", old)
    run("merge", database, db=old)
    for one in (database, old):
        assert query(one, "SELECT gold FROM items WHERE gold IS NOT NULL") == [("true",)]


@pytest.mark.parametrize("how", ["restore", "restore without the database", "copy by hand"])
def test_corrections_outlast_a_restore(how, run, written, exported, database, tmp_path):
    run("import", written(f"premise,hypothesis,label\n{TYPO},Věta 1.,no", "g.csv"), "--gold", "--lang", "cs")
    run("pairs", "correct", "w1", "neutral")
    run("backup", backup := tmp_path / "backup.db")
    run("pairs", "correct", "w1", "entailment")
    for wording in (MENDED, "Jana prodala Markovi to kolo."):
        run("pairs", "mend", "w1", wording, "--yes")
    before = exported("--full")
    assert "Markovi" not in (tmp_path / "game.db.tombstones").read_text("utf-8")
    if how != "restore":
        database.unlink()
    shutil.copy(backup, database) if how == "copy by hand" else run("restore", backup)
    assert exported("--full") == before and before[0]["earlier_premises"] == [TYPO, MENDED]
    assert before[0]["known_answer"] == "true"
