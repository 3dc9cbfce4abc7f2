"""The one adapter from PDT-C positional tags to the UD features of Czech FicTree.

In FicTree, a past participle has one gender, number and animacy. A passive participle is an ADJ under its
long form. Negation is Polarity=Neg on the positive lemma, in adjectives too. `obj` is a plain accusative, and
other objects are `obl:arg`. A name is headed by its first word. A plural pronoun is under the singular.
"Aby", "kdyby", "ses" and "sis" are split, and their parts share a span.
"""

from functools import cache
from types import MappingProxyType

from engine.words import Features

# The places of a positional tag.
GENDER, NUMBER, CASE, OWNER_GENDER, OWNER_NUMBER, PERSON, TENSE, DEGREE, NEGATION = range(2, 11)
ASPECT, FUSED, VARIANT = 12, 13, 14
STANDARD_VARIANTS = "-1234"  # from the usual to the dated; the rest are colloquial, wrong or abbreviated

CASES = dict(zip("1234567", ("Nom", "Gen", "Dat", "Acc", "Voc", "Loc", "Ins"), strict=True))
_PLACES = {
    NUMBER: ("Number", {"S": "Sing", "P": "Plur", "D": "Dual"}),
    CASE: ("Case", CASES),
    OWNER_GENDER: ("Gender[psor]", {"M": "Masc", "F": "Fem", "Z": "Masc,Neut"}),
    OWNER_NUMBER: ("Number[psor]", {"S": "Sing", "P": "Plur"}),
    PERSON: ("Person", {"1": "1", "2": "2", "3": "3"}),
    TENSE: ("Tense", {"P": "Pres", "R": "Past", "F": "Fut"}),
    DEGREE: ("Degree", {"1": "Pos", "2": "Cmp", "3": "Sup"}),
    NEGATION: ("Polarity", {"A": "Pos", "N": "Neg"}),
    ASPECT: ("Aspect", {"I": "Imp", "P": "Perf", "B": "Imp,Perf"}),
    VARIANT: ("Style", dict.fromkeys("56789", "Coll")),
}
_GENDERS = {
    "M": ["Gender=Masc|Animacy=Anim"],
    "I": ["Gender=Masc|Animacy=Inan"],
    "Y": ["Gender=Masc"],
    "F": ["Gender=Fem"],
    "N": ["Gender=Neut"],
    "H": ["Gender=Fem,Neut"],
    "Z": ["Gender=Masc,Neut"],
    "T": ["Gender=Masc|Animacy=Inan", "Gender=Fem"],
    "Q": ["Gender=Fem|Number=Sing", "Gender=Neut|Number=Plur"],
}
_CONDITIONAL = {
    "c": "Person=1|Number=Sing",
    "s": "Person=2|Number=Sing",
    "m": "Person=1|Number=Plur",
    "e": "Person=2|Number=Plur",
}
# By the first two places of the tag, or failing that the first.
_CLASSES = {
    "N": "NOUN",
    "B": "NOUN Abbr=Yes",
    "A": "ADJ Degree=Pos",
    "AC": "ADJ Degree=Pos|Variant=Short",
    "AU": "ADJ Poss=Yes",
    "AG": "ADJ Tense=Pres|VerbForm=Part|Voice=Act",
    "AM": "ADJ Tense=Past|VerbForm=Part|Voice=Act",
    "D": "ADV",
    "VB": "VERB Mood=Ind|VerbForm=Fin|Voice=Act",
    "Vt": "VERB Mood=Ind|VerbForm=Fin|Voice=Act|Style=Arch",
    "Vi": "VERB Mood=Imp|VerbForm=Fin",
    "Vc": "AUX Mood=Cnd|VerbForm=Fin|Person=3",
    "Vf": "VERB VerbForm=Inf",
    "Vp": "VERB VerbForm=Part|Voice=Act",
    "Vq": "VERB VerbForm=Part|Voice=Act|Style=Arch",
    "Vs": "VERB VerbForm=Part|Voice=Pass",
    "Ve": "VERB VerbForm=Conv|Tense=Pres",
    "Vm": "VERB VerbForm=Conv|Tense=Past",
    "P": "PRON PronType=Prs",
    "PH": "PRON PronType=Prs|Variant=Short",
    "P5": "PRON PronType=Prs|Variant=Short",
    "P6": "PRON PronType=Prs|Reflex=Yes",
    "P7": "PRON PronType=Prs|Reflex=Yes|Variant=Short",
    "PQ": "PRON PronType=Int,Rel",
    "PK": "PRON PronType=Ind",
    "PY": "PRON PronType=Neg",
    "PS": "DET PronType=Prs|Poss=Yes",
    "P9": "DET PronType=Prs|Poss=Yes",
    "P8": "DET PronType=Prs|Poss=Yes|Reflex=Yes",
    "P1": "DET PronType=Rel|Poss=Yes",
    "P4": "DET PronType=Int,Rel",
    "PD": "DET PronType=Dem",
    "PZ": "DET PronType=Ind",
    "PL": "DET PronType=Tot",
    "PW": "DET PronType=Neg",
    "C": "NUM NumType=Card",
    "Ca": "DET NumType=Card|PronType=Ind",
    "Cr": "ADJ NumType=Ord",
    "Cw": "ADJ NumType=Ord",
    "Cd": "ADJ NumType=Mult",
    "Cv": "ADV NumType=Mult",
    "Co": "ADV NumType=Mult",
    "R": "ADP AdpType=Prep",
    "RV": "ADP AdpType=Voc",
    "J": "CCONJ",
    "J,": "SCONJ",
    "T": "PART",
    "I": "INTJ",
    "Z": "PUNCT",
}
_BUILT_IN = {"~NUM": "C=", "~PUNCT": "Z:", "~SYM": "Z:"}  # UDPipe's encoder adds these by itself


