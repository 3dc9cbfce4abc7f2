"""Groups of hard pairs, from the command line through the game to a release."""

import json

import pytest

from tests.support.playing import finish, query, seat

STORIES = "Možná zná odpověď.\nPetr zapomněl zamknout dveře.\nPrší.\nSoused koupil šest kaprů.\n"


@pytest.fixture
def stocked(run, written):
    run("import", written(STORIES), "--lang", "cs", "--licence", "CC0-1.0")
    return run("prepare", "--phenomenon", "implicative", "--phenomenon", "number", "--jobs", "1")


def test_generate_prints_groups_of_two(run, written):
    rows = list(map(json.loads, run("generate", written(STORIES), "--challenge", "--json").splitlines()))
    assert {name for row in rows for name in row["phenomena"]} >= {"modal", "implicative", "number"}
    for first, second in zip(rows[::2], rows[1::2], strict=True):
        assert first["group"] == second["group"] and first["intended"] != second["intended"]
        assert first["premise"] == first["story"] and second["edited"] == (
            second["premise"] != second["story"]
        )


def test_prepare_stocks_the_phenomena_asked_for(stocked, exported, watsonson):
    assert "4 pairs from 2 stories" in stocked
    rows = [row for row in exported("--full") if row["group"]]
    assert sorted(row["phenomena"][0] for row in rows) == ["implicative"] * 2 + ["number"] * 2
    told, edit = sorted(
        (row for row in rows if row["phenomena"] == ["implicative"]), key=lambda row: row["edited"]
    )
    assert edit["edited"] and edit["premise"] != told["premise"]
    assert (edit["story_id"], edit["licence"]) == (told["story_id"], "CC0-1.0")
    assert "There are no groups for lexical" in watsonson("prepare", "--phenomenon", "lexical").error


@pytest.mark.parametrize("route", ["here", "import", "merge"])
def test_an_edit_is_withdrawn_with_its_story(stocked, run, exported, written, database, tmp_path, route):
    edit = next(row for row in exported("--full") if row["edited"] and row["phenomena"] == ["implicative"])
    other = database if route == "here" else tmp_path / "other.db"
    if route == "import":
        run("import", written(run("export", "--full"), "all.jsonl"), db=other)
    elif route == "merge":
        run("import", written("Sněží.\n", "own.txt"), "--lang", "cs", db=other)
        run("merge", database, db=other)
    assert edit["id"] in {row["id"] for row in exported("--full", db=other) if row["edited"]}
    public = f"SELECT 1 FROM public_texts WHERE original = '{edit['story_id']}'"
    assert query(other, public)
    run("players", "remove", edit["story_id"], db=other)
    assert not query(other, public)
    query(other, f"DELETE FROM texts WHERE key = '{edit['story_id']}'")
    assert not query(other, public.replace("public_", ""))


def test_an_edit_leaves_and_returns_with_its_storys_batch(stocked, run, exported, written, watsonson):
    before = {row["id"] for row in exported("--full") if row["group"]}
    edit = next(row for row in exported("--full") if row["edited"])
    assert "edited" in watsonson("pairs", "mend", edit["story_id"], edit["premise"]).error
    assert "pairs 4" in run("batches", "withdraw", exported("--full")[0]["batch"] or written(STORIES).stem)
    assert not run("export", "--full").strip()
    run("import", written(STORIES), "--lang", "cs", "--licence", "CC0-1.0")
    assert {row["id"] for row in exported("--full") if row["group"] and row["licence"] == "CC0-1.0"} == before


async def test_the_pairs_of_a_group_go_to_different_players(stocked, open_game, database):
    async with open_game() as game:
        for name in ("ada", "ben"):
            player = seat(game, name)
            for story in STORIES.splitlines()[1::2] * 2:
                await player.write(story)
                await finish(player)
    asked = query(
        database,
        """SELECT json_extract(payload, '$.group') AS name, count(*)
        FROM questions JOIN items ON items.id = item
        WHERE text IN (SELECT id FROM texts WHERE origin IN ('import', 'edited')) GROUP BY name, player""",
    )
    assert [count for _, count in asked] == [1] * 4
