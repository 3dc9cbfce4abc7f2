import asyncio
import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn import metrics

from bot.corpus.evaluation.predictions import OTHER, Prediction
from bot.corpus.evaluation.references import Reference
from bot.corpus.evaluation.scores import score
from tests.support import chat_model as fake
from tests.support.playing import OTHER_STORY, STORY, query, seat

LABELS = ["entailment", "contradiction", "neutral"]
CLAIMS = dict(zip(("Někdo něco koupil.", "Nikdo nic nekoupil.", "Venku pršelo."), LABELS, strict=True))


def pair(name, label, **more):
    return Reference(str(name), "cs", "", "", label, **{"story": str(name)} | more)


def scored(truths, answers, **more):
    pairs = [pair(name, label, **more) for name, label in enumerate(truths)]
    return score(pairs, {str(name): Prediction(label) for name, label in enumerate(answers)})


def lines(rows):
    return "\n".join(map(json.dumps, rows))


@pytest.fixture
def corpus(run, written, exported):
    """Sixty settled pairs, and one that has a single vote."""
    pairs = [(f"Soused koupil {count} kaprů.", *claim) for count in range(5, 25) for claim in CLAIMS.items()]
    rows = [(*one, who) for one in pairs for who in "abcd"] + [(STORY, "Byl trh.", "entailment", "a")]
    names = "premise", "hypothesis", "label", "worker"
    run("import", written(lines(dict(zip(names, row, strict=True)) for row in rows), "votes.jsonl"))
    return sorted(exported(), key=lambda one: not one["settled"])


@pytest.fixture
def evaluate(run):
    return lambda *arguments, before=(): json.loads(run(*before, "evaluate", *arguments, "--json"))


@settings(max_examples=25)
@given(st.lists(st.tuples(st.sampled_from(LABELS), st.sampled_from(LABELS)), min_size=1, max_size=40))
def test_it_agrees_with_scikit_learn(rows):
    truths, answers = zip(*rows, strict=True)
    found = scored(truths, answers, story="one")
    assert found["accuracy"] == pytest.approx(metrics.accuracy_score(truths, answers))
    assert found["macro_f1"] == pytest.approx(metrics.f1_score(truths, answers, average="macro"))
    matrix = [list(row.values()) for row in found["confusion"].values()]
    assert matrix == metrics.confusion_matrix(truths, answers, labels=LABELS).tolist()


