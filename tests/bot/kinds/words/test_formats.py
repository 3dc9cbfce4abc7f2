"""Lists of word pairs through `import`, `export` and `stats`."""

import csv
import io
import random
from statistics import fmean

import krippendorff
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook
from scipy import stats as scipy

from bot.game.kinds import kind_of
from bot.kinds.words import measures
from tests.support.corpus import forget
from tests.support.paths import PAPERS, needs_papers
from tests.support.playing import query, value

RATED = "Word 1\tWord 2\tHuman (mean)\t1\t2\t3\nžena\tmuž\t8\t7.5\t8.5\t8\npes\tčaj\t1\t0\t2\t\n"
TRANSLATED = """word 1,word 2,source word 1,source word 2,source score,rater Jana,rater Petr
hrnek,káva,cup,coffee,7,9,10
šálek,káva,cup,coffee,7,6,7
pes,kočka,dog,cat,8,8,7
čokl,kočka,dog,cat,8,2,3
král,zelí,king,cabbage,1,0,1
"""
WORDSIM = PAPERS / "wordsim353"
CZECH = PAPERS.parent / "cs-eval" / "wordsim353-cs.csv"


@pytest.fixture
def table(run):
    def exported(*arguments, **options):
        text = run("export", "--format", "wordsim", *arguments, **options).removeprefix("\ufeff")
        return list(csv.DictReader(io.StringIO(text)))

    return exported


@pytest.fixture
def figures(stats):
    return lambda *arguments: {
        one["name"]: one for one in stats("--kind", "words", *arguments)["words"]["lists"]
    }


def correlations(found):
    return {one["with"]: one for one in found["correlations"]}


def scores(row):
    return sorted(float(cell) for name, cell in row.items() if name.startswith("rater_") and cell)


def workbook(text):
    book, file = Workbook(), io.BytesIO()
    for line in text.splitlines():
        book.active.append([float(cell) if cell[:1].isdigit() else cell for cell in line.split("\t")])
    book.save(file)
    return file.getvalue()


LONG = "word1,word2,rater,score\nžena,muž,a,7.5\npes,čaj,a,0\nžena,muž,b,8.5\nžena,muž,c,8\npes,čaj,b,2\n"
IN_CZECH = RATED.replace("Word", "Slovo").replace("Human (mean)\t1", "Průměr\tHodnotitel 1")
FORMS = {
    "plain": RATED,
    "windows": "\ufeff" + RATED.replace("\n", "\t\r\n"),
    "czech-excel": f"Dotazník\n\n{IN_CZECH}".replace("\t", ";").replace(".", ",").encode("cp1250"),
    "decomposed": RATED.replace("ž", "z\u030c").replace("2\t\n", "2\tNA\n"),
    "workbook": workbook(RATED),
    "a-rating-a-row": LONG,
}


@pytest.mark.parametrize("form", FORMS)
def test_ratings_import_however_they_were_saved(form, run, written, table):
    run("import", written(FORMS[form], "list"))
    assert [(row["word_1"], row["word_2"], row["mean"], row["language"], scores(row)) for row in table()] == [
        ("žena", "muž", "8", "cs", [7.5, 8, 8.5]),
        ("pes", "čaj", "1", "cs", [0, 2]),
    ]


def test_the_interval_is_students(run, written, table):
    run("import", written(RATED))
    assert [float(table()[0][end]) for end in ("lower_ci", "upper_ci")] == pytest.approx(
        scipy.t.interval(0.95, 2, 8, scipy.sem([7.5, 8.5, 8])), abs=1e-6
    )


@pytest.mark.parametrize(
    ("text", "options", "listed"),
    [
        ("word1,word2\ndog,cat\n", (), ""),
        ("word1\tword2\tPOS\tSimLex999\tSD(SimLex)\ndog\tcat\tN\t1.75\t0.4\n", (), "1.75"),
        ("# a comment\ndog cat 7,5\n", ("--format", "wordsim"), "7.5"),
        ("dog,cat,7.5e+00\n", ("--format", "wordsim"), "7.5"),
        ("dog,cat\n", ("--format", "wordsim"), ""),
        ("word1,word2,mean,score\ndog,cat,3,4\n", ("--column", "score=label"), "4"),
    ],
)
def test_a_list_needs_no_ratings(text, options, listed, run, written, table):
    run("import", written(text), *options)
    assert [(row["word_2"], row["mean"], row["listed_mean"]) for row in table()] == [("cat", "", listed)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (RATED + "pes\tvlk\t5\t11\n", "line 4: the score of rater 1, 11, is not from 0 to 10"),
        (RATED + "pes\tvlk\tmoc\n", "line 4: the score “moc” is not a number"),
        (RATED + "pes\tvlk\tinf\n", "line 4: the score “inf” is not a number"),
        (RATED + "pes\t\t5\n", "line 4: a word of the pair is missing"),
        (RATED + f"pes\t{'a' * 61}\t5\n", "line 4: “aaa"),
        ("word1,word2,mean\npes,vlk,7,5\n", "line 2: 4 cells under 3 headings"),
        ("word1,word2,mean,score\npes,vlk,7,5\n", "both “mean” and “score”"),
        ("word1,word2\n", "holds no pairs"),
    ],
)
def test_a_fault_is_named_and_nothing_is_imported(text, message, watsonson, written, database):
    result = watsonson("import", written(text))
    assert result.failed and message in result.error
    assert value(database, "SELECT count(*) FROM items") == 0


