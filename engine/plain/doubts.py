"""The signs of a wrong or misleading parse that Universal Dependencies give in any language."""

from collections.abc import Iterator
from itertools import dropwhile

from engine.analysis.pruning import has_wh_word
from engine.function_words import Conjunctions
from engine.grammar import Grammar
from engine.plain.tokens import is_guessed
from engine.plain.verbs import is_auxiliary
from engine.tree import NOMINALS, Node
from engine.words import Morphology

_NEEDED = "Needed"  # a feature of a clause: where the words start that it cannot do without
_ASIDES = ("punct", "appos", "parataxis", "discourse", "vocative", "advcl", "acl")
_NO_PHRASE = ("ADP", "SCONJ", "AUX", "INTJ", "X", "SYM")
_NO_SUBJECT = ("Acc", "Gen", "Dat", "Loc", "Ins", "Voc")


def examined(clause: Node, grammar: Grammar) -> Node:
    """A clause as it was parsed, with no mood if it cannot be used, and with the words that it must keep."""
    torn = any(_is_torn(each) for each in (clause, *clause.children) if each.finite) or _runs_on(clause)
    doubtful = {"Mood": "Unknown"} if torn or _may_not_be_asserted(clause, grammar.words.conjunctions) else {}
    phrases = (each for each in clause.children if not _joins(each, grammar))
    needed = (str(each.start) for phrase in phrases for each in _needed(phrase, grammar))
    return clause.with_feats(**doubtful, **{_NEEDED: ",".join(needed)})


def _is_torn(clause: Node) -> bool:
    """Its conjunction stands amid its phrases, or one of them lies beyond the next clause."""
    words = [each for each in clause.children if each.deprel != "punct"]
    rest = list(dropwhile(lambda each: each.deprel in ("cc", "mark"), words))
    after = dropwhile(lambda each: not (each.finite and each.deprel == "conj"), rest)
    return any(each.leads and each.deprel in ("cc", "mark") for each in rest) or any(
        each.deprel not in ("conj", "parataxis", "advcl") for each in after
    )


def _runs_on(clause: Node) -> bool:
    """It holds another clause, with nothing to part the two."""
    words = sorted(clause.walk(), key=lambda each: each.start)
    parted = any(each.deprel in ("punct", "cc", "mark") for each in words[:-1]) or has_wh_word(clause)
    return not parted and any(each.finite for each in words if each is not clause)


def _joins(phrase: Node, grammar: Grammar) -> bool:
    relative = phrase.lemma in grammar.words.relatives or has_wh_word(phrase)
    return relative or phrase.deprel in ("cc", "mark") or "hedge" in grammar.adverb_flags(phrase)


def _needed(node: Node, grammar: Grammar) -> Iterator[Node]:
    """With no frame to ask, any word that is not an aside may be one that the verb needs."""
    aside = node.deprel in _ASIDES or (node.deprel in ("amod", "xcomp") and node.child("punct"))
    if not (aside or node.finite or "link" in grammar.adverb_flags(node)):
        yield node
        for child in node.children:
            yield from _needed(child, grammar)


def _may_not_be_asserted(clause: Node, conjunctions: Conjunctions) -> bool:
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
    if any(each.child("cc") and each.deprel != "conj" for each in phrase.walk()):
        return False
    if phrase.upos in _NO_PHRASE or (phrase.upos == "VERB" and not phrase.has("VerbForm", "Inf")):
        return False
    readings = morphology.readings(phrase.token.form) if phrase.token and phrase.upos in NOMINALS else ()
    if readings and not any(each.upos in (*NOMINALS, "ADJ") for each in readings):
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
    kept = {str(each.start) for each in root.walk()}
    if not kept.issuperset(filter(None, root.feats[_NEEDED].split(","))):
        return False
    # An unknown word in its dictionary form may be the subject that seems to be silent.
    subject, thing = root.child("nsubj"), root.child("obj")
    if subject and subject.silent and root.feats.get("Person", "3") == "3" and thing and thing.token:
        agrees = all(thing.has(name, root.feats[name]) for name in ("Gender", "Number") if name in root.feats)
        if agrees and thing.token.form == thing.lemma and is_guessed(thing.token, morphology):
            return False
    particles = [each for each in root.all("expl") if not is_auxiliary(each)]
    return all(len(phrases) < 2 for phrases in (root.all("nsubj"), root.all("obj"), particles))
