"""The English models: word forms, spelling, fluency and the parser."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.languages.en.morphology import MODELS, EnglishMorphology
from engine.languages.en.spelling import EnglishSpelling
from engine.parser import Parser, features
from engine.plain.fluency import PlainFluency
from engine.ranking.language_model import LanguageModel

MORPHOLOGY = EnglishMorphology()
WORD_MODEL = LanguageModel(MODELS / "words.klm")
SPELLING = EnglishSpelling(MORPHOLOGY, WORD_MODEL)
FLUENCY = PlainFluency(MORPHOLOGY, WORD_MODEL)
seeded = settings(derandomize=True, max_examples=150, deadline=None, database=None)

VERB_CELLS = (
    "VerbForm=Inf",
    "Number=Sing|Person=3|Tense=Pres|VerbForm=Fin",
    "Number=Sing|Person=3|Tense=Past|VerbForm=Fin",
    "Tense=Past|VerbForm=Part",
    "VerbForm=Ger",
)
VERBS = [
    "walk walks walked walked walking",
    "hop hops hopped hopped hopping",
    "hope hopes hoped hoped hoping",
    "visit visits visited visited visiting",
    "admit admits admitted admitted admitting",
    "layer layers layered layered layering",
    "carry carries carried carried carrying",
    "play plays played played playing",
    "panic panics panicked panicked panicking",
    "quiz quizzes quizzed quizzed quizzing",
    "die dies died died dying",
    "agree agrees agreed agreed agreeing",
    "echo echoes echoed echoed echoing",
    "go goes went gone going",
    "undertake undertakes undertook undertaken undertaking",
    "have has had had having",
    "be is was been being",
]


@pytest.mark.parametrize("forms", VERBS)
def test_verbs_have_their_principal_parts(forms):
    lemma = forms.split()[0]
    assert [MORPHOLOGY.inflect(lemma, "VERB", features(cell)) for cell in VERB_CELLS] == forms.split()
    for form in forms.split():
        assert (lemma, "VERB") in [reading[:2] for reading in MORPHOLOGY.readings(form.upper())]


@pytest.mark.parametrize(
    ("lemma", "upos", "feats", "form"),
    [
        ("be", "AUX", "Number=Sing|Person=1|Tense=Pres|VerbForm=Fin", "am"),
        ("be", "AUX", "Person=2|Tense=Past|VerbForm=Fin", "were"),
        ("be", "AUX", "Number=Ptan|Tense=Pres|VerbForm=Fin", "are"),
        ("be", "AUX", "Mood=Imp|VerbForm=Fin", "be"),
        ("do", "AUX", "Gender=Fem|Number=Sing|Person=3|Polarity=Neg|Tense=Pres|VerbForm=Fin", "does"),
        ("can", "AUX", "Number=Sing|Person=3|Tense=Pres|VerbForm=Fin", "can"),
        ("can", "AUX", "Tense=Past|VerbForm=Fin", "could"),
        ("can", "AUX", "VerbForm=Inf", None),
        ("must", "AUX", "Tense=Past|VerbForm=Fin", None),
        ("steal", "VERB", "VerbForm=Part|Voice=Pass", "stolen"),
        ("steal", "VERB", "Tense=Pres|VerbForm=Part", "stealing"),
        ("steal", "VERB", "Tense=Fut|VerbForm=Fin", None),
        ("city", "NOUN", "Case=Acc|Gender=Neut|Number=Plur", "cities"),
        ("policeman", "NOUN", "Number=Plur", "policemen"),
        ("human", "NOUN", "Number=Plur", "humans"),
        ("person", "NOUN", "Number=Plur", "people"),
        ("stomach", "NOUN", "Number=Plur", "stomachs"),
        ("potato", "NOUN", "Number=Plur", "potatoes"),
        ("sheep", "NOUN", "Number=Plur", "sheep"),
        ("trousers", "NOUN", "Number=Plur", "trousers"),
        ("stairs", "NOUN", "Number=Plur", "stairs"),
        ("police", "NOUN", "Number=Sing", None),
        ("furniture", "NOUN", "Number=Plur", None),
        ("blorp", "NOUN", "Number=Plur", None),
        ("big", "ADJ", "Degree=Cmp|Number=Plur", "bigger"),
        ("happy", "ADJ", "Degree=Sup", "happiest"),
        ("good", "ADJ", "Degree=Cmp", "better"),
        ("careful", "ADJ", "Degree=Cmp", None),
        ("badly", "ADV", "Degree=Sup", "worst"),
        ("quickly", "ADV", "_", "quickly"),
        ("I", "PRON", "Case=Acc", "me"),
        ("she", "PRON", "Case=Gen|Poss=Yes", "her"),
        ("they", "PRON", "Case=Acc|Reflex=Yes", "themselves"),
        ("my", "PRON", "Case=Gen|Poss=Yes", "my"),
        ("my", "PRON", "Poss=Yes", "mine"),
        ("that", "DET", "Number=Plur", "those"),
        ("the", "DET", "Number=Plur", "the"),
        ("not", "PART", "Polarity=Neg", "not"),
        ("Zdeněk", "PROPN", "Case=Acc|Number=Sing", "Zdeněk"),
    ],
)
def test_inflection(lemma, upos, feats, form):
    assert MORPHOLOGY.inflect(lemma, upos, features(feats)) == form


@pytest.mark.parametrize(("name", "gender"), [("Anna", "Fem"), ("mark", "Masc"), ("SAM", "Fem,Masc")])
def test_first_names_have_a_gender(name, gender):
    given_names = [r for r in MORPHOLOGY.readings(name) if r.feats.get("NameType") == "Giv"]
    assert [(r.lemma, r.feats["Gender"]) for r in given_names] == [(name.title(), gender)]


@pytest.mark.parametrize("form", ["blorped", "Blorpington", "", "12", ".", "dog\0s", "\ud800"])
def test_nothing_is_guessed(form):
    assert MORPHOLOGY.readings(form) == ()
    assert MORPHOLOGY.inflect(form, "VERB", {"VerbForm": "Inf"}) is None


def test_a_wrong_dictionary_is_refused(tmp_path):
    (tmp_path / "empty.dict").touch()
    for path in (tmp_path / "empty.dict", MODELS.parents[1] / "cs" / "models" / "dictionary.dict"):
        with pytest.raises(ValueError, match="is not a"):
            EnglishMorphology(path)


@pytest.mark.parametrize(
    ("typed", "restored"),
    [
        ("yesterday anna met mark in new york. i didnt", "Yesterday Anna met Mark in New York. I didn't."),
        ("tom gave bill a rose and paid the bill", "Tom gave Bill a rose and paid the bill."),
        ("we flew to turkey in may and ate turkey", "We flew to Turkey in May and ate turkey."),
        ("its raining and the dog wagged its tail", "It's raining and the dog wagged its tail."),
        ("annas dog bit mr smith. he wont forget", "Anna's dog bit Mr Smith. He won't forget."),
        ("she was ill and i think she will", "She was ill and I think she will."),
        ("Peter moved to london on monday.", "Peter moved to London on Monday."),
        ("john’s here, i’m not!", "John’s here, I’m not!"),
    ],
)
def test_restoring(typed, restored):
    assert SPELLING.restore(typed) == restored


@pytest.mark.parametrize(
    "text",
    [
        '"Why?" she asked. "Stop!" cried the cook.',
        "He paid the bill, left a mark on the china and ate turkey.",
        "We met at 5 p.m. and bought pears, plums, etc. for the cake.",
        "She waited... and waited.",
        "Write to anna@example.com or see www.example.com/london today.",
        "P.S. The Peters family makes a u-turn, as is their wont.",
        "3 dogs barked.",
        "iPhones are dear.",
        "She asked, “where?” and left.",
        "Yahoo! is a firm.",
    ],
)
def test_correct_text_is_left_alone(text):
    assert SPELLING.standardise(SPELLING.restore(text)) == text


def test_standardising():
    assert SPELLING.standardise("Cuz u r walkin thru it.") == "Because you are walking through it."


TYPED = "i anna annas mark will may in dont its cant u r walkin new york mr the Tom é 5 . ! ? , \" ' ) e.g."
typed_words = st.sampled_from(TYPED.split())
typed_texts = st.one_of(st.text(max_size=30), st.lists(typed_words, max_size=12).map(" ".join))


@seeded
@given(typed_texts)
def test_restoring_changes_only_capitals_apostrophes_and_the_stop(text):
    def bare(text):
        return re.sub("['.]", "", text).upper()

    assert bare(SPELLING.restore(text)) == bare(text)


@seeded
@given(typed_texts)
def test_restoring_twice_is_restoring_once(text):
    assert SPELLING.restore(SPELLING.restore(text)) == SPELLING.restore(text)


@seeded
@given(typed_texts)
def test_standardising_goes_word_for_word(text):
    assert re.sub(r"\w+", "w", SPELLING.standardise(text)) == re.sub(r"\w+", "w", text)


@pytest.mark.parametrize(
    ("good", "bad"),
    [
        ("She ate an apple.", "She ate a apple."),
        ("He does not know her.", "He do not know her."),
        ("The dog chased him.", "The dog chased he."),
        ("They did not go home.", "They did not went home."),
        ("Anna opened the door.", "Anna the door opened."),
    ],
)
def test_fluency_prefers_good_english(good, bad):
    assert FLUENCY.score(good) > FLUENCY.score(bad)


def test_fluency_ignores_the_shape_of_an_apostrophe():
    assert FLUENCY.score("She didn’t go.") == FLUENCY.score("She didn't go.")


@pytest.fixture(scope="module")
def parser():
    return Parser(MODELS / "parser.udpipe")


def test_a_story_is_parsed(parser):
    first, second = parser.parse("Priya gave her brother two knives. They were stolen by Oskar.")
    assert [(t.lemma, t.deprel) for t in first if t.head == 2][:3] == [
        ("Priya", "nsubj"),
        ("brother", "iobj"),
        ("knife", "obj"),
    ]
    assert [t.deprel for t in second] == ["nsubj:pass", "aux:pass", "root", "case", "obl:agent", "punct"]


@pytest.mark.parametrize("apostrophe", "'’")
def test_clitics_are_words_of_their_own(parser, apostrophe):
    [sentence] = parser.parse("Mr. Okafor's dog didn't bark.".replace("'", apostrophe))
    assert [t.lemma for t in sentence] == ["Mr.", "Okafor", "'s", "dog", "do", "not", "bark", "."]


def test_words_and_sentences_are_not_split_too_eagerly(parser):
    [sentence] = parser.parse("Madonna paid Dr. Lee 5.50 for a tyre at 5 p.m. today.")
    assert {"Madonna", "Dr.", "5.50", "tyre", "p.m."} <= {token.form for token in sentence}


@pytest.mark.parametrize("name", ["Rahu", "Koerner", "Noida", "Tanvi"])
def test_an_unlisted_name_is_its_own_lemma(parser, name):
    [sentence] = parser.parse(f"We met {name} there.")
    assert (sentence[2].lemma, sentence[2].upos) == (name, "PROPN")
