"""The word pairs that the aligner considers, and the evidence for each."""

import unicodedata
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from heapq import nsmallest
from os.path import commonprefix
from typing import Generic, TypeVar

import numpy as np

from engine.recognition.decision import Array
from engine.recognition.lexicon import Lexicon
from engine.recognition.reading import Word, Words
from engine.recognition.relations import Relation

Cell = tuple[int, int]  # a word of the text, and one of the hypothesis
Item = TypeVar("Item")

MOST_RIVALS = 12  # for one word of the hypothesis, so that repetitive texts cost no more than others
_MOST_LOOKED_AT = 100
_TAGS = ("NOUN", "PROPN", "VERB", "ADJ", "NUM", "ADP", "DET", "AUX", "PUNCT")
_STRENGTH = {Relation.SAME: 1.0, Relation.LEMMA: 1.0, Relation.SISTER: 0.3, Relation.POSITION: 0.0}
_SUPPORTS = ("before", "after", "near", "window", "head", "children", "crossed", "sisters")
EVIDENCE = (
    *(relation.value for relation in Relation),
    *(f"text-{tag}" for tag in _TAGS),
    *(f"hypothesis-{tag}" for tag in _TAGS),
    *("content", "same-tag", "same-role", "spelling-share", "length", "both-last", "distance"),
    *("free-text-word", "free-hypothesis-word"),
    *_SUPPORTS,
    *("support", "rivals-for-text", "lead-for-text", "rivals-for-hypothesis", "lead-for-hypothesis", "cover"),
)


@lru_cache(50_000)
def unaccented(word: str) -> str:
    return "".join(sign for sign in unicodedata.normalize("NFD", word) if not unicodedata.combining(sign))


@lru_cache(50_000)
def trigrams(word: str) -> frozenset[str]:
    plain = unaccented(word)
    return frozenset(f" {plain} "[at : at + 3] for at in range(len(plain)))


def likeness(first: str, second: str) -> float:
    """Of two spellings, from 0 to 1. A shared beginning counts too, as endings vary most."""
    these, those = trigrams(first), trigrams(second)
    if not (shared := len(these & those)):
        return 0
    stem = len(commonprefix([first, second]))  # noqa: RUF071
    return max(2 * shared / (len(these) + len(those)), 2 * stem / (len(first) + len(second)) * (stem > 3))


class Spellings(Generic[Item]):
    """Finds the items whose words share a trigram with a word, so that not every pair need be compared."""

    def __init__(self, items: Iterable[tuple[str, Item]]) -> None:
        self._index: dict[str, set[Item]] = defaultdict(set)
        for word, item in items:
            for trigram in trigrams(word):
                self._index[trigram].add(item)

    def near(self, word: str) -> set[Item]:
        return {item for trigram in trigrams(word) for item in self._index.get(trigram, ())}


def children_of(words: Words) -> list[list[int]]:
    """With a last, spare row for the words that have no head."""
    children: list[list[int]] = [[] for _ in range(len(words) + 1)]
    for place, word in enumerate(words):
        children[word.head].append(place)
    return children


