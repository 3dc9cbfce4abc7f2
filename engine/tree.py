"""The immutable dependency tree that analysis builds, transformations edit and realisers spell out.

It is Universal Dependencies with one change: a clause's head is always its verb, the copula too, with the
auxiliaries folded into its features. The head's children are then exactly the paper's set of phrases.
"""

from collections.abc import Iterator
from types import MappingProxyType
from typing import NamedTuple

from engine.knowledge.entries import Noun
from engine.words import Features, Token

NOUNS = frozenset({"NOUN", "PROPN"})
NOMINALS = NOUNS | {"PRON", "DET", "NUM"}
FIXED = "FIXED"  # the part of speech of words that are copied and never looked into
MEANT = "Meant"  # a feature of the verb that stands for a set phrase
TIMED = "Timed"  # a feature of a verb that was given a word such as "afterwards"
UNREAL = "Unreal"  # a feature of the verb in "would have gone" and "should have gone"
OF_VERB = "OfVerb"  # a feature of a participle that serves as an adjective: its verb
AGREEMENT = ("Person", "Number", "Gender", "Animacy")


class Node(NamedTuple):
    lemma: str
    upos: str
    deprel: str  # without its subtype
    feats: Features = MappingProxyType({})
    children: tuple["Node", ...] = ()  # in their order
    leads: bool = False  # stands before its head
    token: Token | None = None  # the story's word that it is, or replaces
    sense: Noun | None = None
    classes: tuple[str, ...] = ()
    entity: str | None = None
    upward: bool = True  # may be generalised or trimmed
    referent: str = ""  # the same for all mentions of one thing, and for a possessive that points to it
    antecedent: "Node | None" = None
    copy_of: "Node | None" = None  # the parse of fixed words

    def child(self, *deprels: str) -> "Node | None":
        for child in self.children:
            if child.deprel in deprels:
                return child
        return None

    def all(self, *deprels: str) -> list["Node"]:
        return [child for child in self.children if child.deprel in deprels]

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            if child.children:
                yield from child.walk()
            else:
                yield child

    def has(self, feature: str, value: str) -> bool:
        own = self.feats.get(feature, "")
        return own == value or ("," in own and value in own.split(","))

    def is_a(self, *classes: str) -> bool:
        for name in self.classes:  # noqa: SIM110 - thrice as fast as any(), in the engine's commonest call
            if name in classes:
                return True
        return False

    @property
    def negated(self) -> bool:
        return self.feats.get("Polarity") == "Neg"

    @property
    def finite(self) -> bool:
        return self.feats.get("VerbForm") == "Fin"

    @property
    def silent(self) -> bool:
        """A subject that only the verb's form shows."""
        return not self.lemma

    @property
    def personal(self) -> bool:
        """A personal pronoun, spoken or not."""
        return self.upos == "PRON" and "Person" in self.feats and "Poss" not in self.feats

    @property
    def original(self) -> bool:
        """Still the story's own word, in whatever form."""
        return self.token is not None and self.token.lemma == self.lemma

    @property
    def stated(self) -> bool:
        """The story's own verb, or the one that its set phrase means."""
        return self.original or MEANT in self.feats

    @property
    def start(self) -> int:
        return self.token.start if self.token else -1

    def size(self) -> int:
        return sum(node.lemma.count(" ") + 1 for node in self.walk())

    def with_feats(self, **feats: str) -> "Node":
        return self._replace(feats={**self.feats, **feats})

    def without(self, *nodes: "Node | None") -> "Node":
        gone = set(map(id, nodes))
        return self._replace(children=tuple(child for child in self.children if id(child) not in gone))

    def opening_with(self, node: "Node") -> "Node":
        return self._replace(children=(node._replace(leads=True), *self.children))

    def closing_with(self, node: "Node") -> "Node":
        return self._replace(children=(*self.children, node._replace(leads=False)))

    def with_phrase(self, node: "Node") -> "Node":
        """This tree with a child added where the story has it."""
        index = sum(child.start < node.start for child in self.children)
        return self._replace(children=(*self.children[:index], node, *self.children[index:]))

    def in_place_of(self, other: "Node") -> "Node":
        return self._replace(deprel=other.deprel, leads=other.leads)

    def swap(self, old: "Node", new: "Node") -> "Node":
        """This tree with one node, found by identity at any depth, replaced."""
        if self is old:
            return new
        for index, child in enumerate(self.children):
            if (child is old or child.children) and (swapped := child.swap(old, new)) is not child:
                return self._replace(children=(*self.children[:index], swapped, *self.children[index + 1 :]))
        return self


def fixed(words: str, deprel: str = "obl", leads: bool = False) -> Node:
    return Node(words, FIXED, deprel, leads=leads)


def span(node: Node) -> tuple[int, int]:
    tokens = [each.token for each in node.walk() if each.token]
    return min(token.start for token in tokens), max(token.end for token in tokens)