@pytest.mark.parametrize(
    "text",
    ["Word 1 was odd.\nSo was word 2.\n", "premise,hypothesis\nA b.,C d.\n", "item,worker,label\n1,2,1\n"],
)
def test_other_files_are_not_taken_for_lists(text, run, written, database):
    run("import", written(text))
    assert value(database, "SELECT count(*) FROM items WHERE kind = 'words'") == 0


def test_a_second_import_adds_only_what_is_new_and_contradicts_nothing(run, watsonson, written, figures):
    run("import", written(TRANSLATED, "first.csv"), "--source", "Mine")
    head, *rows = TRANSLATED.splitlines()
    longer = "\n".join([head, "lev,tygr,lion,tiger,7,6,8", *rows])
    assert "Ratings: 2 added, 10 already present" in run("import", written(longer), "--source", "mine")
    for old, new, message in (("9,10", "9,8", "score is already 10"), (",1,0", ",2,0", "score is already 1")):
        result = watsonson(
            "import", written(TRANSLATED.replace(old, new) + "a,b,c,d,1,1,1"), "--source", "mine"
        )
        assert result.failed and message in result.error
    assert (figures()["mine"]["pairs"], len(figures()["mine"]["raters"])) == (6, 2)


def test_rater_1_of_another_file_is_another_person(run, written, figures):
    for text in (RATED, RATED.replace("žena", "dívka").replace("pes", "vlk")):
        run("import", written(text), "--source", "both")
    assert len(figures()["both"]["raters"]) == 6


def test_an_export_names_nobody_is_inert_and_imports_again(run, written, table, database, tmp_path):
    run("import", written(TRANSLATED + "=1+1,@x,a,b,2,3,\n", "a.csv"), "--lang", "cs", "--licence", "CC0")
    run("import", written(RATED + RATED.splitlines()[1], "b.tab"))
    before = table()
    assert "jana" not in str(before).lower() and before[5]["word_1"] == "'=1+1"
    for options in ((), ("--semicolons",)):
        out, other = tmp_path / "out.csv", tmp_path / f"other{len(options)}.db"
        run("export", "--format", "wordsim", "--out", out, *options)
        assert "Ratings: 0 added" in run("import", out)
        run("import", out, db=other)
        assert table(db=other) == table() == before
    assert "žena;muž;8;6,757931;" in out.read_text("utf-8")

    forget(database, value(database, "SELECT player FROM accounts WHERE account LIKE '%petr'"))
    assert "resting on theirs: votes 5" in run("import", out)
    assert scores(table()[0]) == [9]


def test_the_closest_translation_is_chosen_and_said_to_inflate(run, watsonson, written, table, figures):
    run("import", written(TRANSLATED, "cs.csv"))
    assert [(row["word_1"], row["source_mean"]) for row in table("--closest")] == [
        *(("šálek", "7"), ("pes", "8"), ("král", "1"))
    ]
    assert "inflates the correlation" in watsonson("export", "--format", "wordsim", "--closest").error
    every, chosen = figures()["cs"]["correlations"]
    assert every["pearson"] == pytest.approx(scipy.pearsonr([9.5, 6.5, 7.5, 2.5, 0.5], [7, 7, 8, 8, 1])[0])
    assert (chosen["pearson"], chosen["pairs"], chosen["inflated"]) == (pytest.approx(1), 3, True)
    assert "inflated" in run("stats")


def test_a_list_is_compared_with_a_model_and_with_the_list_that_it_translates(run, written, figures):
    run("import", written(TRANSLATED, "cs.csv"))
    run("import", written("word1,word2,mean\ncup,coffee,7\ncat,dog,8\nking,cabbage,1\n", "en.csv"))
    bare = written("KÁVA hrnek 0.9\npes kočka 0.4\nčokl kočka 0.5\nkrál zelí -0.2\nšálek káva nan\n", "bare")
    headed = written("word1;word2;fasttext\nhrnek;káva;90\npes;kočka;40\nčokl;kočka;50\nkrál;zelí;-20\n", "h")
    found = correlations(figures("--compare", bare, "--compare", headed, "--compare", "en")["cs"])
    ours, theirs = [9.5, 7.5, 2.5, 0.5], [0.9, 0.4, 0.5, -0.2]
    for model in (found[str(bare)], found[str(headed)]):
        assert [model[name] for name in ("coverage", "spearman", "pearson")] == pytest.approx(
            [0.8, scipy.spearmanr(ours, theirs)[0], scipy.pearsonr(ours, theirs)[0]]
        )
    assert found["en"]["pearson"] == pytest.approx(found["source"]["pearson"])


