import asyncio
import sys

import pytest

import watsonson as package


def test_a_language_generates_recognises_and_aligns():
    english, story = package.load("en"), "The old dog chased a cat."
    assert any("cat" in one.text and one.intended == "entailment" for one in english.generate(story))
    assert english.recognise(story, "The dog chased a cat.").label == "entailment"
    assert ("cat", "cat") in [link[:2] for link in english.align(story, "A cat was chased.")]
    with pytest.raises(package.PackError):
        package.load("xx")


def test_a_database_gives_its_release_even_inside_an_event_loop(run, written, database, tmp_path):
    rows = [f"Story {n}.,Claim.,{who},true,g{n % 2}" for n in range(20) for who in "abc"[: 1 + n % 3]]
    table = written("\n".join(["premise,hypothesis,worker,label,genre", *rows]), "own.csv")
    run("import", table, "--lang", "en", "--column", "genre=meta")
    run("export", "--format", "release", "--no-hard", "--out", folder := tmp_path / "v1")

    async def in_a_notebook():
        return package.open_corpus(database)

    corpus = asyncio.run(in_a_notebook())
    assert corpus == package.open_corpus(folder) and len(corpus) == 20
    assert len(corpus.split("train")) and not any(row["settled"] for row in corpus.split("unsettled"))
    with pytest.raises(package.UserError):
        package.open_corpus(tmp_path / "none.db")
    train = folder / "train.jsonl"
    train.write_text(f"{train.read_text('utf-8')}\n", "utf-8-sig")  # as Notepad saves it
    assert package.open_corpus(folder) == corpus
    train.write_text('{"premise": "Cut sh')
    with pytest.raises(package.UserError, match="line 1"):
        package.open_corpus(folder)
    pytest.importorskip("pandas")
    assert corpus.to_pandas()["meta.genre"].value_counts().to_dict() == {"g0": 10, "g1": 10}


def test_a_corpus_becomes_a_data_set():
    pytest.importorskip("datasets")
    rows = [{"premise": "A dog slept.", "meta": {"genre": "news"}, "split": "test"}]
    assert package.Corpus(rows).to_dataset().to_list() == rows


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "pandas", None)
    with pytest.raises(ModuleNotFoundError) as error:
        package.Corpus([]).to_pandas()
    assert "watsonson[data]" in str(error.value)
