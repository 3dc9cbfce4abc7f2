import asyncio
import csv
import io
import json
import shutil

import pytest

from tests.support.playing import OTHER_STORY, STORY, finish, query, seat, value


def table(rows, heading="premise,hypothesis,label"):
    return "\n".join([heading, *map(",".join, rows)])


def pairs(name, count, label="entailment", *more):
    return [(f"Příběh {name}.", f"Věta {name} {n}.", label, *more) for n in range(count)]


@pytest.fixture
def bring(run, written):
    def bring(name, rows, *options, heading="premise,hypothesis,label", **where):
        return run("import", written(table(rows, heading), f"{name}.csv"), "--lang", "cs", *options, **where)

    return bring


@pytest.fixture
def listed(run):
    return lambda **where: {
        one["name"]: one for one in map(json.loads, run("batches", "--json", **where).splitlines())
    }


@pytest.fixture
def play(open_game):
    """Commands run their own event loop, so these tests have none between them."""

    async def play(names, cases):
        claims = []
        async with open_game(gold=False, fixed_share=0) as game:
            for name in names:
                player = seat(game, name)
                for _ in range(cases):
                    await player.write("/old")
                    claims += await finish(player)
        return claims

    return lambda names, cases=1: asyncio.run(play(names, cases))


def test_batches_are_asked_by_priority_and_before_the_reserve(run, written, bring, play):
    run("import", written(f"{STORY}\n{OTHER_STORY}"))
    bring("low", pairs("low", 6))
    bring("high", pairs("high", 6), "--priority", 2)
    bring("paused", pairs("paused", 6), "--priority", 3)
    bring("twin", pairs("paused", 6), "--priority", 3)
    run("batches", "pause", "paused")
    asked = play(["ada"], 3)
    assert [claim.split()[1] for claim in asked[:12]] == ["high"] * 6 + ["low"] * 6
    assert asked[12:] and not any("Věta" in claim for claim in asked[12:])
    run("batches", "set", "low", "--priority", 5)
    assert "low" in play(["ben"])[0]
    run("batches", "resume", "paused")
    run("batches", "set", "paused", "--priority", 9)
    assert {claim.split()[1] for claim in play(["cyril"])} == {"paused"}


def test_a_batch_gets_its_votes_and_says_how_people_agree(run, bring, play, listed, database):
    bring("own", [*pairs("a", 3), *pairs("b", 1, "neutral")], "--votes", 4)
    play(["ada", "ben", "cyril"], 2)
    assert (listed()["own"]["votes"], listed()["own"]["settled"]) == (12, 0)
    play(["dora"], 2)
    found = listed()["own"]
    assert [found[name] for name in ("pairs", "settled", "compared", "agreed")] == [4, 4, 4, 3]
    assert "75" in run("batches")
    still_open = "SELECT count(*) FROM labels JOIN items ON id = item WHERE open AND origin = 'import'"
    assert value(database, still_open) == 0
    run("batches", "set", "own", "--votes", 5)
    assert value(database, still_open) == 4


def test_a_pairs_licence_is_not_its_known_storys(run, bring, exported):
    bring("first", [("Pes spí.", f"Věta {n}.", "true") for n in range(2)])
    bring("one", [("Pes spí.", "Nová.", "true")], "--licence", "CC0-1.0", "--source", "model")
    fields = "batch", "licence", "story_source", "hypothesis_licence", "hypothesis_source"
    assert [[row[name] for name in fields] for row in exported()] == [
        *[["first", "unknown", "", "", ""]] * 2,
        ["one", "unknown", "", "CC0-1.0", "model"],
    ]


