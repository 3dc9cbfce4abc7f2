"""The signs of a wrong or misleading parse that Universal Dependencies give in any language."""

from engine.function_words import Conjunctions
from engine.plain.verbs import is_auxiliary
from engine.tree import NOMINALS, Node
from engine.words import Morphology

_NO_PHRASE = ("ADP", "SCONJ", "AUX", "INTJ", "X", "SYM")
_NO_SUBJECT = ("Acc", "Gen", "Dat", "Loc", "Ins", "Voc")


def may_not_be_asserted(clause: Node, conjunctions: Conjunctions) -> bool:
    """Until a pack lists its words for "if" and "or", any conjunction that it does not list may be one."""
    harmless = conjunctions.factual | conjunctions.temporal | conjunctions.complement
    marks = [mark for each in clause.all("advcl") if each.finite for mark in each.all("mark")]
    joints = [cc for each in (clause, *clause.all("conj")) for cc in each.all("cc")]
    return (not conjunctions.conditional and any(mark.lemma not in harmless for mark in marks)) or (
        not conjunctions.alternative and any(cc.lemma not in conjunctions.additive for cc in joints)
    )


def phrase_is_sound(phrase: Node, morphology: Morphology) -> bool:
    if phrase.deprel == "expl":
        return not phrase.children
    if phrase.upos in _NO_PHRASE or (phrase.upos == "VERB" and not phrase.has("VerbForm", "Inf")):
        return False
    case, adposition = phrase.feats.get("Case"), phrase.child("case")
    if adposition and adposition.token:
        governed = {each.feats.get("Case") for each in morphology.readings(adposition.token.form)} - {None}
        return not case or not governed or (case in governed and phrase.deprel != "nsubj")
    if phrase.upos in NOMINALS and case and phrase.deprel != "xcomp" and not phrase.child("mark"):
        return case not in _NO_SUBJECT if phrase.deprel == "nsubj" else case not in ("Nom", "Voc")
    return True


def clause_is_sound(root: Node, morphology: Morphology) -> bool:
    readings = morphology.readings(root.token.form) if root.token else ()
    if readings and not any(each.upos in ("VERB", "AUX") for each in readings):
        return False
    particles = [each for each in root.all("expl") if not is_auxiliary(each)]
    return all(len(phrases) < 2 for phrases in (root.all("nsubj"), root.all("obj"), particles))
