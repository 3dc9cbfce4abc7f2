from dataclasses import replace

import pytest

from training import treebank
from training.scores import score
from training.treebank import Word

SENTENCE = [
    Word("Spal", "spát", "VERB", "_", "Gender=Masc", 0, "root", space_after=False),
    Word(",", ",", "PUNCT", "_", "_", 1, "punct"),
    Word("aby", "aby", "SCONJ", "_", "_", 1, "mark", fused="abych"),
    Word("bych", "být", "AUX", "_", "Mood=Cnd", 1, "aux:pass", space_after=False),
    Word(".", ".", "PUNCT", "_", "_", 1, "punct"),
]


def changed(index, **fields):
    return [replace(word, **fields) if i == index else word for i, word in enumerate(SENTENCE)]


def test_a_file_gives_back_what_was_written(tmp_path):
    treebank.write([SENTENCE, SENTENCE[:2]], tmp_path / "a.conllu")
    assert treebank.read(tmp_path / "a.conllu") == [SENTENCE, SENTENCE[:2]]
    assert treebank.text_of(SENTENCE) == "Spal, abych."


@pytest.mark.parametrize(
    ("tree", "sound"),
    [
        (SENTENCE, True),
        (changed(1, head=0), False),
        (changed(1, head=2), False),
        (changed(1, deprel="root"), False),
        (changed(0, deprel="dep"), False),
    ],
)
def test_is_tree(tree, sound):
    assert treebank.is_tree(tree) == sound


@pytest.mark.parametrize(
    ("system", "losses"),
    [
        (changed(3, deprel="aux"), set()),
        (changed(0, feats="Gender=Masc|Style=Coll"), set()),
        (changed(0, feats="Gender=Fem"), {"features"}),
        (changed(0, lemma="spálit"), {"lemmas"}),
        (changed(3, deprel="cop"), {"LAS"}),
        (changed(3, head=3), {"UAS", "LAS"}),
    ],
)
def test_an_error_costs_only_its_own_measures(system, losses):
    scores = score([SENTENCE], [system])
    assert scores == {name: 80 if name in losses else 100 for name in scores}


def test_words_are_matched_by_their_place_in_the_text():
    unsplit = [*SENTENCE[:2], replace(SENTENCE[2], form="abych", fused=""), SENTENCE[4]]
    scores = score([SENTENCE, SENTENCE], [unsplit, SENTENCE])
    assert scores["words"] == scores["LAS"] == pytest.approx(200 * 9 / 19)