class Candidates:
    def __init__(self, text: Words, hypothesis: Words, lexicon: Lexicon) -> None:
        self.text, self.hypothesis, self._lexicon = text, hypothesis, lexicon
        self._children = children_of(text), children_of(hypothesis)
        self.relations = dict(self._related())
        self._strength = {cell: _STRENGTH.get(how, 0.7) for cell, how in self.relations.items()}
        sure = [cell for cell, strength in self._strength.items() if strength == 1]
        self._taken = {told for told, _ in sure}, {claimed for _, claimed in sure}
        for cell in self._beside(sure):
            self.relations.setdefault(cell, Relation.POSITION)

    def evidence(self) -> Array:
        """A row for each of `relations`, in the order of `EVIDENCE`."""
        supports = {cell: self._support(*cell) for cell in self.relations}
        totals = {cell: sum(support) + 3 * self._strength.get(cell, 0) for cell, support in supports.items()}
        rivals: tuple[dict[int, list[float]], ...] = defaultdict(list), defaultdict(list)
        for cell in sorted(totals, key=totals.__getitem__, reverse=True):
            for side, place in zip(rivals, cell, strict=True):
                side[place].append(totals[cell])
        cover = len(self._taken[1]) / max(len(self.hypothesis), 1)
        rows = []
        for cell, support in supports.items():
            row = [*self._of_words(*cell), *support, sum(support)]
            for side, place in zip(rivals, cell, strict=True):
                best, second, *_ = [*side[place][:2], 0]
                row += min(len(side[place]), 5), totals[cell] - (second if totals[cell] == best else best)
            rows.append([*row, cover])
        return np.array(rows, dtype=float).reshape(len(rows), len(EVIDENCE))

    def _relation(self, told: Word, claimed: Word) -> Relation | None:
        if told.form.casefold() == claimed.form.casefold():
            return Relation.SAME
        if told.lemma == claimed.lemma:
            return Relation.LEMMA
        if not ((told.content or told.upos == "PRON") and (claimed.content or claimed.upos == "PRON")):
            return None
        known = self._lexicon.relation(told.lemma, claimed.lemma)
        if (
            known is None
            and "NUM" not in (told.upos, claimed.upos)
            and likeness(told.lemma, claimed.lemma) > 0.55
        ):
            return Relation.SPELLING
        return known

    def _related(self) -> Iterator[tuple[Cell, Relation]]:
        kinds: dict[tuple[str, ...], list[int]] = defaultdict(list)
        for place, word in enumerate(self.text):
            kinds[word[:3]].append(place)
        spellings = Spellings((spelt.casefold(), kind) for kind in kinds for spelt in kind[:2])
        listed = {kind for kind in kinds if self._lexicon.knows(kind[1])}
        known: dict[tuple[str, ...], list[tuple[int, Relation]]] = {}
        for claimed, word in enumerate(self.hypothesis):
            if word[:3] not in known:
                near = spellings.near(word.lemma) | spellings.near(word.form.casefold())
                near |= listed if self._lexicon.knows(word.lemma) else set()
                related = ((kinds[kind], self._relation(self.text[kinds[kind][0]], word)) for kind in near)
                known[word[:3]] = sorted((told, how) for places, how in related if how for told in places)
            yield from (((told, claimed), how) for told, how in self._likeliest(known[word[:3]], claimed))

    def _likeliest(self, found: list[tuple[int, Relation]], claimed: int) -> list[tuple[int, Relation]]:
        if len(found) <= MOST_RIVALS:
            return found
        start = max(0, bisect_left(found, (claimed,)) - _MOST_LOOKED_AT // 2)
        before = self.hypothesis[claimed - 1].lemma
        after = self.hypothesis[(claimed + 1) % len(self.hypothesis)].lemma
        last = len(self.text) - 1

        def doubt(rival: tuple[int, Relation]) -> tuple[float, int]:
            told, how = rival
            beside = (self.text[told - 1].lemma == before) + (self.text[min(told + 1, last)].lemma == after)
            return -beside - 3 * _STRENGTH.get(how, 0.7), abs(told - claimed)

        return nsmallest(MOST_RIVALS, found[start : start + _MOST_LOOKED_AT], key=doubt)

    def _beside(self, sure: list[Cell]) -> Iterator[Cell]:
        """Words with no equal that stand next to equal ones, in the row or in the tree."""
        for told, claimed in sure:
            cells = [(told - 1, claimed - 1), (told + 1, claimed + 1)]
            if self.text[told].content:
                cells.append((self.text[told].head, self.hypothesis[claimed].head))
                cells += [
                    (first, second)
                    for first in self._children[0][told][:MOST_RIVALS]
                    for second in self._children[1][claimed][:MOST_RIVALS]
                    if self.text[first].deprel == self.hypothesis[second].deprel
                ]
            for first, second in cells:
                inside = 0 <= first < len(self.text) and 0 <= second < len(self.hypothesis)
                if inside and second not in self._taken[1]:
                    yield first, second

    def _of_words(self, told: int, claimed: int) -> list[float]:
        first, second, relation = self.text[told], self.hypothesis[claimed], self.relations[told, claimed]
        return [
            *[relation is each for each in Relation],
            *[first.upos == tag for tag in _TAGS],
            *[second.upos == tag for tag in _TAGS],
            first.content + second.content,
            first.upos == second.upos,
            first.deprel == second.deprel,
            likeness(first.lemma, second.lemma),
            min(len(second.form), 10),
            told == len(self.text) - 1 and claimed == len(self.hypothesis) - 1,
            abs((told + 1) / len(self.text) - (claimed + 1) / len(self.hypothesis)),
            told not in self._taken[0],
            claimed not in self._taken[1],
        ]

    def _support(self, told: int, claimed: int) -> tuple[float, ...]:
        """How well the words around the two match, in the order of `_SUPPORTS`."""
        strength = self._strength.get

        def among(these: Iterable[int], those: Iterable[int]) -> float:
            these = list(these)[:MOST_RIVALS]
            content = [b for b in those if 0 <= b < len(self.hypothesis) and self.hypothesis[b].content]
            return min(3, sum(max([strength((a, b), 0) for a in these], default=0) for b in content[:8]))

        heads = self.text[told].head, self.hypothesis[claimed].head
        children = self._children[0][told], self._children[1][claimed]
        sisters = [
            self._children[side][head][:MOST_RIVALS] if head >= 0 else [] for side, head in enumerate(heads)
        ]
        return (
            strength((told - 1, claimed - 1), 0),
            strength((told + 1, claimed + 1), 0),
            strength((told - 2, claimed - 2), 0) + strength((told + 2, claimed + 2), 0),
            among(range(told - 4, told + 5), [claimed + step for step in (-3, -2, -1, 1, 2, 3)]) / 2,
            strength(heads, 0) * 1.5,
            among(*children),
            among([heads[0]], children[1]) + among(children[0], [heads[1]]),
            among(sisters[0], [sister for sister in sisters[1] if sister != claimed]) / 2,
        )