def test_withdrawing_undoes_all_that_an_import_did(run, bring, exported, database):
    voted = "premise,hypothesis,worker,label"
    bring("kept", [("Pes spí.", "Spí.", "ada", "true"), ("Kůň jí.", "Jí.", "ada", "true")], heading=voted)
    before = run("export", "--full")
    bring("wrong", [("Pes spí.", "Spí.", "neutral"), *pairs("x", 2)], "--licence", "MIT")
    rows = [("Pes spí.", "Spí.", "ada", "true"), ("Kůň jí.", "Jí.", "ben", "false")]
    assert "there already" in bring("more", rows, "--batch", "wrong", heading=voted)
    assert [row["licence"] for row in exported()].count("MIT") == 3
    assert "stories 1, pairs 2, votes 1" in run("batches", "withdraw", "wrong")
    assert run("export", "--full") == before


def test_what_another_batch_has_too_stays(run, bring, exported):
    voted = "premise,hypothesis,worker,label"
    rows = [(f"Pes {n}.", "Spí.", "ada", "true") for n in range(3)]
    bring("week1", rows[:2], heading=voted)
    bring("week2", rows[1:], heading=voted)
    run("batches", "withdraw", "week1")
    assert [(row["premise"], row["batch"], row["vote_count"]) for row in exported()] == [
        ("Pes 1.", "week2", 1),
        ("Pes 2.", "week2", 1),
    ]


def test_a_mended_file_brings_its_pairs_back_with_peoples_votes(run, bring, play, exported):
    bring("own", pairs("a", 2, "contradiction"))
    play(["ada"])
    ids = [row["id"] for row in exported()]
    run("batches", "withdraw", "own")
    assert exported() == [] and not any("Věta" in claim for claim in play(["ben"]))
    assert "Pairs: 2 added" in bring("own", pairs("a", 2))
    assert [(row["id"], row["source_label"], row["vote_count"]) for row in exported("--batch", "own")] == [
        (one, "entailment", 1) for one in ids
    ]


def test_no_copy_brings_a_withdrawn_batch_back(run, written, bring, exported, listed, database, tmp_path):
    bring("own", pairs("a", 2))
    bring("other", pairs("b", 1), "--priority", 4)
    old = written(run("export", "--full"), "old.jsonl")
    run("backup", backup := tmp_path / "backup.db")
    copy = shutil.copy(backup, tmp_path / "copy.db")
    run("batches", "withdraw", "own")
    run("merge", database, db=copy)
    run("merge", backup, db=(fresh := tmp_path / "fresh.db"))
    assert listed(db=fresh)["other"]["priority"] == 4 and len(exported("--batch", "own", db=fresh)) == 2
    assert [row["batch"] for row in exported(db=copy)] == ["other"]
    for step in (("merge", backup), ("import", old), ("restore", backup)):
        run(*step)
        assert [row["batch"] for row in exported()] == ["other"], step


def test_their_columns_come_back_and_group_the_figures(
    watsonson, run, written, bring, exported, stats, tmp_path
):
    rows = [*pairs("a", 2, "entailment", "=news", "7"), *pairs("b", 1, "neutral", "fiction", "")]
    bring("own", rows, heading="premise,hypothesis,label,genre,group")
    metas = [{"genre": "=news", "group": "7"}] * 2 + [{"genre": "fiction", "group": ""}]
    assert [row["meta"] for row in exported()] == metas
    sheet = run("export", "--format", "csv")
    assert [row["meta.genre"] for row in csv.DictReader(io.StringIO(sheet))] == [
        "'=news",
        "'=news",
        "fiction",
    ]
    exports = {"again.csv": sheet, "again.jsonl": run("export"), "full.jsonl": run("export", "--full")}
    for name, export in exports.items():
        run("import", written(export, name), db=(other := tmp_path / f"{name}.db"))
        assert [(row["batch"], row["meta"]) for row in exported(db=other)] == [("own", one) for one in metas]

    by = stats("--by", "genre", "--by", "batch")["by"]
    assert (by["genre"]["=news"]["pairs"], by["batch"]["own"]["pairs"]) == (2, 3)
    assert "batch, genre, group" in watsonson("stats", "--by", "gnere").error
    said = written(table([(row["id"], "entailment") for row in exported()], "id,label"), "said.csv")
    scores = json.loads(run("evaluate", said, "--by", "genre", "--json"))["by"]["genre"]
    assert {genre: one["accuracy"] for genre, one in scores.items()} == {"=news": 1, "fiction": 0}


