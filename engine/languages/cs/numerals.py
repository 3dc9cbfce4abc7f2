"""Numerals from five up govern their noun in the nominative and accusative: "tři psi", but "šest psů"."""

from engine.tree import Node

_AGREEING = frozenset({"jeden", "dva", "oba", "tři", "čtyři", "1", "2", "3", "4"})
_FRACTIONS = frozenset({"půl", "čtvrt"})


def governing_numeral(noun: Node) -> Node | None:
    for child in reversed(noun.children):
        if child.deprel == "nummod" and child.leads and not child.has("NumType", "Ord"):
            return None if child.lemma in _AGREEING else child
    return None


def is_governed(noun: Node) -> bool:
    return noun.feats.get("Case") in ("Nom", "Acc") and governing_numeral(noun) is not None


def counted_number(noun: Node) -> str:
    """A fraction takes the singular: "půl roku", "dva a půl litru"."""
    numerals = (each for child in noun.all("nummod") for each in child.walk())
    return "Sing" if any(each.lemma in _FRACTIONS for each in numerals) else "Plur"
