"""The command that builds a pack from a treebank."""

import tomllib
import unicodedata

import pytest

from engine.plain.morphology import PlainMorphology
from engine.ranking.language_model import LanguageModel
from tests.engine.plain.trees import trees
from training import treebank
from training.__main__ import main
from training.plain.bigrams import train_bigrams

TREEBANK = "".join(map(treebank.conllu, trees()))


def build(tmp_path, *more, text=TREEBANK, **saved):
    (tmp_path / "toy.conllu").write_text(text, **({"encoding": "utf-8"} | saved))
    sources = ["--treebank", str(tmp_path / "toy.conllu")]
    main(["sk", *sources, "--pack", str(tmp_path / "pack"), "--step", "dictionary", *more])
    return tmp_path / "pack"


def test_the_draft_says_what_the_treebank_shows(built):
    draft = tomllib.loads((built / "function_words.toml").read_text("utf-8"))
    assert (draft["copula"], draft["silent_subjects"], draft["conjunctions"]["additive"]) == (
        "byť",
        True,
        ["a"],
    )
    assert draft["grammar"] == {
        "clitics": ["som", "sa", "ju"],
        "negative_prefix": "ne",
        "past_auxiliary": [1, 2],
    }


def test_a_second_build_keeps_the_linguists_file(tmp_path):
    (build(tmp_path) / "function_words.toml").write_text("# mine")
    assert (build(tmp_path) / "function_words.toml").read_text() == "# mine"


def test_a_treebank_saved_on_windows_gives_the_same_dictionary(tmp_path):
    clean = (build(tmp_path) / "models" / "dictionary.dict").read_bytes()
    saved = {"text": unicodedata.normalize("NFD", TREEBANK), "encoding": "utf-8-sig", "newline": "\r\n"}
    assert (
        build(tmp_path, "--redo", "dictionary", **saved) / "models" / "dictionary.dict"
    ).read_bytes() == clean


def test_listed_forms_join_the_dictionary(tmp_path):
    (tmp_path / "forms.tsv").write_text("rybu\tryba\tNOUN\tCase=Acc|Gender=Fem|Number=Sing\n", "utf-8")
    pack = build(tmp_path, "--forms", str(tmp_path / "forms.tsv"))
    morphology = PlainMorphology(pack / "models" / "dictionary.dict")
    assert morphology.inflect("ryba", "NOUN", {"Case": "Acc", "Number": "Sing"}) == "rybu"
    assert morphology.inflect("ryba", "NOUN", {"Case": "Dat", "Number": "Sing"}) is None
    assert (
        morphology.inflect("kúpiť", "VERB", {"VerbForm": "Part", "Number": "Sing"}) is None
    )  # which gender?


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"text": "Jana kúpila auto.\n"}, "has no sentence"),
        ({"text": TREEBANK.replace("\t", " ")}, "ten columns"),
        ({"text": TREEBANK.replace("\t0\troot", "\t1\tdep", 1)}, "sentence 1 is not a tree"),
        ({"text": TREEBANK.replace("\tcop\t", "\tdep\t")}, "no `cop` relation"),
        ({"encoding": "cp1250"}, "not UTF-8"),
    ],
)
def test_a_bad_treebank_is_refused(tmp_path, changes, message):
    with pytest.raises(SystemExit, match=message):
        build(tmp_path, **changes)
    assert not (tmp_path / "pack" / "models").exists()


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(SystemExit, match=r"absent\.txt: No such file"):
        build(tmp_path, "--text", str(tmp_path / "absent.txt"))


@pytest.mark.parametrize("context", ["a", "b", "c"])
def test_the_bigram_model_is_a_distribution(tmp_path, context):
    train_bigrams(["abab", "acb", "bba"], tmp_path / "words.klm")
    model = LanguageModel(tmp_path / "words.klm")
    state = model.advance(model.start(), context)[1]
    total = sum(10 ** model.advance(state, word)[0] for word in ("a", "b", "c", "<s>", "</s>", "unseen"))
    assert total == pytest.approx(1, abs=0.001)