@pytest.mark.parametrize(
    "command",
    [
        ("stats", "--compare", "nothing"),
        ("stats", "--kind", "words", "--source", "nothing"),
        ("export", "--format", "wordsim", "--source", "nothing"),
    ],
)
def test_an_unknown_list_is_refused_with_the_known_ones(command, run, watsonson, written):
    run("import", written(RATED, "Mine.tab"))
    result = watsonson(*command)
    assert result.failed and "are: mine." in result.error


def test_gold_pairs_stay_out_of_the_export(run, watsonson, written, table, database):
    run("import", written(RATED), "--gold")
    assert query(database, "SELECT gold FROM items ORDER BY id") == [("8",), ("1",)]
    assert table() == []
    assert "line 2: a gold pair needs a score" in watsonson("import", written("w1,w2\na,b"), "--gold").error


def test_a_guesser_and_one_who_always_says_five_stray_but_a_harsh_rater_does_not():
    rng = random.Random(0)
    table = [
        {name: truth + rng.gauss(0, 1) for name in "abcdef"}
        | {"harsh": truth / 2, "guesser": rng.uniform(0, 10), "five": 5}
        for truth in (rng.uniform(0, 10) for _ in range(60))
    ]
    found = {one["player"]: one for one in measures.raters([*table, {"a": 0, "newcomer": 10}])}
    assert {name for name, one in found.items() if one["strays"]} == {"guesser", "five"}
    assert found["harsh"]["offset"] < -2


@settings(max_examples=40)
@given(
    st.lists(st.tuples(*[st.integers(0, 10)] * 2, st.none() | st.integers(0, 10)), min_size=2, max_size=30)
)
def test_the_measures_are_the_libraries(rows):
    rows = [(0, 1, 2), (9, 10, None), *rows]
    points = [row[:2] for row in rows]
    found, pearson = measures.correlation(points), scipy.pearsonr(*zip(*points, strict=True))
    assert found["spearman"] == pytest.approx(scipy.spearmanr(points)[0], abs=1e-9)
    assert found["pearson"] == pytest.approx(pearson[0], abs=1e-9)
    assert (found["pearson_interval"] or [1, 1]) == pytest.approx(pearson.confidence_interval(), abs=1e-6)
    table = [{str(who): one for who, one in enumerate(row) if one is not None} for row in rows]
    expected = krippendorff.alpha(np.array(rows, dtype=float).T, level_of_measurement="interval")
    assert measures.alpha(table) == pytest.approx(expected, abs=1e-9)


@needs_papers
def test_wordsim353_gives_the_published_means(run, table, figures):
    for name in ("set1.tab", "set2.tab", "combined.tab", "SimLex-999.txt"):
        run("import", WORDSIM / name)
    rows = table("--source", "set1") + table("--source", "set2")
    published = [line.split("\t") for line in (WORDSIM / "combined.tab").read_text().splitlines()[1:]]
    assert [[row["word_1"], row["word_2"]] for row in rows] == [line[:2] for line in published]
    assert [float(row["mean"]) for row in rows] == pytest.approx(
        [float(line[2]) for line in published], abs=0.00501
    )
    assert {name: (one["pairs"], len(one["raters"]), one["language"]) for name, one in figures().items()} == {
        "set1": (153, 13, "en"),
        "set2": (200, 16, "en"),
        "combined": (353, 0, "en"),
        "simlex-999": (999, 0, "en"),
    }
    assert sum(name.startswith("rater_") for name in table()[0]) == 29


@needs_papers
def test_wordsim353_cs_gives_the_published_means_intervals_and_correlation(run, table, figures):
    run("import", CZECH)
    published = list(csv.DictReader(CZECH.read_text("utf-8").splitlines()))
    for ours, theirs in (("mean", "cs mean"), ("lower_ci", "cs lower CI"), ("upper_ci", "cs upper CI")):
        assert [float(row[ours]) for row in table()] == pytest.approx(
            [float(row[theirs]) for row in published], abs=1e-6
        )
    assert table("--closest") == table()  # the published file is that choice already
    found = correlations(figures()["wordsim353-cs"])["source"]
    assert (found["pairs"], round(found["spearman"], 1), round(found["pearson"], 1)) == (353, 0.9, 0.9)
    assert found["pearson_interval"] == pytest.approx([0.895, 0.930], abs=0.0005)


@needs_papers
@pytest.mark.parametrize(
    ("files", "expected"),
    [([WORDSIM / "set1.tab", WORDSIM / "set2.tab"], (0.80, 0.71, 0.52)), ([CZECH], (0.77, 0.73, 0.58))],
    ids=["en", "cs"],
)
def test_real_raters_agree_more_often_than_any_fixed_answer(files, expected, run, table):
    for file in files:
        run("import", file)
    panels, agrees = [list(map(str, scores(row))) for row in table()], kind_of("words").agrees
    honest = fmean(
        agrees(own, panel[:at] + panel[at + 1 :]) for panel in panels for at, own in enumerate(panel)
    )
    fixed = [fmean(agrees(str(half / 2), panel) for panel in panels) for half in range(21)]
    assert honest > max(fixed)
    assert (honest, max(fixed), fixed[10]) == pytest.approx(expected, abs=0.005)