@cache
def positional(stored: str) -> str:
    """The bare tag. A dictionary encoded by UDPipe stores it as `~~TAG~FEATURES`."""
    return _BUILT_IN.get(stored, stored).lstrip("~")[:15].ljust(15, "-")


def parse_features(text: str) -> dict[str, str]:
    return dict(pair.split("=") for pair in text.split("|") if pair)


@cache
def to_ud(stored: str) -> tuple[tuple[str, Features], ...]:
    """Part of speech and features; two of them where the tag ties gender to number or animacy."""
    tag = positional(stored)
    upos, _, of_class = (_CLASSES.get(tag[:2]) or _CLASSES.get(tag[0], "X")).partition(" ")
    feats = parse_features(of_class) | parse_features(stored.lstrip("~")[16:])
    feats |= {name: values[tag[place]] for place, (name, values) in _PLACES.items() if tag[place] in values}
    if tag[0] == "N" and tag[NUMBER] == "D":
        feats["Number"] = "Dual,Plur"  # rukama, očima: the only plural that these nouns have in this case
    if tag[:2] == "Cl":
        feats.pop("Number", None)  # the treebanks disagree on the number of "pět"
    if tag[:2] in ("Vc", "J,"):
        feats |= parse_features(_CONDITIONAL.get(tag[FUSED], ""))
    elif tag[FUSED] != "-":
        feats["Clitic"] = "Yes"  # koupils, proň
    genders = _GENDERS.get(tag[GENDER], [""])
    return tuple((upos, MappingProxyType(feats | parse_features(gender))) for gender in genders)


def gender_letter(feats: Features) -> str:
    """The tag's letter for a gender, or nothing if none is given. Masculine is animate by default."""
    if feats.get("Gender") == "Masc":
        return "I" if feats.get("Animacy") == "Inan" else "M"
    return {"Fem": "F", "Neut": "N"}.get(feats.get("Gender", ""), "")
