"""A toy treebank of Slovak, model-written: a few sentence shapes, each filled with the same few words."""

from itertools import pairwise, product

from training.treebank import Word

_PAST = "Aspect=Perf|{}|Polarity={}|Tense=Past|VerbForm=Part"
_PRESENT = "Mood=Ind|Number={}|Person={}|Polarity=Pos|Tense=Pres|VerbForm=Fin"
_SUBJECTS = {"Masc": "Gender=Masc|Number=Sing", "Fem": "Gender=Fem|Number=Sing", "Plur": "Number=Plur"}
_VERBS = {
    "vrátiť": "vrátil vrátila vrátili",
    "kúpiť": "kúpil kúpila kúpili",
    "predať": "predal predala predali",
    "zaspať": "zaspal zaspala zaspali",
    "byť": "bol bola boli",
}
WORDS = {
    "Peter": ("Peter", "PROPN", "Animacy=Anim|Case=Nom|Gender=Masc|Number=Sing"),
    "Jana": ("Jana", "PROPN", "Case=Nom|Gender=Fem|Number=Sing"),
    "sused": ("sused", "NOUN", "Animacy=Anim|Case=Nom|Gender=Masc|Number=Sing"),
    "sestra": ("sestra", "NOUN", "Case=Nom|Gender=Fem|Number=Sing"),
    "auto": ("auto", "NOUN", "Case=Acc|Gender=Neut|Number=Sing"),
    "knihu": ("kniha", "NOUN", "Case=Acc|Gender=Fem|Number=Sing"),
    "vojny": ("vojna", "NOUN", "Case=Gen|Gender=Fem|Number=Sing"),
    "vlaku": ("vlak", "NOUN", "Animacy=Inan|Case=Loc|Gender=Masc|Number=Sing"),
    "dome": ("dom", "NOUN", "Animacy=Inan|Case=Loc|Gender=Masc|Number=Sing"),
    "tom": ("ten", "DET", "Animacy=Inan|Case=Loc|Gender=Masc|Number=Sing|PronType=Dem"),
    "ju": ("ona", "PRON", "Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs"),
    "sa": ("sa", "PRON", "PronType=Prs|Reflex=Yes"),
    "som": ("byť", "AUX", _PRESENT.format("Sing", 1)),
    "je": ("byť", "AUX", _PRESENT.format("Sing", 3)),
    "doma": ("doma", "ADV", "_"),
    "počas": ("počas", "ADP", "Case=Gen"),
    "v": ("v", "ADP", "Case=Loc"),
    "vo": ("v", "ADP", "Case=Loc"),
    "a": ("a", "CCONJ", "_"),
    "alebo": ("alebo", "CCONJ", "_"),
    "keď": ("keď", "SCONJ", "_"),
    "ak": ("ak", "SCONJ", "_"),
    ",": (",", "PUNCT", "_"),
    ".": (".", "PUNCT", "_"),
}
for lemma, forms in _VERBS.items():
    for form, agreement in zip(forms.split(), _SUBJECTS.values(), strict=True):
        upos = "AUX" if lemma == "byť" else "VERB"
        WORDS[form] = (lemma, upos, _PAST.format(agreement, "Pos"))
        WORDS["ne" + form] = (lemma, upos, _PAST.format(agreement, "Neg"))

# A word is form/head/relation. S is a subject, O an object, and a star the ending that agrees with S.
SHAPES = """
S/2/nsubj kúpil*/0/root O/2/obj
S/2/nsubj nepredal*/0/root O/2/obj
S/3/nsubj ju/3/obj predal*/0/root
predal*/0/root ju/1/obj
kúpil*/0/root som/1/aux O/1/obj
S/3/nsubj sa/3/expl:pv vrátil*/0/root
S/2/nsubj zaspal*/0/root a/4/cc vrátil*/2/conj sa/4/expl:pv
S/2/nsubj zaspal*/0/root alebo/5/cc sa/5/expl:pv vrátil*/2/conj
počas/2/case vojny/4/obl sa/4/expl:pv vrátil*/0/root S/4/nsubj
počas/2/case vojny/5/obl som/5/aux sa/5/expl:pv vrátil*/0/root
počas/2/case vojny/4/obl S/4/nsubj nekúpil*/0/root O/4/obj
keď/4/mark sa/4/expl:pv S/4/nsubj vrátil*/6/advcl ,/4/punct zaspal*/0/root
ak/4/mark sa/4/expl:pv S/4/nsubj vrátil*/6/advcl ,/4/punct zaspal*/0/root
S/2/nsubj zaspal*/0/root v/5/case tom/5/det vlaku/2/obl
S/2/nsubj zaspal*/0/root vo/4/case vlaku/2/obl
S/2/nsubj zaspal*/0/root v/4/case dome/2/obl
S/3/nsubj bol*/3/cop doma/0/root
S/4/nsubj nebol*/4/cop v/4/case dome/0/root
S/4/nsubj bol*/4/cop v/4/case dome/0/root
S/4/nsubj je/4/cop v/4/case dome/0/root
Peter/4/nsubj a/3/cc Jana/1/conj kúpili/0/root O/4/obj
Jana/5/nsubj a/3/cc sused/1/conj boli/5/cop doma/0/root
"""


def trees():
    for subject, thing, shape in product(
        ("Peter", "Jana", "sused", "sestra"), ("auto", "knihu"), SHAPES.strip().splitlines()
    ):
        ending = "a" if "Fem" in WORDS[subject][2] else ""
        tree = []
        for form, head, deprel in (word.split("/") for word in shape.split()):
            form = {"S": subject, "O": thing}.get(form, form.replace("*", ending))
            lemma, upos, feats = WORDS[form]
            tree.append(Word(form, lemma, upos, "_", feats, int(head), deprel))
        tree[0].form = tree[0].form.capitalize()
        root = next(number for number, word in enumerate(tree, 1) if not word.head)
        tree.append(Word(".", ".", "PUNCT", head=root, deprel="punct"))
        for word, following in pairwise(tree):
            word.space_after = following.upos != "PUNCT"
        yield tree
