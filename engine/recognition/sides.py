"""One text of a pair, with what each of its words answers to in the other."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from engine.analysis.positions import FALLING
from engine.recognition.candidates import children_of, trigrams
from engine.recognition.lexicon import Lexicon
from engine.recognition.reading import Word, Words
from engine.recognition.relations import Relation

_EQUAL = (Relation.SAME, Relation.LEMMA, Relation.SYNONYM, Relation.DERIVED, Relation.SPELLING)
BORNE_OUT = frozenset({*_EQUAL, Relation.WIDER, Relation.IMPLIED})
_HIGHEST = 6  # steps up a tree


def stem(word: Word) -> str:
    return word.lemma[:6]


class Match(NamedTuple):
    """A word's counterpart in the other text."""

    place: int
    relation: Relation  # what the word is to its counterpart
    confidence: float


class Side:
    """The text or the hypothesis. Words are named by their places."""

    def __init__(self, words: Words, matches: dict[int, Match], lexicon: Lexicon) -> None:
        self.words, self.matches, self.lexicon = words, matches, lexicon
        self.children = children_of(words)
        self.content = [
            place
            for place, word in enumerate(words)
            if (word.content and word.lemma != lexicon.words.copula and word.feats.get("PronType") != "Neg")
            or word.lemma in lexicon.class_names
        ]
        self.lemmas = {word.lemma for word in words}
        # Content words that the other text does not bear out.
        self.own = [p for p in self.content if p not in matches or matches[p].relation not in BORNE_OUT]

    def tagged(self, *tags: str) -> list[Word]:
        return [word for word in self.words if word.upos in tags]

    def unique(self) -> dict[str, int]:
        """The places of the content words that occur once, by their lemmas."""
        counts = Counter(word.lemma for word in self.words)
        return {self.words[p].lemma: p for p in self.content if counts[self.words[p].lemma] == 1}

    def above(self, place: int) -> Iterator[int]:
        for _ in range(_HIGHEST):
            if (place := self.words[place].head) < 0:
                return
            yield place

    def role(self, place: int) -> str:
        return self.words[place].position.role

    @cached_property
    def phrases(self) -> dict[int, list[int]]:
        """By their verb."""
        found: dict[int, list[int]] = {}
        for place, word in enumerate(self.words):
            found.setdefault(word.verb, []).append(place)
        return found

    def filling(self, verb: int, role: str) -> set[int]:
        return {place for place in self.phrases.get(verb, ()) if self.role(place) == role}

    def first_conjunct(self, place: int) -> int:
        word = self.words[place]
        return word.head if word.deprel == "conj" and word.head >= 0 else place

    def preposition(self, place: int) -> str:
        return " ".join(self.words[c].lemma for c in self.children[place] if self.words[c].deprel == "case")

    @cached_property
    def negated(self) -> set[int]:
        return {place for place, word in enumerate(self.words) if word.position.denied}

    def falling(self, place: int) -> bool:
        return self.words[place].position.direction == FALLING

    def doubted(self, place: int) -> bool:
        return self.words[place].position.doubted

    @cached_property
    def trigrams(self) -> frozenset[str]:
        return frozenset().union(*(trigrams(self.words[place].lemma) for place in self.content))

    def bigrams(self) -> set[tuple[str, str]]:
        stems = [stem(word) for word in self.words if word.upos != "PUNCT"]
        return set(pairwise(stems))
