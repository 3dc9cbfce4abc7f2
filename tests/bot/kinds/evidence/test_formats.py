"""Word links through import, export, stats and align."""

import json

import pytest

from bot.corpus.inputs import InputFile
from bot.kinds.evidence import msr
from tests.support.paths import PAPERS
from tests.support.playing import value

DATA = PAPERS / "msr-rte2006"


def file(dined="2 p3", mark=""):
    return (
        f"# sentence pair 1{mark}\nZoë ate fish .\n"
        f"NULL ({{ / / }}) Zoë ({{ 1 / / }}) dined ({{ {dined} / / }}) out ({{ / / }})\n"
    )


@pytest.fixture
def run(watsonson):
    return watsonson


@pytest.fixture
def load(run, written):
    def imported(name, content, *options, **where):
        return run("import", written(content, name), "--lang", "en", *options, **where)

    return imported


@pytest.fixture
def trio(load):
    for annotator, dined in (("A", "2 p3"), ("B", "2 3"), ("Irena", "2")):
        assert not load(f"my_set_{annotator}.align.txt", file(dined)).failed


def figures(run, **where):
    return json.loads(run("stats", "--kind", "evidence", "--json", **where).out)["evidence"]


def test_the_tables_count_links_as_the_paper_does(run, trio):
    found = figures(run)["my_set"]
    # NULL, Zoë, dined-ate and out are unanimous; dined-fish is possible, sure and absent.
    assert found["agreement"] == {"pairs": 1, "links": 5, "all": 4, "most": 0, "none": 1}
    chance = (7**2 + 1**2 + 7**2) / 15**2
    assert found["kappa"] == pytest.approx((0.8 - chance) / (1 - chance))
    counts = {"pairs": 1, "sure": 2, "possible": 1, "null": 2, "tokens": 4, "linked_tokens": 2}
    assert found["annotators"][0] == {"annotator": "A", **counts, "fertility": 1.5}
    assert "Table 3" in run("stats").out


def test_a_file_an_annotator_comes_back_and_names_nobody(run, trio, tmp_path):
    folder, other = tmp_path / "out", tmp_path / "other.db"
    folder.mkdir()
    run("export", "--format", "msr", "--out", folder)
    assert (folder / "my_set_A.align.txt").read_text("utf-8") == file()
    files = list(folder.iterdir())
    assert len(files) == 3 and "Irena" not in str(files)
    for path in files:
        assert "Answers: 0 added" in run("import", path, "--lang", "en").out
        run("import", path, "--lang", "en", db=other)
    assert figures(run, db=other)["my_set"]["kappa"] == figures(run)["my_set"]["kappa"]


def test_one_file_holds_the_majority(run, trio):
    assert run("export", "--format", "msr", "--source", "my_set").out == file("2 p3")
    assert "There is: my_set" in run("export", "--format", "msr", "--source", "mine").error


def test_set_and_annotator_come_from_the_option_and_the_stem(run, load):
    assert "Set “imported”, annotator “ada”" in load("ada.txt", file()).out
    assert "Set “-x-y”, annotator “A”" in load("dev_A.align.txt", file(), "--source", "../x y").out


def test_a_pair_that_stands_twice_counts_twice(run, load):
    load("ada.txt", file() + file("3"))
    assert "Pairs: 0 added, 2 already" in load("ada.txt", file() + file("3")).out
    assert figures(run)["imported"]["answers"] == 2


def test_other_links_by_the_same_annotator_keep_the_whole_file_out(load, database):
    load("ada.txt", file())
    result = load("ada.txt", file().replace("fish", "rice") + file("3"))
    assert result.failed and "ada.txt, line 4" in result.error
    assert value(database, "SELECT count(*) FROM items") == 1


def test_a_file_with_no_links_brings_only_pairs(load, database):
    bare = "# sentence pair 1\nZoë ate .\nNULL ({ / / }) Zoë ({ / / })\n"
    assert "needs them" in load("new.txt", bare, "--gold").error
    assert "line 1: a gold" in load("long.txt", file().replace("out", "o" * 300), "--gold").error
    assert "Pairs: 1 added" in load("new.txt", bare).out
    assert value(database, "SELECT count(*) FROM judgments") == 0


def test_stories_are_not_taken_for_links_nor_damaged_links_for_stories(load, database):
    assert "line 1: expected" in load("titled.txt", "My links\n" + file()).error
    assert "Stories: 1 added" in load("stories.txt", "The judge read each sentence pair 1 by 1.\n").out


def test_hinted_links_stay_marked_and_out_of_the_figures(run, load, written):
    load("ada.txt", file("3", " hinted"))
    assert run("export", "--format", "msr").out == file("3", " hinted")
    assert "Hinted ones do not count" in run("align", "--score").error
    assert "Hinted ones do not count" in run("align", "--score", written(file("3", " hinted"))).error
    load("ben.txt", file("p2"))
    found = figures(run)["imported"]
    assert (found["hinted_answers"], found["agreement"]["pairs"], len(found["annotators"])) == (1, 0, 1)
    assert run("export", "--format", "msr").out == file("p2")
    identical = json.loads(run("align", "--score", "--json").out.splitlines()[1])
    assert (identical["source"], identical["language"], identical["f1"]) == ("imported", "en", 1)


def test_a_merge_unites_annotators(run, load, tmp_path):
    other = tmp_path / "other.db"
    load("ada.txt", file())
    for name in ("ada.txt", "ben.txt"):
        load(name, file(), db=other)
    run("merge", other)
    found = figures(run)["imported"]
    assert (found["pairs"], found["answers"], found["kappa"]) == (1, 2, 1)


# Brockett (2007): sure, possible and null links (Table 2); tokens, linked tokens and fertility (Table 3).
PUBLISHED = {
    "RTE2_dev": [
        ("A", 5983, 2154, 2909, 9429, 6520, 1.25),
        ("B", 6022, 2015, 2963, 9429, 6466, 1.24),
        ("C", 5888, 2733, 2956, 9429, 6473, 1.33),
    ],
    "RTE2_test": [
        ("A", 5690, 1564, 2204, 8325, 6121, 1.19),
        ("B", 5719, 2257, 2237, 8325, 6088, 1.31),
        ("C", 5728, 2197, 2225, 8325, 6100, 1.30),
    ],
}
# His Table 1, with its two rows swapped back, and his κ.
AGREEMENT = {"RTE2_dev": (13163, 9184, 3946, 33, 0.73364), "RTE2_test": (11438, 8089, 3326, 23, 0.72887)}


@pytest.mark.skipif(not DATA.exists(), reason="needs the MSR alignments")
def test_the_published_files_give_the_papers_tables(run, tmp_path):
    for path in sorted(DATA.glob("*.xz")):
        assert "Answers: 800 added" in run("import", path).out
    sets = figures(run)
    assert sets.keys() == PUBLISHED.keys()
    for name, found in sets.items():
        counts = [found["agreement"][key] for key in ("links", "all", "most", "none")]
        assert (*counts, round(found["kappa"], 5)) == AGREEMENT[name]
        keys = ("annotator", "sure", "possible", "null", "tokens", "linked_tokens")
        rows = [(*map(one.get, keys), round(one["fertility"], 2)) for one in found["annotators"]]
        assert rows == PUBLISHED[name]

    run("export", "--format", "msr", "--source", "RTE2_test", "--out", tmp_path)
    name = "RTE2_test_B.align.txt"
    assert msr.read(InputFile.open(tmp_path / name)) == msr.read(InputFile.open(DATA / f"{name}.xz"))
