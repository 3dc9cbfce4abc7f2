"""A pattern for a word that is known to exist, however little the text shows of it."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Mapping

from training.cs.induction import Proposal
from training.cs.patterns import Pattern, Word
from training.cs.text import Usage

LONGEST_ENDING = 8
TRUSTED = 0.1  # the probability from which the classifier's proposal beats analogy


class Analogy:
    def __init__(self, taught: list[Word], proposals: list[Proposal], usage: Mapping[str, Usage]) -> None:
        self._usage = usage
        self._proposed: dict[str, list[Word]] = defaultdict(list)
        for word, probability in sorted(proposals, key=lambda proposal: -proposal.probability):
            if probability >= TRUSTED and len(word.pattern.cells) > 1:
                self._proposed[word.lemma].append(word)
        self._after: dict[str, Counter[Pattern]] = defaultdict(Counter)
        for word in taught:
            for ending in {word.lemma.lower()[-length:] for length in range(1, LONGEST_ENDING + 1)}:
                self._after[ending][word.pattern] += 1

    def guess(self, lemma: str, kinds: str) -> Word | None:
        """The pattern of the words that end most like it, weighed against which of its forms are attested."""
        for word in self._proposed[lemma]:
            if re.match(kinds, word.pattern.kind):
                return word
        lower, likeness = lemma.lower(), defaultdict[Pattern, float](float)
        for length in range(1, min(LONGEST_ENDING, len(lemma)) + 1):
            found = {
                pattern: count
                for pattern, count in self._after[lower[-length:]].items()
                if pattern.is_name == lemma.istitle() and re.match(kinds, pattern.kind)
            }
            for pattern, count in found.items():
                if lower.endswith(pattern.ending):
                    likeness[pattern] += 2**length * count / (sum(found.values()) + 1)

        def merit(word: Word) -> float:
            forms = {form for _, form in word.forms()}
            attested = len(forms & self._usage.keys())
            return math.log(likeness[word.pattern]) + attested - 0.15 * (len(forms) - attested)

        return max((Word(lower.removesuffix(p.ending), p) for p in likeness), key=merit, default=None)
