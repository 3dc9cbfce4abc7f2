import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.languages.cs.morphology import CzechMorphology
from engine.languages.cs.tags import CASES, parse_features
from tests.support.paths import DATA
from training.cs.patterns import MORFFLEX
from training.cs.word_lists import known_words

FORMS = """
    pes NOUN Case=Dat|Number=Plur psům
    stůl NOUN Case=Gen|Number=Sing stolu
    matka NOUN Case=Gen|Number=Plur matek
    člověk NOUN Case=Gen|Number=Plur lidí
    dítě NOUN Case=Ins|Number=Plur|Gender=Neut dětmi
    ruka NOUN Case=Ins|Number=Plur rukama
    oko NOUN Case=Nom|Number=Plur|Gender=Neut oči
    peníz NOUN Case=Gen|Number=Plur peněz
    dveře NOUN Case=Nom|Number=Sing -
    jeřáb NOUN Case=Acc|Number=Sing|Gender=Masc|Animacy=Inan jeřáb
    cestující NOUN Case=Dat|Number=Sing|Gender=Masc cestujícímu
    cestující NOUN Case=Dat|Number=Sing|Gender=Fem cestující
    Praha PROPN Case=Loc|Number=Sing Praze
    Sam PROPN Case=Acc|Number=Sing|Gender=Masc Sama
    Shenlock PROPN Case=Dat|Number=Sing|Gender=Masc Shenlockovi
    Brdlíček PROPN Case=Gen|Number=Sing|Gender=Masc Brdlíčka
    Brdlíčková PROPN Case=Acc|Number=Sing|Gender=Fem Brdlíčkovou
    Blurka PROPN Case=Dat|Number=Sing|Gender=Fem Blurce
    Gwendolyn PROPN Case=Dat|Number=Sing|Gender=Fem Gwendolyn
    Shenlock PROPN Case=Dat|Number=Sing -
    shenlock NOUN Case=Dat|Number=Sing|Gender=Masc -
    Shenlockův ADJ Case=Acc|Number=Sing|Gender=Fem Shenlockovu
    rychlý ADJ Case=Nom|Number=Plur|Gender=Masc|Animacy=Anim rychlí
    dobrý ADJ Case=Gen|Number=Sing|Gender=Neut|Degree=Sup nejlepšího
    šťastný ADJ Case=Nom|Number=Sing|Gender=Fem|Polarity=Neg nešťastná
    nešťastný ADJ Case=Dat|Number=Sing|Gender=Masc nešťastnému
    přeložený ADJ Variant=Short|Voice=Pass|Gender=Neut|Number=Sing přeloženo
    dobře ADV Degree=Cmp lépe
    rychle ADV Degree=Sup nejrychleji
    včera ADV Degree=Cmp -
    říct VERB VerbForm=Fin|Person=3|Number=Sing řekne
    moct VERB VerbForm=Part|Tense=Past|Gender=Fem|Number=Sing mohla
    myslet VERB VerbForm=Fin|Person=1|Number=Sing myslím
    bydlit VERB VerbForm=Fin|Person=3|Number=Sing bydlí
    stát VERB VerbForm=Fin|Person=3|Number=Sing|Aspect=Perf stane
    stát VERB VerbForm=Fin|Person=3|Number=Sing|Aspect=Imp stojí
    jít VERB VerbForm=Part|Tense=Past|Gender=Masc|Animacy=Inan|Number=Plur šly
    jít VERB VerbForm=Fin|Person=3|Number=Sing|Tense=Fut|Polarity=Neg nepůjde
    jet VERB VerbForm=Fin|Person=3|Number=Sing|Tense=Fut pojede
    dělat VERB VerbForm=Fin|Person=3|Number=Sing|Tense=Fut -
    dělat VERB VerbForm=Inf|Tense=Past|Person=1|Case=Dat dělat
    přeložit VERB VerbForm=Part|Voice=Pass|Gender=Fem|Number=Sing přeložena
    přeložit VERB VerbForm=Part|Voice=Pass|Gender=Fem|Number=Sing|Case=Acc přeložena
    rád ADJ Gender=Fem|Number=Sing ráda
    být AUX VerbForm=Fin|Person=3|Number=Sing|Polarity=Neg není
    být AUX VerbForm=Fin|Person=3|Number=Plur|Tense=Fut budou
    být AUX VerbForm=Fin|Mood=Cnd|Person=1|Number=Plur bychom
    ten PRON Case=Ins|Number=Plur|Gender=Fem těmi
    tento DET Case=Loc|Number=Sing|Gender=Masc tomto
    její DET Case=Gen|Number=Sing|Gender=Masc jejího
    můj DET Case=Acc|Number=Sing|Gender=Fem|Number[psor]=Plur naši
    všechen DET Case=Nom|Number=Plur|Gender=Masc|Animacy=Anim všichni
    každý DET Case=Acc|Number=Sing|Gender=Fem každou
    někdo DET Case=Dat|Gender=Masc někomu
    něco PRON Case=Ins něčím
    já PRON Case=Dat mi
    já PRON Case=Dat|PrepCase=Pre mně
    já PRON Case=Dat|Number=Plur nám
    on PRON Case=Acc|Gender=Fem|Number=Sing|PrepCase=Pre ni
    on PRON Case=Dat|Number=Plur jim
    dva NUM Case=Acc|Gender=Fem dvě
    pět NUM Case=Gen|Number=Plur pěti
    několik DET Case=Ins několika
"""


