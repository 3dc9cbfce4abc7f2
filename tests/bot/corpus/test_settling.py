"""Which pairs are settled, and what exports and figures make of that."""

import json
import random

import krippendorff
import pytest
import yaml
from statsmodels.stats.inter_rater import aggregate_raters, fleiss_kappa

from bot.corpus.figures.progress import Progress
from bot.corpus.records import Selection, pair_labeller
from tests.support.playing import finish, in_case, query

CLASSES = "entailment", "contradiction", "neutral", "nonsense"


@pytest.fixture
def bring(run, written):
    def bring(votes):
        """Each hypothesis with its answers, which voters 0, 1 and so on give."""
        rows = [
            f"The story of {claim}.,{claim},w{worker},{answer}"
            for claim, answers in votes.items()
            for worker, answer in enumerate(answers)
        ]
        run("import", written("\n".join(["premise,hypothesis,worker,label", *rows])), "--lang", "en")

    return bring


def outcomes(rows):
    return {row["hypothesis"]: (row["settled"], row["label"], row["nli"]) for row in rows}


def release(run, folder):
    run("export", "--format", "release", "--out", folder)
    files = {file.stem: [*map(json.loads, file.read_text().splitlines())] for file in folder.glob("*.jsonl")}
    return files, (folder / "README.md").read_text("utf-8")


def test_a_release_splits_the_settled_pairs_and_keeps_the_rest_apart(bring, run, written, exported, tmp_path):
    run("import", written("premise,hypothesis,label\nA story.,unjudged,neutral", "given.csv"), "--lang", "en")
    bring(
        {name: [name] * 4 for name in CLASSES}
        | {"lone": ["entailment"], "split": ["neutral", "contradiction"] * 2, "old": ["false"] * 4}
    )
    expected = {
        "entailment": (True, "true", "entailment"),
        "contradiction": (True, "false", "contradiction"),
        "neutral": (True, "false", "neutral"),
        "nonsense": (True, "nonsense", None),
        "lone": (False, "true", None),
        "split": (False, "false", None),
        "old": (True, "false", None),
    }
    rows = exported()
    assert outcomes(rows) == expected | {"unjudged": (False, "false", None)}
    for row in rows[:-1]:
        assert tuple(row["chances"]) == CLASSES and sum(row["chances"].values()) == pytest.approx(1, abs=1e-5)

    files, card = release(run, tmp_path / "v1")
    apart = outcomes(files.pop("unsettled"))
    assert apart.keys() == {"lone", "split"}
    assert outcomes(row for rows in files.values() for row in rows) == {
        name: expected[name] for name in (*CLASSES, "old")
    }
    configs = yaml.safe_load(card.split("---\n")[1])["configs"]
    assert [one["config_name"] for one in configs] == ["default", "unsettled"] and "A three-way" in card

    run("export", "--out", file := tmp_path / "all.jsonl")
    assert "on 4 pairs" in run("recognise", file, "--lang", "en", "--evaluate")


def test_true_is_an_entailment_and_false_alone_is_no_class(bring, run, exported, stats, tmp_path):
    bring({"yes": ["true"] * 4, "no": ["false"] * 4})
    assert outcomes(exported()) == {"yes": (True, "true", "entailment"), "no": (True, "false", None)}
    files, card = release(run, tmp_path / "v1")
    assert not files["unsettled"] and "A two-way" in card
    assert stats()["agreement"]["categories"] == ["true", "false", "nonsense"]


def test_an_author_settles_nothing_alone(run, written, database, tmp_path):
    (config := tmp_path / "lax.toml").write_text("[game]\nleast_votes = 1\nconfidence = 0.6")
    rows = "premise,hypothesis,worker,label\nOwn.,own,ada,true\nOther.,other,ada,true"
    run("import", written(rows), "--lang", "en")
    query(database, "UPDATE texts SET author = (SELECT id FROM players) WHERE premise = 'Own.'")
    found = outcomes(map(json.loads, run("--config", config, "export").splitlines()))
    assert found == {"own": (False, "true", None), "other": (True, "true", "entailment")}


def test_guided_votes_settle_nothing_here_or_after_an_import(bring, run, exported, stats, database, tmp_path):
    bring({name: [name] * 4 for name in CLASSES})
    query(database, "UPDATE judgments SET guided = 1, mode = 'mystery' WHERE answer = 'true'")
    rows = exported()
    assert outcomes(rows)["entailment"] == (False, None, None)
    assert stats()["agreement"]["fleiss_kappa"]["items"] == 3
    run("export", "--out", file := tmp_path / "all.jsonl")
    run("import", file, db=(copy := tmp_path / "copy.db"))
    assert sorted(exported(db=copy), key=str) == sorted(rows, key=str)


