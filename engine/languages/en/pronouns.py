"""English personal pronouns: their forms, and what each may stand for."""

from engine.tree import Node

MALE, FEMALE = "male", "female"  # notes on nouns

_FORMS = {  # as a subject, as an object, as a possessor
    "1Sing": ("I", "me", "my"),
    "1Plur": ("we", "us", "our"),
    "2": ("you", "you", "your"),
    "3Masc": ("he", "him", "his"),
    "3Fem": ("she", "her", "her"),
    "3Neut": ("it", "it", "its"),
    "3Plur": ("they", "them", "their"),
}
_REFLEXIVE = {"my": "myself", "our": "ourselves", "your": "yourself", "his": "himself", "her": "herself"}
_REFLEXIVE |= {"its": "itself", "their": "themselves"}
REFLEXIVES = tuple(_REFLEXIVE.values())


def own_form(noun: Node, reflexive: bool) -> str:
    """ "Her" or "herself", for a noun or a pronoun. Empty for a name of unknown sex."""
    plural = noun.has("Number", "Plur") or noun.child("conj") is not None
    person = min(each.feats["Person"] if each.personal else "3" for each in (noun, *noun.all("conj")))
    sex = gender(noun) or ("Neut" if noun.is_a("animal") else "")
    feats = {"Person": person, "Number": "Plur" if plural else "Sing", "Gender": sex, "Poss": "Yes"}
    possessive = form(Node("", "DET", "det", feats)) or ("their" if noun.upos == "NOUN" else "")
    return _REFLEXIVE.get(possessive, "") if reflexive else possessive


def form(pronoun: Node) -> str | None:
    person, number = pronoun.feats.get("Person", "3"), pronoun.feats.get("Number", "Sing")
    key = (
        "2"
        if person == "2"
        else person + (number if person == "1" or number == "Plur" else pronoun.feats.get("Gender", ""))
    )
    forms = _FORMS.get(key)
    return forms[2 if "Poss" in pronoun.feats else 0 if pronoun.deprel == "nsubj" else 1] if forms else None


def gender(noun: Node) -> str:
    """Masc, Fem or Neut; empty for a person or an animal of unknown sex."""
    flags = noun.sense.flags if noun.sense else frozenset()
    known = "Masc" if MALE in flags else "Fem" if FEMALE in flags else noun.feats.get("Gender", "")
    return known or ("" if noun.is_a("individual", "animal") or noun.personal else "Neut")


def may_stand_for(pronoun: Node, noun: Node) -> bool:
    plural = noun.has("Number", "Plur") or noun.child("conj") is not None
    if pronoun.has("Number", "Plur") or plural:
        return pronoun.has("Number", "Plur") and plural
    wanted, has = pronoun.feats.get("Gender", ""), gender(noun)
    if wanted == "Neut":
        return has == "Neut" or (noun.is_a("animal") and noun.upos == "NOUN")
    return not wanted or has in (wanted, "") or wanted in has.split(",")