@pytest.fixture(scope="module", params=["own", "MorfFlex"])
def morphology(request):
    if request.param == "own":
        return CzechMorphology()
    if not (DATA / MORFFLEX).exists():
        pytest.skip("needs the data folder")
    return CzechMorphology(DATA / MORFFLEX)


@pytest.mark.parametrize("line", [line.strip() for line in FORMS.strip().splitlines()])
def test_inflects(morphology, line):
    lemma, upos, feats, form = line.split()
    assert (morphology.inflect(lemma, upos, parse_features(feats)) or "-") == form


@pytest.mark.parametrize(
    ("form", "lemma", "upos", "feats"),
    [
        ("přeložena", "přeložit", "VERB", "Voice=Pass|Aspect=Perf|Gender=Fem|Number=Sing"),
        ("přeložena", "přeložit", "VERB", "Gender=Neut|Number=Plur"),
        ("kupoval", "kupovat", "VERB", "Aspect=Imp|Tense=Past"),
        ("Petrovo", "Petrův", "ADJ", "Poss=Yes|Gender=Neut"),
        ("BRNĚ", "Brno", "PROPN", "NameType=Geo|Case=Loc"),
        ("brně", "Brno", "PROPN", "Case=Loc"),
        ("lidem", "člověk", "NOUN", "Animacy=Anim|Case=Dat"),
        ("nejlepší", "dobrý", "ADJ", "Degree=Sup"),
        ("12", "12", "NUM", "NumType=Card"),
    ],
)
def test_reads(morphology, form, lemma, upos, feats):
    found = [reading.feats for reading in morphology.readings(form) if reading[:2] == (lemma, upos)]
    assert any(parse_features(feats).items() <= has.items() for has in found)


@pytest.mark.parametrize(
    ("word", "owner"),
    [
        ("Petrovo", ("Petr", "Masc")),
        ("Pavlův", ("Pavel", "Masc")),
        ("Markovu", ("Marek", "Masc")),
        ("otcových", ("otec", "Masc")),
        ("předsedova", ("předseda", "Masc")),
        ("matčin", ("matka", "Fem")),
        ("sestřinu", ("sestra", "Fem")),
        ("Mariin", ("Marie", "Fem")),
        ("Shenlockův", ("Shenlock", "Masc")),
        ("Blurčina", ("Blurka", "Fem")),
        ("rovina", None),
        ("stůl", None),
    ],
)
def test_finds_the_possessor(morphology, word, owner):
    reading = morphology.possessor(word)
    assert (reading and (reading.lemma, reading.feats["Gender"])) == owner


def test_own_dictionary_tells_first_names_from_surnames_and_holds_no_colloquial_forms():
    morphology = CzechMorphology()
    kinds = [{r.feats.get("NameType") for r in morphology.readings(name)} for name in ("Tereza", "Nováková")]
    assert kinds == [{"Giv"}, {"Sur"}]
    assert [
        form for form in ("mladej", "klukama", "vokno", "votevřel", "bysme") if morphology.readings(form)
    ] == []


def test_every_word_of_the_knowledge_files_inflects():
    morphology = CzechMorphology()
    parts = {"N": ("NOUN", "PROPN"), "A": ("ADJ", "ADV"), "V": ("VERB",)}
    asked = {"Person": "3", "Case": "Gen"}
    words = sorted(known_words())
    lacking = [
        w for w, kind in words if not any(morphology.inflect(w, upos, asked) for upos in parts[kind[0]])
    ]
    assert len(words) > 1000
    assert lacking == [], "rebuild the dictionary: see docs/reference/packs.md"


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    lemma=st.sampled_from(sorted(word for word, kind in known_words() if kind == "N" and word.islower())),
    case=st.sampled_from(list(CASES.values())),
    number=st.sampled_from(["Sing", "Plur"]),
)
def test_a_generated_form_reads_back_in_its_case(morphology, lemma, case, number):
    if form := morphology.inflect(lemma, "NOUN", {"Case": case, "Number": number}):
        assert any(reading.feats.get("Case", case) == case for reading in morphology.readings(form))


@settings(derandomize=True, max_examples=200, deadline=None)
@given(word=st.text(max_size=8), gender=st.sampled_from(["Masc", "Fem", "Neut"]))
def test_any_text_is_safe_to_look_up(morphology, word, gender):
    assert all(reading.upos for reading in morphology.readings(word))
    assert morphology.inflect(word, "PROPN", {"Gender": gender, "Case": "Dat"}) != ""
    assert morphology.possessor(word) != ()


def test_a_file_that_is_no_dictionary_is_refused(tmp_path):
    (tmp_path / "words.dict").write_text("pes\n")
    with pytest.raises(ValueError, match="not a MorphoDiTa dictionary"):
        CzechMorphology(tmp_path / "words.dict")
