"""What the engine makes of a text as a whole."""

import pickle
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import LANGUAGES, Engine, PackError, PackFiles, Problem, old_cases
from tests.engine.conftest import engine_for

STORY = "Zuzana našla v lese starý klíč. Schovala ho do kapsy."


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("", Problem.EMPTY),
        (" \n🙂\u200b", Problem.EMPTY),
        ("Pes", Problem.ONE_WORD),
        ("sdfgh qwrtz xcvbn", Problem.GIBBERISH),
        ("123 456 !!!", Problem.GIBBERISH),
        ("Kde je můj pes?", Problem.QUESTION),
        ("Velký černý pes na zahradě.", Problem.NO_VERB),
        ("Pršelo. Kde je pes?", None),
    ],
)
def test_what_is_no_story_is_named(czech, text, problem):
    assert czech.analyse(text).problem is problem


@pytest.mark.parametrize(
    "typed",
    [
        unicodedata.normalize("NFD", STORY),
        STORY.replace(". ", ".\r\n\r\n"),
        STORY.replace(" ", "\u00a0", 3) + " 🙂👍🏽 :-)",
        "\ufeff  " + STORY.replace("klíč.", "klíč ."),
        STORY.replace("starý", "\x1b[31m\u202estarý"),
        "zuzana nasla v lese stary klic. schovala ho do kapsy",
    ],
)
def test_a_story_as_people_type_it_gives_the_same_result(czech, typed):
    assert czech.read(typed) == czech.read(STORY)


def test_symbols_that_say_something_stay_in_the_premise(czech):
    story = "V domě № 5 bylo ráno 12 °C a v poledne 20 ℃."
    assert czech.analyse(story).premise == story


def test_the_table_of_phrases(czech):
    found, hid = czech.analyse(STORY).clauses
    assert [(each.role, each.text) for each in found.phrases] == [
        ("SUBJ", "Zuzana"),
        ("VERB", "našla"),
        ("ADV", "v lese"),
        ("OBJ", "starý klíč"),
    ]
    assert found.phrases[0].entity == "person"
    assert {"individual", "person"} <= set(found.phrases[0].classes)
    assert [each.lemma for each in hid.phrases if each.role in ("SUBJ", "OBJ")] == ["Zuzana", "klíč"]


def test_what_is_asserted_and_what_may_be_generalised(czech):
    said, stole = czech.analyse("Eva tvrdila, že soused neukradl kolo.").clauses
    assert (said.asserted, stole.asserted) == (True, False)
    assert not any(each.generalisable for each in stole.phrases)


def test_a_pronoun_with_no_antecedent_is_reported(czech):
    assert czech.analyse("Ráno jsem ho viděl v parku.").unresolved == ("ho",)


def test_links_point_into_the_premise_even_when_it_is_colloquial(czech):
    outcome = czech.read("Včera sem potkal starýho souseda.")
    hypothesis = next(each for each in outcome.hypotheses if each.text == "Potkal jsem starého souseda.")
    linked = {hypothesis.text[a:b]: outcome.analysis.premise[c:d] for a, b, c, d in hypothesis.links}
    assert linked == {"Potkal": "potkal", "starého": "starýho", "souseda": "souseda"}


def test_a_text_over_the_limit_is_refused(czech):
    with pytest.raises(ValueError, match="10,000 characters at most"):
        czech.read("Pes štěkal. " * 1000)


def test_a_hundred_coordinated_clauses_and_an_endless_word(czech):
    assert czech.read("Pes štěkal" + " a kočka spala" * 100 + ".").analysis.premise
    assert czech.read("a" * 5000 + " " + "b" * 4000).analysis.problem is Problem.GIBBERISH


def test_an_unknown_language_or_a_wrong_model_is_named(tmp_path):
    with pytest.raises(PackError, match="no pack for the language 'xx'"):
        Engine("xx")
    (tmp_path / "model").write_text("not a model")
    with pytest.raises(PackError, match="not a UDPipe 1 model"):
        Engine("cs", PackFiles(parser=tmp_path / "model"))


@pytest.mark.parametrize("language", LANGUAGES)
@settings(max_examples=60, deadline=None, derandomize=True)
@given(data=st.data())
def test_any_text_gives_well_formed_hypotheses(language, data):
    vocabulary = " ".join(old_cases(language)).split()
    pieces = st.one_of(st.sampled_from(vocabulary), st.sampled_from(vocabulary), st.text(max_size=4))
    text = " ".join(data.draw(st.lists(pieces, max_size=20)))
    outcome = engine_for(language).read(text)

    assert pickle.loads(pickle.dumps(outcome)) == outcome == engine_for(language).read(text)
    assert len({each.text for each in outcome.hypotheses}) == len(outcome.hypotheses)
    for each in outcome.hypotheses:
        assert each.text.endswith(".")
        assert len(each.steps) == len(each.signature)
        assert 0 < each.score <= 1
        assert all(
            0 <= a < b <= len(each.text) and 0 <= c < d <= len(outcome.analysis.premise)
            for a, b, c, d in each.links
        )
