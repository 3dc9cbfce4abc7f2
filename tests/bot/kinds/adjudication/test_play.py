import asyncio

import pytest

from tests.support.corpus import forget, player
from tests.support.playing import finish, from_more, in_case, query, question, seat, value, words


async def dispute(game):
    await finish(await in_case(game), "✅")
    await finish(await in_case(game, "ben"), "🤪")


@pytest.fixture
def decided(open_game):
    """The hypothesis that an operator has found impossible."""

    async def decide():
        async with open_game(questions=2) as game:
            await dispute(game)
            eva = seat(game, "eva")
            eva.operator = True
            await eva.write("/adjudicate")
            assert "✅ Pravda: 1" in words(eva.card) and "🤪 Nesmysl: 1" in words(eva.card)
            _, hypothesis = question(eva.card)
            await eva.enter("❌")
            return hypothesis

    return asyncio.run(decide())


def ruled(pairs):
    return [(one["hypothesis"], one["label"], one["nli"]) for one in pairs if one["labelled_by"] == "expert"]


def test_a_decision_wins_and_the_votes_stay(decided, exported, stats):
    assert (
        ruled(exported()) == ruled(exported("--labels", "majority")) == [(decided, "false", "contradiction")]
    )
    (pair,) = (one for one in exported() if one["hypothesis"] == decided)
    assert sorted(vote["answer"] for vote in pair["votes"]) == ["nonsense", "true"]
    assert stats()["dataset"]["decided"] == stats()["dataset"]["nli"]["contradiction"] == 1


@pytest.mark.parametrize("form", ["jsonl", "csv", "votes"])
def test_a_decision_survives_export_and_import(decided, run, exported, written, tmp_path, form):
    file = written(run("export", "--format", form), "out.jsonl" if form == "jsonl" else "out.csv")
    run("import", file, db=tmp_path / "copy.db")
    assert ruled(exported(db=tmp_path / "copy.db")) == ruled(exported()) != []


def test_a_decision_survives_a_merge(decided, run, exported, database, tmp_path):
    run("merge", database, db=tmp_path / "copy.db")
    assert exported(db=tmp_path / "copy.db") == exported()


def test_a_decision_is_revoked_and_an_old_export_does_not_bring_it_back(
    decided, run, exported, written, database
):
    old = written(run("export"), "old.jsonl")
    run("adjudicate", "--revoke", next(one["id"][:8] for one in exported() if one["decision"]))
    cached = "SELECT votes, open FROM labels JOIN judgments USING (item) WHERE retracted_at"
    assert query(database, cached) == [(0, 1)]
    run("import", old)
    assert ruled(exported()) == []


def test_a_decision_goes_with_its_expert(decided, run, exported, database):
    run("players", "ban", eva := player(database, "eva"))
    assert ruled(exported()) == []
    run("players", "unban", eva)
    forget(database, eva)
    assert ruled(exported()) == []


async def test_only_a_named_expert_decides_and_then_cannot_vote(open_game, database):
    async with open_game() as game:
        await dispute(game)
        eva = seat(game, "eva")
        await eva.write("/adjudicate")
        assert not eva.button("❌") and not eva.button("⚖️")
    async with open_game(experts=[player(database, "eva")[:8]]) as game:
        eva = seat(game, "eva")
        await eva.write("/adjudicate")
        _, first = question(eva.card)
        await eva.write("/skip")
        await eva.write("/stop")
        await from_more(eva, "⚖️")
        assert question(eva.card)[1] != first
        while eva.button("❌"):
            _, last = question(eva.card)
            await eva.enter("❌")
        assert last == first
        await eva.write("/old")
        await finish(eva)
    seen = "SELECT parent FROM items WHERE kind = 'ruling'"
    assert query(database, seen) != []
    assert not value(
        database,
        f"SELECT count(*) FROM judgments WHERE item IN ({seen}) AND player = ?",
        player(database, "eva"),
    )


@pytest.mark.parametrize(
    ("buttons", "key", "expected"),
    [(4, "0", ("false", "neutral")), (4, "3", ("nonsense", None)), (4, "4", None), (3, "2", ("false", None))],
)
def test_imported_disputes_are_decided_with_the_games_keys(
    run, written, exported, monkeypatch, tmp_path, buttons, key, expected
):
    answers = ("entailment", "contradiction", "neutral", "nonsense") * 2
    rows = [f"A story.,A claim.,w{number},{answer}" for number, answer in enumerate(answers)]
    run("import", written("\n".join(["premise,hypothesis,worker,label", *rows])), "--lang", "en")
    (config := tmp_path / "game.toml").write_text(f"[game]\nlanguage = 'en'\nbuttons = {buttons}")

    def adjudicate(keys):
        with written(keys, "keys.txt").open() as typed:
            monkeypatch.setattr("sys.stdin", typed)
            return run("--config", config, "adjudicate")

    assert "A claim." in adjudicate(f"{key}\n")
    assert ruled(exported()) == ([("A claim.", *expected)] if expected else [])
    if buttons == 3:
        run("import", written(run("export"), "out.jsonl"), db=tmp_path / "copy.db")
        assert ruled(exported(db=tmp_path / "copy.db")) == ruled(exported())
        assert adjudicate("1\n1\n1\n") == "No dispute in this language is waiting for a decision.\n"
