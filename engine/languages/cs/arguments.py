"""Mends Czech subjects and objects.

The tagger sees two words back and the parser cannot change a tag, so a verb may end up with two objects, or
with a subject that it does not agree with. A parse with no such conflict is left as it is.
"""

from collections.abc import Mapping, Sequence
from itertools import product
from typing import NamedTuple

from engine.knowledge.classes import lineage
from engine.knowledge.entries import Noun
from engine.languages.cs.draft import ROLES, CzechDraft, agreement, with_agreement
from engine.tree import NOUNS
from engine.words import Token

COMPANION = "Companion"  # a feature of the second of "Lenka s Pavlem"

_MOST_ARGUMENTS = 3
_COUNTED = ("nummod:gov", "det:numgov")
# These stand in the accusative beside an object: četl celý den knihu.
_SPANS_OF_TIME = {"den", "noc", "týden", "měsíc", "rok", "večer", "víkend", "čas", "život", "léto", "ráno"}

_OF_STAYING = {"zůstat", "zdržet", "čekat", "počkat", "ležet", "spát", "sedět", "vydržet", "pobýt", "bydlet"}

Nouns = Mapping[str, Sequence[Noun]]


class _Option(NamedTuple):
    cost: float
    token: Token


def mend_subject(subject: Token, parse: CzechDraft) -> None:
    """Its case and number, where only the verb shows them; or else it is no subject."""
    if subject.deprel in ("dep", "amod") and subject.upos == "ADJ" and _names_person(subject, parse):
        subject = (
            subject if parse.children(parse[subject.head], "nsubj") else subject._replace(deprel="nsubj")
        )
    if subject.upos == "PROPN" and subject.deprel in ("obl", "obl:arg") and _is_lost_subject(subject, parse):
        parse.put(subject := subject._replace(deprel="nsubj"))
    if subject.deprel not in ("nsubj", "nsubj:pass") or parse.children(subject, *_COUNTED, "case", "conj"):
        return
    head = parse[subject.head]
    if (
        any(each.lemma == "jako" for each in parse.children(subject, "mark", "advmod"))
        and subject.id > head.id
    ):
        parse.put(subject._replace(deprel="advcl"))
        return
    if subject.lemma in _SPANS_OF_TIME and _tells_how_long(subject, head, parse):
        parse.put(with_agreement(subject, {**agreement(subject.feats), "Case": "Acc"})._replace(deprel="obl"))
        return
    if subject.upos == "ADJ" and _names_person(subject, parse):
        anim = {"Animacy": "Anim"} if subject.feats["Gender"] == "Masc" else {}
        feats = agreement(subject.feats) | anim
        parse.put(subject._replace(lemma=subject.form.lower(), upos="NOUN", feats=feats))
        return
    helpers = parse.children(head, "cop", "aux:pass")
    person = _person(head, parse)
    if person != "3" and subject.feats.get("Person") != person and head.upos == "VERB":
        if subject.upos in ("DET", "NUM") and head.feats.get("Number") == "Plur":  # "brečíme všichni"
            parse.put(subject._replace(deprel="discourse"))
        elif subject.id < len(parse.tokens) and parse[subject.id + 1].lemma == "já":  # "holky já to dala"
            parse.put(subject._replace(deprel="vocative"))
    elif subject.upos == "NOUN" and (helpers or subject.feats.get("Case") == "Gen"):
        number = (helpers or [head])[0].feats.get("Number", "")
        if (subject.feats.get("Case"), subject.feats.get("Number")) != ("Nom", number):
            parse.put(parse.read_as(subject, Case="Nom", Number=number) or subject)


def _is_lost_subject(name: Token, parse: CzechDraft) -> bool:
    """Parsers take a "Tom" that opens its sentence for the pronoun of "o tom"."""
    verb = parse[name.head]
    free = name.id == 1 and not parse.children(verb, "nsubj", "nsubj:pass") and parse.is_leaf(name)
    return free and name.feats.get("Case") == "Nom" and _may_be_subject(name, verb, parse)


def _tells_how_long(span: Token, verb: Token, parse: CzechDraft) -> bool:
    """In "turista přijel a zůstal týden" the tourist stayed, and in "pršelo týden" nobody rained."""
    if verb.form.endswith("lo") and span.feats.get("Gender") != "Neut":
        return True
    if verb.deprel != "conj":
        return False
    people = (
        each for each in parse.children(parse[verb.head], "nsubj") if each.feats.get("Animacy") == "Anim"
    )
    return span.id > verb.id and verb.lemma in _OF_STAYING and any(people)


