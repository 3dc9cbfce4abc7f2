"""Wrong parses are written out, so that these tests do not depend on which errors the model makes."""

import pytest

from engine.languages.cs.repairs import repair
from engine.words import Token

VALUES = {
    **dict.fromkeys(("Nom", "Gen", "Dat", "Acc", "Loc"), "Case"),
    **dict.fromkeys(("Masc", "Fem", "Neut"), "Gender"),
    **dict.fromkeys(("Anim", "Inan"), "Animacy"),
    **dict.fromkeys(("Sing", "Plur"), "Number"),
    **dict.fromkeys(("Part", "Fin"), "VerbForm"),
    **dict.fromkeys("123", "Person"),
}


def sentence(*words):
    """Each word is `form lemma upos head deprel` and the values of its features."""
    tokens = []
    for number, word in enumerate(words, 1):
        form, lemma, upos, head, deprel, *values = word.split()
        feats = {VALUES[value]: value for value in values}
        tokens.append(Token(number, form, lemma, upos, feats, int(head), deprel, number, number + 1))
    return tuple(tokens)


SAW = "viděla vidět VERB 0 root Part Fem Sing"
CASES = {
    "the second of two objects agrees with the verb": [
        "Dědečka dědeček NOUN 2 obj Acc Masc Anim Sing",
        "tlačil tlačit VERB 0 root Part Masc Anim Sing -> tlačil tlačit VERB 0 root Part Masc Inan Sing",
        "batoh batoh NOUN 2 obj Acc Masc Inan Sing -> batoh batoh NOUN 2 nsubj Nom Masc Inan Sing",
    ],
    "a second subject is a man's name in the accusative": [
        "Eva Eva PROPN 2 nsubj Nom Fem Sing",
        SAW,
        "Pavla Pavla PROPN 2 obj Nom Fem Sing -> Pavla Pavel PROPN 2 obj Acc Masc Anim Sing",
    ],
    "a subject that the verb does not agree with is its object": [
        "Dopis dopis NOUN 2 nsubj Nom Masc Inan Sing -> Dopis dopis NOUN 2 obj Acc Masc Inan Sing",
        SAW,
    ],
    "a noun is not the subject of the first person": [
        "Auto auto NOUN 2 nsubj Nom Neut Sing -> Auto auto NOUN 2 obj Acc Neut Sing",
        "myju mýt VERB 0 root Fin Sing 1",
    ],
    "a noun takes its preposition's case, and its adjective follows": [
        "k k ADP 3 case Dat",
        "nové nový ADJ 3 amod Loc Fem Sing -> nové nový ADJ 3 amod Dat Fem Sing",
        "škole škola NOUN 0 root Loc Fem Sing -> škole škola NOUN 0 root Dat Fem Sing",
    ],
    "a preposition takes the case of a noun that has no other": [
        "na na ADP 2 case Acc -> na na ADP 2 case Loc",
        "stolech stůl NOUN 0 root Loc Masc Inan Plur",
    ],
    "a capital inside a sentence marks a name": [
        SAW,
        "Věru věru ADV 1 advmod -> Věru Věra PROPN 1 obj Acc Fem Sing",
    ],
    "an unknown subject is a name": [
        "Xandrila Xandrit VERB 2 nsubj Part -> Xandrila Xandrila PROPN 2 nsubj Nom Fem Sing",
        SAW,
    ],
    "a first name and a surname are one subject": [
        "Eva Eva PROPN 3 nsubj Nom Fem Sing",
        "Malá Malá PROPN 3 nsubj Nom Fem Sing -> Malá Malá PROPN 1 flat Nom Fem Sing",
        SAW,
    ],
    "a pronoun gives way to a noun": [
        "které který DET 3 obj Nom Neut Sing -> které který DET 3 obj Acc Neut Sing",
        "dítě dítě NOUN 3 nsubj Nom Neut Sing",
        "snědlo sníst VERB 0 root Part Neut Sing",
    ],
    "a span of time does not become the subject": [
        "Četl číst VERB 0 root Part Masc Anim Sing",
        "týden týden NOUN 1 obj Acc Masc Inan Sing",
        "knihu kniha NOUN 1 obj Acc Fem Sing",
    ],
    "two subjects joined by a conjunction stay subjects": [
        "Jana Jana PROPN 4 nsubj Nom Fem Sing",
        "a a CCONJ 3 cc",
        "Petr Petr PROPN 1 conj Nom Masc Anim Sing",
        "spali spát VERB 0 root Part Masc Anim Plur",
    ],
    "a polite verb keeps its pronoun": [
        "Vy ty PRON 2 nsubj Nom Plur 2",
        "víte vědět VERB 0 root Fin Plur 2",
    ],
    "a sound parse in an unusual order is left alone": [
        "Most most NOUN 2 obj Acc Masc Inan Sing",
        "strhl strhnout VERB 0 root Part Masc Inan Sing",
        "proud proud NOUN 2 nsubj Nom Masc Inan Sing",
    ],
}


@pytest.mark.parametrize("name", CASES)
def test_repair(name, morphology):
    wrong = sentence(*(word.split(" -> ")[0] for word in CASES[name]))
    right = sentence(*(word.split(" -> ")[-1] for word in CASES[name]))
    assert repair(wrong, morphology) == right
    assert repair(right, morphology) == right
