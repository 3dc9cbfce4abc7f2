"""Lemmas as the engine gets them: from the real parser, through the pack's repairs."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.languages.en.lemmas import mended
from tests.support.pack import real_engine

PACK = real_engine("en").pack


def lemma_of(form, text):
    sentences = PACK.parser.parse(text)
    pairs = (pair for each in sentences for pair in zip(each, PACK.grammar.prepare(each), strict=True))
    return next(after.lemma for before, after in pairs if before.form.lower() == form.lower())


@pytest.mark.parametrize(
    ("text", "form", "lemma"),
    [
        ("The house cost 243,000 dollars.", "243,000", "243000"),
        ("The sofa cost 1,937 dollars.", "1,937", "1,937"),
        ("She's eaten all the cake.", "'s", "have"),
        ("She's eating all the cake.", "'s", "be"),
        ("She's been eating all the cake.", "'s", "have"),
        ("We ordered two empanadas.", "empanadas", "empanada"),
        ("He wrote a nasty commment.", "commment", "comment"),
        ("We felt great releif.", "releif", "relief"),
        ("The soup was sooooo hot.", "sooooo", "so"),
        ("She drank some kombucha.", "kombucha", "kombucha"),
        ("He works for NiMo.", "NiMo", "NiMo"),
        ("We rest on Sundays.", "Sundays", "Sunday"),
        ("Nervous people talk too much.", "Nervous", "nervous"),
        ("She met an Irish poet.", "Irish", "Irish"),
    ],
)
def test_lemma(text, form, lemma):
    assert lemma_of(form, text) == lemma


@settings(derandomize=True, max_examples=100, deadline=None, database=None)
@given(st.lists(st.sampled_from(["a", "my", "she's", "DVD", "Nice"]) | st.text(max_size=12), max_size=8))
def test_the_words_and_the_tree_stay_as_they_were(words):
    for sentence in PACK.parser.parse(" ".join(words)):
        for before, after in zip(sentence, mended(sentence, PACK.grammar.morphology), strict=True):
            assert after.lemma
            assert after._replace(lemma=before.lemma, upos=before.upos, feats=before.feats) == before