def test_the_interval_is_the_binomial_one_and_widens_when_stories_fail_whole():
    answers = ["neutral"] * 320 + ["entailment"] * 80
    assert scored(["neutral"] * 400, answers)["accuracy_interval"] == pytest.approx([0.761, 0.839], abs=0.006)
    by_sixteens = [pair(name, "neutral", story=str(name // 16)) for name in range(400)]
    low, high = score(by_sixteens, dict(zip(map(str, range(400)), map(Prediction, answers), strict=True)))[
        "accuracy_interval"
    ]
    assert high - low == pytest.approx(4 * 0.078, abs=0.05)


def test_groups_parts_and_the_distance_from_the_votes():
    even, sure = (("entailment", 2), ("neutral", 2)), (("neutral", 3),)
    pairs = [
        pair(0, "entailment", group="a", phenomena=("negation", "order"), source="engine", votes=even),
        pair(1, "neutral", group="a", phenomena=("negation",), source="engine", votes=sure),
        pair(2, "entailment", group="b", source="chat"),
        pair(3, "neutral", group="b", source="chat", votes=(("neutral", 1),)),
        pair(4, "neutral", group="alone", source="chat"),
    ]
    answers = {one.id: Prediction(one.label) for one in pairs} | {"1": Prediction("entailment")}
    found = score(pairs, answers | {"0": Prediction("entailment", {"entailment": 0.5, "neutral": 0.5})})
    assert found["groups"] == {"groups": 2, "accuracy": 0.5}
    assert [row["accuracy"] for row in found["by_phenomenon"].values()] == [0.5, 1]
    assert found["by_source"] == {
        "chat": {"pairs": 3, "accuracy": 1},
        "engine": {"pairs": 2, "accuracy": 0.5},
    }
    assert found["distance_from_votes"] == {"pairs": 2, "jensen_shannon": pytest.approx((0 + 1) / 2)}


def test_two_labels_on_either_side_make_the_score_two_way():
    assert scored(LABELS, ["entailment", "no", "no"])["accuracy"] == 1
    assert scored(["entailment", "no", "no"], LABELS)["accuracy"] == 1
    mixed = scored([*LABELS, "no"], ["entailment", "neutral", "neutral", "neutral"])
    assert (mixed["pairs"], mixed["without_three_way_label"], mixed["two_way"]) == (3, 1, False)


def test_missing_and_unknown_predictions_are_named(corpus, written, evaluate, run):
    rng = random.Random(0)
    rows = [{"id": one["id"], "label": rng.choice(LABELS)} for one in corpus[2:]]
    file = written(lines([*rows, {"id": "stray\x1b[2J", "label": "neutral"}]), "answers.jsonl")
    found = evaluate(file)
    right = [row["label"] == one["nli"] for row, one in zip(rows[:-1], corpus[2:-1], strict=True)]
    assert (found["pairs"], found["accuracy"], found["not_scored"]) == (58, sum(right) / 58, 1)
    assert sorted(found["missing"]) == sorted(one["id"] for one in corpus[:2])
    shown = run("evaluate", file)
    assert "stray" in shown and corpus[0]["id"] in shown and "Macro F1" in shown and "\x1b" not in shown


def test_files_as_people_save_them(corpus, written, evaluate, watsonson):
    settled = corpus[:-1]
    table = "".join(f"{one['id']};{one['nli']}; Neutral\r\n" for one in settled)
    assert evaluate(written(f"\ufeffID;label;Prediction\r\n{table}", "a.csv"))["accuracy"] == 1 / 3
    numbered = written("".join(f"{one['id']}\t{LABELS.index(one['nli'])}\n" for one in settled), "b.tsv")
    assert "--label" in watsonson("evaluate", numbered).error
    meanings = [word for place, label in enumerate(LABELS) for word in ("--label", f"{place}={label}")]
    assert evaluate(numbered, *meanings)["accuracy"] == 1
    twice = lines({"id": settled[0]["id"], "label": label} for label in LABELS)
    for content, message in (
        (twice, "line 2: “"),
        ("", "no prediction"),
        ('{"id": 1, "label": "e"}', "No id"),
    ):
        assert message in watsonson("evaluate", written(content, "c.jsonl")).error


def test_the_true_labels_are_never_scored(corpus, written, evaluate, watsonson, run):
    wrong = written(lines(one | {"prediction": "neutral"} for one in corpus), "a.jsonl")
    found = evaluate(wrong)
    assert found["accuracy"] == 1 / 3 and found["distance_from_votes"]["jensen_shannon"] == pytest.approx(
        2 / 3
    )
    assert "Scored: the column “prediction”. Chances: none.\nNot read: premise" in run("evaluate", wrong)
    hidden = written(
        lines({"id": one["id"], "label": one["nli"], "logits": [1, 2]} for one in corpus), "b.jsonl"
    )
    assert "seems to hold the true labels" in watsonson("evaluate", hidden).error
    assert evaluate(hidden, "--column", "label=label")["accuracy"] == 1


@pytest.mark.parametrize("truths", [LABELS, ["entailment", "no", "no"]])
def test_an_answer_that_is_no_label_is_wrong_and_is_no_class_of_its_own(truths):
    found = scored(truths, [*truths[:2], OTHER])
    assert found["accuracy"] == 2 / 3 and found["confusion"][truths[2]][OTHER] == 1
    expected = metrics.f1_score(truths, [*truths[:2], OTHER], labels=[*set(truths)], average="macro")
    assert found["macro_f1"] == pytest.approx(expected)


def test_an_imported_pair_keeps_its_id_and_its_source(run, written, evaluate, watsonson):
    pairs = f"id,premise,hypothesis,label,source\n0001,{STORY},Byl trh.,neutral,my-model"
    run("import", written(pairs, "a.csv"))
    assert [*evaluate(written("id,pred\n0001,neutral", "b.csv"))["by_source"]] == ["my-model"]
    error = watsonson("evaluate", written("id,pred\n1,neutral", "c.csv")).error
    assert "It has “1”" in error and "or “0001”" in error


def test_the_recogniser_scores_the_same_from_its_file_and_by_name(run, written, evaluate):
    rows = (f"{place},{STORY},{claim},{label}" for place, (claim, label) in enumerate(CLAIMS.items()))
    file = written(
        "\n".join(["id,premise,hypothesis,label", *rows, f"9,{OTHER_STORY},Byl les.,neutral"]), "a.csv"
    )
    run("import", file)
    from_file = evaluate(written(run("recognise", file, "--json"), "answers.jsonl"))
    by_name, own = (
        evaluate("--model", "recogniser"),
        json.loads(run("recognise", file, "--evaluate", "--json")),
    )
    assert from_file["imported_labels"] and from_file["confusion"] == by_name["confusion"] == own["confusion"]


def test_a_stopped_run_resumes_and_its_mistakes_are_the_releases_hard_part(
    corpus, config, server, watsonson, evaluate, run, tmp_path
):
    judge = '[judge]\nmodel = "chat"'
    stopped = watsonson("--config", config("calls_a_day = 25"), "evaluate", "--model", "chat")
    assert stopped.failed and "calls_a_day" in stopped.error and len(server.requests) == 25
    server.script = [fake.REFUSAL]
    found = evaluate(before=("--config", config(rest=judge)))
    assert (len(server.requests), found["pairs"], len(found["missing"])) == (60, 59, 1)

    run("--config", config(rest=judge), "export", "--format", "release", "--out", folder := tmp_path / "v1")
    test, hard = ((folder / f"{name}.jsonl").read_text("utf-8").splitlines() for name in ("test", "hard"))
    assert hard and hard == [line for line in test if json.loads(line)["nli"] != server.verdict]
    assert len(server.requests) <= 61 and "path: hard.jsonl" in (folder / "README.md").read_text("utf-8")


async def test_no_pair_goes_to_the_chat_model_without_its_authors_consent(
    open_game, connect, config, server, written, run, evaluate, database
):
    connect(source="off")
    async with open_game() as game:
        for name, story, button in (("ada", STORY, "1"), ("bob", OTHER_STORY, "2")):
            player = seat(game, name)
            await player.write(story)
            await player.enter(button)
            await player.enter("✅")
    keys = query(database, "SELECT key FROM items WHERE origin = 'engine'")
    votes = lines({"item": key, "worker": who, "label": "true"} for (key,) in keys for who in "abcde")
    await asyncio.to_thread(run, "import", written(votes, "votes.jsonl"))
    found = await asyncio.to_thread(evaluate, "--model", "chat", before=("--config", config()))
    assert set(server.stories) == {STORY} and found["withheld"] and not found["missing"]
