"""The shipped model and the repairs, on the kind of sentence that players write."""

import re

import pytest

from engine.languages.cs.repairs import repair

# A word may be followed by its relation and its lemma.
SENTENCES = [
    "Jana/nsubj/Jana prodala/root Markovi/obl:arg/Marek kolo/obj.",
    "Děda/nsubj/děda chrápal/root/chrápat.",
    "Vojáka/obj bolela/root hlava/nsubj a pes/nsubj mu olizoval/conj ruku/obj.",
    "Kuchař/nsubj/kuchař koupil kapra/obj/kapr.",
    "Pan/nsubj Novák/flat/Novák, náš soused/appos, který/nsubj choval/acl:relcl včely/obj, "
    "odjel do Itálie/obl.",
    "Petra/obj/Petr pokousal pes/nsubj.",
    "Eva/nsubj potkala Jana/obj/Jan v parku/obl.",
    "Jana/nsubj/Jana a Petr/conj jeli na výlet.",
    "Policie/nsubj našla Sama/obj/Sam v lese/obl.",
    "Dopis/obj napsala maminka/nsubj.",
    "Shenlock/nsubj/Shenlock Holmer/flat/Holmer vyřešil případ/obj.",
    "Frodo/nsubj/Frodo dal Gandalfovi/obl:arg/Gandalf prsten/obj.",
    "Kniha/nsubj:pass byla/aux:pass přeložena/root do němčiny.",
    "Karel řekl, že Marie/nsubj odjela/ccomp do Brna/obl/Brno.",
    "Pět/nummod:gov dětí/nsubj/dítě si hrálo na hřišti/obl.",
]
MARKS = re.compile(r"/[\w:]+")


@pytest.mark.parametrize("marked", SENTENCES)
def test_roles_and_lemmas(parser, morphology, marked):
    [sentence] = parser.parse(MARKS.sub("", marked))
    tokens = {token.form: token for token in repair(sentence, morphology)}
    for form, relation, lemma in re.findall(r"(\w+)/([\w:]+)/?(\w*)", marked):
        assert (form, tokens[form].deprel, tokens[form].lemma) == (
            form,
            relation,
            lemma or tokens[form].lemma,
        )


@pytest.mark.parametrize(
    "sentences",
    [
        [MARKS.sub("", marked) for marked in SENTENCES],
        ["Narodil se v roce 1995.", "Svátek slaví 5. května.", "Karel IV. založil univerzitu."],
        ["Petr řekl: „Přijdu zítra.“", "Jana se smála!", "„Proč?“ zeptal se Sam."],
        ["Honza rozbil okno míčem.", "Zloděj ukradl paní Novákové kabelku.", "Přišel p. Dvořák."],
    ],
)
def test_a_story_is_cut_into_its_sentences(parser, sentences):
    text = " ".join(sentences)
    assert [text[each[0].start : each[-1].end] for each in parser.parse(text)] == sentences


def test_a_participle_has_one_gender_and_number(parser):
    [sentence] = parser.parse("Babička neodešla.")
    assert sentence[1].feats.items() >= {"Gender": "Fem", "Number": "Sing", "Polarity": "Neg"}.items()
