"""Prague positional tags to UD, in the conventions of UD Czech FicTree.

FicTree resolves gender and number from the context, and marks aspect only on `být` and on present
participles and converbs, which are imperfective by their form.
"""

from collections.abc import Callable
from itertools import product

from engine.parser import features
from training.treebank import Analysis, column

NameType = Callable[[str, str], str | None]  # of a lemma and its Prague gender

GENDERS = {
    "M": "Animacy=Anim|Gender=Masc",
    "I": "Animacy=Inan|Gender=Masc",
    "F": "Gender=Fem",
    "N": "Gender=Neut",
}
CASES = ("Nom", "Gen", "Dat", "Acc", "Voc", "Loc", "Ins")
POSITIONS: dict[int, dict[str, str]] = {
    2: GENDERS,
    3: {"S": "Number=Sing", "P": "Number=Plur", "D": "Number=Dual"},
    4: {str(number): f"Case={case}" for number, case in enumerate(CASES, 1)},
    5: {"M": "Gender[psor]=Masc", "F": "Gender[psor]=Fem", "N": "Gender[psor]=Neut"},
    6: {"S": "Number[psor]=Sing", "P": "Number[psor]=Plur"},
    7: {person: f"Person={person}" for person in "123"},
    9: {"1": "Degree=Pos", "2": "Degree=Cmp", "3": "Degree=Sup"},
    10: {"A": "Polarity=Pos", "N": "Polarity=Neg"},
    14: {"8": "Abbr=Yes"} | dict.fromkeys("567", "Style=Coll"),
}

# The first two letters of a tag: its part of speech, and the features that they imply.
KINDS = {
    "A2": "ADJ Hyph=Yes",
    "AC": "ADJ Degree=Pos|Variant=Short",
    "AG": "ADJ Aspect=Imp|Tense=Pres|VerbForm=Part|Voice=Act",
    "AM": "ADJ Aspect=Perf|Tense=Past|VerbForm=Part|Voice=Act",
    "AU": "ADJ Poss=Yes",
    "C=": "NUM NumForm=Digit|NumType=Card",
    "C}": "NUM NumForm=Roman|NumType=Card",
    "C?": "DET NumType=Card|PronType=Int,Rel",
    "Ca": "DET NumType=Card|PronType=Ind",
    "Cd": "ADJ NumType=Sets",
    "Ch": "ADJ NumType=Sets",
    "Co": "ADV NumType=Mult|PronType=Ind",
    "Cr": "ADJ NumType=Ord",
    "Cu": "ADV NumType=Mult|PronType=Int,Rel",
    "Cv": "ADV NumType=Mult",
    "Cy": "NUM NumForm=Word|NumType=Frac",
    "J,": "SCONJ",
    "P1": "DET Poss=Yes|PronType=Rel",
    "P4": "DET PronType=Int,Rel",
    "P5": "PRON PrepCase=Pre|PronType=Prs",
    "P6": "PRON PronType=Prs|Reflex=Yes",
    "P7": "PRON PronType=Prs|Reflex=Yes|Variant=Short",
    "P8": "DET Poss=Yes|PronType=Prs|Reflex=Yes",
    "P9": "PRON PrepCase=Pre|PronType=Rel",
    "PD": "DET PronType=Dem",
    "PE": "PRON PronType=Rel",
    "PH": "PRON PronType=Prs|Variant=Short",
    "PJ": "PRON PrepCase=Npr|PronType=Rel",
    "PK": "PRON PronType=Int,Rel",
    "PL": "DET PronType=Tot",
    "PP": "PRON PronType=Prs",
    "PQ": "PRON Animacy=Inan|PronType=Int,Rel",
    "PS": "DET Poss=Yes|PronType=Prs",
    "PW": "DET PronType=Neg",
    "PY": "PRON PronType=Int,Rel",
    "PZ": "DET PronType=Ind",
    "RV": "ADP AdpType=Voc",
    "RF": "ADP AdpType=Comprep",
    "VB": "VERB Mood=Ind|Tense=Pres|VerbForm=Fin|Voice=Act",
    "Vc": "VERB Mood=Cnd|VerbForm=Fin",
    "Ve": "VERB Aspect=Imp|Tense=Pres|VerbForm=Conv|Voice=Act",
    "Vf": "VERB VerbForm=Inf",
    "Vi": "VERB Mood=Imp|VerbForm=Fin",
    "Vm": "VERB Aspect=Perf|Tense=Past|VerbForm=Conv|Voice=Act",
    "Vp": "VERB Tense=Past|VerbForm=Part|Voice=Act",
    "Vs": "ADJ Degree=Pos|Variant=Short|VerbForm=Part|Voice=Pass",
    "A": "ADJ",
    "C": "NUM NumForm=Word|NumType=Card",
    "D": "ADV",
    "I": "INTJ",
    "J": "CCONJ",
    "N": "NOUN",
    "R": "ADP AdpType=Prep",
    "T": "PART",
    "X": "X",
    "Z": "PUNCT",
}

