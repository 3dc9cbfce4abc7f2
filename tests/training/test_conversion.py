import pytest

from tests.support.paths import DATA
from training import treebank
from training.cs.prague_tags import resolutions, to_ud
from training.cs.prague_trees import convert
from training.cs.treebanks import PRAGUE_TRAIN, converted
from training.scores import score
from training.steps import Folders
from training.treebank import Word

needs_data = pytest.mark.skipif(not (DATA / "cs-treebank").exists(), reason="needs the data folder")


def no_name_type(lemma, gender):
    return None


def prague(sentence):
    """Words written as form/lemma/tag/head/function."""
    rows = (word.split("/") for word in sentence.split())
    return [
        Word(form, lemma, tag.ljust(15, "-"), head=int(head), deprel=f) for form, lemma, tag, head, f in rows
    ]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (
            "Jel/jet/VpMS/0/Pred do/do/RR--2/1/AuxP Brna/Brno/NNNS2/4/Adv_Co a/a/J^/2/Coord "
            "Zlína/Zlín/NNIS2/4/Adv_Co ././Z:/0/AuxK",
            "Jel/0/root do/3/case Brna/1/obl a/5/cc Zlína/3/conj ./1/punct",
        ),
        (
            "Pan/pan/NNMS1/2/Atr Kos/Kos/NNMS1/3/Sb je/být/VB-S---3P/0/Pred lékař/lékař/NNMS1/3/Pnom",
            "Pan/4/nsubj Kos/1/flat je/4/cop lékař/0/root",
        ),
        (
            "Dal/dát/VpMS/0/Pred mu/on/PHMS3/1/Obj pět/pět/Cn-S4/1/Obj hrušek/hruška/NNFP2/3/Atr",
            "Dal/0/root mu/1/obl:arg pět/4/nummod:gov hrušek/1/obj",
        ),
        (
            "Chce/chtít/VB-S---3P/0/Pred ,/,/Z:/3/AuxX aby/aby/J,/1/AuxC ses/se/P7-S4--2/5/AuxT "
            "smál/smát/VpMS/3/Obj",
            "Chce/0/root ,/7/punct aby/7/mark by/7/aux jsi/7/aux se/7/expl:pv smál/1/ccomp",
        ),
        (
            "Most/most/NNIS1/3/Sb byl/být/VpIS/3/AuxV zbořen/zbořit/VsIS/0/Pred",
            "Most/3/nsubj:pass byl/3/aux:pass zbořen/0/root",
        ),
        (
            "Já/já/PP-S1/2/Sb mám/mít/VB-S---1P/4/Pred_Co psa/pes/NNMS4/2/Obj a/a/J^/0/Coord "
            "ty/ty/PP-S1/4/ExD_Co kočku/kočka/NNFS4/4/ExD_Co",
            "Já/2/nsubj mám/0/root psa/2/obj a/5/cc ty/2/conj kočku/5/orphan",
        ),
    ],
)
def test_function_words_stop_governing(source, expected):
    tree = convert(prague(source), no_name_type)
    assert " ".join(f"{word.form}/{word.head}/{word.deprel}" for word in tree) == expected


@pytest.mark.parametrize(
    ("form", "lemma", "tag", "expected"),
    [
        (
            "nepřítele",
            "přítel",
            "NNMS4-----N----",
            "nepřítel NOUN Animacy=Anim|Case=Acc|Gender=Masc|Number=Sing",
        ),
        ("Brnu", "Brno", "NNNS3-----A----", "Brno PROPN Case=Dat|Gender=Neut|Number=Sing"),
        ("nic", "nic", "PW--4----------", "nic PRON Case=Acc|PronType=Neg"),
        (
            "nedodána",
            "dodat",
            "VsFS------N-P--",
            "dodaný ADJ Degree=Pos|Gender=Fem|Number=Sing|Polarity=Neg|"
            "Variant=Short|VerbForm=Part|Voice=Pass",
        ),
    ],
)
def test_tags(form, lemma, tag, expected):
    assert " ".join(to_ud(form, lemma, tag, no_name_type)) == expected


def test_a_participle_in_a_is_feminine_singular_or_neuter_plural():
    assert [tag[:4] for tag in resolutions("VpQW----R-AA---")] == ["VpFS", "VpNP"]


@needs_data
def test_every_training_sentence_becomes_a_tree_with_its_words(tmp_path):
    folders = Folders(DATA, tmp_path, tmp_path)
    sources = treebank.read(folders.path(PRAGUE_TRAIN))
    for source, tree in zip(sources, converted(folders.path(PRAGUE_TRAIN), folders), strict=True):
        assert treebank.is_tree(tree)
        assert "".join(treebank.text_of(tree).split()) == "".join("".join(w.form for w in source).split())


@needs_data
def test_the_conversion_agrees_with_the_official_one(tmp_path):
    folders = Folders(DATA, tmp_path, tmp_path)
    ours = converted(DATA / "cs-treebank/prague-style/fictree-prague-dev.conll.xz", folders)
    scores = score(treebank.read(DATA / "cs-treebank/ud/cs_fictree-ud-dev.conllu.xz"), ours)
    assert scores["LAS"] > 97.5
    assert min(scores["UPOS"], scores["features"], scores["lemmas"]) > 99.5
