"""From an example to a frame with one rule. Equal rules come out equal, however they were worded."""

from engine.analysis.phrases import Role, bare, is_time, role
from engine.grammar import Grammar
from engine.knowledge.classes import lineage
from engine.knowledge.frames import CLAUSAL, DIRECTIONS, Frame, Pattern, Rule, Slot, Verb
from engine.teaching import slots
from engine.teaching.phrasing import Phrasing
from engine.teaching.reading import Example, is_someone, phrases
from engine.teaching.refusals import Refusal, TeachingError
from engine.tree import Node

LETTERS = "XYZWV"
_ORDER = ("nom", "inf", "dat", "acc", "gen", "pred", "ins")  # then prepositions, places and fixed words
_KEPT_APART = frozenset({"food", "drink", "animal", "body", "money", "plant"})
_LONGEST_PREFIX = 3

Aspects = tuple[tuple[Verb, ...], ...]


def is_event(root: Node, grammar: Grammar) -> bool:
    """A completed act. Where verbs have no aspect, "whoever buys" speaks of one too."""
    lasting = grammar.aspect(grammar.verb(root)) == "Imp" or "Progressive" in root.feats
    stated = ("Aspect" not in root.feats and root.child("xcomp")) or root.has("Voice", "Pass")
    return root.has("Aspect", "Perf") or not (lasting or stated)


def generalise(example: Example, grammar: Grammar, phrasing: Phrasing) -> Frame:
    premise, conclusion = example.premise, example.conclusion
    if premise.negated or premise.has("Voice", "Pass"):  # no frame matches either
        raise TeachingError(Refusal.INEXPRESSIBLE)
    relation = _relation(example, grammar)
    left = _Premise(example, grammar, phrasing).slots()
    letters = iter(LETTERS)
    if len(left) > len(LETTERS):
        raise TeachingError(Refusal.TOO_LONG)
    left = [(slot._replace(name=next(letters)) if slot.variable else slot, phrase) for slot, phrase in left]
    names = {id(phrase): slot.name for slot, phrase in left}
    verbs, results = _aspects(premise, grammar), _aspects(conclusion, grammar)
    # Only a rule about the same act holds alike of the act completed and of the act going on.
    if not (relation == "near" and premise.has("Aspect", "Perf") and len(verbs) == len(results) == 2):
        verbs, results = ((grammar.verb(premise),),), ((grammar.verb(conclusion),),)
    result = _result(example, names, results, grammar, phrasing)
    pattern = Pattern(verbs, *_ordered([slot for slot, _ in left], grammar), negated=False)
    return Frame(pattern, frozenset(), [Rule(relation, result)])


def _relation(example: Example, grammar: Grammar) -> str:
    premise, conclusion = example.premise, example.conclusion
    then, now = premise.feats["Tense"], conclusion.feats["Tense"]
    event, outcome = is_event(premise, grammar), is_event(conclusion, grammar)
    earlier = (now == "Past" and then != "Past") or conclusion.has("Perfect", "Past")
    if not event or _may_go_on(example, grammar):
        # A rule takes the story's tense, which for a lasting state would move the conclusion in time.
        if then != now and not (earlier and grammar.aspect(grammar.verb(conclusion)) == "Perf"):
            raise TeachingError(Refusal.INEXPRESSIBLE)
        return "before" if earlier or example.cue == "before" else "near"
    if earlier or example.cue == "before":
        return "before"
    if (
        example.cue == "after"
        or now != then
        or conclusion.negated
        or conclusion.lemma == grammar.words.copula
    ):
        return "after"
    return "near" if outcome else "before" if now == "Past" else "after"


def _may_go_on(example: Example, grammar: Grammar) -> bool:
    """With no aspect to tell "snores" from "buys", an act ends only if the pack knows of its effects."""
    premise = example.premise
    if not (premise.has("Tense", "Pres") and example.conclusion.has("Tense", "Pres")) or example.cue:
        return False
    transitive = premise.child("obj") is not None
    frames = [
        frame
        for frame in grammar.knowledge.frames.get(grammar.verb(premise), ())
        if any(
            each.marker == "acc" and not each.preposition and not each.optional
            for each in frame.pattern.slots
        )
        == transitive
    ]
    return all(rule.relation != "after" for rule in frames[0].rules) if frames else not transitive