def test_prepared_pairs_belong_to_their_storys_batch(run, written, listed, database):
    run("import", written(f"story,genre\n{STORY},tale", "tales.csv"))
    assert listed()["tales"]["stories_in_reserve"] == 1
    run("prepare", "--jobs", 1)
    rows = list(map(json.loads, run("export", "--full").splitlines()))
    assert {(row["batch"], row["meta"]["genre"]) for row in rows} == {("tales", "tale")}
    assert listed()["tales"]["pairs"] == len(rows)
    run("batches", "withdraw", "tales")
    assert run("export", "--full") == ""


def test_a_dry_run_shows_the_reading_and_saves_nothing(bring, database):
    assert "hypothesis: Věta a 0." in bring("own", pairs("a", 1), "--dry-run") and not database.exists()
    bring("own", pairs("a", 1))
    assert "Pairs: 1 added, 1 already present" in bring("own", pairs("a", 2), "--dry-run")
    assert query(database, "SELECT count(*) FROM items") == [(1,)]
    assert not list(database.parent.glob(".*"))


def test_priority_orders_the_reserve_and_puts_it_before_lower_pairs(run, written, bring, play, database):
    run("import", written("Pes spí.\nKůň jí seno.", "usual.txt"), "--lang", "cs")
    run("import", written(OTHER_STORY, "soon.txt"), "--lang", "cs", "--priority", 1)
    run("import", written(STORY, "first.txt"), "--lang", "cs", "--priority", 2)
    bring("own", pairs("own", 6), "--priority", 1)
    play(["ada"], 3)
    asked = """SELECT premise FROM judgments JOIN items ON items.id = item JOIN texts ON texts.id = text
        GROUP BY premise ORDER BY min(judgments.rowid)"""
    assert query(database, asked) == [(STORY,), ("Příběh own.",), (OTHER_STORY,)]


LINKS = "# sentence pair 1\nZoë ate fish .\nNULL ({ / / }) Zoë ({ 1 / / }) dined ({ 2 / / })\n"
OTHER_KINDS = {
    "wordsim": ("word 1,word 2,1,2\ndog,cat,7,8\n", "dog"),
    "msr": (LINKS, "dined"),
    "briefs": ("The washing machine will not drain, and I have cleaned its filter.", None),
}


@pytest.mark.parametrize("kind", OTHER_KINDS)
def test_another_kinds_import_is_a_batch_too(run, written, listed, database, kind):
    content, word = OTHER_KINDS[kind]
    arguments = "import", written(content), "--format", kind, "--lang", "en"
    there = """SELECT count(DISTINCT items.id), count(judgments.id) FROM counted_items AS items
        LEFT JOIN judgments ON item = items.id WHERE text IS NULL OR text IN (SELECT id FROM public_texts)"""
    assert "Batch: input\n" in run(*arguments, "--priority", 3)
    whole = query(database, there)
    assert whole[0][0] == listed()["input"]["other_items"] == 1
    run(*arguments, "--batch", "copy")
    run("batches", "withdraw", "input")
    assert query(database, there) == whole
    run("batches", "withdraw", "copy")
    assert query(database, there) == [(0, 0)] and not listed()
    assert "1 added" in run(*arguments)
    assert query(database, there) == whole
    assert not word or word in run("export", "--format", kind)


def test_predictions_may_not_differ_under_a_pairs_two_ids(bring, exported, watsonson, written):
    bring("own", [("w1", "Pes spí.", "Spí.", "entailment")], heading="id,premise,hypothesis,label")
    answers = written(f"id,prediction\nw1,neutral\n{exported()[0]['id']},entailment\n", "answers.csv")
    assert "under its other id" in watsonson("evaluate", answers).error
