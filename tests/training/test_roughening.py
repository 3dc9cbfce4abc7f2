import random

import pytest

from training.en.parsing import HABITS
from training.roughening import roughened
from training.treebank import Word, is_tree, text_of

PAST = "Mood=Ind|Tense=Past|VerbForm=Fin"


def statement(verb, noun):
    return [
        Word("I", "I", "PRON", head=2, deprel="nsubj"),
        Word(verb, verb, "VERB", feats=PAST, deprel="root"),
        Word(noun, noun, "NOUN", head=2, deprel="obj", space_after=False),
        Word(",", ",", "PUNCT", head=5, deprel="punct"),
        Word("sadly", "sadly", "ADV", head=2, deprel="advmod", space_after=False),
        Word(".", ".", "PUNCT", head=2, deprel="punct"),
    ]


@pytest.fixture(scope="module")
def trees():
    clean = [statement(f"verb{n}", f"noun{n}") for n in range(200)]
    rough = list(roughened(clean, HABITS, random.Random(0)))
    assert clean == [statement(f"verb{n}", f"noun{n}") for n in range(200)]
    return rough


def test_every_object_keeps_its_verb(trees):
    assert all(map(is_tree, trees))
    pairs = [
        (tree[word.head - 1].form.lower(), word.form)
        for tree in trees
        for word in tree
        if word.deprel == "obj"
    ]
    assert sorted(pairs) == sorted((f"verb{n}", f"noun{n}") for n in range(200))


def test_sentences_run_together_and_lose_commas_subjects_and_stops(trees):
    texts = list(map(text_of, trees))
    assert any("sadly I verb" in text and "," not in text for text in texts)
    assert any("sadly verb" in text for text in texts)
    assert any(text.startswith("Verb") for text in texts)
    assert any(text.endswith("sadly") for text in texts)
