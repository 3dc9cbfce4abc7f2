import json
import sqlite3
from contextlib import closing

from tests.support.playing import STORY, query

MOVES = f"""
ada says /alias Irena
ada says {STORY}
ada presses ✅
ada says /stop
ben says /old
ben presses ✅
"""


def players(watsonson):
    return {row["alias"]: row for row in map(json.loads, watsonson("players", "--json").out.splitlines())}


def test_a_ban_empties_the_tallies_and_the_export_and_can_be_reversed(watsonson, written, database):
    watsonson("replay", written(MOVES))
    ada, corpus = players(watsonson)["Irena"], watsonson("export").out
    tallies = query(database, "SELECT * FROM tallies")
    assert (ada["votes"], ada["standing"]) == (1, "ok") and 0.5 < ada["accuracy"] < 1 and corpus

    for said in ("Banned", "was banned already"):
        assert said in watsonson("players", "ban", ada["id"][:8]).out
    story = json.loads(corpus.splitlines()[0])["story_id"]
    assert (
        "was not held, but is not public: its author is banned" in watsonson("players", "release", story).out
    )
    assert "banned    Irena" in watsonson("players").out
    assert watsonson("export").out == ""
    assert query(database, "SELECT total(successes + failures) FROM tallies") == [(0,)]

    for said in ("is no longer banned", "was not banned"):
        assert said in watsonson("players", "unban", "irena").out
    assert watsonson("export").out == corpus
    assert query(database, "SELECT * FROM tallies") == tallies
    assert "No player matches" in watsonson("players", "ban", "Moriarty").error


def test_a_reported_story_waits_for_the_operator(watsonson, written):
    watsonson(
        "replay", written(f"{MOVES}ben says /stop\ncyril says {STORY}\ncyril says /report\ncyril presses 1")
    )
    listed = watsonson("players", "reports").out
    assert STORY in listed and "reported by" in listed and watsonson("export").out == ""
    for said in ("is now removed", "was removed already"):
        assert said in watsonson("players", "remove", listed.split()[0]).out
    assert "No story" in watsonson("players", "reports").out and watsonson("export").out == ""
    for said in ("is now public", "was public already"):
        assert said in watsonson("players", "release", listed.split()[0]).out
    assert STORY in watsonson("export").out
    assert watsonson("players", "release", "99999").failed


def test_a_released_story_is_not_called_public_before_its_first_vote(run, written, database):
    run("replay", written(f"ada says {STORY}"))
    ((story,),) = query(database, "SELECT id FROM texts WHERE origin = 'player'")
    run("players", "remove", story)
    assert "is released, but is not public: it has no vote yet" in run("players", "release", story)


def test_a_backup_holds_what_is_committed_while_another_program_writes(
    watsonson, written, database, tmp_path
):
    watsonson("replay", written(MOVES))
    copy = tmp_path / "copy.db"
    with closing(sqlite3.connect(database)) as bot:
        bot.execute("UPDATE players SET alias = 'Only in the log' WHERE alias NOT NULL")
        bot.commit()
        bot.execute("DELETE FROM judgments")
        assert not watsonson("backup", copy).failed
    assert query(copy, "SELECT alias FROM players WHERE alias NOT NULL") == [("Only in the log",)]
    assert watsonson("export", db=copy).out == watsonson("export").out != ""
    assert copy.stat().st_mode & 0o077 == 0


def test_a_backup_replaces_nothing_and_leaves_no_part_behind(watsonson, written, database, tmp_path):
    folder = tmp_path / "backups"
    folder.mkdir()
    assert "There is no database" in watsonson("backup", folder).error and not list(folder.iterdir())
    watsonson("replay", written("ada says /start"))
    assert "is there already" in watsonson("backup", database).error
    assert "Cannot write" in watsonson("backup", tmp_path / "missing" / "copy.db").error
    watsonson("backup", folder)
    assert [file.name[:5] for file in folder.iterdir()] == ["game-"]


def test_serve_without_a_token_makes_no_database(watsonson, database):
    assert watsonson("serve").failed and not database.exists()


def test_a_voter_from_an_imported_table_can_be_banned(watsonson, written, database):
    watsonson("import", written("item,worker,label\n1,a,yes\n1,b,no\n", "votes.csv"), "--format", "votes")
    first, _ = (json.loads(line)["id"] for line in watsonson("players", "--json").out.splitlines())
    assert not watsonson("players", "ban", first).failed
    assert query(database, "SELECT count(*) FROM counted_judgments") == [(1,)]


def test_imported_gold_questions_are_asked_once_the_games_own_are_used_up(watsonson, written, database):
    watsonson("replay", written("ada says /start"))
    query(database, "UPDATE texts SET visibility = 'removed' WHERE origin = 'gold'")
    gold = written("premise,hypothesis,label\nKočka spí na peci.,Kočka je na peci.,true\n", "gold.csv")
    assert not watsonson("import", gold, "--gold", "--lang", "cs").failed
    watsonson("replay", written("ada says /old\nada keeps-pressing ✅\n" * 12))
    answered = "SELECT count(*) FROM judgments JOIN items ON items.id = item WHERE payload LIKE '%na peci%'"
    assert query(database, answered) == [(1,)]
