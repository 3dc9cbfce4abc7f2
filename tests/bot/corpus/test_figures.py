import json
import random
import re
from collections import Counter
from html.parser import HTMLParser

import krippendorff
import numpy as np
import pytest
from sklearn.metrics import cohen_kappa_score
from statsmodels.stats.inter_rater import aggregate_raters, fleiss_kappa

from bot.corpus.figures import coefficients
from tests.support.corpus import votes_table
from tests.support.paths import PAPERS, needs_papers
from tests.support.playing import value

ANSWERS = "true", "false", "nonsense"


def six_places(number):
    return pytest.approx(number, abs=1e-7)


def ratings(rng, items, raters):
    truths = rng.choices(range(3), [5, 3, 1], k=items)
    return np.array(
        [[one if rng.random() < 0.7 else rng.randrange(3) for _ in range(raters)] for one in truths]
    )


@pytest.mark.parametrize("seed", range(4))
def test_agreement_matches_the_reference_libraries(run, written, stats, seed):
    rng = random.Random(seed)
    full = ratings(rng, 200, 5)
    given = np.array([[rater < 2 or rng.random() < 0.6 for rater in range(5)] for _ in full])
    given[:6, 1:] = False
    run(
        "import",
        written(votes_table((item, rater, ANSWERS[full[item, rater]]) for item, rater in np.argwhere(given))),
    )
    found = stats()
    alpha = krippendorff.alpha(np.where(given, full, np.nan).T, level_of_measurement="nominal")
    assert found["agreement"]["krippendorff_alpha"]["value"] == six_places(alpha)
    assert found["agreement"]["cohen_kappa"]["value"] == six_places(cohen_kappa_score(*full[6:, :2].T))
    assert [row["votes"] for row in found["by_number_of_votes"]] == [1, 2, 3, 4, 5]
    for row in found["by_number_of_votes"][1:]:
        alike = [
            answers[kept] for answers, kept in zip(full, given, strict=True) if kept.sum() == row["votes"]
        ]
        assert row["fleiss_kappa"]["value"] == six_places(fleiss_kappa(aggregate_raters(alike)[0]))


def test_no_figure_depends_on_the_pseudonyms(run, written, stats, tmp_path, monkeypatch):
    """Every rater is as busy as the next, and all their votes have one time."""
    monkeypatch.setattr("bot.corpus.figures.measuring.COMPARED_PLAYERS", 4)
    monkeypatch.setattr("time.time", lambda: 1.8e9)
    full = ratings(random.Random(0), 30, 6)
    votes = [(item, rater, ANSWERS[answer]) for (item, rater), answer in np.ndenumerate(full)]
    votes += [(f"{item} by two {rater // 2}", rater, answer) for item, rater, answer in votes]
    found = []
    for step in (1, -1):
        ids = (f"{number:024x}" for number in range(100)[::step])
        monkeypatch.setattr("bot.corpus.intake.staging.random_id", ids.__next__)
        run("import", written(votes_table(votes)), db=tmp_path / f"{step}.db")
        figures = stats(db=tmp_path / f"{step}.db")
        names = {one["player"]: f"player {place}" for place, one in enumerate(figures["players"])}
        found.append(re.sub("[0-9a-f]{24}", lambda id, names=names: names[id[0]], json.dumps(figures)))
    assert found[0] == found[1]


@needs_papers
@pytest.mark.parametrize("name", ["rte", "bluebird"])
def test_agreement_of_real_crowds_matches_them_too(run, stats, name):
    run("import", path := PAPERS / f"crowd/{name}_crowd.txt", "--format", "votes")
    item, _, label = np.loadtxt(path, dtype=int).T - 1
    np.add.at(counts := np.zeros((item.max() + 1, 2), dtype=int), (item, label), 1)
    found = stats()["agreement"]
    assert found["fleiss_kappa"]["value"] == six_places(fleiss_kappa(counts))
    alpha = krippendorff.alpha(value_counts=counts, level_of_measurement="nominal")
    assert found["krippendorff_alpha"]["value"] == six_places(alpha)


