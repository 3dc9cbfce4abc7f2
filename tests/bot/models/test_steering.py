"""The judge's part: which pairs are offered, what is stored, and `prepare` with the operator's models."""

import asyncio
import json
import random
from dataclasses import replace

import pytest

from bot.errors import UserError
from bot.game.cases import routing
from bot.labels import nli
from bot.models import completing
from bot.models.judges import Opinions
from bot.models.nli_model import BATCH, NliModel, label_order
from bot.models.predicting import MOST_UNUSABLE
from bot.models.settings import EngineSettings, JudgeSettings
from bot.models.sources import read_story
from bot.models.workers import WorkerPool
from engine import select
from tests.support import chat_model as fake
from tests.support.models import SLOW_TO_JUDGE, FakeModels
from tests.support.pack import fixture_engine
from tests.support.playing import OTHER_STORY, STORY, finish, in_case, query, seat, words
from tests.support.telegram.people import until

GENERATED = "FROM items WHERE origin IN ('engine', 'chat')"
GERMAN = [f"Der Nachbar kaufte {count} Karpfen." for count in range(2, 2 + 3 * MOST_UNUSABLE)]


@pytest.mark.parametrize(("share", "places"), [(0.1, 0), (1 / 3, 2), (0.5, 3)])
async def test_disputed_sentences_get_their_share_and_no_label_changes(share, places):
    reading = read_story(fixture_engine("cs"), STORY)
    usual = [select(reading.outcome.hypotheses, {}, 0, random.Random(seed)) for seed in range(10)]
    neglected = [one for one in reading.outcome.hypotheses if sum(one in case for case in usual) < 3]

    async def judge(job):
        meant = {one.text: one.intended for one in reading.outcome.hypotheses}
        other = {one.text: nli.NO if one.intended == "entailment" else "entailment" for one in neglected}
        return Opinions("j", tuple({(meant | other)[text]: 1} for text in job.sentences))

    steered = await completing.with_judge(reading, "cs", JudgeSettings(share=share), 6, judge)
    assert set(steered.outcome.hypotheses) <= set(reading.outcome.hypotheses) and steered.places(6) == places
    assert set(steered.disputed) == set(neglected) & set(steered.outcome.hypotheses)
    for seed in range(10):
        case = select(steered.outcome.hypotheses, {}, 0, random.Random(seed), 6, steered.disputed, places)
        assert len(case) >= 5
        if places:
            assert places <= sum(one in neglected for one in case) <= places + 2
        else:
            assert case == select(steered.outcome.hypotheses, {}, 0, random.Random(seed))


def test_a_faulty_sentence_is_not_offered_for_being_disputed():
    first, *rest = read_story(fixture_engine("cs"), STORY).outcome.hypotheses
    faulty = replace(first, score=0.6)
    assert faulty not in select([faulty, *rest], {}, 0, random.Random(0), 6, [faulty], 3)


async def test_the_judges_answer_is_stored_and_never_shown(open_game, connect, database):
    connect(judge={"share": 0.5}, source="off")
    async with open_game(language="cs") as game:
        ada = seat(game)
        await ada.write(STORY)
        shown = [*await ada.enter("2"), *await ada.enter("✅"), *await ada.write("/why")]
    stored = query(database, f"SELECT payload ->> 'judge', payload ->> 'judged' {GENERATED}")
    assert stored and all(judge.startswith("recogniser@") and answer for judge, answer in stored)
    assert "recogniser" not in words(*shown)


async def test_a_slow_nli_model_holds_up_no_other_player(open_game, database, caplog):
    with WorkerPool(
        EngineSettings(time_limit=120), FakeModels(judging=JudgeSettings(model="nli"))
    ) as workers:
        await workers.load_judge("en")
        async with open_game(workers=workers, language="en") as game:
            await in_case(game, "cy", STORY)
            slow = asyncio.create_task(in_case(game, "ada", SLOW_TO_JUDGE))
            await until(lambda: not game._runner._judging.done())
            assert await finish(await in_case(game, "bob", OTHER_STORY)) and not slow.done()
            await asyncio.to_thread(workers._judge.end)
            await slow
    judged = (
        "SELECT DISTINCT premise FROM items JOIN texts ON texts.id = text WHERE payload ->> 'judge' = 'fake'"
    )
    assert query(database, judged) == [(STORY,)]


def test_prepare_keeps_what_is_paid_for_and_goes_on(watsonson, run, config, server, written, database):
    settings = "--config", config('languages = ["de"]\nparallel = 1', '[judge]\nmodel = "chat"')
    run("import", written("\n".join(GERMAN[:4])), "--lang", "de")
    assert "there is no pack" in run("prepare") and not server.requests
    server.script = [fake.REFUSAL, fake.writing([("Es gab Fisch.", "entailment")])]
    server.script += [fake.saying('{"labels": ["neutral"]}'), fake.writing([("Es gab Geld.", "entailment")])]
    server.script += [fake.RATE_LIMIT] * 3
    stopped = watsonson(*settings, "prepare")
    assert stopped.failed and "2 stories left" in stopped.error and "429" in stopped.error
    assert "On 1 story, the chat model refused" in stopped.out
    assert query(database, f"SELECT payload ->> 'hypothesis', payload ->> 'judged' {GENERATED}") == [
        ("Es gab Fisch.", "neutral"),
        ("Es gab Geld.", None),
    ]
    server.requests.clear()
    assert "from 2 stories" in run(*settings, "prepare") and len(server.requests) == 4