# Words that UD treats otherwise than the rest of their tag. A part of speech is changed, features are added.
EXCEPTIONS = {
    (kind, lemma): change
    for kinds, lemmas, change in [
        ("Db", "tak tam tu tady teď zde tehdy proto dosud nyní odsud odtud tudy", "ADV PronType=Dem"),
        ("Db", "tentokrát tenkrát doposud", "ADV PronType=Dem"),
        ("Db", "jak kdy proč kde kam odkud kudy", "ADV PronType=Int,Rel"),
        ("Db", "někdy někde někam nějak odněkud kdysi kdesi kamsi jaksi", "ADV PronType=Ind"),
        ("Db", "málokdy málokde kdykoli kdekoli kamkoli jakkoli", "ADV PronType=Ind"),
        ("Db", "nikdy nikde nikam nijak odnikud", "ADV PronType=Neg"),
        ("Db Dg", "vždy navždy všude odevšad", "ADV PronType=Tot"),
        ("Db", "vždycky", "ADV Polarity=Pos"),
        ("TT", "tedy stejně vlastně", "ADV"),
        ("Ca", "tolik", "DET PronType=Dem"),
        ("Co", "kolikrát", "ADV PronType=Int,Rel"),
        ("Cv", "poprvé podruhé potřetí", "ADV NumType=Ord"),
        ("P4", "co", "PRON"),
        ("PL", "sám", "DET PronType=Emp|Variant=Short"),
        ("PL", "samý", "DET PronType=Emp"),
        ("PL", "všecek veškerý", "PRON"),
        ("PW", "nic nikdo", "PRON"),
        ("PZ", "něco cosi cokoli ledaco leccos kdeco bůhvíco", "PRON Animacy=Inan"),
        ("PZ", "někdo kdosi kdokoli málokdo kdekdo leckdo", "PRON"),
        ("VB Vc Ve Vf Vi Vp", "být bývat bývávat", "AUX Aspect=Imp"),
    ]
    for kind in kinds.split()
    for lemma in lemmas.split()
}

# Dictionaries leave open what the form does not show. Q with W is feminine singular or neuter plural.
OPEN_GENDERS = {"Y": "MI", "T": "IF", "H": "FN", "Z": "MIN", "X": "MIFN"}


def resolutions(tag: str) -> list[str]:
    """Every tag with one gender, number and case that a dictionary's tag stands for."""
    if tag[2:4] == "QW":
        return [f"{tag[:2]}{agreement}{tag[4:]}" for agreement in ("FS", "NP")]
    choices = OPEN_GENDERS.get(tag[2], tag[2]), tag[3].replace("X", "SP"), tag[4].replace("X", "123467")
    return [f"{tag[:2]}{''.join(choice)}{tag[5:]}" for choice in product(*choices)]


def to_ud(form: str, lemma: str, tag: str, name_type: NameType) -> Analysis:
    kind, form = tag[:2], form.lower()
    feats: dict[str, str] = {}
    for position, values in POSITIONS.items():
        feats |= features(values.get(tag[position], ""))
    for entry in filter(None, [KINDS.get(kind) or KINDS[tag[0]], EXCEPTIONS.get((kind, lemma))]):
        upos, _, implied = entry.partition(" ")
        feats |= features(implied)

    if upos == "NOUN":
        if feats.pop("Polarity", None) == "Neg":
            lemma = "ne" + lemma
        if lemma[0].isupper():
            upos = "PROPN"
            if name := name_type(lemma, tag[2]):
                feats["NameType"] = name
    elif kind == "VB" and tag[8] == "F":
        feats["Tense"] = "Fut"
    elif kind == "Vs":  # UD files the passive participle under its long adjective: zničena, zničený
        stem = form.rstrip("aoiy").removeprefix("ne" if tag[10] == "N" else "")
        lemma = (stem[:-2] + "an" if stem.endswith("án") else stem) + "ý"
    elif kind in ("AG", "AM", "AU", "Cr", "PL"):
        feats.pop("Degree", None)
        if kind in ("Cr", "PL"):
            feats.pop("Polarity", None)
        lemma = "samý" if lemma == "sám" else lemma
    elif kind == "PP" and lemma == "on" and tag[4] != "1":
        feats["PrepCase"] = "Npr"
    return Analysis(lemma, upos, column(feats))
