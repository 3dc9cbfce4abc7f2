"""Briefs through `import`, `export` and `stats`, and the check for similar topics."""

import json
import shutil
from collections import Counter
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.metrics import precision_recall_fscore_support

from bot.kinds.briefs import overlap, topics
from tests.bot.frontends.replay.test_replay import replay
from tests.support import crossings
from tests.support.paths import PAPERS, ROOT, needs_papers
from tests.support.playing import query, value

FIRST = "Ahoj, pračka nevypouští vodu;\nfiltr jsem čistil, ale nepomohlo to."
SECOND = '"Soused" má psa, který štěká celé noci.\nCo s tím mám dělat?'
PREMISES = [(" ".join(text.split()),) for text in (FIRST, SECOND)]
QUOTED = [text.replace('"', '""') for text in (FIRST, SECOND)]
FILES = {
    "blocks.txt": f"\ufeff\n{FIRST}\n \n\n{SECOND}\n".replace("\n", "\r\n"),
    "lines.txt": "\n".join(premise for (premise,) in PREMISES),
    "piped": f"{FIRST}\n\n{SECOND}\n\n{FIRST.upper()}",
    "table.csv": 'id;text\n1;"{}"\n2;"{}"\n'.format(*QUOTED).encode("cp1250"),
    "table.txt": 'id\ttext\n1\t"{}"\n2\t"{}"\n'.format(*QUOTED),
    "posts.jsonl": "\n".join(json.dumps({"text": text}) for text in (FIRST, SECOND)),
    "pairs.xml": f"<corpus><pair><t>{FIRST}</t></pair><pair><t>{SECOND}</t></pair></corpus>",
}
_replayed = {}


@pytest.fixture
async def replayed(database, workers, capsys):
    """The database of the six players' replay; played once, then copied."""
    if not _replayed:
        await replay(ROOT / "tests/bot/frontends/replay/scripts/briefs.txt", database, workers)
        _replayed["path"] = shutil.copy(database, database.with_name("replayed.db"))
        capsys.readouterr()
    else:
        shutil.copy(_replayed["path"], database)


@pytest.mark.usefixtures("replayed")
def test_a_removed_texts_paraphrase_leaves_every_export(run, database):
    [(text, paraphrase), *_] = query(
        database,
        """SELECT parent.text, json_extract(items.payload, '$.hypothesis') FROM items
        JOIN items AS parent ON parent.id = items.parent JOIN judgments ON item = items.id
        WHERE items.kind = 'pair' AND parent.text != items.text""",
    )
    formats = ("jsonl", "search-jsonl", "search-rte")
    assert paraphrase in run("export")
    run("players", "remove", text)
    for name in formats:
        assert paraphrase not in run("export", "--format", name)


@pytest.mark.parametrize("name", FILES)
def test_each_format_gives_the_same_texts_once(run, written, database, name):
    path = written(FILES[name], name)
    assert "Texts: 2 added" in run("import", path, "--format", "briefs")
    assert "Texts: 0 added, 2 already" in run("import", path, "--format", "briefs")
    assert query(database, "SELECT premise FROM texts WHERE language = 'cs' ORDER BY id") == PREMISES


@pytest.mark.parametrize(
    ("content", "name", "options", "message"),
    [
        (f"{FIRST}\n\n{'slovo ' * 700}", "a.txt", [], "line 4: the text has 4,199 characters"),
        (f"{FIRST}\n\n---", "a.txt", [], "line 4: the text has no words"),
        (f"{FIRST}\n\n{SECOND}\n\nMein Rechner stürzt immer wieder ab, was tun?", "a.txt", [], "line 7: the"),
        ('{"text": "Pes štěká."}\n{"body": "Pes"}', "a.jsonl", [], "line 2: there is no text"),
        ("", "a.txt", [], "holds no texts"),
        (FIRST, "a.txt", ["--gold"], "line 1: a gold question needs a hypothesis"),
        ("text,claim,label\nPes štěká.,Je hluk.,so-so", "a.csv", ["--gold"], "line 2: the label “so-so”"),
        (
            "text,claim,label\nPes vyje.,Je hluk.,perfect\nPes vyje.,Je hluk.,no",
            "a.csv",
            ["--gold"],
            "line 3",
        ),
    ],
)
def test_a_fault_is_named_and_nothing_is_kept(watsonson, written, database, content, name, options, message):
    result = watsonson("import", written(content, name), "--format", "briefs", *options)
    assert result.failed and message in result.error
    assert value(database, "SELECT count(*) FROM texts") == 0


def test_a_gold_text_is_never_one_to_sum_up(run, watsonson, written, database):
    path = written("text,hypothesis,rating\nPes štěká celou noc.,Pes spí.,No good", "gold.csv")
    assert "1 added" in run("import", path, "--format", "briefs", "--gold", "--lang", "cs")
    assert query(database, "SELECT kind, gold FROM items") == [("brief-rating", "no-good")]
    assert "gold question's" in watsonson("import", path, "--format", "briefs", "--lang", "cs").error