def test_the_interval_covers_the_population_s_kappa():
    rng = random.Random(0)

    def kappa(items):
        return coefficients.fleiss(
            Counter(tuple(np.bincount(row, minlength=3)) for row in ratings(rng, items, 3))
        )

    true = kappa(20_000)["value"]
    intervals = [kappa(150)["interval"] for _ in range(40)]
    assert sum(low < true < high for low, high in intervals) >= 34
    assert max(high - low for low, high in intervals) < 0.2


@pytest.mark.parametrize(
    "content",
    [
        "story\nPes spal celý den.",
        votes_table([(1, "a", 1)]),
    ],
    ids=["no votes", "one vote"],
)
def test_too_little_data_says_so(run, written, stats, content):
    run("import", written(content, "a.csv"))
    found = stats()["agreement"]
    assert found["fleiss_kappa"] == found["krippendorff_alpha"] == found["cohen_kappa"] == "not enough votes"
    for shown in (run("stats"), run("report", "--out", "-")):
        assert "not enough votes" in shown and "nan" not in shown.lower()


def test_the_tables_add_up_to_the_game_s_votes(played, stats, exported):
    found, rows = stats(), exported()
    assert found["votes_received"] == value(played, "SELECT count(*) FROM judgments")
    assert found["votes_counted"] == sum(len(row["votes"]) for row in rows) == found["growth"][-1]["votes"]
    assert +Counter(found["dataset"]["labels"]) == Counter(row["label"] or "tie" for row in rows)
    by_name = {row["name"]: row["pairs"] for row in found["transformations"]}
    assert by_name == Counter(row["transformation"] for row in rows)
    assert found["votes_an_hour"]["of_play"] > 0


def test_rules_are_ranked_by_whether_votes_went_as_meant(run, written, stats):
    def pair(step, intended, answer):
        votes = [{"player": player, "answer": answer} for player in "abcde"]
        return {"premise": "Pes spí.", "hypothesis": step, "story_id": "", "votes": votes} | {
            "signature": [step],
            "intended": intended,
        }

    rows = (
        pair("antonym:spát>bdít", "contradiction", "false"),
        pair("synonym:pes>čokl", "entailment", "false"),
    )
    run("import", written("\n".join(map(json.dumps, rows))))
    found = stats()
    assert found["replacements"]["best"] == [{"step": "antonym:spát>bdít", "votes": 5, "as_meant": 1}]
    assert found["rules"]["worst"] == [{"step": "synonym", "votes": 5, "as_meant": 0}]


def test_figures_are_filtered_by_language_and_date(run, written, stats):
    rows = [
        "premise,hypothesis,worker,label,at,lang",
        "a b,c,w,yes,2027-01-01 23:59,cs",
        "a b,d,w,yes,2027-01-02,cs",
    ]
    run("import", written("\n".join([*rows, "a b,c,w,no,2027-01-03,en"])))
    for options, votes in [
        ([], 3),
        (["--lang", "en"], 1),
        (["--until", "2027-01-01"], 1),
        (["--since", "2027-01-02"], 2),
        (["--since", "2027-01-02", "--lang", "cs"], 1),
    ]:
        found = stats(*options)
        assert found["votes_received"] == found["votes_counted"] == found["dataset"]["pairs"] == votes


def test_the_report_is_self_contained_and_players_text_stays_text(run, written):
    text = '<script>alert(1)</script><img src="x" onerror=alert(1)> {{ 7*7 }} [bold]'
    votes = [{"player": "a", "answer": "true"}, {"player": "b", "answer": "false"}]
    row = {"premise": text, "hypothesis": text, "story_id": "", "transformation": text, "votes": votes}
    run("import", written(json.dumps(row)), "--lang", "en")
    tags, attributes, shown = set(), set(), []

    class Page(HTMLParser):
        def handle_starttag(self, tag, found):
            tags.add(tag)
            attributes.update(dict(found))

        def handle_data(self, data):
            shown.append(data)

    Page().feed(run("report", "--out", "-"))
    assert (
        "svg" in tags and not tags & {"script", "img", "link"} and not attributes & {"src", "href", "onerror"}
    )
    assert shown.count(text) >= 3
