"""Matching a set phrase or a situation. Unlike a verb's frame, it need not account for the whole clause."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from engine.analysis.fixed_words import Words
from engine.analysis.phrases import Role
from engine.analysis.valency import Candidate, Match, fits, may_be_impersonal, may_go_unsaid
from engine.grammar import Grammar
from engine.knowledge.frames import ANY_VERB, DIRECTIONS, Frame, Slot, Verb
from engine.tree import NOMINALS, NOUNS, Node, fixed

_NEED_SLOT = frozenset({"obj", "xcomp", "ccomp"})
_OWNER = Slot("", "owner")


class LooseMatcher:
    """One active clause, ready for many frames. `narrator` owns the relatives of nobody in particular."""

    def __init__(self, root: Node, words: Words, grammar: Grammar, narrator: Node | None = None) -> None:
        self.root, self._words, self._grammar, self._narrator = root, words, grammar, narrator
        self.phrases = [Candidate(each, root, grammar) for each in root.children if each.deprel != "expl"]
        # Parsers hang a prepositional phrase on the noun before it as often as on the verb.
        # That of "because of a scratch on the floor" is surely not the verb's.
        near = (
            each.node
            for each in self.phrases
            if each.marking[0] not in grammar.words.prepositions.circumstance
        )
        self.inner = [Candidate(each, root, grammar) for phrase in near for each in _inner(phrase)]
        self.lemmas = grammar.verb_lemmas(root)

    def match(self, frame: Frame) -> Match | None:
        verbs = frame.pattern.verbs
        for verb in (each for each in verbs if each == ANY_VERB or each.lemma in self.lemmas):
            if found := self._with_verb(frame, verb):
                return found
        return None

    def mention(self, frame: Frame, noun: Node, named: Node) -> Match | None:
        """A frame with no verb, for one noun. `named` is who or what the noun is said of."""
        first, *others = frame.pattern.slots
        if not fits(first, Candidate(noun, noun, self._grammar), self._grammar):
            return None
        owners = [(slot, self._owner(noun)) for slot in others if slot.marker == "owner"]
        if len(owners) < len(others) or any(not owner and not slot.optional for slot, owner in owners):
            return None
        if any(owner and owner.is_a("animal") for _, owner in owners) and noun.is_a("animal"):
            return None  # a cat's kitten is not her pet
        filled = ((first, named), *((slot, owner) for slot, owner in owners if owner))
        return Match(frame, Verb(noun.lemma, ""), filled, (), self.root)

    def _with_verb(self, frame: Frame, verb: Verb) -> Match | None:
        quoted, slots = _in_turn(frame)
        taken = frozenset([self.root.start])
        filled: list[tuple[Slot, Node]] = []
        for slot in (*quoted, *[Slot(verb.particle, "words")] * bool(verb.particle)):
            if (found := self._words.find(slot.name, taken - {-1})) is None:
                return None
            if self._grammar.words.own_possessive in slot.name.split() and self._is_anothers(found.starts):
                return None
            taken |= found.starts
            filled.append((slot, fixed(slot.name)))
            for name, start in found.owners.items():
                if (owner := self._possessor_at(start)) is None:
                    return None
                filled.append((_OWNER._replace(name=name), owner))
        particle = self.root.child("expl")
        if particle and particle.start not in taken and not self._may_ignore(particle, verb):
            return None
        free = [each for each in (*self.phrases, *self.inner) if not _is_quoted(each.node, taken)]
        free += [  # "had enough of school"
            Candidate(each, self.root, self._grammar)
            for phrase in self.root.children
            if _is_quoted(phrase, taken)
            for each in phrase.all("nmod", "ccomp")
            if not each.child("case") and not _is_quoted(each, taken)
        ]
        # In "picked on Tom" the particle is a preposition. Its noun needs a slot: "went off the road".
        robbed = {
            each: Candidate(each.node.without(case)._replace(deprel="obj"), self.root, self._grammar)
            for each in free
            if (case := each.node.child("case")) and _is_quoted(case, taken)
        }
        for slot in slots:
            chosen = next((each for each in free if self._fits(slot, robbed.get(each, each))), None)
            if chosen:
                free.remove(chosen)
                filled.append((slot, robbed.get(chosen, chosen).node))
            elif not slot.optional and not (may_go_unsaid(slot) and self.root.child("nsubj") is None):
                return None
        if any(each in robbed for each in free) or not self._with_owners(frame, filled):
            return None
        rest = [each for each in free if each in self.phrases and not may_be_impersonal(each.node)]
        if verb != ANY_VERB and any(self._needs_slot(each) for each in rest):
            return None
        bound = {id(node) for _, node in filled}
        own = tuple((slot, _freed(node, bound, taken)) for slot, node in filled)
        return Match(
            frame,
            self._grammar.verb(self.root) if verb == ANY_VERB else verb,
            own,
            tuple((each.node, each.role) for each in rest),
            self.root,
        )

    def _fits(self, slot: Slot, phrase: Candidate) -> bool:
        """A pronoun that is not resolved proves no class, so it fills only a broad slot."""
        node = phrase.node
        if slot.classes and node.personal and not node.classes:
            fitting = {"thing"} if node.has("Gender", "Neut") else {"animate", "person", "individual"}
            if fitting.isdisjoint(slot.classes):
                return False
        elif slot.classes and node.is_a("animal") and not node.is_a(*slot.classes) and not slot.lemmas:
            return False  # unlike in a fable
        return fits(slot, phrase, self._grammar)

    def _is_anothers(self, starts: frozenset[int]) -> bool:
        """ "She did my nails" is not "she did her nails"."""
        owners = (each for each in self.root.walk() if each.start in starts and "Poss" in each.feats)
        doers = [each for each in self.root.all("nsubj") if each.is_a("animate") or each.personal]
        persons = {each.feats.get("Person", "3") for each in (*owners, *doers) if "Reflex" not in each.feats}
        return len(persons) > 1 and not any(each.child("conj") for each in doers)

    def _may_ignore(self, particle: Node, verb: Verb) -> bool:
        if verb == ANY_VERB or particle.lemma == verb.particle:
            return True
        return particle.lemma in self._grammar.words.free_particles

    def _needs_slot(self, phrase: Candidate) -> bool:
        node = phrase.node
        if node.deprel == "nsubj":
            return not node.silent and node.lemma not in self._grammar.words.empty_subjects
        measure = node.is_a("time") and node.child("nummod") is not None  # "ten years old"
        return (node.deprel in _NEED_SLOT or measure) and phrase.role is Role.ARGUMENT

    def _with_owners(self, frame: Frame, filled: list[tuple[Slot, Node]]) -> bool:
        slots = frame.pattern.slots
        for index, slot in enumerate(slots):
            if slot.marker == "owner":
                owned = next((node for each, node in filled if each is slots[index - 1]), None)
                if owner := owned and self._owner(owned):
                    filled.append((slot, owner))
                elif not slot.optional:
                    return False
        return True

    def _owner(self, noun: Node) -> Node | None:
        grammar, noun = self._grammar, noun.antecedent or noun
        for child in noun.children:
            if "Poss" in child.feats:
                return grammar.owner(child)
            if child.deprel == "nmod" and grammar.marking(child) == grammar.words.prepositions.of:
                return child if child.is_a("animate") else None
        if not grammar.words.silent_subjects or noun.upos != "NOUN":
            return None
        if noun.is_a("kin", "relation"):
            return self._narrator
        if noun.is_a("event") and noun.child("case"):
            return None  # "na pohřbu mi zazvonil mobil"
        # "Ukradl mi kolo", but not "koupil mi kolo", which the frames' authors can tell apart.
        datives = (each.node for each in self.phrases if each.marking == ("", "dat"))
        doer = noun.deprel == "nsubj" and noun.is_a("animate")
        return next(
            (each for each in datives if each.referent != noun.referent and (each.personal or not doer)), None
        )

    def _possessor_at(self, start: int) -> Node | None:
        modifier = next(
            (each for each in self.root.walk() if each.start == start and "Poss" in each.feats), None
        )
        return modifier and self._grammar.owner(modifier)


def best(matches: Iterable[Match]) -> Match | None:
    """The one with the most words, then the most slots, then the first."""

    def weight(found: Match) -> tuple[int, int, int]:
        slots = [slot for slot, _ in found.filled]
        words = sum(len(slot.name.split()) if not slot.variable else bool(slot.lemmas) for slot in slots)
        return words + found.frame.pattern.negated, len(slots), sum(bool(slot.classes) for slot in slots)

    return max(matches, key=weight, default=None)


@lru_cache(20_000)
def _in_turn(frame: Frame) -> tuple[list[Slot], list[Slot]]:
    """The quoted words; and the other slots, the choosiest first."""
    slots = [slot for slot in frame.pattern.slots if slot.marker not in ("words", "owner")]
    slots.sort(key=lambda slot: (slot.variable, not slot.lemmas, slot.marker in (*DIRECTIONS, "any")))
    return [slot for slot in frame.pattern.slots if slot.marker == "words"], slots


def _inner(phrase: Node) -> Iterator[Node]:
    for child in phrase.children if phrase.upos in NOMINALS or phrase.upos == "ADJ" else ():
        if child.deprel in ("nmod", "obl") and child.child("case"):
            yield child
            yield from _inner(child)
        elif child.deprel == "conj" and child.upos in NOUNS:
            yield child


def _is_quoted(phrase: Node, taken: frozenset[int]) -> bool:
    return phrase.token is not None and phrase.start in taken


def _freed(phrase: Node, bound: set[int], taken: frozenset[int]) -> Node:
    """Without the phrases that the parser hung on it, and that are the frame's own."""
    gone = [
        each
        for each in phrase.children
        if id(each) in bound or (each.deprel != "case" and _is_quoted(each, taken))
    ]
    return phrase.without(*gone) if gone else phrase