def test_texts_fill_bundles_by_language_and_source(run, written, database):
    for start, options in ((0, []), (30, []), (60, ["--source", "forum"])):
        path = written("\n".join(f"Beitrag Nummer {number}" for number in range(start, start + 30)))
        run("import", path, "--format", "briefs", "--lang", "de", *options)
    assert query(database, "SELECT count(*) FROM items GROUP BY payload") == [(30,), (50,), (10,)]


def test_six_players_make_a_search_task(replayed, watsonson, exported, database):
    result = watsonson("export", "--format", "search-jsonl")
    rows = list(map(json.loads, result.out.splitlines()))
    assert Counter((row["crossing"], row["labelled_by"], row["label"]) for row in rows) == {
        (False, "ratings", "true"): 2,
        (False, "ratings", "false"): 1,
        (False, "votes", "true"): 1,
        (True, "votes", "true"): 1,
        (True, "votes", "false"): 1,
        (True, "other-topic", "false"): 17,
    }
    assert "not yet settled: 2." in result.error
    writers = query(database, "SELECT player FROM accounts WHERE account IN ('ada', 'ben')")
    judges = {(vote["player"],) for row in rows for vote in row["ratings"] + row["pair_votes"]}
    assert len(judges) == 4 and judges.isdisjoint(writers)

    ordinary = {(row["id"], row["label"], row["origin"]) for row in exported()}
    assert ordinary == {(row["id"], row["label"], "briefs") for row in rows if row["labelled_by"] == "votes"}


def test_both_exports_agree_and_import_again(replayed, run, exported, written, tmp_path):
    def triples(rows):
        return sorted((row["premise"], row["hypothesis"], row["label"]) for row in rows)

    expected = triples(exported("--format", "search-jsonl"))
    root = ElementTree.fromstring(run("export", "--format", "search-rte"))
    assert Counter(pair.get("entailment") for pair in root) == {"ENTAILMENT": 4, "NONENTAILMENT": 19}
    for name in ("rte", "jsonl"):
        other = tmp_path / f"{name}.db"
        run("import", written(run("export", "--format", f"search-{name}"), name), db=other)
        assert triples(exported(db=other)) == expected


def test_stats_give_the_funnel_and_the_baseline(replayed, run, stats):
    found = stats()["briefs"]
    stages = "texts summaries paraphrases accepted negative disputed crossings similar similar_waiting"
    assert [found["funnel"][stage] for stage in stages.split()] == [8, 4, 4, 2, 1, 1, 21, 4, 2]
    assert found["ratings"] == {"p-p-i": 2, "n-n-n": 1, "p-i-n": 1}
    assert found["word_overlap"].keys() == {"precision", "recall", "f1", "thresholds"}
    assert "word-overlap baseline" in run("stats")


def test_there_is_no_search_task_without_texts(run, watsonson, written):
    run("import", written("Soused koupil kapra a dal ho babičce."))
    assert "no briefs" in watsonson("export", "--format", "search-rte").error


_HALVES = st.lists(st.tuples(st.sampled_from([0, 0.2, 0.5, 1]), st.booleans()), max_size=12)


@settings(max_examples=40)
@given(_HALVES, _HALVES)
def test_each_half_is_scored_with_the_others_threshold(first, second):
    first, second = ([(0.2, True), (0.5, False), *half] for half in (first, second))
    score, thresholds = overlap.cross_validated(Counter(first), Counter(second))
    assert thresholds == [overlap.tuned(Counter(second)), overlap.tuned(Counter(first))]
    guesses = [share >= at for half, at in zip((first, second), thresholds, strict=True) for share, _ in half]
    truth = [true for _, true in first + second]
    expected = precision_recall_fscore_support(truth, guesses, average="binary", zero_division=0)[:3]
    assert (score.precision, score.recall, score.f1) == pytest.approx(expected)


def test_the_threshold_has_the_best_f1():
    assert overlap.tuned(Counter({(0.1, False): 9, (0.4, True): 2, (0.4, False): 1, (0.9, True): 1})) == 0.25
    assert overlap.overlap("PRACKA nevypousti vodu!", "Pračka nemá vodu, ach!") == 0.5


@settings(max_examples=60)
@given(
    st.lists(st.text("abč 水.", max_size=20), min_size=1, max_size=5),
    st.lists(st.text("abč 水."), max_size=4),
)
def test_similar_crossings_are_in_order_and_never_with_the_own_text(texts, sentences):
    hypotheses = [(sentence, place % len(texts)) for place, sentence in enumerate(sentences)]
    found = topics.similar(texts, hypotheses)
    assert all(hypotheses[row][1] != column and -1 < score < 2 for (row, column), score in found.items())
    assert list(found.values()) == sorted(found.values(), reverse=True)


@needs_papers
def test_the_papers_texts_import_and_the_check_finds_its_development_crossings(run):
    folder = PAPERS / "zeller-pado"
    path = folder / "german_social_media_DEVEL.xml.xz"
    assert "Texts: 22 added" in run("import", path, "--format", "briefs", "--lang", "de")
    development = crossings.pairs_of(folder, "DEVEL")
    result = crossings.check(
        development | crossings.pairs_of(folder, "TEST"), development, crossings.most_words
    )
    assert result.found >= 0.9 * result.true > 0 and result.asked <= result.crossings / 5
