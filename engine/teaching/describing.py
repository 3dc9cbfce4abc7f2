"""What the game needs to know of a rule: its words, its verb's forms, and how to say it to a player."""

import re
from itertools import product

from engine.grammar import Grammar
from engine.knowledge.frames import DIRECTIONS, Frame, Pattern, Slot
from engine.pipeline import Engine
from engine.teaching.fillers import person, takes_people, told
from engine.teaching.phrasing import Phrasing
from engine.teaching.refusals import Refusal, TeachingError
from engine.tree import Node, fixed

MAX_WORDS = 12
_NEUTER = {"Gender": "Neut", "Number": "Sing"}


def words_of(frame: Frame, grammar: Grammar) -> tuple[str, ...]:
    """Every word in the rule. Only plain words of the dictionary pass, so no name or markup can be in one."""
    pieces = []
    for pattern in (frame.pattern, frame.rules[0].result):
        pieces += [word for verb in pattern.verbs for word in verb]
        pieces += [slot.preposition for slot in pattern.slots]
        pieces += [slot.name for slot in pattern.slots if not slot.variable]
    words = tuple(dict.fromkeys(word for piece in pieces for word in re.split("[ /_]", piece) if word))
    for word in words:
        common = any(each.upos != "PROPN" for each in grammar.morphology.readings(word))
        if not (word.isalpha() and word.islower() and common):
            raise TeachingError(Refusal.UNKNOWN_WORD, word)
    if len(words) > MAX_WORDS:
        raise TeachingError(Refusal.TOO_LONG)
    return words


def forms_of(frame: Frame, grammar: Grammar) -> tuple[str, ...]:
    """The forms in which a story can assert the frame's verb, as the realiser would write them."""
    forms = set()
    options = product(
        frame.pattern.verbs, ("Pres", "Past", "Fut"), "123", ("Sing", "Plur"), ("Masc", "Fem", "Neut")
    )
    for verb, tense, number_of_person, number, gender in options:
        feats = {"Tense": tense, "Person": number_of_person, "Number": number, "Mood": "Ind"}
        participle = {"Tense": tense, "Number": number, "Gender": gender, "VerbForm": "Part"}
        forms.add(verb.lemma)
        for asked in (
            feats | {"VerbForm": "Fin"},
            participle | {"Voice": "Act"},
            participle | {"Voice": "Pass"},
        ):
            for animacy in ("Anim", "Inan"):
                wanted = asked | {"Polarity": "Pos", "Animacy": animacy}
                forms.add(grammar.morphology.inflect(verb.lemma, "VERB", wanted) or verb.lemma)
    return tuple(sorted(forms))


def reading_of(engine: Engine, frame: Frame, phrasing: Phrasing) -> str:
    """Such as "someone sold something → someone did not have it". Two people are told apart by names."""
    grammar, (relation, result, *_) = engine.pack.grammar, frame.rules[0]
    variables = [slot for slot in frame.pattern.slots if slot.variable and not slot.optional]
    people = [slot.name for slot in variables if takes_people(slot) or slot.classes == {"animal"}]
    things = [slot.name for slot in variables if slot.name not in people]
    someone = Node(next(iter(phrasing.someone)), "PRON", "dep", {"Animacy": "Anim", "Number": "Sing"})
    names = [person(phrasing.men[0], "Masc"), person(phrasing.women[0], "Fem")]
    names += [person(name, "Masc") for name in phrasing.men[1:]]
    before = dict(zip(people, names if len(people) > 1 else [someone], strict=False))
    after = dict(before)
    for slot in (each for each in variables if each.name in things):
        before[slot.name] = Node(phrasing.something, "PRON", "dep", _NEUTER)
        after[slot.name] = Node(phrasing.it, "PRON", "dep", _NEUTER)
        if slot.marker == "inf":
            before[slot.name] = after[slot.name] = fixed("…")
    verb, outcome = frame.pattern.aspects[0][0], result.aspects[0][0]
    lasting = relation == "near" and "Perf" not in (grammar.aspect(verb), grammar.aspect(outcome))
    tense = "Pres" if lasting else "Past"
    halves = [
        told(engine, _placed(frame.pattern, phrasing.somewhere), verb, before, tense),
        told(engine, _placed(result, phrasing.there), outcome, after, tense),
    ]
    if not all(halves):
        raise TeachingError(Refusal.INEXPRESSIBLE)
    named = tuple(name.lemma for name in names)
    return " → ".join(
        (half if half.startswith(named) else half[0].lower() + half[1:]).rstrip(".")
        for half in filter(None, halves)
    )


def _placed(pattern: Pattern, adverbs: dict[str, str]) -> Pattern:
    def worded(slot: Slot) -> Slot:
        is_place = slot.variable and slot.marker in DIRECTIONS and not slot.optional
        return Slot(adverbs[slot.marker], "words") if is_place else slot

    return pattern._replace(slots=tuple(map(worded, pattern.slots)))
