"""What the default parts say, through a tiny pack that is really trained."""

import random

import pytest

from engine import Engine, Label, PackFiles
from tests.engine.plain.trees import WORDS, trees
from training.treebank import text_of

WRITTEN = """
copula = "byť"
[conjunctions]
additive = ["a"]
alternative = ["alebo"]
temporal = ["keď"]
conditional = ["ak"]
[prepositions]
circumstance = ["počas"]
[grammar]
clitics = ["som", "sa", "ju"]
negative_prefix = "ne"
past_auxiliary = [1, 2]
"""


def engine_with(pack, function_words):
    (pack / "function_words.toml").write_text(function_words, "utf-8")
    return Engine("sk", PackFiles(folder=pack))


def said(engine, story, label=Label.ENTAILMENT):
    return {each.text for each in engine.generate(story) if each.intended is label}


@pytest.mark.parametrize(
    ("story", "true"),
    [
        ("jana kúpila auto", "Jana kúpila auto."),
        ("Kúpil som auto.", "Kúpil som auto."),
        ("Počas vojny som sa vrátila.", "Vrátila som sa."),
        ("Počas vojny sa vrátil sused.", "Sused sa vrátil."),
        ("Počas vojny sa vrátil sused.", "Sused sa vrátil počas vojny."),
        ("Keď sa sestra vrátila, zaspala.", "Sestra sa vrátila."),
        ("Peter zaspal a vrátil sa.", "Peter sa vrátil."),
        ("Peter kúpil knihu. Predal ju.", "Peter predal knihu."),
        ("Peter a Jana kúpili auto.", "Jana kúpila auto."),
        ("Jana a sused boli doma.", "Sused bol doma."),
        ("Sused zaspal v tom vlaku.", "Sused zaspal vo vlaku."),
    ],
)
def test_what_follows(pack, story, true):
    assert true in said(engine_with(pack, WRITTEN), story)


@pytest.mark.parametrize(
    ("story", "false"),
    [
        ("Sestra sa vrátila.", {"Sestra sa nevrátila."}),
        ("Kúpila som knihu.", {"Nekúpila som knihu."}),
        ("Peter nepredal auto.", {"Peter predal auto."}),
        ("Jana bola v dome.", {"Jana nebola v dome."}),
        ("Jana je v dome.", set()),  # "nie je" is two words, and "neje" none
    ],
)
def test_negation(pack, story, false):
    engine = engine_with(pack, WRITTEN)
    assert story in said(engine, story)
    assert said(engine, story, Label.CONTRADICTION) == false


def test_nothing_is_trimmed_under_negation(pack):
    story = "Počas vojny Peter nekúpil auto."
    assert said(engine_with(pack, WRITTEN), story) == {story}


@pytest.mark.parametrize("function_words", [WRITTEN, 'copula = "byť"'])
@pytest.mark.parametrize("story", ["Ak sa Peter vrátil, zaspal.", "Peter zaspal alebo sa vrátil."])
def test_a_condition_or_a_choice_is_no_fact_even_where_its_word_is_not_listed(pack, function_words, story):
    assert said(engine_with(pack, function_words), story) <= {story}


def test_with_a_copula_alone_a_clitic_stays_where_it_was_or_the_sentence_goes(pack):
    engine = engine_with(pack, 'copula = "byť"')
    assert said(engine, "Počas vojny sa vrátil sused.") == {"Počas vojny sa vrátil sused."}
    assert said(engine, "Keď sa sestra vrátila, zaspala.") == set()


def test_written_knowledge_brings_new_verbs_in_the_right_form(pack):
    (pack / "knowledge").mkdir()
    (pack / "knowledge" / "verbs.txt").write_text("X:nom kúpiť Y:acc\n  maybe: X:nom predať Y:acc\n", "utf-8")
    engine = engine_with(pack, WRITTEN)
    assert said(engine, "Jana kúpila auto.", Label.NEUTRAL) == {"Jana predala auto."}
    assert said(engine, "Kúpil som auto.", Label.NEUTRAL) == {"Predal som auto."}


@pytest.mark.parametrize("function_words", [WRITTEN, 'copula = "byť"'])
def test_any_story_gives_real_words_with_no_clitic_first(pack, function_words):
    engine, rng = engine_with(pack, function_words), random.Random(0)
    sentences, words = [text_of(tree) for tree in trees()], {word.lower() for word in WORDS}
    stories = [" ".join(rng.sample(sentences, 2)) for _ in range(40)]
    hypotheses = [each.text for story in stories for each in engine.generate(story)]
    assert len(hypotheses) > 80
    for text in hypotheses:
        spoken = text.lower().replace(",", "").rstrip(".").split()
        assert set(spoken) <= words and spoken[0] not in ("sa", "som", "ju"), text
    for _ in range(100):  # a jumble must not break it
        engine.read(" ".join(rng.choices(list(WORDS), k=rng.randint(2, 9))))