def test_agreement_is_the_libraries_on_the_published_labels_and_on_true_or_not(bring, run, exported, stats):
    rng = random.Random(0)
    truths = rng.choices(CLASSES, k=40)
    bring(
        {
            f"claim {number}": [truth if rng.random() < 0.7 else rng.choice(CLASSES) for _ in range(4)]
            for number, truth in enumerate(truths)
        }
    )
    given = [[vote["detail"] or vote["answer"] for vote in row["votes"]] for row in exported()]
    found, shown = stats()["agreement"], run("stats")
    assert found["categories"] == list(CLASSES) and "True or not" in shown
    for figures, votes in (
        (found, given),
        (found["true_or_not"], [[a == "true" for a in row] for row in given]),
    ):
        counts, _ = aggregate_raters(votes)
        alpha = krippendorff.alpha(value_counts=counts, level_of_measurement="nominal")
        assert figures["fleiss_kappa"]["value"] == pytest.approx(fleiss_kappa(counts))
        assert figures["krippendorff_alpha"]["value"] == pytest.approx(alpha) and f"{alpha:.3f}" in shown


def test_the_operator_is_shown_a_bloc(bring, run, stats):
    rng = random.Random(0)
    truths = rng.choices(CLASSES[:3], k=100)
    lies = {"entailment": "contradiction", "contradiction": "neutral", "neutral": "entailment"}
    bring({f"claim {n}": [one] * 6 + [one if n % 5 else lies[one]] * 4 for n, one in enumerate(truths)})
    players = map(json.loads, run("players", "--json").splitlines())
    assert [one["standing"] for one in players] == ["bloc"] * 4 + ["ok"] * 6
    assert run("players").count("bloc 1") == 4 == sum(bool(one["bloc"]) for one in stats()["players"])


def settled_by_each(run, folder, *config):
    """The number of settled pairs, by `progress`, `stats`, the export and the release."""
    progress = json.loads(run(*config, "progress", "--json"))
    in_rows = [*(row["settled"] for row in progress["labels"].values()), progress["without_nli"]]
    run(*config, "export", "--format", "release", "--out", folder)
    return {
        progress["settled"] + progress["nonsense"],
        sum(in_rows) + progress["nonsense"],
        json.loads(run(*config, "stats", "--json"))["dataset"]["settled"],
        sum(json.loads(row)["settled"] for row in run(*config, "export").splitlines()),
        sum(len((folder / f"{split}.jsonl").read_text().splitlines()) for split in ("train", "dev", "test")),
    }


@pytest.mark.parametrize(("setting", "count"), [("", 5), ("least_votes = 4", 4)])
def test_every_command_counts_the_same_settled_pairs(bring, run, database, tmp_path, setting, count):
    votes = {name: [name] * 4 for name in CLASSES} | {"three": ["entailment"] * 3, "lone": ["neutral"]}
    bring(votes | {"split": ["neutral", "contradiction"] * 2})
    query(database, "UPDATE items SET fixed_votes = 5")  # settled, though they wait for more votes
    (config := tmp_path / "game.toml").write_text(f"[game]\n{setting}")
    assert settled_by_each(run, tmp_path / "v1", "--config", config) == {count}


def test_the_number_of_buttons_changes_no_past_label(bring, run, written):
    bring({name: [name] * 4 for name in CLASSES} | {"split": ["neutral", "contradiction"] * 2})
    config = written("[game]\nbuttons = 3", "three.toml")
    for command in (["export"], ["stats", "--json"], ["progress", "--json"]):
        assert run("--config", config, *command) == run(*command)


def test_two_way_votes_settle_the_same_beside_four_way_ones(bring, run, written, exported, stats, tmp_path):
    bring({name: [name] * 4 for name in CLASSES} | {"split": ["neutral", "contradiction"] * 2})
    before, agreement = outcomes(exported()), stats()["agreement"]["fleiss_kappa"]
    rows = [f"Old {n}.,old {n},o{w},{'true' if n % 2 else 'false'}" for n in range(8) for w in range(4)]
    run("import", written("\n".join(["premise,hypothesis,worker,label", *rows]), "old.csv"), "--lang", "en")
    old = {f"old {n}": (True, "true", "entailment") if n % 2 else (True, "false", None) for n in range(8)}
    assert outcomes(exported()) == before | old
    assert stats()["agreement"]["fleiss_kappa"] == agreement
    assert settled_by_each(run, tmp_path / "v1") == {12}
    card = (tmp_path / "v1/README.md").read_text("utf-8")
    assert "A three-way" in card and "null too for 4 of the settled false pairs" in card


async def test_the_game_catches_up_with_the_export_when_it_rests(open_game, database):
    async with open_game(questions=4) as game:
        for name in "ab":
            await finish(await in_case(game, name), "🤷")
        for _ in range(2):
            await game.idle()
            await game.tick("test")
        await game.idle()
        async with game.store.snapshot() as db:
            cached, fresh = [
                await Progress.of(db, 0, one) for one in (None, await pair_labeller(db, Selection()))
            ]
    assert cached.settled.total() == fresh.settled.total() and cached.started == fresh.started
    assert query(database, "SELECT arrival FROM crowds WHERE kind = 'pair'") == [(8,)]
