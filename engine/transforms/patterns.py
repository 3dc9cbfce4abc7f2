"""Filling a written pattern, such as `Z:nom buy Y:acc from+X:acc`, with a story's phrases."""

from collections.abc import Mapping

from engine.grammar import Grammar
from engine.knowledge.frames import CLAUSAL, DIRECTIONS, Pattern, Slot, Verb
from engine.transforms.editing import new_clause
from engine.tree import NOMINALS, Node


def fill(
    pattern: Pattern,
    verb: Verb,
    bound: Mapping[str, Node],
    like: Node,
    grammar: Grammar,
    doerless: bool = False,
) -> Node | None:
    """The pattern as a clause in the tense of `like`, or None if an obligatory slot stays empty.

    With `doerless`, a pattern whose subject is unknown is told in the passive.
    """
    root = new_clause(verb, like, grammar, pattern.negated)
    if doerless and any(
        slot.marker == "nom" and slot.variable and slot.name not in bound for slot in pattern.slots
    ):
        patient = next(
            (slot for slot in pattern.slots if (slot.preposition, slot.marker) == ("", "acc")), None
        )
        plain = all(slot.variable or slot.preposition for slot in pattern.slots)
        if not patient or not plain or verb.lemma in grammar.words.verbs.states:
            return None
        others = (slot for slot in pattern.slots if slot.marker != "nom" and slot is not patient)
        pattern = pattern._replace(slots=(patient._replace(marker="nom"), *others), before_verb=1)
        root = root.with_feats(Voice="Pass")
    children = list(root.children)
    subject = next((bound.get(slot.name) for slot in pattern.slots if slot.marker == "nom"), None)
    for index, slot in enumerate(pattern.slots):
        phrase = _phrase(slot, bound, subject, grammar)
        if phrase is None:
            if not slot.optional:
                return None
            continue
        if phrase.deprel == "nsubj" and any(each.deprel == "nsubj" for each in children):
            return None
        subject = phrase if phrase.deprel == "nsubj" else subject
        children.append(phrase._replace(leads=index < pattern.before_verb))
    children.sort(key=lambda child: not child.leads)
    return root._replace(children=tuple(children))


def _phrase(slot: Slot, bound: Mapping[str, Node], subject: Node | None, grammar: Grammar) -> Node | None:
    if slot.marker == "words":
        words = grammar.quoted(slot.name, subject, bound)
        feats = (
            {**_gender(slot.name, grammar), "Number": "Plur" if slot.plural else "Sing"}
            if slot.subject
            else {}
        )
        return words._replace(deprel="nsubj", feats=feats) if words and slot.subject else words
    if not slot.variable:
        return _written(slot, subject, grammar)
    phrase = bound.get(slot.name)
    if phrase is None or slot.marker in CLAUSAL:
        return phrase
    if slot.marker in DIRECTIONS:
        return None if phrase.upos == "NUM" else grammar.place(phrase, slot.marker)  # "at 9" is no place
    if slot.marker == "pred":
        return (grammar.mark(phrase, "", "nom") if phrase.upos in NOMINALS else phrase)._replace(
            deprel="xcomp"
        )
    if phrase.upos not in NOMINALS and phrase.upos != "ADJ":
        return None
    # "Paid for a phone for $900" says "for" twice.
    twice = (
        each
        for each in phrase.all("nmod")
        if slot.preposition and grammar.marking(each)[0] == slot.preposition
    )
    phrase = phrase.without(*phrase.all("cc"), *(twice if phrase.upward else ()))
    unchanged = phrase.deprel not in ("dep", "nmod", "conj", "det") and grammar.marking(phrase) == (
        slot.preposition,
        slot.marker,
    )
    if not unchanged and phrase.upos in ("DET", "NUM"):  # "all", "this": the tagger only guesses their gender
        return None
    if not unchanged and any(each.lemma in grammar.words.scope.need_negation for each in phrase.walk()):
        return None  # "ani jedna" has its preposition inside
    if not unchanged and not phrase.child("nummod"):  # "straight to the boss"
        phrase = phrase.without(*(each for each in phrase.all("advmod") if phrase.upos in NOMINALS))
    return phrase if unchanged else grammar.mark(phrase, slot.preposition, slot.marker)


def _written(slot: Slot, subject: Node | None, grammar: Grammar) -> Node | None:
    """A word that the pattern itself brings. A pair of them is the masculine and the feminine."""
    agreement = grammar.realiser.agreement(subject)
    lemmas = slot.name.split("/")
    if len(lemmas) > 1 and agreement.get("Gender") not in ("Masc", "Fem"):
        return None
    lemma = lemmas[-1] if agreement.get("Gender") == "Fem" else lemmas[0]
    if slot.marker == "inf":
        verb = Verb.parse(slot.name.rpartition("/")[2])
        particle = (Node(verb.particle, "PRON", "expl", leads=True),) if verb.particle else ()
        return Node(verb.lemma, "VERB", "xcomp", {"VerbForm": "Inf"}, particle)
    is_adjective = any(each.upos == "ADJ" for each in grammar.morphology.readings(lemma))
    if slot.marker == "pred" and is_adjective and len(lemmas) == 1:
        return Node(lemma, "ADJ", "xcomp", {"Case": "Nom"})
    noun = grammar.noun(lemma)
    if noun is None:
        return None
    if slot.plural or ((slot.marker == "pred" or len(lemmas) > 1) and _is_several(subject, grammar)):
        noun = noun.with_feats(Number="Plur")
    if slot.marker in DIRECTIONS:
        return grammar.place(noun, slot.marker)
    if slot.marker == "pred":
        return grammar.mark(noun, "", "nom")._replace(deprel="xcomp")
    return grammar.mark(noun, slot.preposition, slot.marker)


def _is_several(subject: Node | None, grammar: Grammar) -> bool:
    """English "you" takes a plural verb, whoever it is."""
    addressed = subject is not None and subject.has("Person", "2") and not subject.has("Number", "Plur")
    return grammar.realiser.agreement(subject)["Number"] == "Plur" and not addressed


def _gender(words: str, grammar: Grammar) -> dict[str, str]:
    """That of the first noun that can be a subject."""
    readings = (each for word in words.split() for each in grammar.morphology.readings(word))
    feats = next(
        (each.feats for each in readings if each.upos == "NOUN" and each.feats.get("Case") == "Nom"), {}
    )
    return {name: feats[name] for name in ("Gender", "Animacy") if name in feats}