def _aspects(root: Node, grammar: Grammar) -> Aspects:
    """The verb, with its partner in aspect if the pack's frames give one."""
    verb = grammar.verb(root)
    pairs = (frame.pattern.aspects for frame in grammar.knowledge.frames.get(verb, ()))
    pair = next((each for each in pairs if len(each) == 2 and each[0] != each[1]), ((verb,),))
    return tuple((verb,) if verb in spellings else spellings[:1] for spellings in pair)


def _place(slot: Slot) -> tuple[bool, int, str, str, str]:
    rank = _ORDER.index(slot.marker) if slot.marker in _ORDER and not slot.preposition else len(_ORDER)
    return slot.marker == "words", rank, slot.preposition, slot.marker, slot.name


def _ordered(found: list[Slot], grammar: Grammar) -> tuple[tuple[Slot, ...], int]:
    """The slots in neutral order, and how many stand before the verb."""
    found = sorted(found, key=_place)
    if not grammar.words.silent_subjects:
        return tuple(found), int(found[0].marker == "nom")
    # Where the order is free, a participant opens: "to Peter is cold".
    first = next((each for each in found if each.variable and not each.optional), found[0])
    found.remove(first)
    return (first, *found), 1


def _result(
    example: Example, names: dict[int, str], verbs: Aspects, grammar: Grammar, phrasing: Phrasing
) -> Pattern:
    root = example.conclusion
    found = []
    for phrase in phrases(root):
        if source := example.source(phrase):
            found.append(slots.variable(phrase, grammar, phrasing)._replace(name=names[id(source)]))
        elif not phrase.silent and not (phrase.deprel == "nsubj" and phrase.lemma in phrasing.it_forms):
            found.append(slots.fixed(phrase, grammar, phrasing, in_frame=False))
    if root.has("Voice", "Pass"):  # "is married": a state, said with the copula
        assert root.token
        readings = grammar.morphology.readings(root.token.form)
        adjective = any(each.upos == "ADJ" and each.lemma == root.token.form for each in readings)
        if phrasing.feminine and not adjective:
            raise TeachingError(Refusal.INEXPRESSIBLE)  # the participle would have to agree
        found.append(Slot(root.token.form, "pred" if adjective else "words"))
        verbs = ((Verb(grammar.words.copula, ""),),)
    ordered, leading = _ordered(found, grammar)
    found = list(ordered)
    if example.ceased:
        found.insert(leading if phrasing.no_more.leads else len(found), Slot(phrasing.no_more.words, "words"))
        leading += phrasing.no_more.leads
    return Pattern(verbs, tuple(found), leading, root.negated)


