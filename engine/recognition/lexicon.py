"""How one word stands to another, by the pack's knowledge files. Senses are not told apart."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from engine.data_files import read_toml
from engine.function_words import FunctionWords
from engine.knowledge import Knowledge
from engine.knowledge.classes import lineage
from engine.knowledge.frames import Pattern
from engine.loading import Pack
from engine.recognition.relations import Relation
from engine.recognition.thesaurus import FILE, Thesaurus
from engine.recognition.verb_links import VerbLink, verb_links

_RANK = {relation: rank for rank, relation in enumerate(Relation)}
_MANY_KINDS = 5
_HIGHEST = 4  # steps up to a wider word


class Lexicon:
    """Empty for a language with no pack. All lemmas are in lower case."""

    def __init__(self, pack: Pack | None) -> None:
        grammar = pack.grammar if pack else None
        self.words = grammar.words if grammar else FunctionWords(copula="")
        self.class_names = _class_names(pack.folder / "class_names.toml") if pack else {}
        self.thesaurus = Thesaurus(pack.folder / FILE if pack else None)
        self.classes: dict[str, set[str]] = defaultdict(set)
        self.mutual: set[tuple[str, str]] = set()  # verbs such as *meet*, each with its preposition or none
        self.verb_links: dict[tuple[str, str], set[VerbLink]] = defaultdict(set)  # by their two words
        self._direct: dict[str, dict[str, Relation]] = defaultdict(dict)
        self._above: dict[str, set[str]] = defaultdict(set)
        self._sets: dict[str, set[str]] = defaultdict(set)  # whose members exclude each other
        self._kinds = Counter[str]()  # how many hyponyms a noun has
        self._own: dict[str, set[str]] = defaultdict(set)  # the narrowest class of each of its senses
        self._ancestors = lru_cache(50_000)(self._find_ancestors)
        self.relation = lru_cache(200_000)(self._relation)
        if grammar:
            self._add_nouns(grammar.knowledge)
            self._add_modifiers(grammar.knowledge)
            self._add_verbs(grammar.knowledge)
            self._add_closed_lists()

    def knows(self, lemma: str) -> bool:
        return lemma in self._direct or lemma in self.classes or lemma in self.class_names

    def is_a(self, lemma: str, name: str) -> bool:
        return name in self.classes.get(lemma, ())

    def may_be_kind_of(self, narrow: str, wide: str) -> bool:
        """A guess: the narrow noun is unknown, or is of the class of a wide one that has many kinds."""
        kinds, classes = self._kinds[wide], self.classes.get(narrow)
        if not classes:
            open_ended = self.thesaurus.has_kinds(wide) and not self.thesaurus.has_kinds(narrow)
            tangible = self.is_a(wide, "thing") or self.is_a(wide, "animate")
            return kinds > 0 or wide in self.class_names or open_ended or tangible
        fitting = any(name in classes for name in self._own.get(wide, ()))
        return fitting and kinds >= _MANY_KINDS and not self._kinds[narrow]

    def related(self, lemma: str) -> set[str]:
        """The word and all that are one step from it."""
        return {lemma, *self._direct.get(lemma, ())}

    def kin(self, lemma: str) -> set[str]:
        """Those that are related, but not opposite."""
        return {lemma, *(w for w, how in self._direct.get(lemma, {}).items() if how is not Relation.OPPOSITE)}

    def _relation(self, told: str, claimed: str) -> Relation | None:
        direct = self._direct.get(told, {}).get(claimed)
        names = self.class_names.get(told, set()), self.class_names.get(claimed, set())
        if names[0] & names[1]:
            return Relation.SYNONYM
        if direct in (Relation.SYNONYM, Relation.OPPOSITE):
            return direct
        if claimed in self._ancestors(told) or not names[1].isdisjoint(self.classes.get(told, ())):
            return Relation.WIDER
        if told in self._ancestors(claimed) or not names[0].isdisjoint(self.classes.get(claimed, ())):
            return Relation.NARROWER
        sisters = told in self._sets and not self._sets[told].isdisjoint(self._sets.get(claimed, ()))
        return direct or (Relation.SISTER if sisters else None)

    def _find_ancestors(self, lemma: str) -> frozenset[str]:
        found: set[str] = set()
        level = {lemma}
        for _ in range(_HIGHEST):
            level = {wider for each in level for wider in self._above.get(each, ())}
            found |= level
        synonyms = (w for each in found for w, how in self._direct[each].items() if how is Relation.SYNONYM)
        return frozenset((*found, *synonyms))

    def _link(self, lemma: str, others: Iterable[str], relation: Relation) -> None:
        lemma = lemma.casefold()
        for other in (each.partition("_")[0].casefold() for each in others if each):
            for first, second, how in ((lemma, other, relation), (other, lemma, relation.converse)):
                known = self._direct[first].get(second, how)
                self._direct[first][second] = min(known, how, key=_RANK.__getitem__)
            if relation is Relation.WIDER:
                self._above[lemma].add(other)

    def _put(self, lemma: str, classes: Iterable[str] = (), among: str = "") -> None:
        lemma = lemma.casefold()
        self.classes[lemma].update(classes)
        if among:
            self._sets[lemma].add(among)

    def _add_nouns(self, knowledge: Knowledge) -> None:
        for noun in (sense for senses in knowledge.nouns.values() for sense in senses):
            classes = lineage(noun.semantic_class)
            self._put(noun.lemma, classes, among=noun.hypernym)
            self._kinds[noun.hypernym] += 1
            self._own[noun.lemma].add(noun.semantic_class)
            self._link(noun.lemma, noun.synonyms, Relation.SYNONYM)
            self._link(noun.lemma, [noun.hypernym], Relation.WIDER)
            self._link(noun.lemma, [noun.verb], Relation.DERIVED)
        for place in knowledge.places.values():
            self._put(place.name, lineage(place.semantic_class), among=f"place:{place.semantic_class}")
            self._link(place.name, [place.within], Relation.WIDER)
            self._link(place.name, [place.adjective], Relation.DERIVED)

    def _add_modifiers(self, knowledge: Knowledge) -> None:
        for senses in (*knowledge.adjectives.values(), *knowledge.adverbs.values()):
            for word in senses:
                self._put(word.lemma, word.flags & {"keep", "hedge"}, among=word.exclusive_set)
                self._link(word.lemma, word.synonyms, Relation.SYNONYM)
                self._link(word.lemma, word.antonyms, Relation.OPPOSITE)
                self._link(word.lemma, word.weaker, Relation.WIDER)

    def _add_verbs(self, knowledge: Knowledge) -> None:
        for verb, frames in knowledge.frames.items():
            self.mutual |= {(verb.lemma, _partner(one.pattern)) for one in frames if "symmetric" in one.flags}
        for link in verb_links(knowledge, self.words.copula):
            if link.verb != link.other:
                self._link(link.verb, [link.other], link.relation)
            if link.verb != link.other or link.use.turns:  # *půjčit* and *půjčit si*
                self.verb_links[link.verb, link.other].add(link)

    def _add_closed_lists(self) -> None:
        for name, value in self.words.numbers.values.items():
            self._link(name, [str(value)], Relation.SYNONYM)
            self._link(name, [self.words.numbers.several], Relation.WIDER)
        for number, cycle in enumerate(self.words.time.cycles):
            for name in cycle:
                self._put(name, ["date"], among=f"time:{number}")


def _partner(pattern: Pattern) -> str:
    return next((slot.preposition for slot in pattern.slots if slot.preposition), "")


def _class_names(path: Path) -> dict[str, set[str]]:
    """The classes that each word names. A pack need not have the file."""
    listed = read_toml(path, dict[str, list[str]], optional=True)
    names = defaultdict(set)
    for name, lemmas in listed.items():
        for lemma in lemmas:
            names[lemma.casefold()].add(name)
    return dict(names)
