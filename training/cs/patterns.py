"""Inflection patterns, learnt from the paradigms that MorfFlex gives to common words."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from ufal import morphodita

from engine.languages.cs import tags
from training.cs.text import LETTERS, Usage

MORFFLEX = "cs-lex/czech-morfflex2.0-220710.dict"
TAUGHT_WORDS, TAUGHT_NAMES = 40_000, 10_000
LEAST_SUPPORT = 2  # a paradigm that only one word follows is an irregular word, not a pattern

# Standard, affirmative, positive forms. Negation and degrees are derived, and transgressives are obsolete.
_LEARNT = ("NN????????A??-[-1]", "A[AG]???????[-1]A??-[-1]", "V[Bifps]??????[^F]?A??-[-1]")
_SUBSTANDARD = re.compile(r"_,i|\^GC|\^DS")


class Pattern(NamedTuple):
    kind: str  # A, V, or N and its gender; a name has a third letter: Y person, G place, E nation
    ending: str  # of the lemma
    cells: tuple[tuple[str, str], ...]  # tag and suffix; of two suffixes for one tag, the default is first

    @property
    def is_name(self) -> bool:
        return len(self.kind) == 3

    def lemma(self, stem: str) -> str:
        return self.spell(stem + self.ending)

    def spell(self, form: str) -> str:
        return form.capitalize() if self.is_name else form


class Word(NamedTuple):
    stem: str  # in lower case
    pattern: Pattern
    aspect: str = "-"

    @property
    def lemma(self) -> str:
        return self.pattern.lemma(self.stem)

    def forms(self) -> list[tuple[str, str]]:
        """Tags and forms, in lower case."""
        return [(tag, self.stem + suffix) for tag, suffix in self.pattern.cells]


def word_of(lemma: str, kind: str, cells: list[tuple[str, str]], aspect: str = "-") -> Word:
    """Split a paradigm, given as tags and forms, into what its forms share and what they do not."""
    lemma, cells = lemma.lower(), [(tag, form.lower()) for tag, form in cells]
    stem = os.path.commonprefix([lemma, *(form for _, form in cells)])  # noqa: RUF071 (words, not paths)
    suffixes = tuple((tag, form[len(stem) :]) for tag, form in sorted(cells, key=lambda cell: cell[0]))
    return Word(stem, Pattern(kind, lemma[len(stem) :], suffixes), aspect)


class Teacher:
    """MorfFlex, as the source of training examples and labels."""

    def __init__(self, data: Path) -> None:
        self._morpho = morphodita.Morpho.load(str(data / MORFFLEX))
        self.words = lru_cache(None)(self._words)
        self._patterns: dict[Pattern, Pattern] = {}

    def _words(self, lemma: str) -> list[Word]:
        cells: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for wildcard in _LEARNT[: 1 if lemma.istitle() else 3]:
            found = morphodita.TaggedLemmasForms()
            if self._morpho.generate(lemma, wildcard, self._morpho.NO_GUESSER, found) < 0:
                return []
            for homonym in found:
                if not _SUBSTANDARD.search(homonym.lemma):
                    cells[homonym.lemma] += [(entry.tag, entry.form) for entry in homonym.forms]
        words = []
        for stored, forms in cells.items():
            if forms and LETTERS.fullmatch(lemma.lower()):
                forms.sort()
                first = forms[0][0]
                kind = first[0] + first[tags.GENDER] * (first[0] == "N")
                if lemma.istitle():
                    kind += next((mark for mark in "EYG" if f";{mark}" in stored), "G")
                word = word_of(
                    lemma, kind, [(tag[:12] + "---", form) for tag, form in forms], first[tags.ASPECT]
                )
                words.append(word._replace(pattern=self._patterns.setdefault(word.pattern, word.pattern)))
        return words

    def _lemmas(self, form: str) -> set[str]:
        found = morphodita.TaggedLemmas()
        self._morpho.analyze(form, self._morpho.NO_GUESSER, found)
        return {
            self._morpho.rawLemma(e.lemma) for e in found if e.tag[tags.VARIANT] in "-1" and e.tag[0] != "F"
        }

    def commonest(self, usage: Mapping[str, Usage], listed_names: Collection[str]) -> list[Word]:
        """The words to learn from. A form of several lemmas says little for any of them."""
        words, names = defaultdict[str, float](float), defaultdict[str, float](float)
        for form, use in usage.items():
            is_name = use.capital > use.lower or form.title() in listed_names
            if use.frequency >= 4 or is_name:
                lemmas = self._lemmas(form.title() if is_name else form)
                for lemma in lemmas:
                    share = 1 if len(lemmas) == 1 else 0.05
                    if lemma.istitle():
                        names[lemma] += (
                            share * use.capital + (lemma in listed_names) * min(use.frequency, 30) / 10
                        )
                    else:
                        words[lemma] += share * use.frequency
        chosen = [*_top(words, TAUGHT_WORDS), *_top(names, TAUGHT_NAMES)]
        return [word for lemma in chosen for word in self.words(lemma)]


def _top(weights: Mapping[str, float], count: int) -> list[str]:
    return sorted(weights, key=lambda lemma: (-weights[lemma], lemma))[:count]


class Patterns:
    """The paradigms that several words follow."""

    def __init__(self, words: list[Word], usage: Mapping[str, Usage]) -> None:
        self._usage = usage
        support = Counter(word.pattern for word in words)
        self._shared = {pattern: None for pattern, count in support.most_common() if count >= LEAST_SUPPORT}

    def fit(self, word: Word) -> Word | None:
        """The word under its pattern, or under one that lacks only rare variants. None if irregular."""
        if word.pattern in self._shared and word.stem:
            return word
        lemma, own = word.lemma.lower(), word.forms()
        fitting = []
        for pattern in self._shared:
            if (
                pattern.kind == word.pattern.kind
                and lemma.endswith(pattern.ending)
                and lemma != pattern.ending
            ):
                other = Word(lemma.removesuffix(pattern.ending), pattern, word.aspect)
                forms = other.forms()
                whole = set(forms) <= set(own) and dict(forms).keys() == dict(own).keys()
                if whole and self._frequency(forms) >= 0.99 * self._frequency(own):
                    fitting.append(other)
        return max(fitting, key=lambda other: len(other.pattern.cells), default=None)

    def _frequency(self, forms: list[tuple[str, str]]) -> float:
        return sum(self._usage[form].frequency for form in {form for _, form in forms} if form in self._usage)