class _Premise:
    def __init__(self, example: Example, grammar: Grammar, phrasing: Phrasing) -> None:
        self.example, self.grammar, self.phrasing = example, grammar, phrasing
        self.root = example.premise

    def slots(self) -> list[tuple[Slot, Node | None]]:
        """Each with its phrase, or with none if the pack's frame brings it."""
        own = [(self._slot(phrase), phrase) for phrase in self._telling()]
        # A variable cannot ask for "something sweet", and without "sweet" it would be another rule.
        if self.example.general and any(slot.variable and slots.modifiers(phrase) for slot, phrase in own):
            raise TeachingError(Refusal.INEXPRESSIBLE)
        partners = (verb for spellings in _aspects(self.root, self.grammar) for verb in spellings)
        frames = [
            frame
            for verb in dict.fromkeys((*self.grammar.verb_readings(self.root), *partners))
            for frame in self.grammar.knowledge.frames.get(verb, ())
        ]
        own = [(self._as_framed(slot, phrase, frames), phrase) for slot, phrase in own]
        base = slots.closest(frames, [slot for slot, _ in own])
        verb = self.grammar.verb(self.root)
        known = (
            [_classed(each, verb, self.grammar) for each in base.pattern.slots if each.variable]
            if base
            else []
        )
        found: list[tuple[Slot, Node | None]] = [
            (self._widened(slot, phrase, slots.counterpart(slot, known)), phrase) for slot, phrase in own
        ]
        found += [
            (each._replace(name=slots.VARIABLE), None)
            for each in known
            if each.optional and each.marker not in CLAUSAL
            if not slots.counterpart(each, (slot for slot, _ in own))
        ][: max(0, len(LETTERS) - len(found))]
        return sorted(found, key=lambda each: _place(each[0]))

    def _telling(self) -> list[Node]:
        """The phrases that the rule rests on. A story's place is an ornament, unless it tells no more."""
        example, grammar = self.example, self.grammar
        every = phrases(self.root)
        if example.general:
            return every
        every = [each for each in every if example.is_shared(each) or not is_time(each, grammar)]
        core = [
            each
            for each in every
            if example.is_shared(each) or role(each, self.root, grammar) is not Role.CIRCUMSTANCE
        ]
        return core if len(core) > 1 else every

    def _slot(self, phrase: Node) -> Slot:
        """With the classes that the phrase itself has."""
        example, grammar, phrasing = self.example, self.grammar, self.phrasing
        slot = slots.variable(phrase, grammar, phrasing)
        if phrase.lemma == phrasing.something:
            return slot._replace(classes=slots.INANIMATE)
        if slot.marker in DIRECTIONS and (phrase.upos != "NOUN" or example.is_shared(phrase)):
            return slot._replace(classes=frozenset({"place"}))
        classes = frozenset(phrase.classes) - {
            above for name in phrase.classes for above in lineage(name)[1:]
        }
        person = is_someone(phrase, example.general) and phrase.deprel != "xcomp"
        is_animal_acting = phrase.deprel == "nsubj" and phrase.is_a("animate") and not example.general
        if person and (phrase.upos != "NOUN" or not example.general or example.is_shared(phrase)):
            return slot._replace(classes=frozenset({"individual"}))
        if example.is_shared(phrase) or phrase.upos == "PROPN" or is_animal_acting:
            return slot._replace(classes=classes)
        if not example.general:
            phrase = bare(phrase, grammar)
        owners = [each for each in phrase.children if "Poss" in each.feats]
        return slots.fixed(phrase.without(*owners), grammar, phrasing, in_frame=True)._replace(
            classes=classes
        )

    def _as_framed(self, slot: Slot, phrase: Node, frames: list[Frame]) -> Slot:
        """ "Goes somewhere" says where to, though the word alone says where."""
        if slot.marker != "where" or phrase.lemma != self.phrasing.somewhere["to"]:
            return slot
        markers = (
            each.marker for frame in frames for each in frame.pattern.slots if each.marker in DIRECTIONS
        )
        return slot._replace(marker=next(markers, slot.marker))

    def _widened(self, slot: Slot, phrase: Node, known: Slot | None) -> Slot:
        if not slot.variable:
            return slot._replace(classes=frozenset())
        theirs = known.classes if known else frozenset()
        if slot.marker in DIRECTIONS | CLAUSAL:
            return slot._replace(classes=slots.overlap({"place"}, theirs) or slot.classes)
        if slot.classes == {"individual"}:
            people = slots.overlap({"person"}, theirs) - {"animate"}
            return slot._replace(classes=people or frozenset({"person"}))
        if phrase.lemma == self.phrasing.something:
            return slot._replace(classes=theirs - slots.overlap({"person"}, theirs) or frozenset({"thing"}))
        if self.example.general or (phrase.deprel == "nsubj" and phrase.is_a("animal")):
            return slot
        theirs -= slots.overlap({"person"}, theirs)
        return slot._replace(classes=theirs or frozenset(map(_family, slot.classes)))


def _classed(slot: Slot, verb: Verb, grammar: Grammar) -> Slot:
    """Where the pack leaves a perfective's object open, the verb without its prefix may tell."""
    if slot.classes or slot.optional or slot.marker != "acc" or grammar.aspect(verb) != "Perf":
        return slot
    for length in range(1, _LONGEST_PREFIX + 1):
        for frame in grammar.knowledge.frames.get(verb._replace(lemma=verb.lemma[length:]), ()):
            if (theirs := slots.counterpart(slot, frame.pattern.slots)) and theirs.classes:
                return slot._replace(classes=theirs.classes)
    return slot


def _family(name: str) -> str:
    """A bike stands for any artefact, but an apple only for food."""
    above = lineage(name)
    return (
        name if name in _KEPT_APART or above[-1] in ("event", "abstract") else above[min(1, len(above) - 1)]
    )
