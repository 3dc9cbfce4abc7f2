import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.languages.cs.morphology import MODELS, CzechMorphology
from engine.languages.cs.spelling import CzechSpelling
from engine.languages.cs.vocabulary import strip_accents
from engine.ranking.language_model import LanguageModel, split
from tests.support.paths import DATA
from training.cs.patterns import MORFFLEX


@pytest.fixture(scope="module", params=["own", "MorfFlex"])
def spelling(request):
    if request.param == "MorfFlex" and not (DATA / MORFFLEX).exists():
        pytest.skip("needs the data folder")
    morphology = CzechMorphology() if request.param == "own" else CzechMorphology(DATA / MORFFLEX)
    return CzechSpelling(morphology, LanguageModel(MODELS / "words.klm"))


@pytest.mark.parametrize(
    ("typed", "restored"),
    [
        ("babicka koupila chleb", "Babička koupila chléb."),
        ("BABICKA KOUPILA CHLEB!", "BABIČKA KOUPILA CHLÉB!"),
        ("Babička koupila chleb a mleko.", "Babička koupila chléb a mléko."),
        ("Eva ma rada kavu", "Eva má ráda kávu."),
        ("petr jel vcera do brna. jana zustala v praze", "Petr jel včera do Brna. Jana zůstala v Praze."),
        ("Včera přijela tereza z ostravy.", "Včera přijela Tereza z Ostravy."),
        ("Sam sel do lesa. Potkal Shenlocka a Tomase.", "Sam šel do lesa. Potkal Shenlocka a Tomáše."),
        ("kde jsi byl? hledal jsem te", "Kde jsi byl? Hledal jsem tě."),
    ],
)
def test_restores(spelling, typed, restored):
    assert spelling.restore(typed) == restored


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Petr koupil byt.",
        "Sam šel do lesa a potkal Shenlocka.",
        "„Proč?“ zeptal se. Měl tzv. štěstí už 5. května.",
        "Šála z kašmíru ležela na stole.",
        "Napsal na a@priklad.cz a otevřel www.kava.cz.",
        "Hrnec plný vody stál na stole.",
        "Šla tam sama a mávala oběma rukama.",
        "Petr sem přišel včera. Pojď sem!",
        "Přivezli sem uhlí a chodili sem a tam.",
        "Přijel jsem sem loni.",
        "Muž, který ženy obdivoval, četl Ludwiga von Mises.",
        "Vopička byl de facto ředitel.",
    ],
)
def test_leaves_correct_text_alone(spelling, text):
    assert spelling.restore(text) == text
    assert spelling.standardise(text) == text


@pytest.mark.parametrize(
    ("spoken", "standard"),
    [
        ("Včera sem šel s klukama do kina.", "Včera jsem šel s kluky do kina."),
        ("Sem rád, že sme tady.", "Jsem rád, že jsme tady."),
        ("Mladej prodavač otevřel vokno.", "Mladý prodavač otevřel okno."),
        ("Von viděl starýho psa.", "On viděl starého psa."),
        ("V malým městě bysme měli dobrý jídlo.", "V malém městě bychom měli dobré jídlo."),
        ("Mluvil s těma malýma holkama.", "Mluvil s těmi malými holkami."),
        ("Mladý kluci pijou mlýko.", "Mladí kluci pijou mléko."),
        ("To je dobrý.", "To je dobré."),
    ],
)
def test_standardises(spelling, spoken, standard):
    assert spelling.standardise(spoken) == standard


PIECES = (
    "sem Sem dobrý dobrým klukama těma vokno von petr Sam koupil chleb a v to je ráda İ ß 5 . , ? „ “ - _ x@y"
)
TEXTS = st.lists(st.sampled_from(PIECES.split()) | st.text(min_size=1, max_size=4), max_size=10).map(" ".join)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(text=TEXTS)
def test_restoring_changes_only_accents_capitals_and_the_stop(spelling, text):
    bare = strip_accents(text).casefold()
    assert strip_accents(spelling.restore(text)).casefold() in (bare, bare + ".")


@settings(derandomize=True, max_examples=200, deadline=None)
@given(text=TEXTS)
def test_standardising_keeps_one_word_for_one_word(spelling, text):
    assert len(split(spelling.standardise(text))) == len(split(text))