def _names_person(adjective: Token, parse: CzechDraft) -> bool:
    """As in "malý spí" and "můj drahý vaří": no noun follows that it could have been torn from."""
    feats, verb = adjective.feats, parse[adjective.head]
    one = (feats.get("Case"), feats.get("Number")) == ("Nom", "Sing") and feats.get("Gender") in (
        "Masc",
        "Fem",
    )
    between = parse.tokens[adjective.id : verb.id - 1]
    nouns = any(each.upos in NOUNS and each.feats.get("Case") == "Nom" for each in between)
    return one and parse.first(adjective).id == 1 and verb.upos == "VERB" and not nouns


def mend_arguments(verb: Token, parse: CzechDraft, nouns: Nouns) -> None:
    """Choose the subject and objects that can all be true at once, changing as little as possible."""
    if verb.upos != "VERB":
        return
    phrases = parse.children(verb, "nsubj", "nsubj:pass", "obj", "iobj", "obl:arg")
    phrases = [phrase for phrase in phrases if _is_plain_argument(phrase, parse)]
    if not 0 < len(phrases) <= _MOST_ARGUMENTS:
        return
    choices = [
        choice
        for choice in product(*(_options(phrase, verb, parse, nouns) for phrase in phrases))
        if len({option.token.deprel.partition(":pass")[0] for option in choice}) == len(choice)
    ]
    for option in min(choices, key=lambda choice: sum(option.cost for option in choice), default=()):
        parse.put(option.token)


def _is_plain_argument(phrase: Token, parse: CzechDraft) -> bool:
    case = phrase.feats.get("Case")
    if parse.children(phrase, "case", "cc", *_COUNTED) or (case == "Acc" and phrase.lemma in _SPANS_OF_TIME):
        return False
    return case in ROLES or (case == "Gen" and phrase.deprel == "obj")


def _options(phrase: Token, verb: Token, parse: CzechDraft, nouns: Nouns) -> list[_Option]:
    options = []
    for reading in parse.alternatives(phrase):
        case = reading.feats.get("Case", "")
        person = reading.upos != "NOUN" or reading.feats.get("Animacy") == "Anim"
        person |= any("animate" in lineage(each.semantic_class) for each in nouns.get(reading.lemma, ())[:1])
        if case == "Dat" != phrase.feats["Case"] and not person:
            continue  # a thing is seldom the one who receives
        if case == "Ins" and not person and phrase.deprel == "obj" and phrase.id > verb.id + 1:
            options.append(_Option(3.5, reading._replace(deprel="obl")))  # "usmířil si ženu lístky"
        if case in ROLES and (case != "Nom" or _may_be_subject(reading, verb, parse)):
            kept = {"nsubj:pass": "Nom", "iobj": "Acc"}.get(phrase.deprel) == case
            role = phrase.deprel if kept else ROLES[case]
            cost = 1.2 * (role != phrase.deprel)  # the parser has seen more than the tagger
            cost += (case != phrase.feats["Case"]) + (reading.lemma != phrase.lemma)
            # Where nothing else decides, the subject comes before the verb and the object after it.
            unusual = (case == "Nom") != (phrase.id < verb.id)
            cost += 0.1 * (reading.feats != phrase.feats) + 0.05 * unusual
            options.append(_Option(cost, reading._replace(deprel=role)))
    return options


def _may_be_subject(noun: Token, verb: Token, parse: CzechDraft) -> bool:
    person = _person(verb, parse)
    if verb.feats.get("VerbForm") == "Inf":
        return bool(parse.children(verb, "aux"))
    if noun.upos == "ADJ":
        return person == "3"
    if noun.upos not in NOUNS or "Number" not in verb.feats:
        return True
    companions = [each for each in parse.children(noun, "nmod") if COMPANION in each.feats]
    if companions or parse.children(noun, "conj") or not parse.morphology.readings(verb.form):
        return True
    wanted = {name: value for name, value in agreement(noun.feats).items() if name != "Case"}
    if (wanted.get("Gender"), wanted.get("Number")) == ("Neut", "Plur") and verb.form.endswith("ly"):
        return person == "3"  # as in speech: "děcka chtěly"
    return person == "3" and parse.can_be(verb, wanted)


def _person(verb: Token, parse: CzechDraft) -> str:
    forms = (verb, *parse.children(verb, "aux"))
    return next((each.feats["Person"] for each in forms if "Person" in each.feats), "3")
