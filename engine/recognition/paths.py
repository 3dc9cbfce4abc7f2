"""How far apart a long text has the words that the hypothesis puts together."""

from collections import Counter
from functools import cached_property
from itertools import combinations
from math import log1p

from engine.recognition.reading import Words

FARTHEST = 7.0  # also between sentences
_MOST_LINKS, _HIGHEST = 15, 40
_SHORT_STEPS = ("flat", "compound", "conj", "appos")  # these stay within one thing


class _Tree:
    def __init__(self, words: Words, places: list[int]) -> None:
        self._words = words
        self.lines = {place: [place] for place in places}  # from each word up to its root
        for line in self.lines.values():
            while words[line[-1]].head >= 0 and len(line) < _HIGHEST:
                line.append(words[line[-1]].head)

    def path(self, first: int, second: int) -> list[int]:
        """The words on the way, with the highest last. Empty between sentences."""
        up, down = self.lines[first], self.lines[second]
        top = next((place for place in up if place in down), None)
        return [] if top is None else [*up[: up.index(top)], *down[: down.index(top)], top]

    def distance(self, first: int, second: int) -> float:
        path = self.path(first, second)
        steps = (0.3 if self._words[place].deprel.startswith(_SHORT_STEPS) else 1 for place in path[:-1])
        return min(sum(steps), FARTHEST) if path else FARTHEST


class Paths:
    def __init__(self, text: Words, hypothesis: Words, agreed: list[tuple[int, int]]) -> None:
        self._words, self._told = text, {claimed: told for told, claimed in agreed[:_MOST_LINKS]}
        self._places = sorted(self._told.values())
        self._text, self._hypothesis = _Tree(text, self._places), _Tree(hypothesis, [*self._told])
        subjects = (
            place
            for place, word in enumerate(hypothesis)
            if word.deprel.startswith("nsubj") and hypothesis[word.head].head < 0
        )
        subject, lines = next(subjects, -1), self._hypothesis.lines
        inside = sorted((c for c in self._told if subject in lines[c]), key=lambda c: c != subject)
        self.subject = self._told[inside[0]] if inside else None  # its place in the text
        self._rest = [told for claimed, told in self._told.items() if claimed not in inside]

    @cached_property
    def detours(self) -> list[float]:
        """For each two linked words: how much longer their path is in the text."""
        return [
            max(0, self._text.distance(self._told[a], self._told[b]) - self._hypothesis.distance(a, b))
            for a, b in combinations(self._told, 2)
        ] or [0]

    @cached_property
    def edges(self) -> list[float]:
        """In the text: from each linked word to the next linked one above it in the hypothesis."""
        lines = self._hypothesis.lines
        heads = {c: next((up for up in lines[c][1:] if up in self._told), None) for c in self._told}
        return [
            self._text.distance(self._told[c], self._told[h]) for c, h in heads.items() if h is not None
        ] or [0]

    @cached_property
    def from_subject(self) -> list[tuple[float, int]]:
        """The distance and the place of each word that is said of the subject, the nearest first."""
        if self.subject is None:
            return []
        return sorted((self._text.distance(self.subject, place), place) for place in self._rest)

    def words_from_subject(self) -> float:
        gaps = (abs(place - (self.subject or 0)) for _, place in self.from_subject)
        return log1p(min(gaps, default=6))

    def between(self, *tags: str) -> int:
        """Words that the hypothesis lacks, on the way from the subject to what is said of it."""
        if self.subject is None or not self.from_subject:
            return 0
        path = self._text.path(self.subject, self.from_subject[0][1])
        return min(sum(self._words[p].upos in tags and p not in self._places for p in path), 3)

    @cached_property
    def skipped(self) -> list[str]:
        """The tags of the unlinked words between the first link and the last."""
        span = range(self._places[0], self._places[-1]) if self._places else ()
        return [self._words[place].upos for place in span if place not in self._text.lines]

    def in_one_sentence(self) -> float:
        roots = Counter(line[-1] for line in self._text.lines.values())
        return max(roots.values(), default=0) / max(len(self._places), 1)