async def test_prepared_stories_are_begun_by_how_much_the_judge_disputes(
    run, config, server, written, open_game, monkeypatch
):
    stories = STORY, OTHER_STORY, "Pes našel kost."
    for answers in (["entailment", "neutral"], ["neutral", "neutral"], ["entailment", "entailment"]):
        written_for = fake.writing([("Někdo tam byl.", "entailment"), ("Cosi se stalo včera.", "entailment")])
        server.script += [written_for, fake.saying(json.dumps({"labels": answers}))]
    settings = config('source = "alone"\nparallel = 1', '[judge]\nmodel = "chat"')
    await asyncio.to_thread(run, "import", written("\n".join(stories)))
    await asyncio.to_thread(run, "--config", settings, "prepare", "--jobs", 1)
    monkeypatch.setattr(routing, "UNSTARTED", 2)  # one story's pairs
    half, whole, undisputed = dict.fromkeys(server.stories)
    async with open_game() as game:
        for name, story in (("ada", whole), ("bob", half), ("cy", undisputed)):
            player = seat(game, name)
            assert story in words(*await player.write("/old"))
            await finish(player)
            await game.store.run(lambda db: db.change("UPDATE labels SET open = 0"))


def test_prepare_stops_asking_a_model_that_never_answers(watsonson, run, config, server, written):
    run("import", written("\n".join(GERMAN)), "--lang", "de")
    server.always = fake.BROKEN_JSON
    stopped = watsonson("--config", config('languages = ["de"]\nparallel = 1'), "prepare")
    assert "not JSON" in stopped.error and len(server.requests) == MOST_UNUSABLE


def test_stats_compare_the_sources_and_the_card_says_how_pairs_were_chosen(
    run, config, server, written, exported, stats, tmp_path
):
    settings = "--config", config(rest='[judge]\nmodel = "chat"')
    run("import", written(f"{STORY}\n{OTHER_STORY}"))
    run(*settings, "prepare", "--jobs", 1)
    made = [one for one in exported("--full") if one["hypothesis"]]
    votes = [{"item": one["id"], "worker": who, "label": "true"} for one in made for who in "abcde"]
    run("import", written("\n".join(map(json.dumps, votes)), "votes.jsonl"))
    figures = stats()
    sources = {row["name"].split()[0]: row for row in figures["sources"]}
    rules = [row["step"] for some in figures["rules"].values() for row in some]
    assert [step[:9] for step in rules if step.startswith("chat")] == ["chat:pen@"]
    for origin in ("chat", "engine"):
        own = [one["intended"] == "entailment" for one in made if one["origin"] == origin]
        assert (sources[origin]["settled"], sources[origin]["as_meant"]) == (len(own), sum(own) / len(own))

    run(*settings, "export", "--format", "release", "--out", tmp_path / "v1")
    card = (tmp_path / "v1" / "README.md").read_text("utf-8")
    disputed = sum(one["intended"] != server.verdict for one in made)
    assert f"| {made[0]['judged_by']} | {len(made)} | {disputed} |" in card and "Chat models: pen@" in card
    run("export", "--full", "--out", tmp_path / "all.jsonl")
    run("import", tmp_path / "all.jsonl", db=tmp_path / "copy.db")
    assert exported(db=tmp_path / "copy.db") == exported()


@pytest.mark.parametrize(
    ("names", "order"),
    [
        ("CONTRADICTION NEUTRAL ENTAILMENT", ["contradiction", "neutral", "entailment"]),
        ("SUPPORTS REFUTES NOT_ENOUGH_INFO", ["entailment", "contradiction", "neutral"]),
        ("not_entailment entailment", ["no", "yes"]),
        ("LABEL_0 LABEL_1 LABEL_2", None),
        ("negative neutral positive", None),
        ("entailment entailment neutral", None),
    ],
)
def test_the_label_order_is_read_and_never_guessed(names, order):
    id2label = dict(reversed([*enumerate(names.split())]))
    if order:
        assert label_order(id2label, "m") == order
    else:
        with pytest.raises(UserError, match="id2label"):
            label_order(id2label, "m")


def test_an_nli_model_in_a_folder_answers_by_its_own_label_order(tmp_path):
    transformers = pytest.importorskip("transformers", reason="needs the extra nli")
    (tmp_path / "vocab.txt").write_text("[PAD]\n[UNK]\n[CLS]\n[SEP]\n[MASK]\nbike\n")
    sizes = {"hidden_size": 4, "num_hidden_layers": 1, "num_attention_heads": 1, "intermediate_size": 4}
    names = []
    for labels in (["neutral", "contradiction", "entailment"], ["entailment", "neutral", "contradiction"]):
        config = transformers.BertConfig(vocab_size=6, id2label=dict(enumerate(labels)), **sizes)
        network = transformers.BertForSequenceClassification(config)
        network.classifier.bias.data[0] = 9
        network.save_pretrained(tmp_path)
        judge = NliModel(str(tmp_path))
        assert nli.likeliest(judge.chances("bike " * 2000, "bike")) == labels[0]
        claims = ["bike " * count for count in range(1, BATCH + 3)]
        one_by_one = [pytest.approx(judge.chances("bike", one), abs=1e-6) for one in claims]
        assert judge.batch_chances("bike", claims) == one_by_one
        names.append(judge.name)
    assert names[0] != names[1] and all(name.startswith(f"{tmp_path.name}@") for name in names)
