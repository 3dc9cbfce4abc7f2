import pytest

from engine.languages.cs.fluency import CzechFluency
from engine.languages.cs.morphology import MODELS, CzechMorphology
from engine.ranking.language_model import LanguageModel

ARPA = """\\data\\
ngram 1=5
ngram 2=1

\\1-grams:
-5\t<unk>
-99\t<s>\t0
-1\t</s>
-1\tpes\t0
-2\tštěká\t0

\\2-grams:
-0.5\tpes štěká

\\end\\
"""


@pytest.fixture(scope="module")
def score():
    return CzechFluency(CzechMorphology(), LanguageModel(MODELS / "words.klm")).score


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        ("Kominík vyčistil zanesený komín.", "Kominík vyčistil zanesenou komín."),
        ("Veverka seděla na modřínu.", "Veverka seděla na modřínem."),
        ("Knihovnice včera odpoledne usnula.", "Knihovnice včera odpoledne usnul."),
        ("Petr si koupil kolo.", "Si Petr koupil kolo."),
        ("Babička včera koupila na trhu čerstvý chléb.", "Babička koupil."),
        ("Babička včera koupila na trhu čerstvý chléb.", "Koupila na."),
    ],
)
def test_prefers_the_grammatical_sentence(score, better, worse):
    assert score(better) > score(worse)


def test_a_users_own_model_scores_through_the_same_code(tmp_path):
    (tmp_path / "own.arpa").write_text(ARPA, "utf-8")
    model = LanguageModel(tmp_path / "own.arpa")
    assert model.score("Pes štěká") == pytest.approx(-2.5 / 3)
    fluency = CzechFluency(CzechMorphology(), model)
    assert fluency.evidence("Pes štěká").words == pytest.approx(-2.5)


def test_a_file_that_is_no_model_is_refused(tmp_path):
    (tmp_path / "own.klm").write_text("pes\n")
    with pytest.raises(ValueError, match="KenLM"):
        LanguageModel(tmp_path / "own.klm")
